// Package wave writes a circuit's wires, cycle by cycle, as a value change dump (IEEE 1364, section 18).
package wave

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
)

// Period is the length of a cycle, in nanoseconds. The clock rises as a cycle begins.
const Period = 10

// ClockCode names the clock within a dump.
const ClockCode = "!"

// Wire is a wire of the top module.
type Wire struct {
	Name  string
	Width int
}

// Dump is where a waveform goes, and which wires it shows beside the clock.
type Dump struct {
	To     io.Writer
	Module string
	Wires  []Wire
}

// Code returns what names the wire of that index within a dump.
func Code(index int) string { return strconv.FormatInt(int64(index), 36) }

// Header returns the declarations.
func (d *Dump) Header() []byte {
	text := fmt.Appendf(nil, "$version Pegasus $end\n$timescale 1ns $end\n$scope module %s $end\n$var wire 1 %s clk $end\n", d.Module, ClockCode)
	for i, w := range d.Wires {
		text = fmt.Appendf(text, "$var wire %d %s %s ", w.Width, Code(i), w.Name)
		if w.Width > 1 {
			text = fmt.Appendf(text, "[%d:0] ", w.Width-1)
		}
		text = append(text, "$end\n"...)
	}
	return append(text, "$upscope $end\n$enddefinitions $end\n"...)
}

// Bits is a wire's digits in the present cycle, the most significant first. Each is x until it is set.
type Bits []byte

// Set makes b show a value.
func (b Bits) Set(value uint64) {
	for i := range b {
		b[len(b)-1-i] = '0' + byte(value>>i&1)
	}
}

// Lane returns one of so many equal parts of b, counted from the least significant.
func (b Bits) Lane(lane, lanes int) Bits {
	width := len(b) / lanes
	return b[len(b)-(lane+1)*width:][:width]
}

// Writer writes the changes of each cycle as it ends.
type Writer struct {
	dump      *Dump
	wires     map[string]Bits
	now, last []byte // the digits of all wires
	text      []byte
	cycle     uint64
	err       error
}

// NewWriter returns a writer that has written nothing yet.
func NewWriter(d *Dump) *Writer {
	w := &Writer{dump: d, wires: map[string]Bits{}, text: d.Header()}
	width := 0
	for _, wire := range d.Wires {
		width += wire.Width
	}
	w.now, w.last = bytes.Repeat([]byte{'x'}, width), make([]byte, width)
	rest := w.now
	for _, wire := range d.Wires {
		w.wires[wire.Name], rest = rest[:wire.Width], rest[wire.Width:]
	}
	return w
}

// Wire returns the digits of a wire, which are none if the dump lacks it.
func (w *Writer) Wire(name string) Bits { return w.wires[name] }

// EndCycle writes what has changed.
func (w *Writer) EndCycle() {
	w.edge(w.cycle*Period, '1')
	at := 0
	for i, wire := range w.dump.Wires {
		if digits := w.now[at:][:wire.Width]; !bytes.Equal(digits, w.last[at:][:wire.Width]) {
			w.change(i, digits)
		}
		at += wire.Width
	}
	w.edge(w.cycle*Period+Period/2, '0')
	if w.err == nil {
		_, w.err = w.dump.To.Write(w.text)
	}
	w.text, w.cycle = w.text[:0], w.cycle+1
	copy(w.last, w.now)
	for i := range w.now {
		w.now[i] = 'x'
	}
}

// Err returns the first failure to write.
func (w *Writer) Err() error { return w.err }

func (w *Writer) edge(time uint64, clock byte) {
	w.text = strconv.AppendUint(append(w.text, '#'), time, 10)
	w.text = append(append(w.text, '\n', clock), ClockCode+"\n"...)
}

func (w *Writer) change(index int, digits []byte) {
	if len(digits) == 1 {
		w.text = append(w.text, digits[0])
	} else {
		w.text = append(append(append(w.text, 'b'), digits...), ' ')
	}
	w.text = append(append(w.text, Code(index)...), '\n')
}
