package scalar

import (
	"math/bits"

	"pegasus/internal/op"
	"pegasus/pssa"
)

// demands holds for each value, by node ID, how many of its low bits some effect may depend on.
type demands []uint8

func findDemands(g *pssa.Graph, windows Windows) demands {
	d := make(demands, g.NumNodes())
	for n := range g.Root.All() {
		if isRoot(n) {
			for i, x := range n.In {
				d.raise(x, operandBits(n, i, windows))
			}
		}
	}
	return d
}

// isRoot reports whether n's operands matter whether or not its value is used.
func isRoot(n *pssa.Node) bool { return n.IsEffect() || n.Kind == pssa.Check || n.Kind == pssa.Return }

// operandBits returns the bits that a root reads of an operand.
func operandBits(n *pssa.Node, i int, windows Windows) uint8 {
	switch {
	case n.IsAccess() && i == 1:
		return windows(n).Bits
	case n.Kind == pssa.Check && i%2 == 1:
		return windows(n.After[0]).Bits
	}
	return n.In[i].Width
}

func (d demands) raise(n *pssa.Node, count uint8) {
	if count = max(1, min(count, n.Width)); count <= d[n.ID] {
		return
	}
	d[n.ID] = count
	switch n.Kind {
	case pssa.Mu, pssa.Eta:
		for _, x := range n.In {
			d.raise(x, count)
		}
	case pssa.Pure:
		for i, x := range n.In {
			d.raise(x, through(n, i, count))
		}
	default:
	}
}

// through returns the bits of an operand on which the low count bits of a pure node depend.
func through(n *pssa.Node, i int, count uint8) uint8 {
	const all = 64
	last := n.In[len(n.In)-1]
	constant := last.Kind == pssa.Const
	switch {
	case n.Op.IsShift() && i == 1:
		return all
	case n.Op == op.Shl && constant:
		return count - uint8(min(last.Imm, uint64(count)))
	case n.Op.IsShift() && constant:
		return count + uint8(min(last.Imm, all))
	case n.Op == op.And && constant && i == 0:
		return uint8(bits.Len64(last.Imm & op.Mask(count)))
	case lowFromLow(n.Op) || n.Op == op.Shl || n.Op == op.Select || n.Op.IsCast():
		return count
	}
	return all
}

// lowFromLow reports whether each bit of o's result depends on no higher bit of its operands.
func lowFromLow(o op.Op) bool {
	return o == op.Add || o == op.Sub || o == op.Mul || o == op.And || o == op.Or || o == op.Xor
}
