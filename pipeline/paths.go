package pipeline

import (
	"math"
	"slices"

	"pegasus/pssa"
)

// paths estimates the cycles between the nodes of one iteration. It knows each by its place in the region.
type paths struct {
	latency  func(*pssa.Node) float64
	place    map[*pssa.Node]int
	steps    [][]step // into each node
	source   int
	starts   []float64 // of the nodes from source on, as far as asked: how long after it each starts
	interval float64   // that the loop's values force on it
	mus      []carried
}

// carried is a mu, and the starts of the nodes from it on.
type carried struct {
	mu     *pssa.Node
	starts []float64
}

// step says that a node starts no sooner than some cycles after an earlier one.
type step struct {
	from   int
	cycles float64
}

const (
	// innerLoop is the cycles assumed for an inner loop.
	innerLoop = 16
	// mostMus bounds the values whose recurrences are measured.
	mostMus = 32
)

func newPaths(r *pssa.Region, latency func(*pssa.Node) float64) *paths {
	p := &paths{latency: latency, place: make(map[*pssa.Node]int, len(r.Nodes)), starts: []float64{0}, interval: 1}
	p.link(r)
	for i, mu := range r.Nodes {
		if mu.Kind != pssa.Mu || i == mostMus {
			break
		}
		for _, end := range []*pssa.Node{mu.In[1], r.Loop.Continue()} {
			if start, ok := p.start(mu, end); ok {
				p.interval = max(p.interval, math.Floor(start+p.cycles(end)))
			}
		}
		p.start(mu, r.Nodes[len(r.Nodes)-1])
		p.mus = append(p.mus, carried{mu, slices.Clone(p.starts)})
	}
	return p
}

func (p *paths) link(r *pssa.Region) {
	waits, cycles := pssa.NewWaits(r), make([]float64, len(r.Nodes))
	p.steps = make([][]step, len(r.Nodes))
	for i, n := range r.Nodes {
		p.place[n], cycles[i] = i, p.cycles(n)
		for _, x := range waits.Operands(n) {
			p.steps[i] = append(p.steps[i], step{p.place[x], cycles[p.place[x]]})
		}
		for _, token := range n.Tokens() {
			switch from := p.place[token]; token.Kind {
			case pssa.Load:
				p.steps[i] = append(p.steps[i], step{from, 0})
			case pssa.Store, pssa.Loop:
				p.steps[i] = append(p.steps[i], step{from, cycles[from]})
			default:
			}
		}
	}
}

func (p *paths) cycles(n *pssa.Node) float64 {
	if n.Kind == pssa.Loop {
		return innerLoop
	}
	return p.latency(n)
}

// start returns how long after first the second node starts, if it waits for it. Questions about one first node share their work.
func (p *paths) start(first, second *pssa.Node) (float64, bool) {
	source := p.place[first]
	target, listed := p.place[second]
	if !listed || target < source {
		return 0, false
	}
	if source != p.source {
		p.source, p.starts = source, p.starts[:1]
	}
	for i := source + len(p.starts); i <= target; i++ {
		start := math.Inf(-1)
		for _, s := range p.steps[i] {
			if s.from >= source && p.starts[s.from-source]+s.cycles > start {
				start = p.starts[s.from-source] + s.cycles
			}
		}
		p.starts = append(p.starts, start)
	}
	return p.starts[target-source], p.starts[target-source] >= 0
}

// round returns the cycles from one effect, through another that waits for it, to the first one's next
// turn. A path through a mu has one interval more for that. Without a path the token closes no recurrence by itself.
func (p *paths) round(first, second *pssa.Node) float64 {
	start, ok := p.start(first, second)
	for i, c := range p.mus {
		if next, feeds := p.start(first, c.mu.In[1]); feeds && c.starts[p.place[second]-i] >= 0 {
			start, ok = max(start, next+p.cycles(c.mu.In[1])+c.starts[p.place[second]-i]-p.interval), true
		}
	}
	switch {
	case !ok:
		return 0
	case second.Kind == pssa.Loop:
		return start + innerLoop
	}
	return start + 1
}
