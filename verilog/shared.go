package verilog

import (
	"fmt"

	"pegasus/internal/circuit"
)

// shared writes an arithmetic unit that several operations use. It never stands still, so each
// asker knows its result by counting the cycles since its grant.
func (e *emitter) shared(m *circuit.Memory) {
	first, some := e.firstOnly(m.Name+"_turn", each(m.Loads, request))
	e.unread = append(e.unread, some)
	var operands []string
	for i, operand := range m.Loads[0].Data[1:] {
		name, width := fmt.Sprintf("%s_%c", m.Name, 'a'+i), int(operand.Width)
		e.define(width, name, e.oneOf(name, width, each(m.Loads, grant), each(m.Loads, func(u *circuit.Unit) string { return e.name(u.Data[1+i]) })))
		operands = append(operands, name)
	}
	e.wire(int(m.Loads[0].Results[0].Width), m.Name+"_y")
	e.operatorOn(m.Module, m.Name, "1'b1", operands, m.Name+"_y")
	stages := m.Module.Stages
	for i, u := range m.Loads {
		flight := unitName(u) + "_flight"
		e.assign(grant(u), first[i])
		e.register(stages, flight)
		e.line("always @(posedge clk) %[1]s <= rst ? %[2]s : %[1]s << 1 | %[3]s;", flight, literal(stages, 0), pad(grant(u), 1, stages))
		if stages > 1 {
			flight = field(flight, stages-1, 1)
		}
		e.assign(answer(u), flight)
		e.assign(answerData(u), m.Name+"_y")
	}
}
