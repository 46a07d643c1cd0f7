package generate

import "fmt"

// views are the types through which an array's bytes are also accessed.
var views = []scalar{cByte, {16, false}, cUnsigned, {64, false}}

// long returns an array with room for a loop to sweep, if there is one.
func (g *generator) long() (a array, ok bool) {
	arrays := filter(g.writable(), func(a array) bool { return a.length >= reach })
	if len(arrays) == 0 {
		return a, false
	}
	return pick(g, arrays), true
}

// at returns the element of a at r plus a small constant, or a fixed one if r ranges too far.
func (g *generator) at(a array, r ranged) place {
	g.spend(4)
	index, ok := g.shifted(r, a.length)
	if !ok {
		index = fmt.Sprint(g.between(0, min(3, a.length-1)))
	}
	return newPlace(a.element, "%s[%s]", a.name, index)
}

// overlapping returns a place that shares bytes with a's elements near r, but has another width or alignment.
func (g *generator) overlapping(a array, r ranged) place {
	t, size := pick(g, views), a.element.width/8
	if t.width < a.element.width {
		// The view's index either keeps pace with the elements or falls behind them.
		ratio := a.element.width / t.width
		view := array{name: fmt.Sprintf("((any_%v *)%s)", t, a.name), element: t, length: a.length * ratio}
		return g.at(view, oneOf(g, r, r.times(ratio), r.times(ratio)))
	}
	offset, ok := g.shifted(r.times(size), a.length*size-t.width/8+1)
	if !ok {
		return g.at(a, r)
	}
	g.spend(3 * t.width / 8)
	return newPlace(t, "(*(odd_%v *)((char *)%s + (%s)))", t, a.name, offset)
}

// lookAlike returns a place near a[r] that an analysis could mistake for an ordinary element.
func (g *generator) lookAlike(a array, r ranged) place {
	switch g.rand.IntN(5) {
	case 0, 1:
		return g.overlapping(a, r)
	case 2:
		return newPlace(a.element, "(*(volatile %v *)&%v)", a.element, g.at(a, r))
	case 3:
		return g.at(pick(g, g.writable()), r)
	}
	return g.inMemory(g.writable())
}

// fromData returns a value from 0 to mask that is loaded.
func (g *generator) fromData(mask int) ranged {
	return ranged{masked(g.inMemory(g.arrays).expr, mask), 0, mask}
}

// guards declares two conditions, and returns some that imply, exclude or cover each other.
// The empty one is true.
func (g *generator) guards() []string {
	if g.chance(35) {
		return []string{""}
	}
	c, d := g.name("c"), g.name("c")
	g.line("_Bool %s = %s, %s = %s;", c, g.condition(0), d, g.condition(g.between(0, 1)))
	return []string{"", "", "", c, c, "!" + c, d, c + " && " + d, c + " || " + d}
}

// guarded runs write under the guard, in a block of its own.
func (g *generator) guarded(guard string, write func()) {
	if guard == "" {
		write()
		return
	}
	g.line("if (%s) {", guard)
	g.nested(write)
	g.line("}")
}

// small returns an operand that is seldom a load, so that it seldom adds a dependence.
func (g *generator) small() expr {
	return oneOf(g, recent(g, g.variables).expr, recent(g, g.ranged).expr, number(g.between(1, 9)), g.leaf())
}

// accesses loads and stores the places that next gives, under related conditions and between early exits.
// A statement names one place at most, since C leaves the order of two volatile accesses open.
func (g *generator) accesses(count int, next func() place) {
	guards := g.guards()
	for range count {
		g.guarded(pick(g, guards), func() { g.access(next) })
		switch n := g.rand.IntN(100); {
		case n < 10:
			g.earlyExit()
		case n < 14 && !g.exhausted():
			g.statement()
		}
	}
}

func (g *generator) access(next func() place) {
	p := next()
	switch n := g.rand.IntN(10); {
	case n < 3:
		g.observe(p.expr)
	case n < 5:
		g.line("%v = %v;", p, g.small())
	case n < 6:
		g.assign(p, g.small())
	default:
		// A product makes the store late, so that a missing edge shows.
		v := newPlace(p.typ, "%s", g.name("v"))
		g.line("%v %v = %v;", v.typ, v, p)
		g.line("%v = %v;", next(), binary(binary(v.expr, oneOf(g, "*", "+", "^"), g.small()), "+", number(1)))
	}
}

// mostly returns a source of places: usual ones, and in some programs a few odd ones among them.
func (g *generator) mostly(usual, odd func() place) func() place {
	share := oneOf(g, 0, 0, 15, 35)
	return func() place {
		if g.chance(share) {
			return odd()
		}
		return usual()
	}
}

// cell returns a source of one element of a, and of places that may or may not be the same.
func (g *generator) cell(a array) func() place {
	index := oneOf(g, constant(0), pick(g, g.ranged))
	p := g.at(a, index)
	if g.globals && g.chance(15) {
		p = g.inMemory(g.writable())
	}
	return g.mostly(func() place { return p }, func() place { return g.lookAlike(a, index) })
}

// repeatAccess loads and stores one address several times.
func (g *generator) repeatAccess() { g.accesses(g.between(2, 6), g.cell(pick(g, g.writable()))) }
