package scalar

import (
	"cmp"
	"math"
	"slices"

	"pegasus/internal/op"
	"pegasus/pssa"
)

// Reassociate regroups each tree of one associative integer operator, so that the operands that
// come last pass through the fewest operators. Invariants are combined first, and so leave the
// loop; what lies on a recurrence is combined last. It returns the number of trees.
func Reassociate(g *pssa.Graph, latency func(*pssa.Node) float64) int {
	a := associator{g: g, latency: latency, uses: map[*pssa.Node]int{}, user: map[*pssa.Node]*pssa.Node{}}
	for n := range g.Root.All() {
		for _, x := range n.In {
			a.uses[x], a.user[x] = a.uses[x]+1, n
		}
	}
	for _, r := range g.Root.Regions() {
		a.region, a.recurrent, a.arrivals = r, r.Recurrences(), map[*pssa.Node]float64{}
		waits := pssa.NewWaits(r)
		for _, n := range r.Nodes {
			a.time(n, waits)
			if g.At(n.Pos); family(n) != op.None && !a.inside(n) {
				a.regroup(n)
			}
		}
	}
	if a.count > 0 {
		g.Simplify()
	}
	return a.count
}

type associator struct {
	g         *pssa.Graph
	latency   func(*pssa.Node) float64
	uses      map[*pssa.Node]int
	user      map[*pssa.Node]*pssa.Node
	region    *pssa.Region
	recurrent map[*pssa.Node]int
	arrivals  map[*pssa.Node]float64 // in cycles
	count     int
}

const (
	// era separates the arrivals of invariants, of an iteration's other values, and of those on a recurrence.
	era = 1e6
	// innerLoop is the cycles assumed for an inner loop.
	innerLoop = 16
	// mostLeaves bounds a tree.
	mostLeaves = 256
)

// arrival returns when x reaches a node. Only that node's own recurrence counts as late: others, such as a counter's, run ahead.
func (a *associator) arrival(x, at *pssa.Node) float64 {
	if x = x.Current(); x.Region != a.region || x.Kind == pssa.Const {
		return -era * float64(max(1, a.region.Depth-x.Region.Depth))
	}
	return a.seen(x, at)
}

func (a *associator) seen(x, at *pssa.Node) float64 {
	if a.recurrent[x] != a.recurrent[at] {
		return math.Mod(a.arrivals[x], era)
	}
	return a.arrivals[x]
}

func (a *associator) time(n *pssa.Node, waits *pssa.Waits) {
	start := 0.0
	if a.recurrent[n] != 0 {
		start = era
	}
	for _, x := range slices.Concat(waits.Operands(n), n.Tokens()) {
		start = max(start, a.seen(x, n))
	}
	if n.Kind == pssa.Loop {
		start += innerLoop
	}
	a.arrivals[n] = start + a.latency(n)
}

// family returns the operator of the trees in which n may lie. Predicates are left to their algebra.
func family(n *pssa.Node) op.Op {
	switch {
	case n.Kind != pssa.Pure || n.Width == 1:
		return op.None
	case n.Op == op.Sub:
		return op.Add
	case lowFromLow(n.Op):
		return n.Op
	}
	return op.None
}

// inside reports whether n serves only a larger tree.
func (a *associator) inside(n *pssa.Node) bool {
	return a.uses[n] == 1 && n.Region == a.region && a.user[n].Region == a.region && family(n) == family(a.user[n])
}

// leaf is an operand of a tree, or a part of the new one.
type leaf struct {
	node        *pssa.Node
	negated     bool
	arrival     float64
	left, right *leaf
}

func (a *associator) leaves(root, n *pssa.Node, negated bool, found []*leaf) []*leaf {
	for i, x := range n.In {
		if minus := negated != (i == 1 && n.Op == op.Sub); a.inside(x) && len(found) < mostLeaves {
			found = a.leaves(root, x, minus, found)
		} else {
			found = append(found, &leaf{node: x, negated: minus, arrival: a.arrival(x, root)})
		}
	}
	return found
}

func (a *associator) regroup(root *pssa.Node) {
	parts := a.leaves(root, root, false, nil)
	if len(parts) < 3 {
		return
	}
	earliest := func(x, y *leaf) int { return cmp.Compare(x.arrival, y.arrival) }
	slices.SortStableFunc(parts, earliest)
	hoists, delay := parts[1].arrival < 0, a.latency(root)
	for len(parts) > 1 {
		x, y := parts[0], parts[1]
		if x.negated {
			x, y = y, x
		}
		joined := &leaf{negated: x.negated, arrival: parts[1].arrival + delay, left: x, right: y}
		parts = parts[2:]
		i, _ := slices.BinarySearchFunc(parts, &leaf{arrival: joined.arrival + delay/1024}, earliest)
		parts = slices.Insert(parts, i, joined)
	}
	if !hoists && parts[0].arrival > a.arrivals[root]-delay/2 {
		return
	}
	if made := a.build(family(root), parts[0]); made != root {
		a.arrivals[made], a.recurrent[made] = max(0, parts[0].arrival), a.recurrent[root]
		a.g.Replace(root, made)
		a.count++
	}
}

// build returns a part without its sign. The first leaf of a tree is never negated, so neither is the whole.
func (a *associator) build(o op.Op, part *leaf) *pssa.Node {
	if part.node != nil {
		return part.node
	}
	x, y := a.build(o, part.left), a.build(o, part.right)
	if part.left.negated != part.right.negated {
		o = op.Sub
	}
	return a.g.Binary(o, x, y)
}
