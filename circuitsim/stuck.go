package circuitsim

import (
	"fmt"
	"slices"
	"strings"

	"pegasus/internal/circuit"
)

// overrun names the last loop that is still going round.
func (s *simulator) overrun() error {
	pos, what := s.net.Pos, "the call"
	for _, u := range s.stateful {
		if u.source.IsBackEdge() && !u.atRest() {
			pos, what = u.source.Pos, "this loop"
		}
	}
	return pos.Errorf("%s has not ended after %d cycles; raise --max-cycles if it should take longer", what, s.MaxCycles)
}

// deadlock follows who waits for whom, from a unit that is not at rest, until it comes round.
func (s *simulator) deadlock() error {
	u := s.finish
	if u.count > 0 {
		u = s.stateful[s.restless]
	}
	var path []*unit
	for u != nil && !slices.Contains(path, u) {
		path = append(path, u)
		u = u.waitsFor()
	}
	ring := path[max(0, slices.Index(path, u)):]
	var text strings.Builder
	for _, member := range ring {
		fmt.Fprintf(&text, "\n  %v: %v %d", member.source.Pos, member.kind, member.source.ID)
	}
	return ring[0].source.Pos.Errorf("the circuit deadlocks in cycle %d, which is a fault of Pegasus; "+
		"each of these units waits for the next:%s", s.cycle, text.String())
}

// waitsFor returns a unit that has not taken u's token, or else one that owes it a token.
func (u *unit) waitsFor() *unit {
	for _, c := range []*channel{u.out, u.token} {
		if c == nil || !c.valid {
			continue
		}
		for _, t := range c.takers {
			if t.unit.offered[t.input] && (u.kind != circuit.Buffer || u.count != u.source.Initial || u.count == u.slots) {
				return t.unit
			}
		}
	}
	if i := slices.Index(u.offered, false); i >= 0 {
		return u.in[i].from
	}
	return nil
}
