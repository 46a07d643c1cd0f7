package frontend

import (
	"math"
	"slices"
	"strings"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

func floating(width uint8) ssa.Type { return ssa.Type{Width: width, Class: ssa.Float} }

// fractionBits returns the width of the fraction of a single or a double.
func fractionBits(width uint8) uint64 {
	if width == 32 {
		return 23
	}
	return 52
}

func (b *builder) float(o op.Op, args ...*ssa.Value) *ssa.Value {
	return b.pure(o, floating(args[0].Width), 0, args...)
}

// signOp applies a bitwise operator to the part of x that holds the sign.
func (b *builder) signOp(o op.Op, x, mask parts) parts {
	return slices.Concat(x[:len(x)-1], parts{b.pure(o, x.top().Type, 0, x.top(), mask.top())})
}

func (b *builder) floatMagnitude(x parts) parts {
	return b.signOp(op.And, x, b.complement(b.signBit(x)))
}

// opposites gives, for each predicate that is true of NaNs, the one that is its negation.
var opposites = map[enum.FPred]enum.FPred{
	enum.FPredUEQ: enum.FPredONE, enum.FPredUNE: enum.FPredOEQ, enum.FPredULT: enum.FPredOGE, enum.FPredULE: enum.FPredOGT,
	enum.FPredUGT: enum.FPredOLE, enum.FPredUGE: enum.FPredOLT, enum.FPredTrue: enum.FPredFalse,
}

func (b *builder) compareFloats(pred enum.FPred, x, y *ssa.Value) *ssa.Value {
	switch pred {
	case enum.FPredFalse:
		return b.literal(integer(1), 0)
	case enum.FPredOEQ:
		return b.apply(op.FEq, x, y)
	case enum.FPredOLT:
		return b.apply(op.FLT, x, y)
	case enum.FPredOLE:
		return b.apply(op.FLE, x, y)
	case enum.FPredOGT:
		return b.apply(op.FLT, y, x)
	case enum.FPredOGE:
		return b.apply(op.FLE, y, x)
	case enum.FPredONE:
		return b.apply(op.Or, b.apply(op.FLT, x, y), b.apply(op.FLT, y, x))
	case enum.FPredUNO:
		return b.apply(op.FUnordered, x, y)
	case enum.FPredORD:
		return b.not(b.apply(op.FUnordered, x, y))
	}
	return b.not(b.compareFloats(opposites[pred], x, y))
}

// floatToInteger converts to more than 64 bits by shifting the significand into place.
func (b *builder) floatToInteger(o op.Op, x *ssa.Value, width int) parts {
	if width <= 64 {
		return parts{b.pure(o, integer(uint8(width)), 0, x)}
	}
	if x.Width == 32 {
		x = b.pure(op.FResize, floating(64), 0, x)
	}
	const integral = 1023 + 52 // the exponent at which the last place is 1
	exponent := b.with(op.And, b.with(op.LShr, x, 52), 0x7ff)
	significand := b.with(op.Or, b.with(op.And, x, op.Mask(52)), 1<<52)
	small := b.resize(parts{b.apply(op.LShr, significand, b.apply(op.Sub, b.word(integral), exponent))}, width, op.ZExt)
	large := b.shiftWide(op.Shl, b.resize(parts{significand}, width, op.ZExt), b.with(op.Sub, exponent, integral))
	return b.negateIf(b.isNegative(parts{x}), b.choose(b.with(op.ULT, exponent, integral), small, large))
}

// integerToFloat converts from more than 64 bits by rounding the leading 64, with the last of them
// set if any later bit is, and then scaling.
func (b *builder) integerToFloat(o op.Op, x parts, width uint8) *ssa.Value {
	t := floating(width)
	if len(x) == 1 {
		return b.pure(o, t, 0, x[0])
	}
	if o == op.SToF {
		result := parts{b.integerToFloat(op.UToF, b.magnitude(x), width)}
		return b.choose(b.isNegative(x), b.signOp(op.Xor, result, b.signBit(result)), result)[0]
	}
	excess := b.apply(op.Sub, b.word(uint64(x[1:].bits())), b.fit(b.leadingZeros(x[1:])[0], 64, op.ZExt))
	leading := b.shiftWide(op.LShr, x, excess)
	inexact := b.compare(op.Ne, x, b.shiftWide(op.Shl, leading, excess))
	rounded := b.pure(op.UToF, t, 0, b.apply(op.Or, leading[0], b.fit(inexact, 64, op.ZExt)))
	bias := op.FloatBits(1, width) >> fractionBits(width)
	exponent := b.choose(b.with(op.ULT, excess, bias), parts{b.with(op.Add, excess, bias)}, parts{b.word(2 * bias)})[0]
	return b.float(op.FMul, rounded, b.fit(b.with(op.Shl, exponent, fractionBits(width)), width, op.ZExt))
}

// mathNames are the intrinsics that are functions of libm.
var mathNames = strings.Fields(`sin cos tan asin acos atan atan2 sinh cosh tanh exp exp2 exp10 log log2 log10 pow fma ldexp
	floor ceil trunc rint nearbyint round roundeven lrint llrint lround llround`)

// floatIntrinsic returns the expansion of the intrinsic called name, or nil.
func (l *lowerer) floatIntrinsic(name string, result types.Type) laneFunc {
	switch name {
	case "sqrt":
		return func(a []parts) parts { return parts{l.float(op.FSqrt, a[0][0])} }
	case "fmuladd":
		return func(a []parts) parts { return parts{l.float(op.FAdd, l.float(op.FMul, a[0][0], a[1][0]), a[2][0])} }
	case "fabs":
		return func(a []parts) parts { return l.floatMagnitude(a[0]) }
	case "copysign":
		return func(a []parts) parts {
			return l.signOp(op.Or, l.floatMagnitude(a[0]), l.signOp(op.And, a[1], l.signBit(a[1])))
		}
	case "is.fpclass":
		return func(a []parts) parts { return parts{l.inClasses(a[0][0], a[1][0].Imm)} }
	case "minnum", "maxnum", "minimumnum", "maximumnum":
		return func(a []parts) parts { return l.mathCall("f"+name[:3], a, a[0].types()) }
	case "powi":
		return func(a []parts) parts {
			return l.mathCall("pow", []parts{a[0], {l.integerToFloat(op.SToF, a[1], a[0][0].Width)}}, a[0].types())
		}
	case "sincos":
		return func(a []parts) parts {
			return append(l.mathCall("sin", a, a[0].types()), l.mathCall("cos", a, a[0].types())...)
		}
	case "frexp", "modf":
		return func(a []parts) parts {
			second := place{address: l.temporary(), align: 8}
			first := l.mathCall(name, []parts{a[0], {second.address}}, a[0].types())
			return append(first, l.load(laneType(result.(*types.StructType).Fields[1]), second)...)
		}
	}
	if !slices.Contains(mathNames, name) {
		return nil
	}
	return func(a []parts) parts { return l.mathCall(name, a, scalarParts(laneType(result))) }
}

// inClasses tests x against the mask of llvm.is.fpclass. Each class is a range of bit patterns.
func (b *builder) inClasses(x *ssa.Value, mask uint64) *ssa.Value {
	normal, infinity := uint64(1)<<fractionBits(x.Width), op.FloatBits(math.Inf(1), x.Width)
	quiet, sign := infinity+normal/2, uint64(1)<<(x.Width-1)
	classes := []struct{ positive, negative, from, to uint64 }{
		{1 << 6, 1 << 5, 0, 1}, {1 << 7, 1 << 4, 1, normal}, {1 << 8, 1 << 3, normal, infinity},
		{1 << 9, 1 << 2, infinity, infinity + 1}, {1 << 0, 1 << 0, infinity + 1, quiet}, {1 << 1, 1 << 1, quiet, sign},
	}
	found := b.literal(integer(1), 0)
	for _, c := range classes {
		bits, from := x, c.from
		switch positive, negative := mask&c.positive != 0, mask&c.negative != 0; {
		case positive && negative:
			bits = b.with(op.And, x, sign-1)
		case negative:
			from += sign
		case !positive:
			continue
		}
		found = b.apply(op.Or, found, b.with(op.ULT, b.with(op.Sub, bits, from), c.to-c.from))
	}
	return found
}
