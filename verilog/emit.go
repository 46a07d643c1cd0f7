// Package verilog writes a netlist as synthesisable Verilog-2005.
//
// Each handshake is written once, as a module in units/, and the top module wires data around them.
package verilog

import (
	"embed"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"pegasus/internal/arith"
	"pegasus/internal/bench"
	"pegasus/internal/circuit"
	"pegasus/internal/source"
)

//go:embed units/*.v
var units embed.FS

// emitter gathers the parts of the top module.
type emitter struct {
	net          *circuit.Netlist
	design       bench.Design
	ports        []string
	portNotes    map[int]string // by the port that follows
	wires, logic strings.Builder
	files        map[string]string
	rests        []string // each is high while a unit is as the call found it
	unread       []string // wires of which some bits may go nowhere
	pos          source.Pos
}

// Emit returns the design's files, and what a test bench must know of it.
func Emit(net *circuit.Netlist) bench.Design {
	e := &emitter{net: net, files: map[string]string{}, portNotes: map[int]string{}}
	e.design = bench.Design{Interface: net.Interface, Module: moduleName(net.Interface.Top)}
	e.pins()
	for _, s := range net.Signals {
		e.signal(s)
	}
	for _, c := range net.Channels {
		e.channel(c)
	}
	for _, u := range net.Units {
		e.unit(u)
	}
	for _, m := range net.Memories {
		e.memory(m)
	}
	e.watchInside()
	e.design.Files = []bench.File{{Name: designName(net.Interface.Top) + ".v", Text: e.top()}}
	for _, name := range slices.Sorted(maps.Keys(e.files)) {
		e.design.Files = append(e.design.Files, bench.File{Name: name, Text: e.files[name]})
	}
	return e.design
}

func (e *emitter) pins() {
	e.ports = []string{"input  wire clk", "input  wire rst", "input  wire start", "output wire done"}
	e.watch(1, "rst", "start", "done")
	for _, pin := range e.net.Interface.Args {
		e.port("input ", int(pin.Width), pin.Name)
		e.unread = append(e.unread, pin.Name)
	}
	for _, pin := range e.net.Interface.Results {
		e.ports = append(e.ports, "output reg  "+span(int(pin.Width))+pin.Name)
		e.watch(int(pin.Width), pin.Name)
	}
}

func (e *emitter) port(direction string, width int, name string) {
	e.ports = append(e.ports, direction+" wire "+span(width)+name)
	e.watch(width, name)
}

func (e *emitter) top() string {
	e.note("The call is done when its results are there and every unit is at rest.")
	e.assign("done", "finished && "+e.reduce("&", "resting", e.rests))
	if len(e.unread) > 0 {
		e.line("wire unused = %s;", e.reduce("&", "unused", e.unread))
	}
	for i, note := range e.portNotes {
		e.ports[i] = "// " + note + "\n    " + e.ports[i]
	}
	return fmt.Sprintf("// The circuit of %s (%s), made by Pegasus.\nmodule %s (\n    %s\n);\n%s%sendmodule\n",
		comment(e.net.Interface.Top), comment(e.net.Pos.String()), e.design.Module,
		strings.Join(e.ports, ",\n    "), e.wires.String(), e.logic.String())
}

// reduce returns the conjunction or disjunction of all the terms' bits. A long list becomes a
// tree of named wires, since tools limit the length of an expression.
func (e *emitter) reduce(operator, name string, terms []string) string {
	const most = 16
	for level := 0; len(terms) > most; level++ {
		var groups []string
		for group := range slices.Chunk(terms, most) {
			groups = append(groups, fmt.Sprintf("%s_%d_%d", name, level, len(groups)))
			e.define(1, groups[len(groups)-1], operator+concat(group))
		}
		terms = groups
	}
	if len(terms) == 1 && name != "unused" {
		return terms[0]
	}
	return "(" + operator + concat(terms) + ")"
}

func (e *emitter) line(format string, args ...any) {
	fmt.Fprintf(&e.logic, "  "+format+"\n", args...)
}

func (e *emitter) note(text string) { e.logic.WriteString("\n  // " + comment(text) + "\n") }

// at heads what follows with its source line.
func (e *emitter) at(pos source.Pos) {
	if pos.Known() && pos != e.pos {
		e.pos = pos
		e.note(pos.String())
	}
}

func (e *emitter) wire(width int, names ...string) {
	fmt.Fprintf(&e.wires, "  wire %s%s;\n", span(width), strings.Join(names, ", "))
}

func (e *emitter) register(width int, name string) {
	fmt.Fprintf(&e.wires, "  reg  %s%s;\n", span(width), name)
}

func (e *emitter) assign(name, expression string) { e.line("assign %s = %s;", name, expression) }

func (e *emitter) define(width int, name, expression string) {
	e.wire(width, name)
	e.assign(name, expression)
}

// pin connects a port of an instance.
type pin struct{ port, wire string }

func param(name string, value int) arith.Param { return arith.Param{Name: name, Value: value} }

func flag(name string, set bool) arith.Param {
	if set {
		return param(name, 1)
	}
	return param(name, 0)
}

func (e *emitter) instance(module, name string, params []arith.Param, pins ...pin) {
	var settings, connections []string
	for _, p := range params {
		settings = append(settings, fmt.Sprintf(".%s(%d)", p.Name, p.Value))
	}
	if len(params) > 0 {
		module += " #(" + strings.Join(settings, ", ") + ")"
	}
	for group := range slices.Chunk(pins, 4) {
		var line []string
		for _, p := range group {
			line = append(line, "."+p.port+"("+p.wire+")")
		}
		connections = append(connections, strings.Join(line, ", "))
	}
	e.line("%s %s (\n      %s);", module, name, strings.Join(connections, ",\n      "))
}

// library instantiates one of the modules in units/, all of which have a clock and a reset.
func (e *emitter) library(module, name string, params []arith.Param, pins ...pin) {
	e.include(module)
	e.instance(module, name, params, append([]pin{{"clk", "clk"}, {"rst", "rst"}}, pins...)...)
}

var instantiation = regexp.MustCompile(`(?m)^ +(pegasus_\w+) `)

func (e *emitter) include(module string) {
	name := module + ".v"
	if e.files[name] != "" {
		return
	}
	text, err := units.ReadFile("units/" + name)
	if err != nil {
		panic(err)
	}
	e.files[name] = string(text)
	for _, match := range instantiation.FindAllStringSubmatch(string(text), -1) {
		e.include(match[1])
	}
}
