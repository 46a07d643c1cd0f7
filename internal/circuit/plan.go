package circuit

import (
	"slices"

	"pegasus/internal/arith"
	"pegasus/internal/memsys"
	"pegasus/pssa"
)

// plan is what is settled about each node before it is given a time. Slices are by node ID.
type plan struct {
	Options
	*findings
	g        *pssa.Graph
	memories []*Memory
	modules  []*arith.Unit
	static   []bool         // holds from start to done, so it needs no handshake
	tokens   [][]*pssa.Node // the token edges that need hardware
	awaited  []bool         // some node needs its token
	latency  []int          // of a load
	loops    map[*pssa.Region]*loopPlan
	cut      []bool // it has a site in cuts
}

// loopPlan is what is settled about a region.
type loopPlan struct {
	recurrences map[*pssa.Node]int
	etas        []*pssa.Node
	settled     []*pssa.Node // for an outermost loop: the values of the function's body that it uses
	terminal    []*pssa.Node // the effects that end an iteration, if the loop's token is awaited
	trips       int          // assumed
	interval    int          // between iterations
	spare       int          // cycles that accesses may lose to each other at a port
	// The moments of the loop's predicate with its tokens, and of the first iteration.
	entry, floor moment
}

func newPlan(net *Netlist, g *pssa.Graph, o Options, known *findings) *plan {
	size := g.NumNodes()
	p := &plan{Options: o, g: g, findings: known, cut: make([]bool, size), memories: placeAccesses(net, g, o), modules: make([]*arith.Unit, size),
		static: make([]bool, size), tokens: make([][]*pssa.Node, size), awaited: make([]bool, size),
		latency: make([]int, size), loops: map[*pssa.Region]*loopPlan{}}
	for _, r := range g.Root.Regions() {
		p.loops[r] = &loopPlan{recurrences: known.recurrences[r]}
	}
	for at := range known.cuts {
		p.cut[at.node.ID] = true
	}
	for n := range g.Root.All() {
		p.note(n)
		p.chooseModule(n)
	}
	for _, r := range g.Root.Regions() {
		p.findTerminals(r)
		p.chooseLatencies(r)
	}
	p.findSettled()
	return p
}

func (p *plan) note(n *pssa.Node) {
	switch n.Kind {
	case pssa.Const, pssa.Arg:
		p.static[n.ID] = true
	case pssa.Pure:
		p.static[n.ID] = isWiring(n) && p.static[n.In[0].ID]
	case pssa.Eta:
		inner := p.loops[n.In[0].Region]
		inner.etas = append(inner.etas, n)
	default:
	}
	p.tokens[n.ID] = n.After
	for _, from := range n.After {
		p.awaited[from.ID] = p.awaited[from.ID] || from.Kind != pssa.Load
	}
}

func (p *plan) chooseModule(n *pssa.Node) {
	if n.Kind == pssa.Pure && arith.NeedsUnit(n.Op) {
		module := p.module(n)
		p.modules[n.ID] = &module
	}
}

// findTerminals finds the effects whose tokens make up that of an awaited loop.
func (p *plan) findTerminals(r *pssa.Region) {
	if r.Loop == nil || !p.awaited[r.Loop.ID] {
		return
	}
	followed := map[*pssa.Node]bool{}
	for _, n := range slices.Backward(r.Effects()) {
		for _, from := range n.After {
			followed[from] = true
		}
		if !followed[n] && (n.Kind == pssa.Loop || !n.Objects.Constant() || len(n.After) > 0) {
			p.loops[r].terminal = append(p.loops[r].terminal, n)
			p.awaited[n.ID] = true
		}
	}
}

// chooseLatencies assumes a hit for a load on a recurrence, where a buffer would add to the cycle.
// Any other load gets room for as many answers as the queue can owe, so that misses overlap.
func (p *plan) chooseLatencies(r *pssa.Region) {
	for _, n := range r.Nodes {
		if n.Kind != pssa.Load {
			continue
		}
		p.latency[n.ID] = 1
		if p.memories[n.ID].Place != Queue {
			continue
		}
		p.latency[n.ID] = memsys.HitLatency(p.Machine)
		if r.Loop != nil && p.loops[r].recurrences[n] == 0 {
			p.latency[n.ID] = max(p.latency[n.ID], min(p.Machine.LSQ.Entries-2, memsys.MissLatency(p.Machine)))
		}
	}
}

// findSettled lists for each outermost loop the values that it reads from the function's body.
// Those are computed once a call, so a register can hold them and no iteration needs a handshake.
func (p *plan) findSettled() {
	for _, loop := range p.g.Root.Effects() {
		if loop.Kind != pssa.Loop {
			continue
		}
		l, seen := p.loops[loop.Body], map[*pssa.Node]bool{}
		add := func(values ...*pssa.Node) {
			for _, x := range values {
				if x.Region == p.g.Root && !p.static[x.ID] && !seen[x] {
					seen[x], l.settled = true, append(l.settled, x)
				}
			}
		}
		add(loop.Continue())
		for n := range loop.Body.All() {
			if n.Kind == pssa.Mu && n.Region == loop.Body {
				add(n.In[1])
			} else {
				add(n.In...)
			}
		}
	}
}

// steady reports whether x needs no handshake where r uses it.
func (p *plan) steady(x *pssa.Node, r *pssa.Region) bool {
	return p.static[x.ID] || x.Region == p.g.Root && r != p.g.Root
}
