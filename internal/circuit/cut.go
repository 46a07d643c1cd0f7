package circuit

import (
	"pegasus/internal/arith"
	"pegasus/pssa"
)

// The schedule cannot know how wide a fork or how long a chain of joins will be. So the netlist is
// timed, and where a path is too long one node on it is made to start a cycle, and all is built again.

// mostRebuilds bounds the search. Each round cuts every path that is too long once.
const mostRebuilds = 12

// site is a place at which the schedule can start a new cycle: before a node, or before a loop's exits.
type site struct {
	node *pssa.Node
	exit bool
}

// limit returns the clock that the logic at a site must fit. With 0 it starts a cycle.
func (p *plan) limit(at site) arith.Picos {
	if p.cuts[at] {
		return 0
	}
	return p.Clock
}

// cuttable reports whether a cut at the site would move it.
func (s *schedule) cuttable(at site) bool {
	n := at.node
	return n != nil && !s.cuts[at] && n.Kind != pssa.Return && (n.Kind != pssa.Pure || !isWiring(n))
}

// chooseCuts returns a site on each path that is too long.
func (s *schedule) chooseCuts(p *paths) map[site]bool {
	cuts := map[site]bool{}
	for _, end := range p.wires {
		if p.ending(end) <= s.Clock {
			continue
		}
		if at, ok := s.bestCut(p, end, cuts); ok {
			cuts[at] = true
		}
	}
	return cuts
}

// bestCut prefers a site that is on no recurrence and makes both halves fit, and then the most even one.
// It finds none if a cut that is already chosen lies on the path.
func (s *schedule) bestCut(p *paths, end *wire, chosen map[site]bool) (best site, ok bool) {
	length := p.ending(end)
	least, path := length, p.trace(end)
	seen := map[site]bool{path[0].site: true}
	for i, w := range path[1:] {
		if seen[w.site] || !s.cuttable(w.site) {
			continue
		}
		if seen[w.site] = true; chosen[w.site] {
			return site{}, false
		}
		before, n := p.arrival(path[i]), w.site.node
		longer := max(before+enable+gate, arith.ClockToOut+length-before)
		if longer <= s.Clock && s.loops[n.Region].recurrences[n] == 0 {
			longer -= s.Clock
		}
		if longer < least {
			best, least, ok = w.site, longer, true
		}
	}
	return best, ok
}
