package scalar

import (
	"math/big"
	"math/bits"

	"pegasus/internal/op"
	"pegasus/pssa"
)

// mostDigits is the number of shifted terms up to which adders replace a multiplier.
const mostDigits = 3

// ExpandConstants divides by a constant with a multiplier, after Granlund and Montgomery, and
// multiplies by a sparse one with adders.
func ExpandConstants(g *pssa.Graph) int {
	count := 0
	for n := range g.Root.All() {
		if n.Kind != pssa.Pure || len(n.In) != 2 || n.In[1].Kind != pssa.Const || n.In[1].Imm == 0 {
			continue
		}
		g.At(n.Pos)
		switch {
		case n.Op.IsDivision():
			g.Replace(n, divide(g, n))
		case n.Op == op.Mul && len(signedDigits(n.In[1])) <= mostDigits:
			g.Replace(n, times(g, n.In[0], n.In[1].Imm))
		default:
			continue
		}
		count++
	}
	if count > 0 {
		g.Simplify()
	}
	return count
}

// digit is a power of two that is added or subtracted.
type digit struct {
	op    op.Op
	shift uint8
}

// signedDigits returns the fewest digits that sum to a constant, the highest first.
func signedDigits(c *pssa.Node) []digit {
	var digits []digit
	for value, shift := c.Imm, uint8(0); value != 0 && shift < c.Width; value, shift = value>>1, shift+1 {
		switch value & 3 {
		case 1:
			digits = append([]digit{{op.Add, shift}}, digits...)
		case 3:
			digits, value = append([]digit{{op.Sub, shift}}, digits...), value+1
		}
	}
	return digits
}

func times(g *pssa.Graph, x *pssa.Node, c uint64) *pssa.Node {
	digits := signedDigits(g.Const(x.Width, c))
	if len(digits) > mostDigits {
		return g.WithConst(op.Mul, x, c)
	}
	sum := g.Const(x.Width, 0)
	for _, o := range [...]op.Op{op.Add, op.Sub} {
		for _, d := range digits {
			if d.op == o {
				sum = g.Binary(o, sum, shift(g, op.Shl, x, d.shift))
			}
		}
	}
	return sum
}

func shift(g *pssa.Graph, o op.Op, x *pssa.Node, by uint8) *pssa.Node {
	return g.Binary(o, x, g.Const(8, uint64(by)))
}

func divide(g *pssa.Graph, n *pssa.Node) *pssa.Node {
	x, c := n.In[0], n.In[1].Imm
	var quotient *pssa.Node
	switch d := op.Signed(c, n.Width); {
	case n.Op == op.UDiv || n.Op == op.URem:
		quotient = unsignedQuotient(g, x, c)
	case d < 0:
		quotient = g.Binary(op.Sub, g.Const(n.Width, 0), signedQuotient(g, x, -uint64(d)))
	default:
		quotient = signedQuotient(g, x, c)
	}
	if n.Op == op.UDiv || n.Op == op.SDiv {
		return quotient
	}
	return g.Binary(op.Sub, x, times(g, quotient, c))
}

// reciprocal returns the least power, with the factor just over 2**power / d, by which the
// quotient of every dividend up to 2**width is exact.
func reciprocal(d uint64, width uint8) (factor *big.Int, power uint8) {
	divisor := new(big.Int).SetUint64(d)
	for power = width; ; power++ {
		scale := new(big.Int).Lsh(big.NewInt(1), uint(power))
		factor = new(big.Int).Div(scale, divisor)
		factor.Add(factor, big.NewInt(1))
		excess := new(big.Int).Mul(factor, divisor)
		if excess.Sub(excess, scale).Lsh(excess, uint(width)).Cmp(scale) <= 0 {
			return factor, power
		}
	}
}

func unsignedQuotient(g *pssa.Graph, x *pssa.Node, d uint64) *pssa.Node {
	if bits.OnesCount64(d) == 1 {
		return g.WithConst(op.UDiv, x, d)
	}
	factor, power := reciprocal(d, x.Width)
	if factor.BitLen()+int(x.Width) <= 64 {
		return g.Resize(shift(g, op.LShr, times(g, g.Resize(x, 64), factor.Uint64()), power), x.Width)
	}
	if factor.BitLen() <= int(x.Width) {
		return shift(g, op.LShr, highProduct(g, x, factor.Uint64()), power-x.Width)
	}
	// The factor's top bit stands for x itself, and halving first keeps the sum within the width.
	high := highProduct(g, x, factor.SetBit(factor, int(x.Width), 0).Uint64())
	half := g.Binary(op.Add, high, shift(g, op.LShr, g.Binary(op.Sub, x, high), 1))
	return shift(g, op.LShr, half, power-x.Width-1)
}

// highProduct returns the upper half of x times a constant of its width.
func highProduct(g *pssa.Graph, x *pssa.Node, c uint64) *pssa.Node {
	wide := g.Resize(x, 64)
	if x.Width <= 32 {
		return g.Resize(shift(g, op.LShr, times(g, wide, c), x.Width), x.Width)
	}
	c <<= 64 - x.Width
	low := func(x *pssa.Node) *pssa.Node { return g.Resize(g.Resize(x, 32), 64) }
	high := func(x *pssa.Node) *pssa.Node { return shift(g, op.LShr, x, 32) }
	cross := g.Binary(op.Add, times(g, high(wide), c&op.Mask(32)), high(times(g, low(wide), c&op.Mask(32))))
	carry := high(g.Binary(op.Add, times(g, low(wide), c>>32), low(cross)))
	return g.Resize(g.Binary(op.Add, g.Binary(op.Add, times(g, high(wide), c>>32), high(cross)), carry), x.Width)
}

// signedQuotient divides by a magnitude, rounding towards zero.
func signedQuotient(g *pssa.Graph, x *pssa.Node, d uint64) *pssa.Node {
	sign := shift(g, op.AShr, x, x.Width-1)
	if factor, power := reciprocal(d, x.Width-1); factor.BitLen()+int(x.Width) <= 64 && d > 1 {
		below := shift(g, op.AShr, times(g, g.ResizeSigned(x, 64), factor.Uint64()), power)
		return g.Binary(op.Sub, g.Resize(below, x.Width), sign)
	}
	negate := func(x *pssa.Node) *pssa.Node { return g.Binary(op.Sub, g.Binary(op.Xor, x, sign), sign) }
	return negate(unsignedQuotient(g, negate(x), d))
}
