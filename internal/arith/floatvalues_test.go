package arith

import (
	"math/rand/v2"

	"pegasus/internal/op"
)

func readsFloats(o op.Op) bool { return o.IsFloat() && o != op.SToF && o != op.UToF }

func (f format) bias() int { return 1<<(f.exponent-1) - 1 }

// pack clamps the exponent to its field.
func (f format) pack(sign, exponent int, fraction uint64) uint64 {
	exponent = min(max(exponent, 0), 2*f.bias()+1)
	return uint64(sign<<f.exponent|exponent)<<f.fraction | fraction&op.Mask(uint8(f.fraction))
}

// edges holds zeros, infinities, quiet and signalling NaNs, and the ends of the subnormal, normal and integer ranges.
func (f format) edges() (values []uint64) {
	bias := f.bias()
	for _, exponent := range []int{0, 1, bias - 1, bias, bias + 31, bias + 63, 2 * bias, 2*bias + 1} {
		for _, fraction := range []uint64{0, 1, 1 << (f.fraction - 1), ^uint64(0)} {
			values = append(values, f.pack(0, exponent, fraction), f.pack(1, exponent, fraction))
		}
	}
	return values
}

// pattern favours what makes ties, long carries and deep subnormals: few bits, and runs at either end.
func pattern(r *rand.Rand, bits int) uint64 {
	v := r.Uint64() & op.Mask(uint8(bits))
	switch r.IntN(8) {
	case 0:
		v >>= r.IntN(bits + 1)
	case 1, 2:
		v <<= r.IntN(bits + 1)
	case 3:
		v = 1 << r.IntN(bits)
		v |= 1 << r.IntN(bits)
	case 4:
		v = 1<<r.IntN(bits+1) - 1<<r.IntN(bits)
	case 5:
		v |= 1<<r.IntN(bits) - 1
	}
	return v & op.Mask(uint8(bits))
}

// near returns a float whose exponent is within about a significand's width of the given one.
func (f format) near(r *rand.Rand, exponent int) uint64 {
	reach := []int{1, 2, f.fraction + 4}[r.IntN(3)]
	return f.pack(r.IntN(2), exponent+r.IntN(2*reach+1)-reach, pattern(r, f.fraction))
}

// floatOperands draws operands for u, aiming at cancellation, underflow, overflow and the integers' range.
func floatOperands(r *rand.Rand, u Use) (a, b uint64) {
	if !readsFloats(u.Op) {
		return pattern(r, int(u.Shape.In)), 0
	}
	f := formatOf(u.Shape.In)
	bias := f.bias()
	limit := []int{0, 2 * bias}[r.IntN(2)]
	exponent := []int{limit, r.IntN(2 * bias), r.IntN(2 * bias), bias - 2 + r.IntN(68), bias - 127, bias + 127}[r.IntN(6)]
	a = f.near(r, exponent)
	switch {
	case r.IntN(4) == 0:
		return a, f.near(r, r.IntN(2*bias))
	case r.IntN(8) == 0:
		return a, a ^ f.pack(r.IntN(2), 0, pattern(r, 1+r.IntN(f.fraction)))
	case u.Op == op.FMul:
		return a, f.near(r, limit+bias-exponent)
	case u.Op == op.FDiv:
		return a, f.near(r, exponent+bias-limit)
	}
	return a, f.near(r, exponent)
}
