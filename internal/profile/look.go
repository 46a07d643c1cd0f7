package profile

import (
	"slices"

	"pegasus/internal/circuit"
	"pegasus/internal/memsys"
)

// look settles which loops run in this cycle, and what holds each up.
func (s *Sampler) look() {
	clear(s.running)
	for _, l := range s.order {
		if l.Interval > 0 && s.advances(l) {
			s.suspect(l)
			s.run(l)
		}
	}
	for _, l := range s.order {
		switch {
		case s.running[l.ID]:
		case s.advances(l): // and none of its inner loops runs
			s.run(l)
		default:
			s.trace(l)
			s.blame()
		}
	}
	if !s.running[0] {
		s.traceBody()
	}
	s.extendTimeline()
}

// works reports whether a head is within an entry of its loop.
func (s *Sampler) works(head *circuit.Unit) bool {
	if head.Kind == circuit.Hold {
		return s.Waits(circuit.Link{Unit: head})
	}
	back := producer(head.In[0])
	return !s.Offers(back.Out) || s.Offers(head.Out) || s.Again(back)
}

// advances reports whether a loop has just finished an iteration, by the last of its heads that works.
func (s *Sampler) advances(l *circuit.Loop) bool {
	for _, head := range slices.Backward(l.Heads) {
		if head.Kind == circuit.Merge && s.works(head) {
			back := producer(head.In[0])
			values, _ := s.Holds(back)
			return values > 0 && !s.Offers(back.Out)
		}
	}
	return false
}

// run gives the cycle to l, and to the loops around it, which wait for it.
func (s *Sampler) run(l *circuit.Loop) {
	s.running[l.ID] = true
	s.tallies[l.ID].cycles += s.weight
	if l.Parent != nil && !s.running[l.Parent.ID] {
		s.charge(l.Parent, reason{kind: InnerLoop, inner: l})
	}
}

func (s *Sampler) charge(l *circuit.Loop, r reason) {
	s.tallies[l.ID].add(r, s.weight)
	s.run(l)
}

// blame gives the cycle to the loop that holds the root of the last trace.
func (s *Sampler) blame() {
	f := s.best
	if f.rank == nothing || f.rank == elsewhere {
		return
	}
	l, culprit, r := s.OfUnit[f.root.ID], f.root.Node(), f.reason
	switch {
	case f.rank == ordered && f.order.kind == FullCheck && l.Interval > 1: // its slots suffice for that interval
		r = s.ownPace(l, f.root)
	case f.rank == ordered:
		l, culprit, r = s.OfRegion[f.order.node.Region], f.order.node, f.order
	case f.rank == missed && (f.order.kind == Token || f.order.kind == Generator):
		r.node, r.other, r.crowded = f.order.node, f.order.other, r.kind == FullQueue
	case f.rank <= computing:
		r = s.ownPace(l, f.root)
	}
	if culprit == nil || culprit.Region != l.Region {
		culprit = l.Region.Loop
	}
	if !s.running[l.ID] {
		s.stalls[culprit] += s.weight
		s.charge(l, r)
	}
}

// ownPace says why a loop waits for a token that is merely on its way.
func (s *Sampler) ownPace(l *circuit.Loop, root *circuit.Unit) reason {
	if !slices.ContainsFunc(l.Heads, s.works) {
		return reason{}
	}
	n, t := root.Node(), &s.tallies[l.ID]
	c, slow := recurrenceOf(l, n), isSlow(root)
	bound, bounded := staticReason(l)
	switch {
	case t.owed >= s.weight:
		t.owed -= s.weight
		return t.suspect
	case c != nil && slow && l.Port == nil && !slices.Contains(c.Path, n):
		if !slices.Contains(s.arms[c], n) {
			s.arms[c] = append(s.arms[c], n)
		}
		return recurrenceReason(c)
	case bounded:
		return bound
	case c != nil && (slow || c.Cycles > 1 || s.arms[c] != nil):
		return recurrenceReason(c)
	}
	return reason{}
}

// suspect looks for a port or a check that refuses a loop in the very cycles in which it advances. The gap that this
// leaves comes to the head later, when the cause is gone. It is only worth the time where gaps lack a cause.
func (s *Sampler) suspect(l *circuit.Loop) {
	t := &s.tallies[l.ID]
	if t.suspect.node == nil && t.reasons[reason{}]*16 <= t.cycles {
		return
	}
	for _, check := range t.checks {
		if s.holdsBack(check) && s.Collides(check) {
			t.suspect, t.owed = s.checkReason(check), t.owed+s.weight
			return
		}
	}
	if s.trace(l); s.best.rank == refused && s.OfUnit[s.best.root.ID] == l {
		t.suspect, t.owed = s.best.reason, t.owed+s.weight
	}
}

func (s *Sampler) trace(l *circuit.Loop) {
	s.begin(l)
	for _, head := range slices.Backward(l.Heads) {
		if s.works(head) {
			s.follow(head.Out)
		}
	}
}

// traceBody finds what the call waits for while no loop has work: its results, a unit that is not at rest, or its last stores.
func (s *Sampler) traceBody() {
	s.begin(s.All[0])
	for range s.net.Units {
		u := s.net.Units[s.restless]
		values, tokens := s.Holds(u)
		switch {
		case u.Kind == circuit.Finish && values == 0:
			s.follow(u.In[0])
		case tokens > 0:
			s.follow(u.Token)
		case values > u.Initial && u.Out != nil && u.Kind != circuit.Check:
			s.follow(u.Out)
		}
		if s.best.rank != nothing {
			s.blame()
			break
		}
		s.restless = (s.restless + 1) % len(s.net.Units)
	}
	switch {
	case s.running[0]:
	case s.queue != nil:
		r := s.miss(memsys.AnyAsker)
		r.last = r.kind != Latency
		s.charge(s.All[0], r)
	default:
		s.charge(s.All[0], reason{})
	}
}
