package circuitsim

import "pegasus/internal/circuit"

type channel struct {
	valid    bool
	owed     int // the takers that have yet to accept the token
	takers   []taker
	from     *unit
	program  []instr // computes the signals that its tokens bring
	counting []instr // adds to passed, if anyone asks
	passed   uint64
}

type taker struct {
	unit  *unit
	input int
}

// offer puts a token on a channel.
func (s *simulator) offer(c *channel) {
	s.do(c.program)
	c.valid, c.owed = true, len(c.takers)
	if c.owed == 0 {
		s.taken(c)
	}
	for _, t := range c.takers {
		u := t.unit
		u.offered[t.input] = true
		s.list(u)
		if u.kind != circuit.Join {
			s.try(u)
		} else if u.count++; u.count == len(u.in) {
			s.offer(u.out)
		}
	}
}

// accept takes the token at one of u's inputs.
func (s *simulator) accept(u *unit, input int) {
	u.offered[input] = false
	c := u.in[input]
	if c.owed--; c.owed == 0 {
		s.taken(c)
	}
}

// taken tells a unit that all have accepted its token.
func (s *simulator) taken(c *channel) {
	c.valid = false
	s.do(c.counting)
	switch u := c.from; u.kind {
	case circuit.Join:
		u.count = 0
		for i := range u.in {
			s.accept(u, i)
		}
	case circuit.Filter:
		s.accept(u, 0)
	case circuit.Merge:
		if s.chosen(u) {
			s.accept(u, 1)
		}
		s.accept(u, 0)
	case circuit.Stall:
		u.wait = uint8(s.decide(u.condition))
		s.accept(u, 0)
	case circuit.Hold:
		u.sent = true
		s.finishHold(u)
	case circuit.Check:
		s.absorb(u)
	case circuit.Pipe:
		u.popped = true
		s.touch(u)
		s.feedPipe(u)
	default:
		if c == u.token {
			u.tokenTaken = true
		} else {
			u.popped = true
		}
		s.touch(u)
		if u.flows {
			s.try(u)
		}
	}
}

// try lets a unit do all that its registers and the offered tokens allow. It is harmless to repeat.
func (s *simulator) try(u *unit) {
	switch u.kind {
	case circuit.Buffer:
		s.tryBuffer(u)
	case circuit.Filter:
		if s.chosen(u) {
			s.offer(u.out)
		} else {
			s.accept(u, 0)
		}
	case circuit.Merge:
		if u.offered[0] && !u.out.valid && (u.offered[1] || !s.chosen(u)) {
			s.offer(u.out)
		}
	case circuit.Hold:
		s.tryHold(u)
	case circuit.Pipe:
		s.tryPipe(u)
	case circuit.Load, circuit.Store:
		s.tryAccess(u)
	case circuit.Check:
		s.tryCheck(u)
	case circuit.Stall:
		s.tryStall(u)
	case circuit.Start:
		if u.count > 0 && !u.out.valid && !u.popped {
			s.offer(u.out)
		}
	case circuit.Finish:
		if u.offered[0] {
			s.absorb(u)
		}
	case circuit.Join:
	}
}

func (s *simulator) chosen(u *unit) bool { return (s.decide(u.condition) != 0) == u.when }

func (s *simulator) touch(u *unit) {
	if !u.touched {
		u.touched = true
		s.touched = append(s.touched, u)
	}
}
