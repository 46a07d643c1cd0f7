package circuitsim

import (
	"encoding/binary"
	"slices"

	"pegasus/internal/circuit"
	"pegasus/internal/memsys"
	"pegasus/internal/op"
)

func (s *simulator) word(signal *circuit.Signal) *uint64 { return s.values[signal.ID].word }

func (s *simulator) words(signals []*circuit.Signal) []*uint64 {
	words := make([]*uint64, len(signals))
	for i, signal := range signals {
		words[i] = s.word(signal)
	}
	return words
}

// compileSignals gives each signal a word, and each operator to the channel that brings its operands.
func (s *simulator) compileSignals() {
	s.values = make([]condition, len(s.net.Signals))
	words := make([]uint64, len(s.net.Signals))
	for i, signal := range s.net.Signals {
		s.values[i].word = &words[i]
		switch {
		case signal.Origin == circuit.Constant:
			words[i], s.values[i].constant = signal.Imm, true
		case signal.Origin != circuit.Operator:
		case signal.Op == op.ZExt:
			s.values[i].word = s.word(signal.In[0])
		default:
			program := &s.static
			if signal.Channel != nil {
				program = &s.channels[signal.Channel.ID].program
			}
			*program = append(*program, applying(signal.Op, signal.Shape(), &words[i], s.words(signal.In)...))
		}
	}
}

// compile writes what a unit does with data.
func (s *simulator) compile(u *unit) {
	source, data := u.source, s.words(u.source.Data)
	if len(data) > 0 {
		u.condition = &s.values[source.Data[0].ID]
	}
	if source.Bank == circuit.AnyBank {
		bank := new(uint64)
		u.bank = &condition{word: bank, program: doing(func() { *bank = uint64(source.Memory.BankAt(*data[1])) })}
	}
	var offering []instr
	for _, result := range source.Results {
		f := newFIFO(u.slots, source.Initial)
		u.fifos, offering = append(u.fifos, f), append(offering, f.popping(s.word(result)))
	}
	if len(offering) > 0 {
		u.out.program = slices.Concat(offering, u.out.program)
	}
	switch u.kind {
	case circuit.Buffer:
		for i, f := range u.fifos {
			u.take = append(u.take, f.pushing(data[i]))
		}
		if source.IsBackEdge() {
			u.condition = &s.values[source.Results[0].ID]
		}
	case circuit.Finish:
		s.results = make([]uint64, len(data))
		for i, word := range data {
			u.take = append(u.take, instr{code: move, to: &s.results[i], a: word})
		}
	case circuit.Pipe:
		u.take = operation(u, source.Op, data)
	case circuit.Load:
		u.take, u.pass = s.load(u, data), []instr{u.fifos[0].pushing(new(uint64))}
	case circuit.Store:
		s.compileStore(u, data)
	case circuit.Check:
		compileCheck(u, data)
	case circuit.Stall:
		compileStall(u)
	default:
	}
}

// operation computes a result as it is begun, and keeps it until its time.
func operation(u *unit, o op.Op, operands []*uint64) []instr {
	result := new(uint64)
	return []instr{applying(o, u.source.Shape(), result, operands...), u.fifos[0].pushing(result)}
}

func (s *simulator) load(u *unit, data []*uint64) []instr {
	m, answers, size, address := u.memory, u.fifos[0], u.source.Size, data[1]
	switch m.place {
	case circuit.Shared:
		return operation(u, u.source.Memory.Op, data[1:])
	case circuit.Host:
		return []instr{answers.pushing(&s.host.answer)}
	case circuit.Queue:
		return doing(func() {
			s.counts.Loads++
			answers.push(s.queue.Enter(memsys.Request{Address: aligned(address, size), Size: size, Asker: u.priority}))
		})
	case circuit.External:
		return doing(func() {
			s.counts.Loads++
			answers.push(s.space.Read(m.base+aligned(address, size), size))
		})
	default:
		mask := op.Mask(8 * size)
		return doing(func() {
			s.counts.Loads++
			answers.push(binary.LittleEndian.Uint64(m.cell(aligned(address, size))) & mask)
		})
	}
}

// compileStore leaves a write to an SRAM for the end of the cycle, since a read in that cycle gets the old data.
func (s *simulator) compileStore(u *unit, data []*uint64) {
	m, size, address, value := u.memory, u.source.Size, data[1], data[2]
	switch m.place {
	case circuit.Host:
		u.take = s.host.passing(value, u.source.Fenced)
	case circuit.Queue:
		u.take = doing(func() {
			s.counts.Stores++
			s.queue.Enter(memsys.Request{Write: true, Address: aligned(address, size), Size: size, Data: *value})
		})
	case circuit.External:
		u.commit = doing(func() {
			s.counts.Stores++
			s.space.Write(m.base+aligned(address, size), size, *value)
		})
	default:
		mask := op.Mask(8 * size)
		u.commit = doing(func() {
			s.counts.Stores++
			cell := m.cell(aligned(address, size))
			binary.LittleEndian.PutUint64(cell, binary.LittleEndian.Uint64(cell)&^mask|*value&mask)
		})
	}
}

// aligned drops the bits for which the ports have no wires.
func aligned(address *uint64, size uint8) uint32 { return uint32(*address) &^ uint32(size-1) }

// padding follows the bytes of a memory inside the design, so that an access of any size can move a whole word.
const padding = 7

func (m *memory) cell(address uint32) []byte { return m.bytes[int(address)&(len(m.bytes)-padding-1):] }

// The values of a Check's condition.
const (
	meetsNone = iota
	meetsOldest
	meetsLater
)

func compileCheck(u *unit, data []*uint64) {
	posts, verdict, low := newFIFO(u.slots, 0), new(uint64), u.source.Size
	// An access that does not run is 0, and any other is its address plus 1.
	access := func(active, address *uint64) uint64 { return *active * (*address>>low + 1) }
	u.take = doing(func() { posts.push(access(data[2], data[3])) })
	u.commit = []instr{{code: pop, to: new(uint64), fifo: posts}}
	u.condition = &condition{word: verdict, program: doing(func() {
		*verdict = meetsNone
		for probe, i := access(data[0], data[1]), posts.head; probe != 0 && i < posts.tail; i++ {
			if *posts.at(i) == probe {
				*verdict = meetsOldest + bit(i > posts.head)
			}
		}
	})}
}

// A Stall's condition draws the next token's wait.
func compileStall(u *unit) {
	seed, wait := u.source.Seed, new(uint64)
	u.condition = &condition{word: wait, program: doing(func() {
		var cycles uint8
		seed, cycles = circuit.NextStall(seed)
		*wait = uint64(cycles)
	})}
}
