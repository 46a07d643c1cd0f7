package pipeline

import (
	"math"

	"pegasus/pssa"
)

// paths estimates the cycles between the nodes of one iteration.
type paths struct {
	region   *pssa.Region
	waits    *pssa.Waits
	latency  func(*pssa.Node) float64
	from     map[*pssa.Node]map[*pssa.Node]float64
	interval float64 // that the loop's values force on it
}

const (
	// innerLoop is the cycles assumed for an inner loop.
	innerLoop = 16
	// mostMus bounds the values whose recurrences are measured.
	mostMus = 32
)

func newPaths(r *pssa.Region, latency func(*pssa.Node) float64) *paths {
	p := &paths{region: r, waits: pssa.NewWaits(r), latency: latency, from: map[*pssa.Node]map[*pssa.Node]float64{}, interval: 1}
	for i, mu := range r.Nodes {
		if mu.Kind != pssa.Mu || i == mostMus {
			break
		}
		starts := p.starts(mu)
		for _, end := range []*pssa.Node{mu.In[1], r.Loop.Continue()} {
			if start, ok := starts[end]; ok {
				p.interval = max(p.interval, math.Floor(start+p.cycles(end)))
			}
		}
	}
	return p
}

func (p *paths) cycles(n *pssa.Node) float64 {
	if n.Kind == pssa.Loop {
		return innerLoop
	}
	return p.latency(n)
}

// starts returns for each node that waits for source how long after it that starts.
func (p *paths) starts(source *pssa.Node) map[*pssa.Node]float64 {
	if p.from[source] != nil {
		return p.from[source]
	}
	starts := map[*pssa.Node]float64{source: 0}
	reach := func(n, from *pssa.Node, cycles float64) {
		if start, ok := starts[from]; ok {
			starts[n] = max(starts[n], start+cycles)
		}
	}
	for _, n := range p.region.Nodes {
		for _, x := range p.waits.Operands(n) {
			reach(n, x, p.cycles(x))
		}
		for _, token := range n.Tokens() {
			if token.Kind == pssa.Load {
				reach(n, token, 0)
			} else {
				reach(n, token, p.cycles(token))
			}
		}
	}
	p.from[source] = starts
	return starts
}

// round returns the cycles from one effect, through another that waits for it, to the first one's next
// turn. Without such a path the token closes no recurrence by itself.
func (p *paths) round(first, second *pssa.Node) float64 {
	start, ok := p.starts(first)[second]
	switch {
	case !ok:
		return 0
	case second.Kind == pssa.Loop:
		return start + innerLoop
	}
	return start + 1
}
