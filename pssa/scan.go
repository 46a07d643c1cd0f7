package pssa

import (
	"strconv"
	"strings"

	"pegasus/internal/source"
)

const blanks = " \t\r\n"

// scanner reads the words of one line of the text form. After its first error the line looks empty.
type scanner struct {
	rest string
	at   source.Pos
	err  error
}

func (s *scanner) start(line string) {
	s.at.Line++
	s.rest = strings.TrimLeft(line, blanks)
}

func (s *scanner) finish() {
	if !s.atEnd() {
		s.fail("unexpected %q", s.peek())
	}
}

func (s *scanner) fail(format string, args ...any) {
	if s.err == nil {
		s.err, s.rest = s.at.Errorf(format, args...), ""
	}
}

func (s *scanner) atEnd() bool { return s.rest == "" || s.next(";") }

func (s *scanner) next(prefix string) bool { return strings.HasPrefix(s.rest, prefix) }

func (s *scanner) advance(bytes int) { s.rest = strings.TrimLeft(s.rest[bytes:], blanks) }

func (s *scanner) peek() string {
	if end := strings.IndexAny(s.rest, blanks+";"); end >= 0 {
		return s.rest[:end]
	}
	return s.rest
}

func (s *scanner) word() string {
	word := s.peek()
	s.advance(len(word))
	return word
}

func (s *scanner) accept(word string) bool {
	found := s.peek() == word
	if found {
		s.advance(len(word))
	}
	return found
}

func (s *scanner) expect(word string) {
	if !s.accept(word) {
		s.fail("expected %q, found %q", word, s.peek())
	}
}

// skip passes the mark that opens a word.
func (s *scanner) skip(mark string) {
	if !s.next(mark) {
		s.fail("expected a word that starts with %q, found %q", mark, s.peek())
		return
	}
	s.advance(len(mark))
}

func (s *scanner) number(bits int) uint64 {
	word := s.word()
	number, err := strconv.ParseUint(word, 0, bits)
	if err != nil {
		s.fail("expected a number of at most %d bits, found %q", bits, word)
	}
	return number
}

func (s *scanner) quoted() string {
	literal, err := strconv.QuotedPrefix(s.rest)
	if err != nil || !s.next(`"`) {
		s.fail("expected a name in double quotes, found %q", s.peek())
		return ""
	}
	s.advance(len(literal))
	text, _ := strconv.Unquote(literal) // QuotedPrefix has checked it
	return text
}
