package circuit

import "slices"

// Forks reports whether c must remember which of its takers have the token.
func (c *Channel) Forks() bool { return len(c.To) > 1 && !c.Prompt }

// findPrompt marks the channels whose takers never make a token wait, and takes the spare slots from the
// buffers that feed them. No token moves at another time for it.
func (n *Netlist) findPrompt() {
	for changed := true; changed; {
		changed = false
		for _, c := range slices.Backward(n.Channels) {
			if !c.Prompt && !slices.ContainsFunc(c.To, func(l Link) bool { return !l.Unit.takesAtOnce() }) {
				c.Prompt, changed = true, true
			}
		}
	}
	for _, u := range n.Units {
		if u.Out != nil && u.Out.Prompt && u.Slots > 1 && u.mayFlow() {
			u.Slots, u.Flows = 1, true
		}
	}
}

func (u *Unit) takesAtOnce() bool {
	switch u.Kind {
	case Finish:
		return true
	case Filter, Pipe:
		return u.Out.Prompt || u.Kind == Pipe && u.once
	case Buffer, Load:
		return u.mayFlow() && (u.once || u.Out.Prompt && u.Slots > 1)
	case Store:
		return u.isPrivate(u.Memory.Stores) && (u.Token == nil || u.once)
	default:
		return false
	}
}

// isPrivate reports whether u has its port to itself, among the accesses of its kind.
func (u *Unit) isPrivate(accesses []*Unit) bool {
	m := u.Memory
	return len(m.using(accesses, u.Bank)) == 1 && m.Place != Queue && m.Place != Host
}

// ReadsInPlace reports whether a Load leaves its one answer at the output of its memory.
func (u *Unit) ReadsInPlace() bool { return u.Slots == 1 && u.isPrivate(u.Memory.Loads) }

// mayFlow reports whether u's room may depend on its taker: that must hold up no shared port and no valid signal.
func (u *Unit) mayFlow() bool {
	return u.Kind == Buffer && u.Initial == 0 || u.Kind == Load && u.Token == nil && u.isPrivate(u.Memory.Loads)
}

// findCircles marks the back edges whose next token is taken just when their last one is.
func (n *Netlist) findCircles() {
	for _, u := range n.Units {
		if u.IsBackEdge() {
			head := u.Out.To[0].Unit
			u.Circles = head.Kind == Merge && u.In[0].consumes(head.Out)
		}
	}
}

// consumes reports whether c is other, or joins it with no rival, so that both are taken in one cycle.
func (c *Channel) consumes(other *Channel) bool {
	return c == other || c.From.Kind == Join &&
		slices.ContainsFunc(c.From.In, func(in *Channel) bool { return len(in.To) == 1 && in.consumes(other) })
}

// letFlow takes the second slot, and with it a multiplexer, from each unit that has it only to cut the
// ready path, as long as that path fits the clock. It closes no loop: ready signals run against
// the tokens, and each cycle of those has a back edge, a generator, a Hold or a Check, which all cut it.
func (b *builder) letFlow(p *paths) {
	for _, u := range slices.Backward(b.net.Units) {
		if !u.mayFlow() || u.Slots != 2 || !u.Out.steady || len(u.Data) == 0 {
			continue
		}
		ready, room := p.ready[u.Out.ID], p.room(u)
		if p.arrival(ready)+step+p.departure(room) <= b.Clock*flowShare/100 {
			u.Slots, u.Flows = 1, true
			p.connect(room, gate, ready)
		}
	}
}

// flowShare is the percentage of the clock that a ready path may be lengthened to. The rest is for the estimate's error.
const flowShare = 70
