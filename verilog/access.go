package verilog

import (
	"fmt"
	"math/bits"
	"strings"

	"pegasus/internal/arith"
	"pegasus/internal/circuit"
)

// The wires between an access and its port.
func request(u *circuit.Unit) string    { return unitName(u) + "_request" }
func grant(u *circuit.Unit) string      { return unitName(u) + "_grant" }
func answer(u *circuit.Unit) string     { return unitName(u) + "_answer" }
func answerData(u *circuit.Unit) string { return unitName(u) + "_data" }

func log2[T uint8 | int](powerOfTwo T) int { return bits.TrailingZeros(uint(powerOfTwo)) }

func (e *emitter) access(u *circuit.Unit) {
	name, in, active := unitName(u), input(u, 0), e.name(u.Data[0])
	e.wire(1, request(u), grant(u))
	token := []pin{{"token_valid", name + "_unused"}, {"token_ready", "1'b1"}}
	if u.Token != nil {
		token = output(u.Token).pins("token")
	} else {
		e.wire(1, token[0].wire)
	}
	room := "1'b1"
	e.count(u)
	if u.Kind == circuit.Load {
		room = name + "_room"
		e.answers(u, room)
	}
	e.library("pegasus_issue", name, []arith.Param{param("TOKENS", u.TokenSlots), flag("BYPASS", u.Kind == circuit.Load)},
		append(append(in.pins("in"), token...), pin{"active", active}, pin{"room", room},
			pin{"request", request(u)}, pin{"grant", grant(u)}, e.rest(name))...)
}

// answers writes what keeps a load's answers. A port of its own keeps one by itself.
func (e *emitter) answers(u *circuit.Unit, room string) {
	name, width := unitName(u)+"_answers", int(u.Results[0].Width)
	e.wire(1, room, answer(u))
	e.wire(width, answerData(u))
	if len(u.Out.To) == 0 {
		e.unread = append(e.unread, e.name(u.Results[0]))
	}
	predicated := u.Data[0].Origin != circuit.Constant || u.Data[0].Imm == 0
	params := []arith.Param{param("WIDTH", width), flag("PREDICATED", predicated)}
	pins := append(output(u.Out).pins("out"), pin{"issue", input(u, 0).ready()}, pin{"active", e.name(u.Data[0])}, pin{"room", room},
		pin{"answer_data", answerData(u)}, pin{"out_data", e.name(u.Results[0])}, e.rest(name))
	if u.ReadsInPlace() {
		e.unread = append(e.unread, answer(u))
		e.library("pegasus_held_answer", name, append(params, flag("FLOWS", u.Flows)), pins...)
		return
	}
	e.library("pegasus_answers", name, append(params, param("SLOTS", u.Slots)), append(pins, pin{"answer", answer(u)})...)
}

// count tells the test bench how to count the runs of an access to memory.
func (e *emitter) count(u *circuit.Unit) {
	switch {
	case u.Memory.Place == circuit.Host || u.Memory.Place == circuit.Shared:
	case u.Kind == circuit.Store:
		e.design.StoreStrobes = append(e.design.StoreStrobes, grant(u))
	default:
		e.design.LoadStrobes = append(e.design.LoadStrobes, grant(u))
	}
}

func (e *emitter) answerNextCycle(load *circuit.Unit) {
	e.register(1, unitName(load)+"_granted")
	e.line("always @(posedge clk) %s_granted <= !rst && %s;", unitName(load), grant(load))
	e.assign(answer(load), unitName(load)+"_granted")
}

// address returns bits of an access's address, of which those below its size are 0.
func (e *emitter) address(u *circuit.Unit, low, width int) string {
	zeros := min(width, max(0, log2(u.Size)-low))
	switch zeros {
	case 0:
		return e.bits(u.Data[1], low, width)
	case width:
		return literal(width, 0)
	}
	return concat([]string{literal(zeros, 0), e.bits(u.Data[1], low+zeros, width-zeros)})
}

// firstOnly returns for each of the terms that it is high and none before it is, and also that any is.
// The wires form a tree, so that the path through many terms stays short.
func (e *emitter) firstOnly(name string, terms []string) (first []string, some string) {
	var wires int
	wire := func(expression string) string {
		wires++
		e.define(1, fmt.Sprint(name, "_", wires), expression)
		return fmt.Sprint(name, "_", wires)
	}
	var gather func(terms []string) (string, func(blocked string))
	gather = func(terms []string) (string, func(blocked string)) {
		if len(terms) == 1 {
			return terms[0], func(blocked string) {
				if blocked == "" {
					first = append(first, terms[0])
				} else {
					first = append(first, wire(terms[0]+" && !"+blocked))
				}
			}
		}
		left, spreadLeft := gather(terms[:len(terms)/2])
		right, spreadRight := gather(terms[len(terms)/2:])
		return wire(left + " || " + right), func(blocked string) {
			spreadLeft(blocked)
			if blocked == "" {
				spreadRight(left)
			} else {
				spreadRight(wire(blocked + " || " + left))
			}
		}
	}
	some, spread := gather(terms)
	spread("")
	return first, some
}

// oneOf returns the value whose selector is high, given that at most one is.
func (e *emitter) oneOf(name string, width int, selectors, values []string) string {
	if len(values) == 1 {
		return values[0]
	}
	const most = 6
	terms := make([]string, len(values))
	for i, value := range values {
		terms[i] = repeat(width, selectors[i]) + " & " + value
	}
	for level := 0; len(terms) > most; level++ {
		var groups []string
		for i := 0; i < len(terms); i += most {
			group := fmt.Sprintf("%s_%d_%d", name, level, i/most)
			if groups = append(groups, group); level == 0 {
				e.wire(width, group)
			} else {
				// Verilator 5.006 would flatten the tree, and then cut it up with temporaries that are too narrow.
				e.wire(width, group+" /* verilator public_flat_rd */")
			}
			e.assign(group, strings.Join(terms[i:min(i+most, len(terms))], " |\n        "))
		}
		terms = groups
	}
	return strings.Join(terms, " |\n        ")
}

func each(accesses []*circuit.Unit, text func(*circuit.Unit) string) []string {
	texts := make([]string, len(accesses))
	for i, u := range accesses {
		texts[i] = text(u)
	}
	return texts
}
