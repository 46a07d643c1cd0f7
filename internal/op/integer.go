package op

func add(_ Shape, a, b, _ uint64) uint64  { return a + b }
func sub(_ Shape, a, b, _ uint64) uint64  { return a - b }
func mul(_ Shape, a, b, _ uint64) uint64  { return a * b }
func and(_ Shape, a, b, _ uint64) uint64  { return a & b }
func or(_ Shape, a, b, _ uint64) uint64   { return a | b }
func xor(_ Shape, a, b, _ uint64) uint64  { return a ^ b }
func keep(_ Shape, a, _, _ uint64) uint64 { return a }
func sext(s Shape, a, _, _ uint64) uint64 { return uint64(Signed(a, s.In)) }

// A shift by the width or more shifts every bit out. The amount may have any width.
func shl(_ Shape, a, b, _ uint64) uint64  { return a << b }
func lshr(_ Shape, a, b, _ uint64) uint64 { return a >> b }
func ashr(s Shape, a, b, _ uint64) uint64 { return uint64(Signed(a, s.Out) >> b) }

func eq(_ Shape, a, b, _ uint64) uint64  { return bit(a == b) }
func ne(_ Shape, a, b, _ uint64) uint64  { return bit(a != b) }
func ult(_ Shape, a, b, _ uint64) uint64 { return bit(a < b) }
func ule(_ Shape, a, b, _ uint64) uint64 { return bit(a <= b) }
func slt(s Shape, a, b, _ uint64) uint64 { return bit(Signed(a, s.In) < Signed(b, s.In)) }
func sle(s Shape, a, b, _ uint64) uint64 { return bit(Signed(a, s.In) <= Signed(b, s.In)) }

func choose(_ Shape, a, b, c uint64) uint64 {
	if a != 0 {
		return b
	}
	return c
}

// Division by zero gives what a restoring divider does: all ones, and the dividend as remainder.
func udiv(_ Shape, a, b, _ uint64) uint64 {
	if b == 0 {
		return ^uint64(0)
	}
	return a / b
}

func urem(_ Shape, a, b, _ uint64) uint64 {
	if b == 0 {
		return a
	}
	return a % b
}

// Signed division divides the magnitudes and then restores the sign.
func sdiv(s Shape, a, b, _ uint64) uint64 {
	x, y := Signed(a, s.In), Signed(b, s.In)
	return negateIf((x < 0) != (y < 0), udiv(s, magnitude(x), magnitude(y), 0))
}

func srem(s Shape, a, b, _ uint64) uint64 {
	x, y := Signed(a, s.In), Signed(b, s.In)
	return negateIf(x < 0, urem(s, magnitude(x), magnitude(y), 0))
}

func magnitude(x int64) uint64 { return negateIf(x < 0, uint64(x)) }

func negateIf(negate bool, v uint64) uint64 {
	if negate {
		return -v
	}
	return v
}

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}
