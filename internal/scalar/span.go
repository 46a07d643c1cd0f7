package scalar

import (
	"math"
	"math/bits"

	"pegasus/internal/op"
)

// span bounds a value whose bits are read as signed.
type span struct{ low, high int64 }

func whole(width uint8) span {
	high := int64(op.Mask(width) >> 1)
	return span{-high - 1, high}
}

func only(value int64) span { return span{value, value} }

func (s span) union(t span) span { return span{min(s.low, t.low), max(s.high, t.high)} }

// within returns s if a value of the width can hold all of it. Otherwise the value may wrap to anything.
func (s span) within(width uint8) span {
	if all := whole(width); s.low < all.low || s.high > all.high {
		return all
	}
	return s
}

// signedBits returns the width that holds s with a sign.
func (s span) signedBits() uint8 {
	return uint8(bits.Len64(uint64(max(s.high, ^s.low, 0))) + 1)
}

// bits returns the least width that holds s, and whether its top bit is then a sign.
func (s span) bits() (width uint8, signed bool) {
	if s.low < 0 {
		return s.signedBits(), true
	}
	return uint8(max(1, bits.Len64(uint64(s.high)))), false
}

// rounded returns all that needs no more bits than s.
func (s span) rounded() span {
	width, signed := s.bits()
	if signed {
		return whole(width)
	}
	return span{0, int64(op.Mask(width))}
}

// unsigned returns the bounds of a value of the width read as unsigned, which for 64 bits may not fit.
func (s span) unsigned(width uint8) (span, bool) {
	switch {
	case s.low >= 0:
		return s, true
	case width == 64:
		return whole(64), false
	}
	return span{0, int64(op.Mask(width))}, true
}

// corners returns the bounds of f over two spans, given that f is monotone in each operand. It gives up on an overflow.
func corners(s, t span, f func(a, b int64) (int64, bool)) span {
	result := span{math.MaxInt64, math.MinInt64}
	for _, a := range [...]int64{s.low, s.high} {
		for _, b := range [...]int64{t.low, t.high} {
			value, ok := f(a, b)
			if !ok {
				return whole(64)
			}
			result = result.union(only(value))
		}
	}
	return result
}

func add(a, b int64) (int64, bool) { return a + b, a+b < a == (b < 0) }

func subtract(a, b int64) (int64, bool) { return a - b, a-b > a == (b < 0) }

func multiply(a, b int64) (int64, bool) {
	return a * b, a == 0 || a*b/a == b && (a != -1 || b != math.MinInt64)
}

func shiftLeft(a, by int64) (int64, bool) { return a << by, by < 63 && a<<by>>by == a }

func shiftRight(a, by int64) (int64, bool) { return a >> by, true }
