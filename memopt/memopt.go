// Package memopt removes loads and stores, after Budiu and Goldstein, "Optimizing Memory Accesses
// for Spatial Computation".
//
// Each rewrite changes predicates and values only, and the graph's clean-up then drops an access
// whose predicate is false or whose value is unused. None touches a volatile access, and none makes
// an access that the program would not have made.
package memopt

import (
	"slices"

	"pegasus/internal/affine"
	"pegasus/internal/ssa"
	"pegasus/pssa"
	"pegasus/tokens"
)

// Rewrite names one of the rewrites.
type Rewrite string

// The rewrites.
const (
	FoldLoads     Rewrite = "fold-loads"
	ForwardStores Rewrite = "forward-stores"
	MergeLoads    Rewrite = "merge-loads"
	MergeStores   Rewrite = "merge-stores"
	KillStores    Rewrite = "kill-stores"
	HoistLoads    Rewrite = "hoist-loads"
	PromoteCells  Rewrite = "promote-cells"
	CarryValues   Rewrite = "carry-values"
)

// All lists the rewrites.
var All = []Rewrite{FoldLoads, ForwardStores, MergeLoads, MergeStores, KillStores, HoistLoads, PromoteCells, CarryValues}

// mostRounds bounds the time. A round moves an access out of one loop, and each rewrite removes an
// access, moves it outwards or narrows its predicate, so real programs stop far sooner. The sweeps
// take turns, since each change costs a clean-up of the whole graph.
const mostRounds = 32

// Run repeats the chosen rewrites to a fixed point, and returns how often each fired.
// The graph comes with its token edges, and has them again at the end.
func Run(g *pssa.Graph, chosen []Rewrite) map[Rewrite]int {
	o := &optimizer{g: g, chosen: chosen, counts: map[Rewrite]int{}, addresses: affine.New(), spared: map[*pssa.Node][]source{}}
	sweeps := []func() bool{
		func() bool { return o.sweep(o.inOrder) },
		func() bool { o.renewTokens(); return o.sweep(o.againstOrder) },
		func() bool { return o.sweep(o.aroundLoops) },
	}
	for i, idle := 0, 0; i < mostRounds*len(sweeps) && idle < len(sweeps); i++ {
		if idle++; sweeps[i%len(sweeps)]() {
			idle = 0
		}
	}
	o.renewTokens()
	return o.counts
}

// renewTokens builds the token edges again, if a rewrite has outdated them.
func (o *optimizer) renewTokens() {
	if o.outdated {
		tokens.Rebuild(o.g, o.addresses)
		o.outdated = false
	}
}

type optimizer struct {
	g         *pssa.Graph
	chosen    []Rewrite
	counts    map[Rewrite]int
	addresses *affine.Analysis
	changed   bool
	spared    map[*pssa.Node][]source // for a narrowed load: the sources that stand in for it already
	outdated  bool                    // the token edges may be wrong, and only the order of the lists holds
	read      map[int]bool            // the objects that some load may read, by ID
}

func (o *optimizer) may(r Rewrite) bool { return slices.Contains(o.chosen, r) }

func (o *optimizer) fired(r Rewrite) {
	o.counts[r]++
	o.changed = true
}

// sweep visits each region, inner loops first, and reports whether anything changed.
func (o *optimizer) sweep(visit func(*pssa.Region)) bool {
	o.changed, o.read = false, readObjects(o.g)
	for _, r := range slices.Backward(o.g.Root.Regions()) {
		visit(r)
	}
	if o.changed {
		o.g.Simplify()
		o.addresses, o.outdated = affine.New(), true
	}
	return o.changed
}

// inOrder runs the rewrites after which each access still needs only what comes before it.
func (o *optimizer) inOrder(r *pssa.Region) {
	past := o.newHistory()
	for _, n := range r.Effects() {
		o.g.At(n.Pos)
		switch {
		case !movable(n):
		case n.Kind == pssa.Store:
			o.dropUnread(n)
			o.mergeStores(past, n)
		case !o.foldLoad(n):
			n = o.forward(past, n)
		}
		past.add(n)
	}
	past.relist(r)
}

// againstOrder runs the rewrites that make an access wait for a later one's predicate. They rely on the token edges.
func (o *optimizer) againstOrder(r *pssa.Region) {
	past, waits := o.newHistory(), pssa.NewWaits(r)
	for _, n := range r.Effects() {
		o.g.At(n.Pos)
		switch {
		case !movable(n):
		case n.Kind == pssa.Store:
			o.killStores(past, waits, n)
		default:
			n = o.mergeLoads(past, waits, n)
		}
		past.add(n)
	}
	past.relist(r)
}

func movable(n *pssa.Node) bool { return n.IsAccess() && !n.Has(ssa.Volatile) && !off(n) }

// off reports whether an effect never runs.
func off(n *pssa.Node) bool { return n.Pred().Current().IsConst(0) }

// without returns p and not q.
func (o *optimizer) without(p, q *pssa.Node) *pssa.Node { return o.g.And(p, o.g.Not(q)) }

// twin returns an access like n, for a region, with other operands and no tokens.
func (o *optimizer) twin(n *pssa.Node, r *pssa.Region, in ...*pssa.Node) *pssa.Node {
	return o.g.Add(pssa.Node{Kind: n.Kind, Width: n.Width, In: in, Region: r, Objects: n.Objects, Part: n.Part, Name: n.Name, Pos: n.Pos})
}

// retire turns a load off, and gives its users another value.
func (o *optimizer) retire(load, value *pssa.Node) {
	load.In[0] = o.g.Bool(false)
	o.g.Replace(load, value)
}
