package pssa

import (
	"math/bits"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// fold returns a simpler node for n, or nil. It may put n's operands in their canonical order.
// Each rule leaves fewer operators on n's path, or ones that no rule turns back.
func (g *Graph) fold(n *Node) *Node {
	var operands [3]uint64
	constant := true
	for i, in := range n.In {
		operands[i], constant = in.Imm, constant && in.Kind == Const
	}
	if constant {
		return g.Const(n.Width, n.Op.Eval(n.Shape(), operands[0], operands[1], operands[2]))
	}
	if n.Op.Info().Commutes {
		if a, b := n.In[0], n.In[1]; a.Kind == Const || b.Kind != Const && a.ID > b.ID {
			n.In[0], n.In[1] = b, a
		}
	}
	switch {
	case n.Op.IsFloat():
		return g.skipNeutral(n)
	case n.Op.IsCast():
		return g.foldCast(n)
	case n.Op == op.Select:
		return g.foldSelect(n.In[0], n.In[1], n.In[2])
	case n.Op.Info().Resizes:
		return g.foldComparison(n.Op, n.In[0], n.In[1])
	case n.In[1].Kind == Const:
		return g.foldConstant(n, n.In[0], n.In[1].Imm)
	}
	return g.foldBinary(n, n.In[0], n.In[1])
}

func (g *Graph) foldBinary(n, a, b *Node) *Node {
	switch {
	case a == b && (n.Op == op.And || n.Op == op.Or):
		return a
	case a == b && (n.Op == op.Sub || n.Op == op.Xor), a.IsConst(0) && n.Op.IsShift():
		return g.Const(n.Width, 0)
	case n.Op == op.Sub && a.Is(op.Add) && a.In[0] == b:
		return a.In[1]
	case n.Op == op.Sub && a.Is(op.Add) && a.In[1] == b:
		return a.In[0]
	case n.Op == op.And || n.Op == op.Or || n.Op == op.Xor:
		if x, y, cast := g.unextend(a, b); x != nil {
			return g.extend(cast, g.Binary(n.Op, x, y), n.Width)
		}
	}
	return nil
}

// foldConstant simplifies n, an operation on x and the constant c.
func (g *Graph) foldConstant(n, x *Node, c uint64) *Node {
	ones := op.Mask(n.Width)
	switch o := n.Op; {
	case c == 0 && (o == op.Mul || o == op.And), c == 1 && o == op.SRem:
		return g.Const(n.Width, 0)
	case c == 0 && !o.IsDivision(), c == 1 && o == op.SDiv, c == ones && o == op.And:
		return x
	case c == ones && o == op.Or:
		return n.In[1]
	case o == op.Sub:
		flags := n.Flags & ssa.NoSignedWrap
		if c == 1<<(n.Width-1) {
			flags = 0
		}
		return g.Flagged(op.Add, flags, n.Width, x, g.Const(n.Width, -c))
	case o.IsShift():
		return g.foldShift(n, x, c)
	case o.IsDivision() || o == op.Mul:
		if bits.OnesCount64(c) == 1 {
			return g.byPowerOfTwo(n, x, uint64(log2(c)))
		}
	case o != op.Add:
		if narrow, constant, cast := g.unextend(x, n.In[1]); narrow != nil {
			return g.extend(cast, g.Binary(o, narrow, constant), n.Width)
		}
	}
	return g.mergeConstants(n, x, c)
}

// mergeConstants turns (y op d) op c into y op (d op c).
func (g *Graph) mergeConstants(n, x *Node, c uint64) *Node {
	if !n.Op.Info().Commutes || !x.Is(n.Op) || x.In[1].Kind != Const {
		return nil
	}
	merged := n.Op.Eval(n.Shape(), x.In[1].Imm, c, 0)
	var flags ssa.Flags
	if n.Op == op.Add && n.Width > 1 && small(x.In[1].Imm, n.Width) && small(c, n.Width) {
		flags = n.Flags & x.Flags & ssa.NoSignedWrap
	}
	return g.Flagged(n.Op, flags, n.Width, x.In[0], g.Const(n.Width, merged))
}

// small reports whether c, read as signed, leaves the top bit free for a sum.
func small(c uint64, width uint8) bool { return op.Signed(c, width) == op.Signed(c, width-1) }

func (g *Graph) foldShift(n, x *Node, by uint64) *Node {
	width := uint64(n.Width)
	switch {
	case by >= width && n.Op == op.AShr:
		return g.shift(op.AShr, x, width-1)
	case by >= width:
		return g.Const(n.Width, 0)
	case x.Is(n.Op) && x.In[1].Kind == Const:
		return g.Flagged(n.Op, n.Flags&x.Flags, n.Width, x.In[0], g.Const(8, by+x.In[1].Imm))
	case n.In[1].Width != 8:
		return g.Flagged(n.Op, n.Flags, n.Width, x, g.Const(8, by))
	}
	return nil
}

func (g *Graph) shift(o op.Op, x *Node, by uint64) *Node { return g.Binary(o, x, g.Const(8, by)) }

// byPowerOfTwo multiplies or divides x by 1<<k without a multiplier or a divider.
func (g *Graph) byPowerOfTwo(n, x *Node, k uint64) *Node {
	width := uint64(n.Width)
	switch {
	case n.Op == op.Mul && k < width-1:
		return g.Flagged(op.Shl, n.Flags, n.Width, x, g.Const(8, k))
	case n.Op == op.Mul:
		return g.shift(op.Shl, x, k)
	case n.Op == op.UDiv:
		return g.shift(op.LShr, x, k)
	case n.Op == op.URem:
		return g.WithConst(op.And, x, 1<<k-1)
	case k == width-1: // the divisor is negative
		return nil
	}
	// A negative dividend is raised first, so that the shift rounds towards zero.
	raised := g.Binary(op.Add, x, g.shift(op.LShr, g.shift(op.AShr, x, width-1), width-k))
	if n.Op == op.SDiv {
		return g.shift(op.AShr, raised, k)
	}
	return g.Binary(op.Sub, x, g.WithConst(op.And, raised, -(1<<k)))
}

func (g *Graph) foldCast(n *Node) *Node {
	x := n.In[0]
	switch {
	case x.Width == n.Width:
		return x
	case x.Kind != Pure || !x.Op.IsCast():
		return nil
	case n.Op == op.Trunc || n.Op == x.Op || x.Op == op.ZExt:
		return g.extend(x.Op, x.In[0], n.Width)
	}
	return nil
}

func (g *Graph) foldSelect(p, then, otherwise *Node) *Node {
	switch {
	case p.IsConst(1) || then == otherwise:
		return then
	case p.IsConst(0):
		return otherwise
	case p.Is(op.Xor) && p.In[1].IsConst(1):
		return g.Select(p.In[0], otherwise, then)
	case then.Is(op.Select) && g.Implies(p, then.In[0]):
		return g.Select(p, then.In[1], otherwise)
	case then.Is(op.Select) && g.Excludes(p, then.In[0]):
		return g.Select(p, then.In[2], otherwise)
	case otherwise.Is(op.Select) && g.Implies(otherwise.In[0], p):
		return g.Select(p, then, otherwise.In[2])
	case then.Width == 1 && then.Kind == Const:
		if then.Imm == 1 {
			return g.Or(p, otherwise)
		}
		return g.And(g.Not(p), otherwise)
	case then.Width == 1 && otherwise.Kind == Const:
		if otherwise.Imm == 0 {
			return g.And(p, then)
		}
		return g.Or(g.Not(p), then)
	}
	if x, y, cast := g.unextend(then, otherwise); x != nil {
		return g.extend(cast, g.Select(p, x, y), then.Width)
	}
	return nil
}

// foldComparison leaves only Eq, ULT and SLT, so that a test and its opposite share a node.
func (g *Graph) foldComparison(o op.Op, a, b *Node) *Node {
	switch {
	case o == op.Ne:
		return g.Not(g.Pure(op.Eq, 1, a, b))
	case o == op.ULE:
		return g.Not(g.Pure(op.ULT, 1, b, a))
	case o == op.SLE:
		return g.Not(g.Pure(op.SLT, 1, b, a))
	case a == b:
		return g.Bool(o == op.Eq)
	case o == op.ULT && (b.IsConst(0) || a.IsConst(^uint64(0))):
		return g.Bool(false)
	case o == op.SLT && b.IsConst(0):
		return g.Resize(g.shift(op.LShr, a, uint64(a.Width-1)), 1)
	case o == op.Eq && a.Width == 1:
		return g.Not(g.Binary(op.Xor, a, b))
	case o == op.Eq && b.Kind == Const && a.Is(op.Add) && a.In[1].Kind == Const:
		return g.Pure(op.Eq, 1, a.In[0], g.Const(a.Width, b.Imm-a.In[1].Imm))
	case b.Kind == Const && a.Is(op.Select) && a.In[1].Kind == Const && a.In[2].Kind == Const:
		return g.Select(a.In[0], g.Pure(o, 1, a.In[1], b), g.Pure(o, 1, a.In[2], b))
	}
	x, y, cast := g.unextend(a, b)
	if x == nil {
		return nil
	}
	if o == op.SLT && cast == op.ZExt {
		o = op.ULT
	}
	return g.Pure(o, 1, x, y)
}

// unextend returns narrower values of which a and b are the same kind of extension, or nil.
func (g *Graph) unextend(a, b *Node) (x, y *Node, cast op.Op) {
	if a.Kind == Const && b.Kind != Const {
		y, x, cast = g.unextend(b, a)
		return x, y, cast
	}
	if !a.Is(op.ZExt) && !a.Is(op.SExt) {
		return nil, nil, op.None
	}
	x = a.In[0]
	if b.Is(a.Op) {
		width := max(x.Width, b.In[0].Width)
		return g.extend(a.Op, x, width), g.extend(a.Op, b.In[0], width), a.Op
	}
	if b.Kind == Const && a.Op.Eval(a.Shape(), b.Imm&op.Mask(x.Width), 0, 0) == b.Imm {
		return x, g.Const(x.Width, b.Imm), a.Op
	}
	return nil, nil, op.None
}

func log2(powerOfTwo uint64) int { return bits.TrailingZeros64(powerOfTwo) }
