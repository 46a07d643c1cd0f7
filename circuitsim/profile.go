package circuitsim

import (
	"math"

	"pegasus/internal/circuit"
)

// look shows the profiler the state after so many cycles of this call, and sets the cycle of the next look.
// Nothing else in the simulator works for it, but for the count of tokens on each loop's two channels.
func (s *simulator) look(cycle uint64) {
	s.nextLook = math.MaxUint64
	if s.Profile != nil {
		s.nextLook = s.Profile.Look(s.counts.Cycles+cycle) - s.counts.Cycles
	}
}

// view is the simulator as a profile.State.
type view struct{ s *simulator }

func (v view) channel(c *circuit.Channel) *channel {
	u := &v.s.units[c.From.ID]
	if c == c.From.Token {
		return u.token
	}
	return u.out
}

func (v view) Offers(c *circuit.Channel) bool { return v.channel(c).valid }

func (v view) Passed(c *circuit.Channel) uint64 { return v.channel(c).passed }

func (v view) Waits(input circuit.Link) bool {
	offered := v.s.units[input.Unit.ID].offered
	return input.Input < len(offered) && offered[input.Input]
}

func (v view) Holds(source *circuit.Unit) (values, tokens int) {
	if source.Kind == circuit.Join { // which counts its inputs
		return 0, 0
	}
	u := &v.s.units[source.ID]
	return u.count, u.tokens
}

func (v view) Again(backEdge *circuit.Unit) bool { return v.s.units[backEdge.ID].continues() }

func (v view) Collides(check *circuit.Unit) bool {
	c := v.s.units[check.ID].condition
	execute(c.program)
	return *c.word != meetsNone
}

func (v view) Asks(access *circuit.Unit) bool {
	priority := v.s.units[access.ID].priority
	return v.s.asking[priority/64]>>(priority%64)&1 != 0
}

func (v view) Awaits(load *circuit.Unit) (asker int, awaits bool) {
	u := &v.s.units[load.ID]
	return u.priority, u.count > 0 && u.ring[u.head] == awaited
}
