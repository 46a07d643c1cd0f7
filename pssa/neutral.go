package pssa

import "pegasus/internal/op"

// skipNeutral takes a floating-point unit off the recurrence of the iterations that add 0 or multiply by 1.
//
//	sum + (p ? x : -0.0)   =>   p ? sum + x : sum, with a NaN made quiet
//
// Clang makes the first of `if (p) sum += x`. Every bit of the result stays.
func (g *Graph) skipNeutral(n *Node) *Node {
	for i, choice := range n.In {
		carried := n.In[len(n.In)-1-i]
		if carried.Kind != Mu || !choice.Is(op.Select) || n.Op == op.FSub && i == 0 {
			continue
		}
		for arm := 1; arm <= 2; arm++ {
			idle := g.withNeutral(n.Op, carried, choice.In[arm])
			if idle == nil {
				continue
			}
			var operands [2]*Node
			operands[i], operands[1-i] = choice.In[3-arm], carried
			var arms [3]*Node
			arms[arm], arms[3-arm] = idle, g.Pure(n.Op, n.Width, operands[:]...)
			return g.Select(choice.In[0], arms[1], arms[2])
		}
	}
	return nil
}

// withNeutral returns x op c without a floating-point unit, or nil if c is not neutral.
func (g *Graph) withNeutral(o op.Op, x, c *Node) *Node {
	minusZero := uint64(1) << (x.Width - 1)
	if o == op.FAdd && c.IsConst(0) || o == op.FSub && c.IsConst(minusZero) { // which turns -0 into +0
		return g.Select(g.Pure(op.Eq, 1, x, g.Const(x.Width, minusZero)), g.Const(x.Width, 0), g.quieted(x))
	}
	if o == op.FAdd && c.IsConst(minusZero) || o == op.FSub && c.IsConst(0) || o == op.FMul && c.IsConst(op.FloatBits(1, x.Width)) {
		return g.quieted(x)
	}
	return nil
}

func (g *Graph) quieted(x *Node) *Node {
	return g.Select(g.Pure(op.FUnordered, 1, x, x), g.WithConst(op.Or, x, op.QuietBit(x.Width)), x)
}
