package generate

import (
	"fmt"
	"math/bits"
)

// An expr is a C expression without side effects, whose value v has -2^bits <= v < 2^bits.
// The bound lets signed arithmetic stay signed wherever it cannot overflow.
type expr struct {
	text string
	typ  scalar
	bits int
}

func (e expr) String() string { return e.text }

// whole returns an expression that may have any value of its type.
func whole(t scalar, format string, args ...any) expr {
	return expr{fmt.Sprintf(format, args...), t, t.bits()}
}

// atMost tightens the bound of e to one that holds before any conversion to unsigned.
func (e expr) atMost(bits int) expr {
	if e.typ.signed {
		e.bits = min(e.bits, bits)
	}
	return e
}

func (e expr) cast(t scalar) expr { return whole(t, "(%v)%v", t, e).atMost(e.bits) }

func number(n int) expr { return expr{fmt.Sprint(n), cInt, bits.Len(uint(max(n, -n)))} }

// masked returns e & mask as an int.
func masked(e expr, mask int) expr {
	return expr{fmt.Sprintf("(int)(%v & %d)", e, mask), cInt, number(mask).bits}
}

// resultBits bounds the exact result of one of + - * & | ^.
func resultBits(a expr, operator string, b expr) int {
	switch operator {
	case "*":
		return a.bits + b.bits + 1
	case "+", "-":
		return max(a.bits, b.bits) + 1
	}
	return max(a.bits, b.bits)
}

func mayOverflow(a expr, operator string, b expr) bool {
	t := common(a.typ, b.typ)
	return t.signed && resultBits(a, operator, b) > t.bits()
}

// binary applies one of + - * & | ^, in an unsigned type if a signed one could overflow.
func binary(a expr, operator string, b expr) expr {
	if mayOverflow(a, operator, b) {
		a = a.cast(common(a.typ, b.typ).unsigned())
	}
	return whole(common(a.typ, b.typ), "(%v %s %v)", a, operator, b).atMost(resultBits(a, operator, b))
}

func choice(condition string, a, b expr) expr {
	return whole(common(a.typ, b.typ), "(%s ? %v : %v)", condition, a, b).atMost(max(a.bits, b.bits))
}

func (g *generator) operator() string {
	return oneOf(g, "+", "+", "+", "-", "-", "*", "^", "^", "&", "|")
}

// value returns an expression of a size that suits a statement.
func (g *generator) value() expr { return g.expression(oneOf(g, 0, 1, 1, 2, 2, 3)) }

func (g *generator) expression(depth int) expr {
	if depth <= 0 {
		return g.leaf()
	}
	g.spend(2)
	a := g.expression(depth - 1)
	switch n := g.rand.IntN(16); {
	case n < 2:
		return a.cast(pick(g, scalars))
	case n < 4:
		return g.shift(a)
	case n < 5:
		return choice(g.condition(depth-2), a, g.expression(depth-2))
	case n < 6:
		return g.unary(a)
	case n < 7:
		return binary(a, g.operator(), expr{"(" + g.condition(depth-2) + ")", cInt, 1})
	case n < 9 && g.divides:
		return g.division(a)
	}
	return binary(a, g.operator(), g.expression(depth-g.between(1, 2)))
}

func (g *generator) leaf() expr {
	switch n := g.rand.IntN(12); {
	case n < 1:
		t := pick(g, scalars)
		return whole(t, "(%v)%s", t, g.literal(t))
	case n < 2:
		return number(g.between(-3, 17))
	}
	return g.unknown()
}

// unknown returns a leaf that is no constant.
func (g *generator) unknown() expr {
	switch n := g.rand.IntN(10); {
	case n < 2:
		return recent(g, g.ranged).expr
	case n < 6:
		return recent(g, g.variables).expr
	}
	return g.inMemory(g.arrays).expr
}

func (g *generator) unary(a expr) expr {
	switch g.rand.IntN(3) {
	case 0:
		return whole(common(a.typ, cInt), "(~%v)", a).atMost(a.bits)
	case 1:
		return binary(number(0), "-", a)
	}
	return masked(a, oneOf(g, 1, 7, 0xff, 0xff0, 0x7fff))
}

func (g *generator) shift(a expr) expr {
	t := common(a.typ, cInt)
	amount := number(oneOf(g, 1, 2, 3, 8, g.between(0, t.width-1)))
	if g.chance(40) {
		amount = masked(g.unknown(), oneOf(g, 3, t.width-1))
	}
	if g.chance(50) {
		return whole(t, "(%v >> %v)", a, amount).atMost(a.bits)
	}
	return whole(t.unsigned(), "(%v << %v)", a.cast(t.unsigned()), amount)
}

// division divides by a constant, or under a guard that rules out 0, and -1 where that could overflow.
func (g *generator) division(a expr) expr {
	operator := oneOf(g, "/", "%")
	divide := func(b expr) expr {
		return whole(common(a.typ, b.typ), "(%v %s %v)", a, operator, b).atMost(a.bits + 1)
	}
	if g.chance(40) {
		return divide(number(oneOf(g, 2, 3, 7, 8, 10, 1000, -4, -5)))
	}
	b := g.unknown()
	guard := fmt.Sprintf("%v != 0", b)
	if t := common(a.typ, b.typ); t.signed && b.typ.signed && a.bits >= t.bits() {
		guard += fmt.Sprintf(" && %v != -1", b)
	}
	return choice(guard, divide(b), g.leaf())
}

func (g *generator) condition(depth int) string {
	g.spend(2)
	switch n := g.rand.IntN(10); {
	case n < 4 && depth > 0:
		return fmt.Sprintf("%s(%s %s %s)", oneOf(g, "", "", "!"), g.condition(depth-1), oneOf(g, "&&", "||"), g.condition(depth-1))
	case n%3 == 0:
		return fmt.Sprintf("(%v & %d)", g.unknown(), oneOf(g, 1, 2, 4, 3))
	}
	return fmt.Sprintf("%v %s %v", g.unknown(), oneOf(g, "<", "<", "<=", ">", ">", ">=", "==", "!="), g.expression(depth-1))
}

// rarely returns a condition that is mostly false.
func (g *generator) rarely() string {
	if r := recent(g, g.ranged); g.chance(30) {
		return fmt.Sprintf("%v == %d", r, g.between(r.lo, r.hi))
	}
	return fmt.Sprintf("(%v & 7) == %d", g.expression(g.between(0, 1)), g.between(0, 7))
}
