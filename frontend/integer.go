package frontend

import (
	"math/bits"
	"slices"
	"strings"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// integerIntrinsic returns the expansion of the intrinsic called name, or nil.
func (b *builder) integerIntrinsic(name string) laneFunc {
	switch name {
	case "abs":
		return func(a []parts) parts { return b.magnitude(a[0]) }
	case "fshl", "fshr":
		return func(a []parts) parts { return b.funnelShift(name == "fshl", a[0], a[1], a[2]) }
	case "bswap":
		return func(a []parts) parts { return b.reverse(a[0], 8) }
	case "bitreverse":
		return func(a []parts) parts { return b.reverse(a[0], 1) }
	case "ctpop":
		return func(a []parts) parts { return b.countOnes(a[0]) }
	case "ctlz":
		return func(a []parts) parts { return b.leadingZeros(a[0]) }
	case "cttz":
		return func(a []parts) parts {
			return b.countOnes(b.arith(op.And, b.complement(a[0]), b.arith(op.Sub, a[0], b.like(a[0], 1))))
		}
	}
	if rest, ok := strings.CutPrefix(name, "s"); ok {
		return b.signedIntrinsic(rest, signed)
	}
	if rest, ok := strings.CutPrefix(name, "u"); ok {
		return b.signedIntrinsic(rest, unsigned)
	}
	return nil
}

// A signedness gives the operators for one way to read an integer.
type signedness struct{ less, extend, shiftRight op.Op }

var (
	signed   = signedness{op.SLT, op.SExt, op.AShr}
	unsigned = signedness{op.ULT, op.ZExt, op.LShr}
)

// signedIntrinsic expands those that come in pairs, as smin and umin do. The name lacks that letter.
func (b *builder) signedIntrinsic(name string, s signedness) laneFunc {
	operator, variant, _ := strings.Cut(name, ".")
	o, _ := op.Named(operator)
	switch {
	case name == "min":
		return func(a []parts) parts { return b.choose(b.compare(s.less, a[0], a[1]), a[0], a[1]) }
	case name == "max":
		return func(a []parts) parts { return b.choose(b.compare(s.less, a[0], a[1]), a[1], a[0]) }
	case variant == "with.overflow" && (o == op.Add || o == op.Sub || o == op.Mul):
		return func(a []parts) parts {
			result, overflow := b.checked(o, s, a[0], a[1])
			return slices.Concat(result, parts{overflow})
		}
	case variant == "sat" && (o == op.Add || o == op.Sub || o == op.Shl):
		return func(a []parts) parts {
			result, overflow := b.checked(o, s, a[0], a[1])
			return b.choose(overflow, b.limit(o, s, a[0]), result)
		}
	}
	return nil
}

// threeWay gives -1, 0 or 1 as x is below, at or above y.
func (b *builder) threeWay(s signedness, x, y parts, width int) parts {
	above, below := parts{b.compare(s.less, y, x)}, parts{b.compare(s.less, x, y)}
	return b.arith(op.Sub, b.resize(above, width, op.ZExt), b.resize(below, width, op.ZExt))
}

// checked returns the wrapped result of an operator, and whether it differs from the exact one.
func (b *builder) checked(o op.Op, s signedness, x, y parts) (parts, *ssa.Value) {
	if o == op.Mul {
		width := x.bits()
		exact := b.arith(o, b.resize(x, 2*width, s.extend), b.resize(y, 2*width, s.extend))
		result := b.resize(exact, width, s.extend)
		return result, b.compare(op.Ne, exact, b.resize(result, 2*width, s.extend))
	}
	result := b.arith(o, x, y)
	if o == op.Shl {
		return result, b.compare(op.Ne, x, b.arith(s.shiftRight, result, y))
	}
	// A sum is below x, and a difference above it, just when y is negative or it has wrapped.
	low, high := result, x
	if o == op.Sub {
		low, high = x, result
	}
	overflow := b.compare(s.less, low, high)
	if s == signed {
		overflow = b.apply(op.Xor, overflow, b.isNegative(y))
	}
	return result, overflow
}

// limit returns where an operator with first operand x saturates.
func (b *builder) limit(o op.Op, s signedness, x parts) parts {
	switch {
	case s == signed:
		least := b.signBit(x)
		return b.choose(b.isNegative(x), least, b.complement(least))
	case o == op.Sub:
		return b.like(x, 0)
	}
	return b.like(x, -1)
}

// signBit returns an integer as wide as x with only its top bit set.
func (b *builder) signBit(x parts) parts {
	top := x.top().Width
	return append(b.zeros(x[:len(x)-1].types()), b.literal(integer(top), 1<<(top-1)))
}

// funnelShift shifts high and low as one integer, and keeps the half that they move towards.
func (b *builder) funnelShift(left bool, high, low, amount parts) parts {
	width := high.bits()
	switch {
	case len(amount) == 1 && amount[0].Kind == ssa.Const:
		amount = b.like(amount, int(amount[0].Imm%uint64(width)))
	case bits.OnesCount(uint(width)) == 1:
		amount = b.arith(op.And, amount, b.like(amount, width-1))
	default:
		amount = b.arith(op.URem, amount, b.like(amount, width))
	}
	// The other half moves in two steps, so that no shift is by the whole width.
	rest := b.arith(op.Sub, b.like(amount, width-1), amount)
	across := func(o op.Op, x parts) parts {
		if len(rest) == 1 && rest[0].Kind == ssa.Const {
			return b.shiftBy(o, x, int(rest[0].Imm)+1)
		}
		return b.arith(o, b.shiftBy(o, x, 1), rest)
	}
	if left {
		return b.binary(op.Or, b.arith(op.Shl, high, amount), across(op.LShr, low), ssa.Disjoint)
	}
	return b.binary(op.Or, across(op.Shl, high), b.arith(op.LShr, low, amount), ssa.Disjoint)
}

// powerOfTwoWidth rounds a limb's width up to a power of two, of at least 8.
func powerOfTwoWidth(x *ssa.Value) uint8 { return max(8, uint8(1)<<bits.Len8(x.Width-1)) }

// alternating returns the mask of the lower of every two groups of n bits.
func alternating(n uint8) uint64 { return op.Mask(64) / (1<<n + 1) }

// reverse turns round the order of the groups of x, by swapping ever larger neighbours.
func (b *builder) reverse(x parts, group uint8) parts {
	var out parts
	for _, limb := range slices.Backward(x) {
		v := b.fit(limb, powerOfTwoWidth(limb), op.ZExt)
		for n := group; n < v.Width; n *= 2 {
			up := b.with(op.Shl, b.with(op.And, v, alternating(n)), uint64(n))
			down := b.with(op.And, b.with(op.LShr, v, uint64(n)), alternating(n))
			v = b.pure(op.Or, integer(v.Width), ssa.Disjoint, up, down)
		}
		out = append(out, b.field(parts{v}, int(v.Width-limb.Width), limb.Width))
	}
	return b.repack(out, x.types())
}

// countOnes adds ever larger neighbouring groups of bits.
func (b *builder) countOnes(x parts) parts {
	var total *ssa.Value
	for _, limb := range x {
		v := b.fit(limb, powerOfTwoWidth(limb), op.ZExt)
		for n := uint8(1); n < v.Width; n *= 2 {
			v = b.apply(op.Add, b.with(op.And, v, alternating(n)), b.with(op.And, b.with(op.LShr, v, uint64(n)), alternating(n)))
		}
		if total != nil {
			v = b.apply(op.Add, total, b.fit(v, total.Width, op.ZExt))
		}
		total = v
	}
	return b.resize(parts{total}, x.bits(), op.ZExt)
}

// leadingZeros copies the highest one into all bits below it, and counts the others.
func (b *builder) leadingZeros(x parts) parts {
	for n := 1; n < x.bits(); n *= 2 {
		x = b.arith(op.Or, x, b.shiftBy(op.LShr, x, n))
	}
	return b.countOnes(b.complement(x))
}
