package op

import "math"

// Floats are computed in double precision. For + - * / and sqrt of two singles, rounding that
// result again to single equals rounding the exact one, since 53 >= 2*24 + 2.

func fadd(s Shape, a, b, _ uint64) uint64 { return arithmetic(s, a, b, Float(a, s.In)+Float(b, s.In)) }
func fsub(s Shape, a, b, _ uint64) uint64 { return arithmetic(s, a, b, Float(a, s.In)-Float(b, s.In)) }
func fmul(s Shape, a, b, _ uint64) uint64 { return arithmetic(s, a, b, Float(a, s.In)*Float(b, s.In)) }
func fdiv(s Shape, a, b, _ uint64) uint64 { return arithmetic(s, a, b, Float(a, s.In)/Float(b, s.In)) }

func fsqrt(s Shape, a, _, _ uint64) uint64 { return arithmetic(s, a, a, math.Sqrt(Float(a, s.In))) }

func feq(s Shape, a, b, _ uint64) uint64 { return bit(Float(a, s.In) == Float(b, s.In)) }
func flt(s Shape, a, b, _ uint64) uint64 { return bit(Float(a, s.In) < Float(b, s.In)) }
func fle(s Shape, a, b, _ uint64) uint64 { return bit(Float(a, s.In) <= Float(b, s.In)) }

func funordered(s Shape, a, b, _ uint64) uint64 { return bit(isNaN(a, s.In) || isNaN(b, s.In)) }

// arithmetic rounds r. Its NaNs are x86-64's on every processor: the first NaN operand made
// quiet, or else the negative quiet NaN.
func arithmetic(s Shape, a, b uint64, r float64) uint64 {
	switch {
	case !math.IsNaN(r):
		return FloatBits(r, s.Out)
	case isNaN(a, s.In):
		return a | QuietBit(s.In)
	case isNaN(b, s.In):
		return b | QuietBit(s.In)
	}
	return ^(QuietBit(s.Out) - 1)
}

// ConversionRange is the width of the signed integer through which x86-64 converts a float to an
// integer of the given width. C leaves a float that does not fit undefined; we do as that processor does.
func ConversionRange(width uint8, signed bool) uint8 {
	if width < 32 || width == 32 && signed {
		return 32
	}
	return 64
}

func ftos(s Shape, a, _, _ uint64) uint64 {
	return truncate(Float(a, s.In), ConversionRange(s.Out, true))
}

func ftou(s Shape, a, _, _ uint64) uint64 {
	x := Float(a, s.In)
	if s.Out == 64 && x >= 1<<63 {
		return truncate(x-1<<63, 64) ^ 1<<63
	}
	return truncate(x, ConversionRange(s.Out, false))
}

// truncate gives the most negative integer of the width if x does not fit.
func truncate(x float64, width uint8) uint64 {
	if math.Abs(x) < math.Ldexp(1, int(width)-1) {
		return uint64(int64(x))
	}
	return 1 << (width - 1)
}

func stof(s Shape, a, _, _ uint64) uint64 { return fromInteger(Signed(a, s.In), s.Out) }
func utof(s Shape, a, _, _ uint64) uint64 { return fromInteger(a, s.Out) }

// fromInteger rounds once: by way of a double, a single would be rounded twice.
func fromInteger[T int64 | uint64](x T, width uint8) uint64 {
	if width == 32 {
		return uint64(math.Float32bits(float32(x)))
	}
	return math.Float64bits(float64(x))
}

// fresize converts between single and double. A NaN keeps its sign and its leading payload bits.
func fresize(s Shape, a, _, _ uint64) uint64 {
	switch {
	case !isNaN(a, s.In):
		return FloatBits(Float(a, s.In), s.Out)
	case s.Out == 64:
		return a>>31<<63 | 0xfff<<51 | a&Mask(23)<<29
	}
	return a>>63<<31 | 0x1ff<<22 | a>>29&Mask(23)
}

func isNaN(v uint64, width uint8) bool { return math.IsNaN(Float(v, width)) }

// QuietBit is the bit that makes a NaN quiet.
func QuietBit(width uint8) uint64 {
	if width == 32 {
		return 1 << 22
	}
	return 1 << 51
}

// Float reads the bits of a single (width 32) or a double.
func Float(v uint64, width uint8) float64 {
	if width == 32 {
		return float64(math.Float32frombits(uint32(v)))
	}
	return math.Float64frombits(v)
}

// FloatBits rounds x to a single (width 32) or a double.
func FloatBits(x float64, width uint8) uint64 {
	if width == 32 {
		return uint64(math.Float32bits(float32(x)))
	}
	return math.Float64bits(x)
}
