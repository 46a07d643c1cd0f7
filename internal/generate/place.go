package generate

import (
	"fmt"
	"strings"
)

// A place is an expression that can be assigned.
type place struct{ expr }

func newPlace(t scalar, format string, args ...any) place { return place{whole(t, format, args...)} }

// A ranged is a value from lo to hi that no statement assigns.
type ranged struct {
	expr
	lo, hi int
}

func newRanged(text string, t scalar, lo, hi int) ranged {
	return ranged{expr{text, t, number(max(-lo, hi)).bits}, lo, hi}
}

func constant(n int) ranged { return ranged{number(n), n, n} }

// asInt converts the one type whose arithmetic would wrap in the middle of a subscript.
func (r ranged) asInt() ranged {
	if r.typ == cUnsigned {
		r.expr = r.cast(cInt)
	}
	return r
}

// factor returns r as an operand of a product.
func (r ranged) factor() string {
	if strings.Contains(r.text, " + ") {
		return "(" + r.asInt().text + ")"
	}
	return r.asInt().text
}

func (r ranged) times(n int) ranged {
	return newRanged(fmt.Sprintf("%d * %v", n, r.factor()), cLong, min(n*r.lo, n*r.hi), max(n*r.lo, n*r.hi))
}

func (r ranged) plus(s ranged) ranged {
	return newRanged(fmt.Sprintf("%v + %v", r.asInt(), s.asInt()), cLong, r.lo+s.lo, r.hi+s.hi)
}

// An array is an array, or a pointer to at least so many elements.
type array struct {
	name     string
	element  scalar
	length   int
	readOnly bool
	// Arrays with different owners do not overlap. One without an owner may overlap any other.
	owner string
	// lasting says that a pointer to it may be kept in a global.
	lasting bool
}

const (
	// reach is the number of elements behind a pointer that may be passed on.
	reach = 24
	// poolLength leaves such pointers room to overlap at an offset.
	poolLength = reach + 8
	// recordCount is the length of the global array of records.
	recordCount = 4
)

func (g *generator) writable() []array {
	return filter(g.arrays, func(a array) bool { return !a.readOnly })
}

// passable returns the arrays that a pointer to the program's element type may point to.
func (g *generator) passable() []array {
	return filter(g.writable(), func(a array) bool { return a.element == g.element && a.length >= reach })
}

// pointerInto returns a pointer with at least the given number of a's elements behind it.
func (g *generator) pointerInto(a array, length int) string {
	if a.length == length || g.chance(50) {
		return a.name
	}
	return fmt.Sprintf("&%s[%s]", a.name, g.subscript(a.length-length+1))
}

// inMemory returns an element of one of the arrays, or a field of a record.
func (g *generator) inMemory(arrays []array) place {
	g.spend(3)
	if len(g.records) > 0 && g.chance(15) {
		f := pick(g, g.fields)
		return newPlace(f.typ, "%s.%s", g.record(), strings.Replace(f.text, "[]", "["+g.subscript(fieldLength)+"]", 1))
	}
	a := recent(g, arrays)
	return newPlace(a.element, "%s[%s]", a.name, g.subscript(a.length))
}

func (g *generator) record() string {
	if g.globals && g.chance(40) {
		return fmt.Sprintf("recs[%s]", g.subscript(recordCount))
	}
	return recent(g, g.records)
}

// subscript returns an index below length: affine, constant, or taken from data.
func (g *generator) subscript(length int) string {
	if g.chance(65) {
		if text, ok := g.shifted(g.affine(), length); ok {
			return text
		}
	}
	if g.chance(50) {
		return fmt.Sprint(g.between(0, min(3, length-1)))
	}
	mask := 1<<(number(length).bits-1) - 1
	return masked(g.unknown(), mask>>g.between(0, 1)).text
}

func (g *generator) affine() ranged {
	r := recent(g, g.ranged)
	switch g.rand.IntN(8) {
	case 0:
		return r.times(oneOf(g, -1, 2))
	case 1:
		return r.plus(pick(g, g.ranged))
	case 2:
		return pick(g, g.ranged).times(oneOf(g, -1, 2, 4)).plus(r)
	}
	return r
}

// shifted adds a constant that brings r below length. It is near the least that will do,
// so that different subscripts meet.
func (g *generator) shifted(r ranged, length int) (text string, ok bool) {
	least, most := -r.lo, length-1-r.hi
	if least > most {
		return "", false
	}
	switch offset := min(least+oneOf(g, 0, 0, 1, 1, 2, 3, 5), most); {
	case offset < 0:
		return fmt.Sprintf("%v - %d", r, -offset), true
	case offset > 0:
		return fmt.Sprintf("%v + %d", r, offset), true
	}
	return r.text, true
}
