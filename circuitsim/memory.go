package circuitsim

import (
	"math/bits"

	"pegasus/internal/circuit"
	"pegasus/internal/memsys"
)

// ports is all the memories, and the accesses that ask for them.
type ports struct {
	space     *memsys.Space
	queue     *queue
	host      hostPort
	memories  []memory
	accesses  []*unit // by priority
	asking    set     // of their priorities
	askers    int
	flights   []flight
	round     uint64 // of arbitration
	lanesUsed uint64 // of the queue, in this round
}

type memory struct {
	place circuit.Place
	bytes []byte
	base  uint32 // of an SRAM in the flat space, for this call
	banks []bank
}

// bank has the last rounds in which its ports were used.
type bank struct{ readIn, storedIn uint64 }

// The marks in a Load's ring.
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
	if u.kind == circuit.Load && u.count > 0 && !u.out.valid && !u.popped && u.ring[u.head] == present {
		s.offer(u.out)
	}
	if u.tokens > 0 && !u.token.valid && !u.tokenTaken {
		s.offer(u.token)
	}
	if !u.offered[0] || u.kind == circuit.Load && !u.hasRoom() || u.token != nil && u.tokens == u.source.TokenSlots {
		return
	}
	switch {
	case s.asking.has(u.priority):
	case s.decide(u.condition) == 0:
		s.do(u.pass)
		s.issue(u, present)
	case u.flows: // its port is its own, and its room may come after its turn at the arbiter
		s.perform(u)
	default:
		s.ask(u)
	}
}

func (s *simulator) ask(u *unit) {
	s.asking.add(u.priority)
	s.askers++
}

func (s *simulator) issue(u *unit, mark int) {
	u.pushed = true
	s.touch(u)
	s.accept(u, 0)
	if u.kind == circuit.Load {
		u.push(mark)
		if u.token != nil && u.tokens == 0 {
			s.offer(u.token)
		}
	}
}

// arbitrate serves the accesses that ask, by priority.
func (s *simulator) arbitrate() {
	s.round, s.lanesUsed = s.round+1, 0
	for i := range s.asking {
		for seen := uint64(0); s.asking[i]&^seen != 0; {
			place := bits.TrailingZeros64(s.asking[i] &^ seen)
			seen |= 1 << place
			if u := s.accesses[i*64+place]; s.granted(u) {
				s.asking.remove(u.priority)
				s.askers--
				s.perform(u)
			}
		}
	}
}

func (s *simulator) granted(u *unit) bool {
	m := u.memory
	if m.place == circuit.Host {
		return s.hostGrants(u)
	}
	if m.place == circuit.Queue {
		return s.queueGrants(u)
	}
	bank := &m.banks[s.bankOf(u)]
	used := &bank.readIn
	if u.kind == circuit.Store {
		used = &bank.storedIn
	}
	free := *used != s.round
	*used = s.round
	return free
}

func (s *simulator) bankOf(u *unit) int {
	if u.bank == nil {
		return u.source.Bank
	}
	return int(s.decide(u.bank))
}

func (s *simulator) perform(u *unit) {
	mark := present
	switch u.memory.place {
	case circuit.Shared:
		s.flights = append(s.flights, flight{u, u.source.Memory.Module.Stages})
		mark = awaited
	case circuit.Queue:
		mark = awaited
	default:
	}
	u.performed = true
	s.do(u.take)
	s.issue(u, mark)
}

// deliver lets a load offer its oldest awaited answer.
func (s *simulator) deliver(u *unit) {
	slot := u.head
	for u.ring[slot] != awaited {
		slot = u.next(slot)
	}
	u.ring[slot] = present
	s.woken = append(s.woken, u)
}
