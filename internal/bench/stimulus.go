package bench

import (
	"encoding/hex"
	"fmt"
	"io"
	"slices"

	"pegasus/internal/record"
	"pegasus/internal/ssa"
)

// StimulusFile is the file in Folder from which the bench reads its calls.
const StimulusFile = "calls.txt"

// WriteCall appends a call to a StimulusFile, with what the bench is to expect of it.
func WriteCall(w io.Writer, call *record.Call, functions []record.HostFunction) error {
	text := appendCall(nil, call, functions)
	for i, result := range call.Results {
		var ignored uint64
		if i < len(call.IndeterminateResults) {
			ignored = call.IndeterminateResults[i]
		}
		text = fmt.Appendf(text, "result %x %x %x\n", i, result, ignored)
	}
	open := call.Indeterminate
	for _, line := range call.After {
		ignored := "0"
		if len(open) > 0 && open[0].Address == line.Address {
			ignored, open = digits(open[0]), open[1:]
		}
		text = fmt.Appendf(text, "expect %08x %s %s\n", line.Address, digits(line), ignored)
	}
	_, err := w.Write(text)
	return err
}

func appendCall(text []byte, call *record.Call, functions []record.HostFunction) []byte {
	for _, line := range call.Before {
		text = appendLine(text, line)
	}
	text = append(text, "call"...)
	for _, arg := range call.Args {
		text = fmt.Appendf(text, " %x", arg)
	}
	text = append(text, '\n')
	for i := range call.Host {
		text = appendHostCall(text, &call.Host[i], functions)
	}
	return text
}

func appendLine(text []byte, line record.Line) []byte {
	return fmt.Appendf(text, "line %08x %s\n", line.Address, digits(line))
}

// digits writes a line as one little-endian number.
func digits(line record.Line) string {
	slices.Reverse(line.Bytes[:])
	return hex.EncodeToString(line.Bytes[:])
}

// globalsText lists the globals and then their contents, whose pages it adds to the set.
func globalsText(globals []*ssa.Global, pages pageSet) string {
	text := []byte("# The globals outside the design: address, size in bytes, name.\n")
	for _, g := range globals {
		text = fmt.Appendf(text, "# %08x %d %+q\n", g.Address, g.Size, g.Name)
	}
	lines := initialLines(globals)
	pages.add(lines)
	for _, line := range lines {
		text = appendLine(text, line)
	}
	return string(text)
}

// initialLines returns the lines in which a global starts with a byte other than 0. Globals may share one.
func initialLines(globals []*ssa.Global) []record.Line {
	var lines []record.Line
	index := map[uint32]int{}
	for _, g := range globals {
		for offset, b := range g.Init {
			if b == 0 {
				continue
			}
			address := uint32(g.Address) + uint32(offset)
			base := address - address%record.LineSize
			if _, found := index[base]; !found {
				index[base] = len(lines)
				lines = append(lines, record.Line{Address: base})
			}
			lines[index[base]].Bytes[address-base] = b
		}
	}
	return lines
}

// The bench's memory is a pool of pages, whose size is fixed when it is built.
const (
	pageSize   = 4096
	sparePages = 4096 // for what neither the globals nor the calls tell of
)

type pageSet map[uint32]bool

func (s pageSet) add(lines []record.Line) {
	for i := range lines {
		s[lines[i].Address/pageSize] = true
	}
}

func localPages(globals []*ssa.Global) int {
	pages := 0
	for _, g := range globals {
		if g.Local {
			pages += int(g.Size/pageSize) + 2
		}
	}
	return pages
}
