package generate

import "fmt"

// The loops here are aimed at lanes: their reductions, and the pragmas that ask for them or promise independence.

// unrolled returns a for loop, after writing a pragma for some.
func (g *generator) unrolled(percent int) loop {
	l := g.counted()
	if g.chance(percent) {
		g.line("#pragma %s", oneOf(g, "unroll", "unroll 2", "unroll 3", "unroll 4", "nounroll"))
	}
	return l
}

// term returns what an iteration brings to a reduction.
func (g *generator) term(i ranged) expr {
	element := g.at(pick(g, g.arrays), i).expr
	return oneOf(g, element, element, binary(element, g.operator(), g.small()), i.expr)
}

// reductionLoop joins terms in a variable, which some iterations skip and some loops also read.
func (g *generator) reductionLoop() {
	total := newPlace(pick(g, scalars), "%s", g.name("v"))
	g.line("%v %v = %v;", total.typ, total, g.leaf())
	operator := oneOf(g, "+", "+", "-", "*", "&", "|", "^", "<", ">", "<=", ">=", "<", ">")
	l := g.unrolled(60)
	g.loop(l, func() {
		for range oneOf(g, 1, 1, 1, 2) {
			g.guarded(oneOf(g, "", "", g.condition(0)), func() { g.reduce(total, operator, g.term(l.counter)) })
		}
		if g.chance(15) {
			g.assign(g.at(pick(g, g.writable()), l.counter), total.expr)
		}
	})
	g.variables = append(g.variables, total)
}

// reduce takes a comparison for a minimum or a maximum, whose term may have another type than the total.
func (g *generator) reduce(total place, operator string, term expr) {
	a, b := total.expr, oneOf(g, term, term.cast(total.typ), term.cast(total.typ))
	if operator != "-" && g.chance(50) {
		a, b = b, a
	}
	switch {
	case operator[0] != '<' && operator[0] != '>':
		g.line("%v = %v;", total, binary(a, operator, b))
	case g.chance(50):
		g.line("%v = %v %s %v ? %[2]v : %[4]v;", total, a, operator, b)
	default:
		g.line("if (%v %s %v) %v = %v;", a, operator, b, total, oneOf(g, a, b, term))
	}
}

// floatLoop carries a floating-point value through iterations that may leave it alone, but for the sign of a zero.
func (g *generator) floatLoop() {
	name, width := g.name("f"), oneOf(g, 32, 64)
	typ := floatTypes[width]
	g.line("%s %s = %s;", typ, name, oneOf(g, "0", "-0.0", "1", g.floatValue(typ, 0)))
	l := g.unrolled(30)
	g.loop(l, func() {
		operator, term := oneOf(g, "+", "+", "-", "*"), fmt.Sprintf("(%s)%v / 4", typ, g.term(l.counter))
		if g.chance(50) {
			g.line("if (%s) %s %s= %s;", g.condition(0), name, operator, term)
		} else {
			g.line("%s %s= (%s) ? %s : (%s)%s;", name, operator, g.condition(0), term, typ, oneOf(g, "0", "-0.0", "1"))
		}
	})
	g.observeBits(name, width)
}

// promisedLoop gives each iteration an element of its own, in an order that no analysis follows.
func (g *generator) promisedLoop() {
	a, ok := g.long()
	if !ok {
		return
	}
	l, shift := g.counted(), g.name("n")
	g.line("int %s = %v;", shift, masked(g.unknown(), 15))
	g.line("#pragma %s", oneOf(g, "omp simd", "clang loop vectorize(assume_safety)"))
	g.loop(l, func() {
		own := newPlace(a.element, "%s[(%v * %d + %s) & 15]", a.name, l.counter, oneOf(g, 1, 3, 7), shift)
		for range g.between(1, 2) {
			g.assign(own, binary(oneOf(g, own.expr, l.counter.expr), g.operator(), recent(g, g.ranged).expr))
		}
	})
	if g.chance(50) {
		g.access(g.cell(a))
	}
}
