package page

import (
	"regexp"
	"strings"
)

// span is a piece of a line. Its Class is the name of a group of cTokens, or empty.
type span struct{ Class, Text string }

var cTokens = regexp.MustCompile(`(?P<comment>//.*|/\*(?s:.*?)\*/)` +
	`|(?P<literal>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\b\d[\w.]*)` +
	`|(?P<directive>(?m:^)[ \t]*#[ \t]*\w+)` +
	`|(?P<keyword>\b(?:break|case|char|const|continue|default|do|double|else|enum|extern|float|for|goto|if|inline|int|long|register|` +
	`restrict|return|short|signed|sizeof|static|struct|switch|typedef|union|unsigned|void|volatile|while)\b)`)

// highlight cuts C into lines, and those into spans.
func highlight(text string) [][]span {
	lines := [][]span{nil}
	add := func(class, piece string) {
		for i, part := range strings.Split(piece, "\n") {
			if i > 0 {
				lines = append(lines, nil)
			}
			if part != "" {
				lines[len(lines)-1] = append(lines[len(lines)-1], span{class, part})
			}
		}
	}
	done := 0
	for _, match := range cTokens.FindAllStringSubmatchIndex(text, -1) {
		group := 1
		for match[2*group] < 0 {
			group++
		}
		add("", text[done:match[0]])
		add(cTokens.SubexpNames()[group], text[match[0]:match[1]])
		done = match[1]
	}
	add("", text[done:])
	return lines
}
