package values

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"pegasus/internal/record"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// Results returns, a line each, what the call returned, each array that it wrote and each of globals that it changed.
func (c *Call) Results(call *record.Call, globals []*ssa.Global) string {
	var text strings.Builder
	for i, bits := range call.Results {
		fmt.Fprintf(&text, "return = %s\n", c.result(call, c.f.Results[i], bits))
	}
	for i, v := range c.Values {
		if final := overlay(v.Array, call.Args[i], uint64(len(v.Array)), call.After); final != nil {
			writeArray(&text, v.Name, c.types[i], final)
		}
	}
	for _, g := range globals {
		final := overlay(g.Init, g.Address, g.Size, call.After)
		switch {
		case final == nil, g.Extern, g.Pos == source.Library:
		case bytes.Equal(bytes.TrimRight(final, "\x00"), bytes.TrimRight(g.Init, "\x00")):
		case g.Element.Width == 0:
			writeArray(&text, g.Name+" (bytes)", number{Width: 8, Unsigned: true}, final)
		default:
			writeArray(&text, g.Name, number(g.Element), final)
		}
	}
	return text.String()
}

func writeArray(text *strings.Builder, name string, t number, contents []byte) {
	text.WriteString(name + " =")
	for element := range slices.Chunk(contents, t.size()) {
		var word [8]byte
		copy(word[:], element)
		text.WriteString(" " + t.format(binary.LittleEndian.Uint64(word[:])))
	}
	text.WriteString("\n")
}

func (c *Call) result(call *record.Call, t ssa.Type, bits uint64) string {
	if t.Class != ssa.Pointer {
		return scalar(t, number(c.f.Signature.Result)).format(bits)
	}
	for i, v := range c.Values {
		if offset, size := bits-call.Args[i], uint64(c.types[i].size()); v.Array != nil && offset <= uint64(len(v.Array)) && offset%size == 0 {
			return fmt.Sprintf("&%s[%d]", v.Name, offset/size)
		}
	}
	if bits == 0 {
		return "null"
	}
	return fmt.Sprintf("%#x", bits)
}

// overlay returns an object as the written lines leave it, or nil if it lies in none.
func overlay(initial []byte, address, size uint64, lines []record.Line) (final []byte) {
	for i := range lines {
		line := uint64(lines[i].Address)
		start, end := max(address, line), min(address+size, line+record.LineSize)
		if start >= end {
			continue
		}
		if final == nil {
			final = make([]byte, size)
			copy(final, initial)
		}
		copy(final[start-address:], lines[i].Bytes[start-line:end-line])
	}
	return final
}
