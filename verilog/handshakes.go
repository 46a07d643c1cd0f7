package verilog

import (
	"fmt"
	"slices"
	"strings"

	"pegasus/internal/arith"
	"pegasus/internal/circuit"
)

// handshake is the prefix of a pair of valid and ready wires.
type handshake string

func (h handshake) valid() string { return string(h) + "_valid" }
func (h handshake) ready() string { return string(h) + "_ready" }

// pins connects the pair to the ports with the given prefix.
func (h handshake) pins(prefix string) []pin {
	return []pin{{prefix + "_valid", h.valid()}, {prefix + "_ready", h.ready()}}
}

func output(c *circuit.Channel) handshake { return handshake(c.Wire()) }

// input returns the handshake at an input of u: its channel's own, or a branch of the channel's fork.
func input(u *circuit.Unit, i int) handshake {
	if len(u.In[i].To) == 1 {
		return output(u.In[i])
	}
	return handshake(fmt.Sprintf("c%d_to%d_%d", u.In[i].ID, u.ID, i))
}

func unitName(u *circuit.Unit) string { return fmt.Sprintf("%v%d", u.Kind, u.ID) }

func (e *emitter) channel(c *circuit.Channel) {
	out := output(c)
	e.wire(1, out.valid(), out.ready())
	if len(c.To) == 0 {
		e.assign(out.ready(), "1'b1")
		e.unread = append(e.unread, out.valid())
	}
	if len(c.To) <= 1 {
		return
	}
	var valids, readies []string
	for _, link := range c.To {
		branch := input(link.Unit, link.Input)
		e.wire(1, branch.valid(), branch.ready())
		valids, readies = append(valids, branch.valid()), append(readies, branch.ready())
	}
	e.at(c.From.Pos)
	if !c.Forks() {
		e.assign(concat(valids), repeat(len(valids), out.valid()))
		e.assign(out.ready(), "1'b1")
		e.unread = append(e.unread, readies...)
		return
	}
	e.library("pegasus_fork", string(out)+"_fork", []arith.Param{param("N", len(c.To))},
		append(out.pins("in"), pin{"out_valid", concat(valids)}, pin{"out_ready", concat(readies)})...)
}

// rest returns the pin by which an instance says that it is at rest.
func (e *emitter) rest(instance string) pin {
	wire := instance + "_rest"
	e.wire(1, wire)
	e.rests = append(e.rests, wire)
	return pin{"rest", wire}
}

// stage instantiates a module for u with its first input and its output.
func (e *emitter) stage(u *circuit.Unit, module string, params []arith.Param, pins ...pin) {
	e.library(module, unitName(u), params, slices.Concat(input(u, 0).pins("in"), output(u.Out).pins("out"), pins)...)
}

func (e *emitter) unit(u *circuit.Unit) {
	e.at(u.Pos)
	switch u.Kind {
	case circuit.Start:
		e.start(output(u.Out))
	case circuit.Finish:
		e.finish(u)
	case circuit.Join:
		e.join(u)
	case circuit.Buffer:
		e.buffer(u)
	case circuit.Filter:
		in, out := input(u, 0), output(u.Out)
		e.assign(out.valid(), in.valid()+" && "+e.condition(u, true))
		e.assign(in.ready(), fmt.Sprintf("%s && (%s || %s)", in.valid(), out.ready(), e.condition(u, false)))
	case circuit.Merge:
		in, side, out := input(u, 0), input(u, 1), output(u.Out)
		e.assign(out.valid(), fmt.Sprintf("%s && (%s || %s)", in.valid(), side.valid(), e.condition(u, false)))
		e.assign(in.ready(), out.valid()+" && "+out.ready())
		e.assign(side.ready(), in.ready()+" && "+e.condition(u, true))
	case circuit.Hold:
		e.stage(u, "pegasus_hold", nil, append(input(u, 1).pins("again"), pin{"again", e.name(u.Data[0])}, e.rest(unitName(u)))...)
	case circuit.Pipe:
		e.stage(u, "pegasus_pipe", []arith.Param{param("STAGES", u.Module.Stages)}, e.rest(unitName(u)))
		e.operator(u.Module, fmt.Sprintf("%s_%v", unitName(u), u.Op), input(u, 0).ready(), u.Data, u.Results[0])
	case circuit.Load, circuit.Store:
		e.access(u)
	case circuit.Check:
		e.check(u)
	case circuit.Stall:
		e.stage(u, "pegasus_stall", []arith.Param{param("SEED", int(u.Seed))}, pin{"running", "running"})
	}
}

