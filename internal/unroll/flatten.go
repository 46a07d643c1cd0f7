// Package unroll repeats the bodies of loops.
package unroll

import (
	"slices"

	"pegasus/internal/affine"
	"pegasus/internal/arith"
	"pegasus/internal/op"
	"pegasus/pssa"
)

const (
	// A loop of fewTrips costs more to enter and leave than to repeat. One of mostTrips may still be worth flattening.
	fewTrips, mostTrips = 4, 32
	// mostWeight bounds what one flattened loop becomes, in operators.
	mostWeight = 480
	// unitWeight is that of a multiplier. A divider or a floating-point unit is never repeated.
	unitWeight = 8
)

// Flatten replaces each short inner loop by its iterations, where that fixes the addresses of its accesses
// for the loop outside, so that they can become registers. It spends no more than the budget, which it lowers.
// It returns the number of loops, and leaves the token edges to be built again.
func Flatten(g *pssa.Graph, budget *int) int {
	a, count := affine.New(), 0
	var chosen []*pssa.Node
	trips := map[*pssa.Node]int{}
	for _, r := range slices.Backward(g.Root.Regions()[1:]) {
		known, ok := a.Trips(r)
		if !ok || !known.IsConst() || known.Const < 1 || known.Const > mostTrips || r.Hint.Unroll > 0 {
			continue
		}
		n := int(known.Const)
		if weight := n * weigh(r); (weight <= min(mostWeight, *budget) && gains(a, r, n) || n == 1) && !hasLoop(r) {
			chosen, trips[r.Loop], *budget = append(chosen, r.Loop), n, *budget-weight
		}
	}
	for _, loop := range chosen {
		flatten(g, loop, trips[loop])
		count++
	}
	if count > 0 {
		g.Simplify()
	}
	return count
}

func hasLoop(r *pssa.Region) bool {
	return slices.ContainsFunc(r.Nodes, func(n *pssa.Node) bool { return n.Kind == pssa.Loop })
}

// weigh returns the operators of a body that do not fold away once its counters are constants.
func weigh(r *pssa.Region) int {
	weight, counting := 0, map[*pssa.Node]bool{}
	for _, n := range r.Nodes {
		switch {
		case n.Kind == pssa.Mu:
			counting[n] = n.In[1].Is(op.Add) && n.In[1].In[0] == n && n.In[1].In[1].Kind == pssa.Const
		case n.IsHost() || n.Kind == pssa.Pure && (n.Op.IsFloat() || n.Op.IsDivision() && n.In[1].Kind != pssa.Const):
			return mostWeight + 1
		case n.Kind != pssa.Pure:
			weight++
		case !slices.ContainsFunc(n.In, func(x *pssa.Node) bool { return x.Region == r && !counting[x] }):
			counting[n] = true
		case arith.NeedsUnit(n.Op):
			weight += unitWeight
		case !n.Op.IsCast():
			weight++
		}
	}
	return weight
}

// gains reports whether the loop outside would have at most half as many accesses to each object left, or the loop is very short.
func gains(a *affine.Analysis, r *pssa.Region, trips int) bool {
	outer := r.Parent()
	if trips <= fewTrips {
		return true
	}
	return outer.Loop != nil && !slices.ContainsFunc(r.Effects(), func(access *pssa.Node) bool {
		_, rest := a.Address(access).Split(a.Counter(r))
		return !a.Invariant(rest, outer) && !access.Objects.Constant()
	})
}

func flatten(g *pssa.Graph, loop *pssa.Node, trips int) {
	c, outer := g.NewCopier(), loop.Region
	var effects []*pssa.Node
	for i := range trips {
		effects = append(effects, c.Iteration(loop.Body, outer, loop.Pred(), c.Carried(loop.Body, i == 0))...)
	}
	for _, eta := range outer.Nodes {
		if eta.Kind == pssa.Eta && eta.In[0].Region == loop.Body {
			g.Replace(eta, c.Of(eta.In[0]))
		}
	}
	loop.In[0] = g.Bool(false)
	outer.Nodes = slices.Insert(outer.Nodes, slices.Index(outer.Nodes, loop), effects...)
}
