package frontend

import (
	"math/bits"
	"slices"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// Integer arithmetic of any width. An integer is its limbs: all of 64 bits but the last.

// arith applies a binary integer operator.
func (b *builder) arith(o op.Op, x, y parts) parts {
	switch {
	case len(x) == 1:
		return parts{b.apply(o, x[0], y[0])}
	case o == op.Add, o == op.Sub:
		return b.addWide(o, x, y)
	case o == op.Mul:
		return b.mulWide(x, y)
	case o.IsShift():
		return b.shiftWide(o, x, y[0])
	case o.IsDivision():
		return b.divideWide(o, x, y)
	}
	out := make(parts, len(x))
	for i := range x {
		out[i] = b.apply(o, x[i], y[i])
	}
	return out
}

// compare applies an integer comparison.
func (b *builder) compare(o op.Op, x, y parts) *ssa.Value {
	n := len(x) - 1
	if n == 0 {
		return b.apply(o, x[0], y[0])
	}
	switch o {
	case op.Eq:
		return b.apply(op.And, b.apply(o, x[n], y[n]), b.compare(o, x[:n], y[:n]))
	case op.Ne:
		return b.apply(op.Or, b.apply(o, x[n], y[n]), b.compare(o, x[:n], y[:n]))
	}
	lower := op.ULT
	if o == op.ULE || o == op.SLE {
		lower = op.ULE
	}
	return b.pure(op.Select, integer(1), 0, b.apply(op.Eq, x[n], y[n]), b.compare(lower, x[:n], y[:n]), b.apply(o, x[n], y[n]))
}

// resize truncates x, or widens it with extend.
func (b *builder) resize(x parts, width int, extend op.Op) parts {
	var fill *ssa.Value
	out := make(parts, 0, 1)
	for i, t := range limbs(width) {
		switch {
		case i < len(x):
			out = append(out, b.fit(x[i], t.Width, extend))
		case extend == op.ZExt:
			out = append(out, b.literal(t, 0))
		default:
			if fill == nil {
				fill = b.with(op.AShr, out[i-1], 63)
			}
			out = append(out, b.fit(fill, t.Width, extend))
		}
	}
	return out
}

func (b *builder) isNegative(x parts) *ssa.Value { return b.with(op.SLT, x.top(), 0) }

func (b *builder) isZero(x parts) *ssa.Value { return b.compare(op.Eq, x, b.like(x, 0)) }

func (b *builder) complement(x parts) parts { return each(x, b.not) }

func (b *builder) negateIf(cond *ssa.Value, x parts) parts {
	return b.choose(cond, b.arith(op.Sub, b.like(x, 0), x), x)
}

func (b *builder) magnitude(x parts) parts { return b.negateIf(b.isNegative(x), x) }

func (b *builder) addWide(o op.Op, x, y parts) parts {
	wraps := func(before, after *ssa.Value) *ssa.Value {
		if o == op.Sub {
			return b.apply(op.ULT, before, after)
		}
		return b.apply(op.ULT, after, before)
	}
	out := parts{b.apply(o, x[0], y[0])}
	carry := wraps(x[0], out[0])
	for i := 1; i < len(x); i++ {
		partial := b.apply(o, x[i], y[i])
		out = append(out, b.apply(o, partial, b.fit(carry, partial.Width, op.ZExt)))
		if i+1 < len(x) {
			carry = b.apply(op.Or, wraps(x[i], partial), wraps(partial, out[i]))
		}
	}
	return out
}

// mulWide sums the products of limbs, leaving out those with a limb that is known to be 0.
func (b *builder) mulWide(x, y parts) parts {
	n := len(x)
	xs, ys := b.resize(x, 64*n, op.ZExt), b.resize(y, 64*n, op.ZExt)
	var sum parts
	for i := range n {
		for j := range n - i {
			if sum != nil && (isConstant(xs[i], 0) || isConstant(ys[j], 0)) {
				continue
			}
			product := parts{b.apply(op.Mul, xs[i], ys[j])}
			if i+j+1 < n {
				product = append(product, b.mulHigh(xs[i], ys[j]))
			}
			product = b.resize(product, 64*(n-i-j), op.ZExt)
			if sum != nil {
				product = slices.Concat(sum[:i+j], b.arith(op.Add, sum[i+j:], product))
			}
			sum = product
		}
	}
	return b.resize(sum, x.bits(), op.ZExt)
}

func isConstant(v *ssa.Value, n uint64) bool { return v.Kind == ssa.Const && v.Imm == n }

// mulHigh returns the upper half of a 128-bit product, from products of 32-bit halves.
func (b *builder) mulHigh(x, y *ssa.Value) *ssa.Value {
	low := func(v *ssa.Value) *ssa.Value { return b.with(op.And, v, op.Mask(32)) }
	high := func(v *ssa.Value) *ssa.Value { return b.with(op.LShr, v, 32) }
	x0, x1, y0, y1 := low(x), high(x), low(y), high(y)
	first := b.apply(op.Add, b.apply(op.Mul, x1, y0), high(b.apply(op.Mul, x0, y0)))
	second := b.apply(op.Add, b.apply(op.Mul, x0, y1), low(first))
	return b.apply(op.Add, b.apply(op.Add, b.apply(op.Mul, x1, y1), high(first)), high(second))
}

// shiftBy shifts by a constant less than the width.
func (b *builder) shiftBy(o op.Op, x parts, n int) parts {
	switch {
	case len(x) == 1:
		return parts{b.with(o, x[0], uint64(n))}
	case o == op.Shl:
		return b.window(x, -n, x.types())
	case o == op.AShr:
		return b.window(b.resize(x, 64*len(x)+n, op.SExt), n, x.types())
	}
	return b.window(x, n, x.types())
}

// shiftWide moves whole limbs by each high bit of the amount, and then bits between neighbours.
func (b *builder) shiftWide(o op.Op, x parts, amount *ssa.Value) parts {
	width, n := x.bits(), len(x)
	if amount.Kind == ssa.Const {
		return b.shiftBy(o, x, int(min(amount.Imm, uint64(width))))
	}
	extend := op.ZExt
	if o == op.AShr {
		extend = op.SExt
	}
	x = b.resize(x, 64*n, extend)
	for bit := 6; bit < bits.Len(uint(width-1)); bit++ {
		x = b.choose(b.field(parts{amount}, bit, 1), b.shiftBy(o, x, 1<<bit), x)
	}
	near := b.with(op.And, amount, 63)
	far := b.apply(op.Sub, b.word(64), near) // a shift by 64 gives 0
	out := make(parts, n)
	for i := range x {
		switch {
		case o == op.Shl && i > 0:
			out[i] = b.apply(op.Or, b.apply(op.Shl, x[i], near), b.apply(op.LShr, x[i-1], far))
		case o != op.Shl && i < n-1:
			out[i] = b.apply(op.Or, b.apply(op.LShr, x[i], near), b.apply(op.Shl, x[i+1], far))
		default:
			out[i] = b.apply(o, x[i], near)
		}
	}
	return b.resize(out, width, extend)
}

func (b *builder) divideWide(o op.Op, x, y parts) parts {
	if o == op.SDiv {
		negative := b.apply(op.Xor, b.isNegative(x), b.isNegative(y))
		return b.negateIf(negative, b.divideWide(op.UDiv, b.magnitude(x), b.magnitude(y)))
	}
	if o == op.SRem {
		return b.negateIf(b.isNegative(x), b.divideWide(op.URem, b.magnitude(x), b.magnitude(y)))
	}
	// The remainder starts as 0 % 1, or as 0 % 0 if y is 0, so that the fault is reported as for any division.
	first := b.resize(parts{b.apply(op.URem, b.literal(integer(1), 0), b.not(b.isZero(y)))}, x.bits(), op.ZExt)
	// Restoring division: the dividend moves into the remainder as the quotient moves in behind it.
	n := len(x)
	state := b.repeat(x.bits(), slices.Concat(x, first), func(state parts) parts {
		rest := b.window(state, x.bits()-1, x.types())
		fits := b.compare(op.ULE, y, rest)
		return slices.Concat(b.repack(append(parts{fits}, state[:n]...), x.types()), b.choose(fits, b.arith(op.Sub, rest, y), rest))
	})
	if o == op.UDiv {
		return state[:n]
	}
	return state[n:]
}
