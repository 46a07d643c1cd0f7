package verilog

import (
	"fmt"
	"slices"
	"strings"

	"pegasus/internal/circuit"
)

// banks writes each bank of m as a memory, and steers the accesses that may use any.
func (e *emitter) banks(m *circuit.Memory) {
	for _, u := range slices.Concat(m.Loads, m.Stores) {
		if u.Bank == circuit.AnyBank {
			e.steer(u)
		}
	}
	for bank := range m.Banks {
		if part := m.Bank(bank); len(part.Loads)+len(part.Stores) > 0 {
			e.note(fmt.Sprintf("Bank %d of %d", bank, m.Banks))
			e.sram(part, bank, log2(m.Banks))
		}
	}
}

// toBank returns the wire between an access and one bank, given the wire between it and its memory.
func toBank(wire string, u *circuit.Unit, bank int) string {
	if u.Bank != circuit.AnyBank {
		return wire
	}
	return fmt.Sprint(wire, bank)
}

// steer sends a request to the bank of its address, and takes a load's answer from the bank that granted it.
func (e *emitter) steer(u *circuit.Unit) {
	m, choice := u.Memory, unitName(u)+"_bank"
	e.define(log2(m.Banks), choice, e.address(u, log2(m.Word), log2(m.Banks)))
	var grants, answers, chosen []string
	for bank := range m.Banks {
		e.define(1, toBank(request(u), u, bank), fmt.Sprintf("%s && %s == %s", request(u), choice, literal(log2(m.Banks), uint64(bank))))
		grants, answers = append(grants, toBank(grant(u), u, bank)), append(answers, toBank(answerData(u), u, bank))
		chosen = append(chosen, fmt.Sprintf("(%s_read == %s)", choice, literal(log2(m.Banks), uint64(bank))))
	}
	e.wire(1, grants...)
	e.assign(grant(u), strings.Join(grants, " || "))
	if u.Kind == circuit.Store {
		return
	}
	e.answerNextCycle(u)
	e.wire(8*int(u.Size), answers...)
	e.register(log2(m.Banks), choice+"_read")
	e.line("always @(posedge clk) if (%s) %s_read <= %[2]s;", grant(u), choice)
	e.assign(answerData(u), e.oneOf(answerData(u), 8*int(u.Size), chosen, answers))
}

func (s sram) request(u *circuit.Unit) string    { return toBank(request(u), u, s.bank) }
func (s sram) grant(u *circuit.Unit) string      { return toBank(grant(u), u, s.bank) }
func (s sram) answerData(u *circuit.Unit) string { return toBank(answerData(u), u, s.bank) }
