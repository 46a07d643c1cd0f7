package generate

import "fmt"

// The loops here are aimed at dependence analysis and at the rewrites that reach across iterations.
// Each draws the shape that an optimisation wants, or one that just misses it.

// stream returns a source of elements of a that move with i, at distances of one kind:
// constant, symbolic, taken from data, or changing because the strides differ.
func (g *generator) stream(a array, i ranged) func() place {
	base := i
	if stride := oneOf(g, 1, 1, 1, -1, 2, -2, 3); stride != 1 && max(stride, -stride)*(i.hi-i.lo) < a.length {
		base = i.times(stride)
	}
	symbol := pick(g, g.ranged)
	other := oneOf(g,
		func() ranged { return base },
		func() ranged { return base },
		func() ranged { return base },
		func() ranged { return base.plus(symbol) },
		func() ranged { return base.plus(pick(g, g.ranged[:min(3, len(g.ranged))])) },
		func() ranged { return base.plus(g.fromData(3)) },
		func() ranged { return i.times(oneOf(g, 1, -1, 2)) })
	return g.mostly(
		func() place { return g.at(a, oneOf(g, base, other())) },
		func() place { return g.lookAlike(a, base) })
}

// sweep writes a loop whose accesses meet those of earlier or later iterations, in one array or two.
func (g *generator) sweep(a array, l loop) {
	g.loop(l, func() {
		first := g.stream(a, l.counter)
		second := first
		if b, _ := g.long(); g.chance(35) {
			second = g.stream(b, l.counter)
		}
		g.accesses(g.between(2, 4), func() place { return oneOf(g, first, first, second)() })
	})
}

func (g *generator) dependenceLoop() {
	if a, ok := g.long(); ok {
		g.sweep(a, g.counted())
	}
}

// reenteredLoop enters a sweep many times, each for a number of iterations of its own.
func (g *generator) reenteredLoop() {
	a, ok := g.long()
	const mask = 7
	if !ok || g.runs*mask*2 > runLimit {
		return
	}
	outer := g.countedTo(g.upTo(runLimit / mask / g.runs))
	g.loop(outer, func() {
		n := outer.counter
		if g.chance(70) {
			n = newRanged(g.name("n"), cInt, 0, mask)
			g.line("int %v = %v;", n, masked(g.at(pick(g, g.arrays), outer.counter).expr, mask))
		}
		g.sweep(a, g.countedTo(n))
		if g.chance(40) {
			g.access(g.stream(a, outer.counter))
		}
	})
}

// carriedLoop loads in each iteration what the one before stored or loaded.
func (g *generator) carriedLoop() {
	a, ok := g.long()
	if !ok {
		return
	}
	l := g.counted()
	g.loop(l, func() {
		element := func() place { return newPlace(a.element, "%s[%v + %d]", a.name, l.counter, oneOf(g, 0, 0, 1, 1, 1, 2)) }
		g.accesses(g.between(1, 3), g.mostly(element, func() place { return g.lookAlike(a, l.counter) }))
	})
}

// cellLoop reads or updates a fixed address in a loop or a nest, beside a stream that may cross it.
func (g *generator) cellLoop() {
	a := pick(g, g.writable())
	cell, readOnly, l := g.cell(a), g.chance(30), g.counted()
	touch := func() {
		if readOnly {
			g.guarded(pick(g, g.guards()), func() { g.observe(cell().expr) })
		} else {
			g.accesses(g.between(1, 3), cell)
		}
	}
	if g.chance(30) {
		g.access(cell)
	}
	g.loop(l, func() {
		touch()
		if g.chance(50) {
			g.accesses(1, g.stream(oneOf(g, a, pick(g, g.writable())), l.counter))
		}
		if g.chance(25) {
			g.loop(g.counted(), touch)
		}
	})
	if g.chance(30) {
		g.access(cell)
	}
}

// gridLoops sweeps rows and columns, so that either loop may carry a dependence. Under a flat
// subscript a row may be longer than its pitch, and run into the next.
func (g *generator) gridLoops() {
	a, ok := g.long()
	const rows, columns = 3, 4
	if !ok || g.runs*rows*columns > runLimit {
		return
	}
	across, down := g.countedTo(g.upTo(columns)), g.countedTo(g.upTo(rows))
	i, j, pitch := down.counter, across.counter, oneOf(g, 2, 3, 4, 5)
	flat := func() place { return g.at(a, i.times(pitch).plus(j)) }
	subscripted := func() place {
		const width = reach / (rows + 1)
		row, _ := g.shifted(i, rows+1)
		column, _ := g.shifted(j, width)
		return newPlace(a.element, "((%v (*)[%d])%s)[%s][%s]", a.element, width, a.name, row, column)
	}
	width := g.upTo(columns)
	symbolic := func() place {
		return g.at(a, newRanged(fmt.Sprintf("%v * %v", i.asInt(), width.asInt()), cLong, 0, i.hi*width.hi).plus(j))
	}
	next := g.mostly(oneOf(g, flat, flat, subscripted, subscripted, symbolic), func() place { return g.lookAlike(a, oneOf(g, i, j)) })
	outer, inner := down, across
	if g.chance(35) {
		outer, inner = across, down
	}
	g.loop(outer, func() { g.loop(inner, func() { g.accesses(g.between(1, 3), next) }) })
}

