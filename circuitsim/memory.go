package circuitsim

import (
	"encoding/binary"
	"math/bits"

	"pegasus/internal/circuit"
	"pegasus/internal/memsys"
)

// ports is all the memories, and the accesses that ask for them.
type ports struct {
	space    *memsys.Space
	queue    *memsys.System
	host     hostPort
	memories []memory
	accesses []*unit  // by priority
	asking   []uint64 // a bit for each of them
	askers   int
	writes   []write
	flights  []flight
	round    uint64 // of arbitration
}

type memory struct {
	place circuit.Place
	bytes []byte
	base  uint32 // of an SRAM in the flat space, for this call
	banks []bank
}

// bank has the last rounds in which its ports were used.
type bank struct{ readIn, storedIn uint64 }

type write struct {
	to      *memory
	address uint32
	size    uint8
	data    uint64
}

// The first word of a slot in a Load's ring. The second is the data.
const (
	present = iota
	awaited
)

func (s *simulator) placeSRAMs(args []uint64) {
	for i, m := range s.net.Memories {
		if m.Place == circuit.External {
			s.memories[i].base = m.SRAM.Base
			if m.SRAM.BaseArg >= 0 {
				s.memories[i].base += uint32(args[m.SRAM.BaseArg])
			}
		}
	}
}

func (s *simulator) tryAccess(u *unit) {
	if u.kind == circuit.Load && u.count > 0 && !u.out.valid && !u.popped && u.ring[2*u.head] == present {
		s.values[u.results[0]] = u.ring[2*u.head+1]
		s.offer(u.out)
	}
	if u.tokens > 0 && !u.token.valid && !u.tokenTaken {
		s.offer(u.token)
	}
	if !u.offered[0] || u.kind == circuit.Load && !u.hasRoom() || u.token != nil && u.tokens == u.source.TokenSlots {
		return
	}
	if s.values[u.data[0]] == 0 {
		s.issue(u, present, 0)
	} else if u.flows { // its port is its own, and its room may come after its turn at the arbiter
		s.perform(u)
	} else if word, bit := &s.asking[u.priority/64], uint64(1)<<(u.priority%64); *word&bit == 0 {
		*word |= bit
		s.askers++
	}
}

func (s *simulator) issue(u *unit, state, data uint64) {
	u.pushed = true
	s.touch(u)
	s.accept(u, 0)
	if u.kind == circuit.Load {
		u.push(state, data)
		if u.token != nil && u.tokens == 0 {
			s.offer(u.token)
		}
	}
}

// arbitrate serves the accesses that ask, by priority.
func (s *simulator) arbitrate() {
	if s.askers == 0 {
		return
	}
	s.round++
	room := 0
	if s.queue != nil {
		room = s.queue.Room()
	}
	for i := range s.asking {
		for seen := uint64(0); s.asking[i]&^seen != 0; {
			place := bits.TrailingZeros64(s.asking[i] &^ seen)
			seen |= 1 << place
			if u := s.accesses[i*64+place]; s.granted(u, &room) {
				s.asking[i] &^= 1 << place
				s.askers--
				s.perform(u)
			}
		}
	}
}

func (s *simulator) granted(u *unit, room *int) bool {
	m := u.memory
	if m.place == circuit.Host {
		return s.hostGrants(u)
	}
	if m.place == circuit.Queue {
		if *room == 0 || u.source.Fenced && !s.queue.Empty() {
			return false
		}
		*room--
		return true
	}
	bank := u.source.Bank
	if bank == circuit.AnyBank {
		bank = u.source.Memory.BankAt(s.values[u.data[1]])
	}
	used := &m.banks[bank].readIn
	if u.kind == circuit.Store {
		used = &m.banks[bank].storedIn
	}
	free := *used != s.round
	*used = s.round
	return free
}

func (s *simulator) perform(u *unit) {
	m, size := u.memory, u.source.Size
	if m.place == circuit.Host {
		s.performOnHost(u)
		return
	}
	if m.place == circuit.Shared {
		s.performShared(u)
		return
	}
	address := uint32(s.values[u.data[1]])
	state, data := uint64(present), uint64(0)
	if u.kind == circuit.Store {
		s.counts.Stores++
		data = s.values[u.data[2]]
	} else {
		s.counts.Loads++
	}
	address &^= uint32(size - 1) // the ports have no wires for these bits
	switch {
	case m.place == circuit.Queue:
		s.queue.Enter(memsys.Request{Write: u.kind == circuit.Store, Address: address, Size: size, Data: data, Asker: u.priority})
		state = awaited
	case u.kind == circuit.Store:
		s.writes = append(s.writes, write{m, address, size, data})
	case m.place == circuit.External:
		data = s.space.Read(m.base+address, size)
	default:
		var word [8]byte
		copy(word[:], m.cell(address, size))
		data = binary.LittleEndian.Uint64(word[:])
	}
	s.issue(u, state, data)
}

func (m *memory) cell(address uint32, size uint8) []byte {
	return m.bytes[int(address)&(len(m.bytes)-1):][:size]
}

// commit makes this cycle's writes, after all its reads.
func (s *simulator) commit() {
	for _, w := range s.writes {
		if w.to.place == circuit.External {
			s.space.Write(w.to.base+w.address, w.size, w.data)
			continue
		}
		var word [8]byte
		binary.LittleEndian.PutUint64(word[:], w.data)
		copy(w.to.cell(w.address, w.size), word[:])
	}
	s.writes = s.writes[:0]
}

// answer hands this cycle's answers to their loads.
func (s *simulator) answer() {
	for _, answer := range s.queue.Answers() {
		s.deliver(s.accesses[answer.Asker], answer.Data)
	}
}

func (s *simulator) deliver(u *unit, data uint64) {
	slot := u.head
	for u.ring[2*slot] != awaited {
		slot = u.next(slot)
	}
	u.ring[2*slot], u.ring[2*slot+1] = present, data
	s.woken = append(s.woken, u)
}

// idle is called after a cycle in which no unit moved. It skips the cycles in which none will, and
// reports whether none ever can.
func (s *simulator) idle() (skipped uint64, stuck bool) {
	switch {
	case len(s.flights) > 0:
		return 0, false
	case s.queue == nil || s.queue.Empty():
		return 0, s.askers == 0
	case len(s.queue.Answers()) > 0 || s.host.phase != hostIdle || s.askers > 0 && s.queue.Room() > 0:
		return 0, false
	}
	return s.queue.Skip(), false
}
