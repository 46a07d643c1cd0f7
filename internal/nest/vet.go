package nest

import (
	"math"
	"slices"

	"pegasus/internal/affine"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
	"pegasus/pssa"
)

// Limits on a nest, past which its analysis would not be quick.
const (
	mostDepth      = 6
	mostNodes      = 1500
	mostNeighbours = 12
	mostAccesses   = 96
	mostNumber     = 1 << 24 // by which a count is multiplied in an address or a value
	mostReach      = 1 << 33 // so that its product with mostNumber fits a Sum
)

// refusal says why a loop is not an affine nest.
type refusal struct {
	at     source.Pos
	reason string
}

// vet returns why a loop of the graph cannot be read as a tree, or nil.
func (n *nest) vet(loop *pssa.Node) *refusal {
	nodes, accesses := 0, 0
	for _, x := range append([]*pssa.Node{loop}, slices.Collect(loop.Body.All())...) {
		if nodes++; x.IsAccess() {
			accesses++
		}
		if nodes > mostNodes || accesses > mostAccesses || x.Region.Depth-loop.Region.Depth > mostDepth {
			return &refusal{loop.Pos, "it is too large to analyse quickly"}
		}
		if reason := n.obstacle(x, loop.Body); reason != "" {
			return &refusal{x.Pos, reason}
		}
	}
	return nil
}

func (n *nest) obstacle(x *pssa.Node, top *pssa.Region) string {
	switch {
	case x.Has(ssa.Volatile):
		return "the order of a volatile access or a library call must stay"
	case x.IsAccess() && !n.isAffine(n.a.Address(x), top):
		return "an address is not affine in the loops' counters"
	case x.Kind != pssa.Loop:
		return ""
	case x.Body.Hint.Independent || x.Body.Hint.Unroll > 0:
		return "a pragma directs the loop"
	}
	limits, exact := n.limitsOf(x)
	if !exact {
		return "the loop's trip count is not known when it starts"
	}
	if slices.ContainsFunc(limits, func(s sum) bool {
		return !n.isAffine(s, top) || slices.ContainsFunc(s.Terms, func(t affine.Term) bool {
			return t.Product[1] != 0 && slices.ContainsFunc(t.Product.Vars(), func(v variable) bool { return n.a.Varies(v, top) })
		})
	}) {
		return "the loop's bounds or its condition are not affine"
	}
	if n.reach(x, top) > mostReach {
		return "the numbers in the loop's bounds are too large"
	}
	return ""
}

// reach returns the largest number that can stand for a loop's count, once each count in its limits is replaced by a bound.
func (n *nest) reach(loop *pssa.Node, top *pssa.Region) float64 {
	limits, _ := n.limitsOf(loop)
	reach := 1.0
	for _, s := range limits {
		reach = max(reach, math.Abs(float64(s.Const)))
		for _, t := range s.Terms {
			times := math.Abs(float64(t.Times))
			if v := t.Product[0]; v.IsCounter() && n.a.Node(v) != loop && n.a.Varies(v, top) {
				times *= n.reach(n.a.Node(v), top)
			}
			reach = max(reach, times)
		}
	}
	return reach
}

// isAffine reports whether all that changes s within top is iteration counts, one in a term.
func (n *nest) isAffine(s sum, top *pssa.Region) bool {
	return !slices.ContainsFunc(s.Terms, func(t affine.Term) bool {
		varying := filtered(t.Product.Vars(), func(v variable) bool { return n.a.Varies(v, top) })
		return len(varying) > 1 || len(varying) == 1 && (!varying[0].IsCounter() || max(t.Times, -t.Times) > mostNumber)
	})
}

// limitsOf returns the iterations of a loop, in the graph's own Vars.
func (n *nest) limitsOf(loop *pssa.Node) ([]sum, bool) {
	bound, exact := n.a.Bound(loop.Body)
	k := n.a.Counter(loop.Body).Sum()
	if loop.Continue().IsConst(0) {
		bound, exact = k.Scale(-1), true
	}
	return append(n.a.Conditions(loop.Pred(), n.a.Facts(loop)), k, bound), exact
}
