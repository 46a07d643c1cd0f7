package circuit

import (
	"slices"

	"pegasus/internal/affine"
	"pegasus/internal/arith"
	"pegasus/pssa"
)

// The schedule cannot know how wide a fork or how long a chain of joins will be. So the netlist is
// timed, and where a path is too long a node on it is made to start a cycle, and all is built again.

// mostRebuilds bounds the search.
const mostRebuilds = 12

// findings is what one build hands to the next.
type findings struct {
	cuts        map[site]bool
	alone       map[*pssa.Node]bool // operations that may not share a unit
	addresses   *affine.Analysis
	recurrences map[*pssa.Region]map[*pssa.Node]int
	intervals   map[cutLoop]int
}

// cutLoop is a loop with so many cuts in it. Cuts are only added, so their number says which they are.
type cutLoop struct {
	region *pssa.Region
	cuts   int
}

func newFindings(g *pssa.Graph) *findings {
	f := &findings{cuts: map[site]bool{}, alone: map[*pssa.Node]bool{}, addresses: affine.New(),
		recurrences: map[*pssa.Region]map[*pssa.Node]int{}, intervals: map[cutLoop]int{}}
	for _, r := range g.Root.Regions() {
		f.recurrences[r] = r.Recurrences()
	}
	return f
}

// site is a place at which the schedule can start a new cycle: before a node, or before a loop's exits.
type site struct {
	node *pssa.Node
	exit bool
}

// limit returns the clock that the logic at a site must fit. With 0 it starts a cycle.
func (p *plan) limit(at site) arith.Picos {
	if p.cut[at.node.ID] && p.cuts[at] {
		return 0
	}
	return p.Clock
}

// cuttable reports whether a cut at the site would move it.
func (s *schedule) cuttable(at site) bool {
	n := at.node
	return n != nil && !s.cuts[at] && n.Kind != pssa.Return && (n.Kind != pssa.Pure || !isWiring(n))
}

// chooseCuts cuts the graph until each path fits or cannot be cut, and returns where.
func (s *schedule) chooseCuts(p *paths) map[site]bool {
	cuts := map[site]bool{}
	for _, end := range p.wires {
		for p.ending(end) > s.Clock {
			at, ok := s.bestCut(p, end, cuts)
			if !ok {
				break
			}
			cuts[at] = true
			p.cut(at)
		}
	}
	return cuts
}

// bestCut prefers a site that is on no recurrence and makes both parts fit, and then the most even one.
// A path may come back out of a site along a ready signal, and then the cut takes out its middle.
func (s *schedule) bestCut(p *paths, end *wire, chosen map[site]bool) (best site, ok bool) {
	length, path := p.ending(end), p.trace(end)
	returns := map[site]arith.Picos{}
	for _, w := range path {
		if w.backward {
			returns[w.site] = length - p.arrival(w)
		}
	}
	least, seen := length-gate, map[site]bool{path[0].site: true}
	for i, w := range path[1:] {
		if seen[w.site] || w.backward || chosen[w.site] || !s.cuttable(w.site) {
			continue
		}
		seen[w.site] = true
		outside, n := p.arrival(path[i])+returns[w.site], w.site.node
		longer := max(outside+enable, arith.ClockToOut+length-outside)
		if longer <= s.Clock && s.loops[n.Region].recurrences[n] == 0 {
			longer -= s.Clock
		}
		if longer < least {
			best, least, ok = w.site, longer, true
		}
	}
	return best, ok
}

// cut changes the graph much as buffers before the site will, so that one round can choose many cuts.
func (p *paths) cut(at site) {
	near := slices.Clone(p.wiresOf(at))
	for _, w := range p.wiresOf(at) {
		for _, a := range w.to {
			near = append(near, a.wire)
		}
	}
	for _, w := range near {
		w.from = slices.DeleteFunc(w.from, func(a arc) bool {
			enters := w.site == at && a.wire.site != at && !w.backward && !a.wire.backward
			leaves := a.wire.site == at && w.site != at && w.backward && a.wire.backward
			if enters || leaves {
				w.launch = max(w.launch, arith.ClockToOut+a.delay)
				capture(enable, a.wire)
				w.forgetArrival()
			}
			return enters || leaves
		})
	}
}