// condition returns that a Filter's or a Merge's condition is, or is not, the one that it looks for.
func (e *emitter) condition(u *circuit.Unit, met bool) string {
	if u.When == met {
		return e.name(u.Data[0])
	}
	return "!" + e.name(u.Data[0])
}

func (e *emitter) start(out handshake) {
	e.register(1, "starting")
	e.assign(out.valid(), "start || starting")
	e.line("always @(posedge clk) starting <= !rst && %s && !%s;", out.valid(), out.ready())
	e.rests = append(e.rests, "!starting")
	if slices.ContainsFunc(e.net.Units, func(u *circuit.Unit) bool { return u.Kind == circuit.Stall }) {
		e.register(1, "started")
		e.define(1, "running", "(start || started) && !done")
		e.line("always @(posedge clk) started <= !rst && running;")
	}
}

func (e *emitter) finish(u *circuit.Unit) {
	in := input(u, 0)
	e.register(1, "finished")
	e.assign(in.ready(), "1'b1")
	e.line("always @(posedge clk) finished <= !rst && !done && (finished || %s);", in.valid())
	for i, result := range e.net.Interface.Results {
		e.line("always @(posedge clk) if (%s) %s <= %s;", in.valid(), result.Name, e.name(u.Data[i]))
	}
}

func (e *emitter) join(u *circuit.Unit) {
	out := output(u.Out)
	valids := make([]string, len(u.In))
	for i := range u.In {
		valids[i] = input(u, i).valid()
		e.assign(input(u, i).ready(), out.valid()+" && "+out.ready())
	}
	if len(valids) <= 4 {
		e.assign(out.valid(), strings.Join(valids, " && "))
	} else {
		e.assign(out.valid(), e.reduce("&", unitName(u), valids))
	}
}

func (e *emitter) buffer(u *circuit.Unit) {
	rest := e.rest(unitName(u))
	in, width := e.bundle(u.Data)
	out, _ := e.bundle(u.Results)
	pins := []pin{{"in_data", in}, {"out_data", out}, rest}
	switch {
	case u.Flows: // which is a pipe of one stage
		e.stage(u, "pegasus_pipe", []arith.Param{param("STAGES", 1)}, rest)
		if width > 0 {
			e.register(width, unitName(u)+"_word")
			e.line("always @(posedge clk) if (%s) %s_word <= %s;", input(u, 0).ready(), unitName(u), in)
			e.assign(out, unitName(u)+"_word")
		}
	case width == 0:
		e.stage(u, "pegasus_tokens", []arith.Param{param("SLOTS", u.Slots), param("INITIAL", u.Initial), flag("BYPASS", u.Bypass)}, rest)
	case u.Circles:
		e.stage(u, "pegasus_circle", []arith.Param{param("WIDTH", width)}, pins...)
	default:
		e.stage(u, "pegasus_buffer", []arith.Param{param("WIDTH", width), param("SLOTS", u.Slots), flag("BACK_EDGE", u.IsBackEdge())}, pins...)
	}
}

func (e *emitter) check(u *circuit.Unit) {
	low := int(u.Size)
	width := int(u.Data[1].Width) - low
	e.stage(u, "pegasus_check", []arith.Param{param("WIDTH", width), param("SLOTS", u.Slots)},
		append(input(u, 1).pins("retire"),
			pin{"probe_active", e.name(u.Data[0])}, pin{"probe", e.bits(u.Data[1], low, width)},
			pin{"post_active", e.name(u.Data[2])}, pin{"post", e.bits(u.Data[3], low, width)}, e.rest(unitName(u)))...)
}
