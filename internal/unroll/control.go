package unroll

import (
	"pegasus/internal/affine"
	"pegasus/internal/op"
	"pegasus/internal/ssa"
	"pegasus/pssa"
)

// control returns whether a lane runs, given whether the one before does and the copier that has just made that.
// The lane past the last is the first of the next iteration.
type control func(lane int, before *pssa.Node, c *pssa.Copier) *pssa.Node

// longStep bounds the step of a margin, so that one too great for 63 bits belongs to a loop that never ends.
const longStep = 1 << 16

// newControl returns nil if r's exit depends on more than its counters.
func newControl(g *pssa.Graph, a *affine.Analysis, r *pssa.Region, lanes int) control {
	g.At(r.Hint.Pos)
	bound, exact := a.Bound(r)
	if step, first := bound.Split(a.Counter(r)); exact && -step.Const < longStep {
		trips, constant := constantTrips(a, r)
		margin := g.NewMu(r, compute(g, a, first), "left")
		margin.In[1] = g.Flagged(op.Add, ssa.NoSignedWrap, 64, margin, g.Const(64, uint64(step.Const*int64(lanes))))
		// The margin is how far the first lane is from the bound, so each lane compares it with a constant.
		return func(lane int, _ *pssa.Node, _ *pssa.Copier) *pssa.Node {
			if constant && (trips == lanes || lane < lanes && trips%lanes == 0) {
				return g.Bool(lane < lanes)
			}
			return g.Pure(op.SLT, 1, g.Const(64, uint64(-step.Const*int64(lane)-1)), margin)
		}
	}
	counted := true
	if g.Substitute(r.Loop.Continue(), r, func(mu *pssa.Node) *pssa.Node {
		counted = counted && stepped(g, mu, 1) != nil
		return mu
	}) == nil || !counted {
		return nil
	}
	return func(_ int, before *pssa.Node, c *pssa.Copier) *pssa.Node {
		return g.And(before, c.Of(r.Loop.Continue()))
	}
}

// compute returns a Sum as 64 bits.
func compute(g *pssa.Graph, a *affine.Analysis, s affine.Sum) *pssa.Node {
	flags := ssa.NoSignedWrap
	if s.Has(func(v affine.Var) bool { return v.IsUnsigned() && a.Node(v).Width == 64 }) {
		flags = 0
	}
	total := g.Const(64, uint64(s.Const))
	for _, t := range s.Terms {
		product := g.Const(64, uint64(t.Times))
		for _, v := range t.Product.Vars() {
			product = g.Flagged(op.Mul, flags, 64, variable(g, a, v), product)
		}
		total = g.Flagged(op.Add, flags, 64, product, total)
	}
	return total
}

func variable(g *pssa.Graph, a *affine.Analysis, v affine.Var) *pssa.Node {
	switch x := a.Node(v); {
	case v.IsCounter():
		mu := g.NewMu(x.Body, g.Const(64, 0), "")
		mu.In[1] = g.Flagged(op.Add, ssa.NoSignedWrap, 64, mu, g.Const(64, 1))
		return mu
	case v.IsUnsigned():
		return g.Resize(x, 64)
	default:
		return g.ResizeSigned(x, 64)
	}
}

// stepped returns what a mu will be some iterations on, by one adder, or nil if it does not move by a fixed step.
func stepped(g *pssa.Graph, mu *pssa.Node, iterations int) *pssa.Node {
	next := mu.In[1]
	if !next.Is(op.Add) && !next.Is(op.Sub) {
		return nil
	}
	from, step := next.In[0], next.In[1]
	if next.Is(op.Add) && step == mu {
		from, step = step, from
	}
	if from != mu || step.Region == mu.Region {
		return nil
	}
	distance, flags := g.WithConst(op.Mul, step, uint64(iterations)), next.Flags
	if by := op.Signed(step.Imm, step.Width); step.Kind != pssa.Const || by != int64(int32(by)) ||
		op.Signed(distance.Imm, step.Width) != by*int64(iterations) {
		flags = 0 // the distance may wrap where no step does
	}
	return g.Flagged(next.Op, flags, mu.Width, mu, distance)
}
