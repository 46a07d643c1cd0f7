package circuitsim

import "pegasus/internal/circuit"

// unit is the state of a circuit.Unit. What happens in a cycle is noted in flags, and reaches the
// registers as the cycle ends.
type unit struct {
	kind    circuit.Kind
	touched bool
	// Whether a token went into or out of the ring in this cycle, and the same for an access's own token.
	pushed, popped, tokenTaken bool
	sent, told, again          bool // Hold: this iteration's token is taken; its continue predicate has come; that predicate
	blocked                    bool // Pipe: its result waits
	flows                      bool
	wait                       uint8
	seed                       uint16

	offered       []bool
	in            []*channel
	out, token    *channel
	data, results []int32

	ring                     []uint64
	slots, count, head, tail int
	tokens                   int
	clock                    uint64 // Pipe: the cycles in which it has moved
	memory                   *memory
	priority                 int
	source                   *circuit.Unit
}

func (u *unit) next(slot int) int {
	if slot+1 == u.slots {
		return 0
	}
	return slot + 1
}

func (u *unit) hasRoom() bool { return u.count < u.slots || u.flows && u.popped }

// push adds a pair of words to the ring.
func (u *unit) push(first, second uint64) {
	u.ring[2*u.tail], u.ring[2*u.tail+1] = first, second
	u.tail, u.pushed = u.next(u.tail), true
}

// update is the clock edge.
func (u *unit) update() {
	switch u.kind {
	case circuit.Hold:
		if u.sent && u.told {
			u.sent, u.told = false, false
		}
	case circuit.Stall:
		u.wait--
	case circuit.Store:
		u.countTokens()
		u.pushed = false
	case circuit.Load:
		u.countTokens()
	case circuit.Pipe:
		if !u.blocked || u.popped {
			u.clock++
		}
	default:
	}
	if u.pushed {
		u.count++
	}
	if u.popped {
		u.count, u.head = u.count-1, u.next(u.head)
	}
	u.blocked = u.kind == circuit.Pipe && u.count > 0 && u.ring[2*u.head] == u.clock
	u.touched, u.pushed, u.popped = false, false, false
}

func (u *unit) countTokens() {
	if u.pushed && u.token != nil {
		u.tokens++
	}
	if u.tokenTaken {
		u.tokens, u.tokenTaken = u.tokens-1, false
	}
}

func (u *unit) atRest() bool {
	if u.source.IsBackEdge() && u.ring[u.head*len(u.data)] != 0 {
		return false
	}
	return u.count == u.source.Initial && u.tokens == 0 && !u.sent && !u.told
}

func (s *simulator) tryBuffer(u *unit) {
	width := len(u.data)
	if u.offered[0] && u.hasRoom() {
		slot := u.ring[u.tail*width:][:width]
		for i, signal := range u.data {
			slot[i] = s.values[signal]
		}
		u.tail, u.pushed = u.next(u.tail), true
		s.touch(u)
		s.accept(u, 0)
	}
	if !u.out.valid && !u.popped && (u.count > 0 || u.pushed && u.source.Bypass) {
		slot := u.ring[u.head*width:][:width]
		for i, signal := range u.results {
			s.values[signal] = slot[i]
		}
		s.offer(u.out)
	}
}

func (s *simulator) tryFinish(u *unit) {
	if u.offered[0] {
		for i, signal := range u.data {
			u.ring[i] = s.values[signal]
		}
		u.pushed = true
		s.touch(u)
		s.accept(u, 0)
	}
}

func (s *simulator) tryHold(u *unit) {
	if u.offered[1] && !u.told {
		u.told, u.again = true, s.values[u.data[0]] != 0
		s.touch(u)
		s.finishHold(u)
		s.accept(u, 1)
	}
	if u.offered[0] && !u.sent && !u.out.valid {
		s.offer(u.out)
	}
}

// finishHold is called as each of an iteration's two events happens. The last lets the value go.
func (s *simulator) finishHold(u *unit) {
	s.touch(u)
	if u.sent && u.told && !u.again {
		s.accept(u, 0)
	}
}

// A Pipe's ring holds, for each operation, the clock at which it comes out and its result.
func (s *simulator) tryPipe(u *unit) {
	if u.blocked && !u.out.valid && !u.popped {
		s.values[u.results[0]] = u.ring[2*u.head+1]
		s.offer(u.out)
	}
	if !u.blocked {
		if u.count > 0 {
			s.touch(u)
		}
		s.feedPipe(u)
	} else if u.popped {
		s.feedPipe(u)
	}
}

func (s *simulator) feedPipe(u *unit) {
	if !u.offered[0] {
		return
	}
	source := u.source
	a, b := s.values[u.data[0]], s.values[u.data[len(u.data)-1]]
	u.push(u.clock+uint64(source.Module.Stages), source.Op.Eval(source.Shape(), a, b, 0))
	s.touch(u)
	s.accept(u, 0)
}

func (s *simulator) tryStall(u *unit) {
	switch {
	case !u.offered[0] || u.out.valid:
	case u.wait == 0:
		s.offer(u.out)
	default:
		s.touch(u)
	}
}

// A Check's ring holds the predicate and the address of each post.
func (s *simulator) tryCheck(u *unit) {
	if u.offered[1] && u.count > 0 {
		u.popped = true
		s.touch(u)
		s.accept(u, 1)
	}
	if !u.offered[0] || u.out.valid || u.count == u.slots {
		return
	}
	if s.values[u.data[0]] != 0 {
		address := s.values[u.data[1]] >> u.source.Size
		for i, slot := 0, u.head; i < u.count; i, slot = i+1, u.next(slot) {
			if u.ring[2*slot] != 0 && u.ring[2*slot+1] == address && (i > 0 || !u.popped) {
				return
			}
		}
	}
	s.offer(u.out)
}

func (s *simulator) post(u *unit) {
	u.push(s.values[u.data[2]], s.values[u.data[3]]>>u.source.Size)
	s.touch(u)
	s.accept(u, 0)
}
