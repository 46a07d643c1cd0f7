package circuitsim

import "pegasus/internal/circuit"

// unit is a circuit.Unit at work. What happens in a cycle is noted in flags, and reaches the
// registers as the cycle ends.
type unit struct {
	kind                circuit.Kind
	flows, bypass, when bool
	touched, listed     bool
	// Whether a token went in or out in this cycle, whether an access's own token was taken, and whether it used its port.
	pushed, popped, tokenTaken, performed bool
	registers

	offered    []bool
	in         []*channel
	out, token *channel
	slots      int
	ring       []int // for each token of a Load its mark, and of a Pipe the clock at which it comes out

	condition *condition
	// What it does with the data of a token that it takes, with a false predicate instead, and as the cycle ends.
	take, pass, commit []instr
	fifos              []*fifo // by result

	memory   *memory
	bank     *condition // of an access that chooses one by its address
	priority int
	source   *circuit.Unit
}

// registers is what a unit's handshakes keep from one cycle to the next.
type registers struct {
	sent, told, again bool  // Hold: this iteration's token is taken; its continue predicate has come; that predicate
	blocked           bool  // Pipe: its result waits
	wait              uint8 // Stall
	count, tokens     int
	head, tail        int // of the ring
	clock             int // Pipe: the cycles in which it has moved
}

func (u *unit) next(slot int) int {
	if slot+1 == u.slots {
		return 0
	}
	return slot + 1
}

func (u *unit) hasRoom() bool { return u.count < u.slots || u.flows && u.popped }

func (u *unit) push(entry int) { u.ring[u.tail], u.tail, u.pushed = entry, u.next(u.tail), true }

func (u *unit) isDue() bool {
	return u.kind == circuit.Pipe && u.count > 0 && u.ring[u.head] == u.clock
}

// update is the clock edge.
func (s *simulator) update(u *unit) {
	switch u.kind {
	case circuit.Hold:
		if u.sent && u.told {
			u.sent, u.told = false, false
		}
	case circuit.Stall:
		u.wait--
	case circuit.Store:
		if u.performed {
			s.do(u.commit)
		}
		u.countTokens()
		u.pushed = false
	case circuit.Load:
		u.countTokens()
	case circuit.Pipe:
		if !u.blocked || u.popped {
			u.clock++
		}
	case circuit.Check:
		if u.popped {
			s.do(u.commit)
		}
	default:
	}
	if u.pushed {
		u.count++
	}
	if u.popped {
		u.count, u.head = u.count-1, u.next(u.head)
	}
	u.blocked = u.isDue()
	u.touched, u.pushed, u.popped, u.performed = false, false, false, false
}

func (u *unit) countTokens() {
	if u.pushed && u.token != nil {
		u.tokens++
	}
	if u.tokenTaken {
		u.tokens, u.tokenTaken = u.tokens-1, false
	}
}

// holdsNothing reports whether u has just the tokens that it began with.
func (u *unit) holdsNothing() bool {
	return u.count == u.source.Initial && u.tokens == 0 && !u.sent && !u.told
}

// atRest also asks of a back edge that its loop has ended.
func (u *unit) atRest() bool { return u.holdsNothing() && (!u.source.IsBackEdge() || !u.continues()) }

// continues returns the continue predicate of a back edge's oldest token.
func (u *unit) continues() bool {
	if u.out.valid {
		return *u.condition.word != 0
	}
	return *u.fifos[0].at(u.fifos[0].head) != 0
}

// absorb takes the token at u's first input, with its data.
func (s *simulator) absorb(u *unit) {
	s.do(u.take)
	u.pushed = true
	s.touch(u)
	s.accept(u, 0)
}

func (s *simulator) tryBuffer(u *unit) {
	if u.offered[0] && u.hasRoom() {
		s.absorb(u)
	}
	if !u.out.valid && !u.popped && (u.count > 0 || u.pushed && u.bypass) {
		s.offer(u.out)
	}
}

func (s *simulator) tryHold(u *unit) {
	if u.offered[1] && !u.told {
		u.told, u.again = true, s.decide(u.condition) != 0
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

func (s *simulator) tryPipe(u *unit) {
	if u.blocked && !u.out.valid && !u.popped {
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
	if u.offered[0] {
		u.push(u.clock + u.slots - 1)
		s.absorb(u)
	}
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

func (s *simulator) tryCheck(u *unit) {
	if u.offered[1] && u.count > 0 {
		u.popped = true
		s.touch(u)
		s.accept(u, 1)
	}
	if !u.offered[0] || u.out.valid || u.count == u.slots {
		return
	}
	if verdict := s.decide(u.condition); verdict == meetsNone || verdict == meetsOldest && u.popped {
		s.offer(u.out)
	}
}
