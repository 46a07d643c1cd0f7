package scalar

import (
	"encoding/binary"
	"slices"

	"pegasus/internal/affine"
	"pegasus/internal/op"
	"pegasus/pssa"
)

const (
	// mostGrowths is how often a mu's span may grow before it counts as anything.
	mostGrowths = 3
	// mostPasses bounds the passes in which a mu may still be narrow.
	mostPasses = 40
	// mostScanned is the size of the largest table whose contents bound its loads.
	mostScanned = 1 << 14
)

// known holds the span of each value, by node ID. A span need not hold for the result of a division
// by zero or of a skipped loop, which nothing may use.
type known []span

// findKnown starts each mu at its entry's span, and widens the mus until all hold their next values.
func findKnown(g *pssa.Graph) known {
	k, counters := make(known, g.NumNodes()), affine.New()
	nodes := slices.Collect(g.Root.All())
	var open []*pssa.Node
	growths := map[*pssa.Node]int{}
	for _, n := range nodes {
		switch n.Kind {
		case pssa.Mu:
			if i, ok := counters.Counted(n); ok {
				k[n.ID] = span{i.Low, i.High}.within(n.Width)
			} else {
				open, growths[n] = append(open, n), 0
			}
		case pssa.Load:
			k[n.ID] = loaded(n)
		default:
		}
	}
	for pass, grown := 0, true; grown; pass++ {
		for _, n := range nodes {
			if _, isOpen := growths[n]; isOpen && pass == 0 {
				k[n.ID] = k[n.In[0].ID]
			} else {
				k.update(n)
			}
		}
		grown = false
		for _, mu := range open {
			wider := k[mu.ID].union(k[mu.In[0].ID]).union(k[mu.In[1].ID])
			if wider != k[mu.ID] {
				k[mu.ID], grown = wider.rounded(), true
				growths[mu]++
			}
			if growths[mu] > mostGrowths || pass >= mostPasses {
				grown = grown || k[mu.ID] != whole(mu.Width)
				k[mu.ID] = whole(mu.Width)
			}
		}
	}
	return k
}

func (k known) update(n *pssa.Node) {
	switch n.Kind {
	case pssa.Const:
		k[n.ID] = only(op.Signed(n.Imm, n.Width))
	case pssa.Arg:
		k[n.ID] = whole(n.Width)
	case pssa.Eta:
		k[n.ID] = k[n.In[0].ID]
	case pssa.Pure:
		k[n.ID] = k.operator(n).within(n.Width)
	default:
	}
}

// loaded returns the span of a load, which is that of the words of constant tables.
func loaded(load *pssa.Node) span {
	s, size := only(0), int(load.Size())
	for _, o := range load.Objects {
		if !o.Constant || o.Storage.Size > mostScanned || o.Storage.Address%uint64(size) != 0 {
			return whole(load.Width)
		}
		for chunk := range slices.Chunk(o.Storage.Init, size) {
			var word [8]byte
			copy(word[:], chunk)
			s = s.union(only(op.Signed(binary.LittleEndian.Uint64(word[:]), load.Width)))
		}
	}
	return s
}

// operator returns bounds on a pure node's result before it wraps.
func (k known) operator(n *pssa.Node) span {
	a, b := k[n.In[0].ID], k[n.In[len(n.In)-1].ID]
	switch n.Op {
	case op.Add:
		return corners(a, b, add)
	case op.Sub:
		return corners(a, b, subtract)
	case op.Mul:
		return corners(a, b, multiply)
	case op.And, op.Or, op.Xor:
		return bitwise(n.Op, a, b)
	case op.Shl, op.LShr, op.AShr:
		return shifted(n, a, b)
	case op.UDiv, op.SDiv, op.URem, op.SRem:
		return divided(n.Op, a, b)
	case op.Eq, op.ULT, op.SLT:
		return compared(n.Op, a, b)
	case op.Select:
		return k[n.In[1].ID].union(b)
	case op.ZExt:
		s, _ := a.unsigned(n.In[0].Width)
		return s
	case op.SExt, op.Trunc:
		return a
	default:
		return whole(64)
	}
}

func bitwise(o op.Op, a, b span) span {
	switch {
	case o == op.And && a.low >= 0 && b.low >= 0:
		return span{0, min(a.high, b.high)}
	case o == op.And && a.low >= 0:
		return span{0, a.high}
	case o == op.And && b.low >= 0:
		return span{0, b.high}
	}
	return a.union(b).rounded()
}

func shifted(n *pssa.Node, a, by span) span {
	if by.low < 0 || by.high >= int64(n.Width) { // it may shift every bit out
		by = span{0, 64}
	}
	switch {
	case n.Op == op.Shl:
		return corners(a, by, shiftLeft)
	case n.Op == op.AShr || a.low >= 0:
		return corners(a, by, shiftRight)
	case by.low == 0:
		return whole(64)
	}
	return span{0, int64(op.Mask(n.Width) >> by.low)}
}

func divided(o op.Op, a, b span) span {
	quotient, signed := o == op.UDiv || o == op.SDiv, o == op.SDiv || o == op.SRem
	switch {
	case b.low < 0 && signed && quotient && a.low > whole(64).low:
		return span{min(a.low, -a.high), max(a.high, -a.low)}
	case b.low < 0 && signed && !quotient, b.low < 0 && !signed && a.low >= 0:
		return a.union(only(0))
	case b.low < 0:
		return whole(64)
	case quotient && (signed || a.low >= 0):
		return span{min(a.low, 0) / max(1, b.low), max(a.high, 0) / max(1, b.low)}
	case quotient:
		return whole(64)
	}
	most := max(b.high-1, 0)
	if !signed && a.low < 0 {
		return span{0, most}
	}
	return span{max(min(a.low, 0), -most), min(max(a.high, 0), most)}
}

// compared returns the span of a comparison. True is -1, as one bit read with a sign.
func compared(o op.Op, a, b span) span {
	switch {
	case o == op.Eq && (a.high < b.low || b.high < a.low):
		return only(0)
	case o == op.Eq || o == op.ULT && (a.low < 0 || b.low < 0):
	case a.high < b.low:
		return only(-1)
	case a.low >= b.high:
		return only(0)
	}
	return whole(1)
}