// walkingLoop moves a pointer by steps known at run time: all one way, or some of them zero or backwards.
func (g *generator) walkingLoop() {
	a, ok := g.long()
	if !ok {
		return
	}
	one := constant(1)
	step := oneOf(g, g.fromData(1).plus(one), g.fromData(1).plus(one), g.fromData(1), g.fromData(3).plus(constant(-1)), pick(g, g.ranged))
	const ahead = 2 // elements that are accessed from the pointer on
	back, forth := max(0, -step.lo), max(0, step.hi)
	l := g.countedTo(g.upTo(min(tripLimit, runLimit/g.runs, max(1, (a.length-ahead)/max(1, back+forth)))))
	if l.trips*(back+forth)+ahead > a.length {
		return
	}
	w := array{name: g.name("w"), element: a.element, length: oneOf(g, 1, 1, ahead)}
	start, move := l.trips*back, "+="
	if g.chance(30) {
		start, move = l.trips*forth, "-="
	}
	g.line("%v *%s = %s + %d;", a.element, w.name, a.name, start)
	l.step = oneOf(g, "", "", "", "if ("+g.condition(0)+") ") + fmt.Sprintf("%s %s %v", w.name, move, step)
	g.loop(l, func() {
		g.accesses(g.between(1, 3), g.mostly(
			func() place { return g.at(w, constant(0)) },
			func() place { return g.lookAlike(a, l.counter) }))
	})
}

// histogramLoop updates bins that data chooses, among few enough that they collide.
func (g *generator) histogramLoop() {
	bins, ok := g.long()
	if !ok {
		return
	}
	l := g.counted()
	g.loop(l, func() {
		key := func() ranged {
			mask := oneOf(g, 1, 3, 7)
			h := newRanged(g.name("h"), cInt, 0, mask)
			g.line("int %v = %v;", h, masked(g.at(pick(g, g.arrays), l.counter).expr, mask))
			return h
		}
		first, second := key(), key()
		g.accesses(g.between(1, 3), g.mostly(
			func() place { return newPlace(bins.element, "%s[%v]", bins.name, oneOf(g, first, first, second)) },
			func() place { return g.lookAlike(bins, first) }))
	})
}

// ringLength is the length of the global that any byte, plus a small constant, may index.
const ringLength = 260

// wrappingLoop has a narrow or unsigned induction variable that wraps, so that addresses come round again.
func (g *generator) wrappingLoop() {
	a, ok := g.long()
	if !ok || !g.globals {
		return
	}
	u, l := g.name("u"), g.counted()
	step := oneOf(g, 1, -1, 64, 128, 85, 127)
	forms := []struct {
		typ, start string
		step       int
		array      string
		subscript  string // of the variable and a small constant
	}{
		{"uint8_t", oneOf(g, "250", "3", g.small().text), step, "ring", "(uint8_t)(%s + %d)"},
		{"uint8_t", oneOf(g, "250", "3", g.small().text), step, "ring", "%s + %d"},
		{"int8_t", oneOf(g, "122", "-125"), step, "(ring + 128)", "(int8_t)(%s + %d)"},
		{"uint16_t", "65533", 1, a.name, "(uint16_t)(%s + 3) + %d"},
		{"uint32_t", "-3", 1, a.name, "%s + 3 + %d"},
		{"uint32_t", "0", 1 << 30, a.name, "(%s >> 30) + %d"},
		{"uint32_t", "0", 1<<31 + 1, a.name, "%s * 2 / 2 + %d"},
		{"uint32_t", g.small().text, 1, a.name, "(%s + %d) & 3"},
	}
	f, element := pick(g, forms), a.element
	if f.array != a.name {
		element = g.element
	}
	g.line("%s %s = %s;", f.typ, u, f.start)
	l.step = fmt.Sprintf("%s += %d", u, f.step)
	g.loop(l, func() {
		g.accesses(g.between(1, 3), func() place {
			return newPlace(element, "%s[%s]", f.array, fmt.Sprintf(f.subscript, u, oneOf(g, 0, 0, 1, 2, 3)))
		})
	})
}
