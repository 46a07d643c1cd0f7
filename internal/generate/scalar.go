package generate

import (
	"fmt"
	"strings"
)

// A scalar is an integer type of C.
type scalar struct {
	width  int
	signed bool
}

var (
	cInt      = scalar{32, true}
	cUnsigned = scalar{32, false}
	cByte     = scalar{8, false}
	cLong     = scalar{64, true}
	cWord     = scalar{64, false}

	scalars = []scalar{{8, true}, cByte, {16, true}, {16, false}, cInt, cInt, cUnsigned, cUnsigned, cLong, cWord}
)

func (t scalar) String() string {
	if t.signed {
		return fmt.Sprintf("int%d_t", t.width)
	}
	return fmt.Sprintf("uint%d_t", t.width)
}

// bits is the number of bits of t that are not a sign.
func (t scalar) bits() int {
	if t.signed {
		return t.width - 1
	}
	return t.width
}

func (t scalar) unsigned() scalar { return scalar{t.width, false} }

// common applies C's usual arithmetic conversions.
func common(a, b scalar) scalar {
	t := cInt
	for _, u := range []scalar{a, b} {
		if u.bits() > t.bits() {
			t = u
		}
	}
	return t
}

// literal returns a constant of type t: small, at an edge of the type, or random.
func (g *generator) literal(t scalar) string {
	top := uint64(1) << (t.width - 1)
	mask := top<<1 - 1
	switch g.rand.IntN(8) {
	case 0:
		return fmt.Sprintf("(%v)%#x", t, oneOf(g, top, top-1, mask))
	case 1, 2:
		return fmt.Sprintf("(%v)%#x", t, g.rand.Uint64()&mask)
	}
	if t.signed {
		return fmt.Sprint(g.between(-9, 20))
	}
	return fmt.Sprint(g.between(0, 20))
}

// literals returns an initialiser for n elements.
func (g *generator) literals(t scalar, n int) string {
	values := make([]string, n)
	for i := range values {
		values[i] = g.literal(t)
	}
	return "{" + strings.Join(values, ", ") + "}"
}
