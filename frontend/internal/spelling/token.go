package spelling

import (
	"encoding/hex"
	"strings"
)

// A token is a word, a number, a string, a name with its sigil, or one mark of punctuation.
type token struct {
	text string
	line int
}

type scanner struct {
	text string
	at   int
	line int
}

// next returns the next token. A line break is a token, and the end of the text is an empty one.
func (s *scanner) next() token {
	s.skipBlanks()
	if s.at == len(s.text) {
		return token{line: s.line}
	}
	start := s.at
	switch c := s.text[s.at]; {
	case strings.IndexByte("%@!#", c) >= 0:
		s.at++
		s.skipName()
	case c == '"' || isNameByte(c):
		s.skipName()
	default:
		s.at++
	}
	t := token{s.text[start:s.at], s.line}
	s.line += strings.Count(t.text, "\n")
	return t
}

func (s *scanner) skipBlanks() {
	for s.at < len(s.text) {
		switch s.text[s.at] {
		case ' ', '\t':
			s.at++
		case ';':
			s.restOfLine()
		case '/':
			if !strings.HasPrefix(s.text[s.at:], "/*") {
				return
			}
			comment, after, _ := strings.Cut(s.text[s.at+2:], "*/")
			s.at, s.line = len(s.text)-len(after), s.line+strings.Count(comment, "\n")
		default:
			return
		}
	}
}

// skipName passes a bare name, a string, or both, as in c"text".
func (s *scanner) skipName() {
	for s.at < len(s.text) && isNameByte(s.text[s.at]) {
		s.at++
	}
	if s.at < len(s.text) && s.text[s.at] == '"' {
		_, after, _ := strings.Cut(s.text[s.at+1:], `"`)
		s.at = len(s.text) - len(after)
	}
}

// restOfLine returns the text up to the line break, which it leaves unread.
func (s *scanner) restOfLine() string {
	rest, _, _ := strings.Cut(s.text[s.at:], "\n")
	s.at += len(rest)
	return rest
}

// peek returns the text of the next token that is not a line break.
func (s *scanner) peek() string {
	ahead := *s
	for {
		if t := ahead.next(); t.text != "\n" {
			return t.text
		}
	}
}

func tokenize(line string) []token {
	var tokens []token
	s := scanner{text: line}
	for t := s.next(); t.text != ""; t = s.next() {
		tokens = append(tokens, t)
	}
	return tokens
}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' || c == '_' }

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isNameByte(c byte) bool {
	return isLetter(c) || isDigit(c) || c == '.' || c == '-' || c == '+' || c == '$'
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// nesting is 1 for an opening bracket and -1 for a closing one.
func (t token) nesting() int {
	switch t.text {
	case "(", "[", "{", "<":
		return 1
	case ")", "]", "}", ">":
		return -1
	}
	return 0
}

// at returns the text of tokens[i], or nothing if there is no such token.
func at(tokens []token, i int) string {
	if i < 0 || i >= len(tokens) {
		return ""
	}
	return tokens[i].text
}

// groupEnd returns the index after tokens[i], and after all that it encloses if it is a bracket.
func groupEnd(tokens []token, i int) int {
	for depth := 0; i < len(tokens); {
		depth += tokens[i].nesting()
		i++
		if depth <= 0 {
			break
		}
	}
	return i
}

// inside returns what the bracket at tokens[i] encloses.
func inside(tokens []token, i int) []token { return tokens[i+1 : max(i+1, groupEnd(tokens, i)-1)] }

// split cuts tokens at the commas that no bracket encloses.
func split(tokens []token) [][]token {
	var fields [][]token
	start := 0
	for i := 0; i < len(tokens); i = groupEnd(tokens, i) {
		if tokens[i].text == "," {
			fields = append(fields, tokens[start:i])
			start = i + 1
		}
	}
	return append(fields, tokens[start:])
}

// typeEnd returns the index after the type with which tokens start.
func typeEnd(tokens []token) int {
	i := groupEnd(tokens, 0)
	for at(tokens, i) == "*" || at(tokens, i) == "(" || at(tokens, i) == "addrspace" {
		i = groupEnd(tokens, i)
	}
	return i
}

// unquote returns the bytes that a string stands for.
func unquote(text string) string {
	text = strings.Trim(text, `"`)
	var w strings.Builder
	for {
		before, after, found := strings.Cut(text, `\`)
		w.WriteString(before)
		if !found {
			return w.String()
		}
		if b, err := hex.DecodeString(after[:min(2, len(after))]); err == nil {
			w.Write(b)
			text = after[2*len(b):]
		} else {
			w.WriteByte('\\')
			text = strings.TrimPrefix(after, `\`)
		}
	}
}
