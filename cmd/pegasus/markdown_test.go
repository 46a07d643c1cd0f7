package main

import (
	"regexp"
	"slices"
	"strings"
)

// example is a line of a page's block of code, which may be a command.
type example struct {
	line     int // from 1
	command  string
	prompted bool     // it follows "$ "
	exempt   bool     // its block is marked as not run
	indent   string   // of its block
	shown    []string // the lines up to the next prompt, without that indent
	shownAt  int      // the index in the page of the first
}

// block is the lines of a page from one index up to another.
type block struct {
	from, to int
	indent   string
	exempt   bool
}

const codeIndent, fence = "    ", "```"

// findBlocks returns the indented and the fenced blocks of a Markdown page.
func findBlocks(lines []string) (blocks []block) {
	previous := "" // the last line of prose
	for i := 0; i < len(lines); i++ {
		b := block{from: i, to: i, exempt: strings.HasPrefix(previous, "<!-- not run:")}
		switch {
		case lines[i] == "":
			continue
		case strings.HasPrefix(lines[i], fence):
			b.from, b.to = i+1, i+1+max(slices.Index(lines[i+1:], fence), 0)
			i = b.to
		case strings.HasPrefix(lines[i], codeIndent) && (i == 0 || lines[i-1] == "" || b.exempt):
			for b.indent = codeIndent; i < len(lines) && (lines[i] == "" || strings.HasPrefix(lines[i], codeIndent)); i++ {
				if lines[i] != "" {
					b.to = i + 1
				}
			}
			i--
		default:
			previous = lines[i]
			continue
		}
		blocks, previous = append(blocks, b), ""
	}
	return blocks
}

func findExamples(lines []string) (examples []example) {
	for _, b := range findBlocks(lines) {
		text := func(i int) string { return strings.TrimPrefix(lines[i], b.indent) }
		for i := b.from; i < b.to; {
			e := example{line: i + 1, exempt: b.exempt, indent: b.indent}
			e.command, e.prompted = strings.CutPrefix(text(i), "$ ")
			for i++; i < b.to && strings.HasSuffix(e.command, `\`); i++ {
				e.command += "\n" + text(i)
			}
			for e.shownAt = i; e.prompted && i < b.to && !strings.HasPrefix(text(i), "$ "); i++ {
				e.shown = append(e.shown, text(i))
			}
			for len(e.shown) > 0 && e.shown[len(e.shown)-1] == "" {
				e.shown = e.shown[:len(e.shown)-1]
			}
			if strings.TrimSpace(e.command) != "" {
				examples = append(examples, e)
			}
		}
	}
	return examples
}

// shows reports whether the page shows this output. In it "..." stands for any text, and alone for any lines.
func (e example) shows(output []string) bool {
	var pattern strings.Builder
	for _, line := range e.shown {
		if strings.TrimSpace(line) == "..." {
			pattern.WriteString(`(?:.*\n)*`)
		} else {
			pattern.WriteString(strings.ReplaceAll(regexp.QuoteMeta(line), `\.\.\.`, ".*") + ` *\n`)
		}
	}
	return regexp.MustCompile(`\A` + pattern.String() + `\z`).MatchString(strings.Join(output, "\n") + "\n")
}

func (e example) showsFailure() bool {
	return slices.ContainsFunc(e.shown, func(line string) bool { return strings.HasPrefix(line, "pegasus: ") })
}

func (e example) indented(output []string) (lines []string) {
	for _, line := range output {
		lines = append(lines, strings.TrimRight(e.indent+line, " "))
	}
	return lines
}
