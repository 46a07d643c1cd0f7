package verilog

import (
	"encoding/binary"
	"fmt"

	"pegasus/internal/circuit"
	"pegasus/internal/op"
)

const addressWidth = 32

// sram is a memory with a read port and a write port, inside the design or outside it.
type sram struct {
	*emitter
	*circuit.Memory
	wordBits       int
	low, index     int // the address bits within a word, and the number of those that choose one
	bank, bankBits int // its number, which is the address bits between those
}

func (e *emitter) memory(m *circuit.Memory) {
	e.note("The ports of " + m.Name)
	if m.Place == circuit.Queue {
		e.queue(m)
		return
	}
	if m.Place == circuit.Shared {
		e.shared(m)
		return
	}
	if m.Place == circuit.Host {
		e.host(m)
		return
	}
	if m.Banks > 0 {
		e.banks(m)
		return
	}
	e.sram(m, 0, 0)
}

func (e *emitter) sram(m *circuit.Memory, bank, bankBits int) {
	s := sram{e, m, 8 * int(m.Word), log2(m.Word), addressWidth - log2(m.Word) - bankBits, bank, bankBits}
	if m.Place != circuit.External {
		s.index = log2(len(m.Bytes)) - s.low
	} else {
		e.portNotes[len(e.ports)] = m.Name + ": addresses " + e.origin(m.SRAM)
	}
	if len(m.Loads) > 0 {
		s.readPort()
	}
	if len(m.Stores) > 0 {
		s.writePort()
	}
	if m.Place != circuit.External {
		s.storage()
	}
}

// origin says what an SRAM's addresses count from.
func (e *emitter) origin(s *circuit.SRAM) string {
	switch {
	case s.BaseArg >= 0:
		return "count from " + e.net.Interface.Args[s.BaseArg].Name
	case s.Base != 0:
		return fmt.Sprintf("count from 32'h%x", s.Base)
	}
	return "are flat"
}

// drive declares a wire to the memory, which is a port if the memory is outside.
func (s sram) drive(width int, suffix, expression string) {
	if s.Place == circuit.External {
		s.port("output", width, s.Name+suffix)
	} else {
		s.wire(width, s.Name+suffix)
	}
	s.assign(s.Name+suffix, expression)
}

// arbitrate grants the port to the first access that asks, and returns that one does.
func (s sram) arbitrate(suffix string, accesses []*circuit.Unit) string {
	first, some := s.firstOnly(s.Name+suffix+"_turn", each(accesses, s.request))
	for i, u := range accesses {
		s.assign(s.grant(u), first[i])
	}
	s.choose(s.index, suffix+"_word", accesses, func(u *circuit.Unit) string { return s.address(u, s.low+s.bankBits, s.index) })
	if s.Place == circuit.External {
		address := s.Name + suffix + "_word"
		if fixed := s.low + s.bankBits; fixed > 0 {
			address = concat([]string{literal(fixed, uint64(s.bank)<<s.low), address})
		}
		s.drive(addressWidth, suffix+"_addr", address)
	}
	return some
}

// choose defines a wire with the value of the granted access.
func (s sram) choose(width int, suffix string, accesses []*circuit.Unit, value func(*circuit.Unit) string) {
	s.define(width, s.Name+suffix, s.oneOf(s.Name+suffix, width, each(accesses, s.grant), each(accesses, value)))
}

func (s sram) readPort() {
	s.drive(1, "_rd_en", s.arbitrate("_rd", s.Loads))
	data := s.Name + "_rd_data"
	if s.Place == circuit.External {
		s.port("input ", s.wordBits, data)
	}
	shifted := ""
	for _, u := range s.Loads {
		if u.Bank != circuit.AnyBank {
			s.answerNextCycle(u)
		}
		if u.Size == s.Word {
			s.assign(s.answerData(u), data)
			continue
		}
		if shifted == "" {
			shifted = s.shiftDown(data)
		}
		s.assign(s.answerData(u), field(shifted, 0, 8*int(u.Size)))
	}
}

// shiftDown returns the word that was read, with the addressed byte lowest.
func (s sram) shiftDown(data string) string {
	s.choose(s.low, "_rd_byte", s.Loads, func(u *circuit.Unit) string { return s.address(u, 0, s.low) })
	s.register(s.low, s.Name+"_rd_offset")
	s.line("always @(posedge clk) if (%[1]s_rd_en) %[1]s_rd_offset <= %[1]s_rd_byte;", s.Name)
	s.define(s.wordBits, s.Name+"_rd_shifted", fmt.Sprintf("%s >> {%s_rd_offset, 3'd0}", data, s.Name))
	s.unread = append(s.unread, s.Name+"_rd_shifted")
	return s.Name + "_rd_shifted"
}

func (s sram) writePort() {
	word := int(s.Word)
	some := s.arbitrate("_wr", s.Stores)
	s.choose(word, "_wr_bytes", s.Stores, func(u *circuit.Unit) string {
		if u.Size == s.Word {
			return literal(word, op.Mask(u.Size))
		}
		return "(" + literal(word, op.Mask(u.Size)) + " << " + s.address(u, 0, s.low) + ")"
	})
	s.drive(word, "_wr_en", repeat(word, some)+" & "+s.Name+"_wr_bytes")
	s.drive(s.wordBits, "_wr_data", s.oneOf(s.Name+"_wr_data", s.wordBits, each(s.Stores, s.grant),
		each(s.Stores, func(u *circuit.Unit) string { return repeat(word/int(u.Size), s.name(u.Data[2])) })))
}

// storage writes the RAM or ROM itself. It starts as the simulator's does, so no read gives X.
func (s sram) storage() {
	style, words := "distributed", 1<<s.index
	if s.IsBlock() {
		style = "block"
	}
	attribute := fmt.Sprintf(`(* ram_style = "%s" *) `, style)
	if len(s.Stores) == 0 && !s.IsBlock() {
		attribute = `(* rom_style = "logic" *) `
	}
	s.line("%sreg %s%s_words[0:%d];", attribute, span(s.wordBits), s.Name, words-1)
	s.line("integer %s_i;", s.Name)
	s.line("initial begin")
	s.line("  for (%[1]s_i = 0; %[1]s_i < %[2]d; %[1]s_i = %[1]s_i + 1) %[1]s_words[%[1]s_i] = %[3]s;", s.Name, words, literal(s.wordBits, 0))
	for i := range words {
		var word [8]byte
		copy(word[:], s.Bytes[i*int(s.Word):][:s.Word])
		if value := binary.LittleEndian.Uint64(word[:]); value != 0 {
			s.line("  %s_words[%d] = %s;", s.Name, i, literal(s.wordBits, value))
		}
	}
	s.line("end")
	if len(s.Loads) > 0 {
		s.register(s.wordBits, s.Name+"_rd_data")
		s.line("always @(posedge clk) if (%[1]s_rd_en) %[1]s_rd_data <= %[1]s_words[%[1]s_rd_word];", s.Name)
	} else {
		s.unread = append(s.unread, s.Name+"_words[0]")
	}
	for i := range int(s.Word) * min(1, len(s.Stores)) {
		enable := s.Name + "_wr_en"
		if s.Word > 1 {
			enable = field(enable, i, 1)
		}
		s.line("always @(posedge clk) if (%s) %s <= %s;", enable,
			field(fmt.Sprintf("%[1]s_words[%[1]s_wr_word]", s.Name), 8*i, 8), field(s.Name+"_wr_data", 8*i, 8))
	}
}
