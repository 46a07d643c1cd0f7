package generate

import "fmt"

// counter names a variable that a loop's body sees below n.
func (g *generator) counter(n ranged) ranged {
	return newRanged(g.name("i"), oneOf(g, cInt, cInt, cInt, cUnsigned, cLong, cByte), 0, max(0, n.hi-1))
}

// counted returns a for loop that counts up or down.
func (g *generator) counted() loop { return g.countedTo(g.trips()) }

// countedTo returns such a loop of at most n iterations.
func (g *generator) countedTo(n ranged) loop {
	i := g.counter(n)
	var open string
	switch kind := g.rand.IntN(10); {
	case kind < 2 && i.typ.signed:
		open = fmt.Sprintf("for (%v %v = %v - 1; %[2]v >= 0; %[2]v--)", i.typ, i, n.asInt())
	case kind < 3:
		i = newRanged(i.text, i.typ, 1, max(1, n.hi))
		open = fmt.Sprintf("for (%v %v = %v; %[2]v > 0; --%[2]v)", i.typ, i, n)
	case kind < 4:
		open = fmt.Sprintf("for (%v %v = 0; %[2]v != %v; %[2]v++)", i.typ, i, n)
	case kind < 5:
		i = newRanged(i.text, i.typ, 1, max(1, n.hi))
		open = fmt.Sprintf("for (%v %v = 1; %[2]v <= %v; %[2]v += %[4]d)", i.typ, i, n, g.between(1, 3))
	default:
		open = fmt.Sprintf("for (%v %v = 0; %[2]v < %v; %[2]v++)", i.typ, i, n)
	}
	return loop{open: open, trips: n.hi, counter: i}
}

func (g *generator) forLoop() { g.loop(g.unrolled(10), g.body) }

// alsoWhile returns a second condition for a loop, or nothing.
func (g *generator) alsoWhile(trips int) string {
	if g.chance(50) {
		return ""
	}
	g.spend(8 * trips)
	return fmt.Sprintf(" && !(%s)", g.rarely())
}

// whileLoop may use its counter's last value afterwards.
func (g *generator) whileLoop() {
	n := g.trips()
	i := g.counter(n)
	l := loop{trips: n.hi, counter: i}
	if g.chance(30) {
		g.line("%v %v = %v;", i.typ, i, n)
		l.open = fmt.Sprintf("while (%v-- > 0%s)", i, g.alsoWhile(n.hi))
	} else {
		g.line("%v %v = 0;", i.typ, i)
		l.open, l.step = fmt.Sprintf("while (%v < %v%s)", i, n, g.alsoWhile(n.hi)), i.text+"++"
	}
	g.loop(l, g.body)
	if g.chance(50) {
		g.observe(whole(i.typ, "%v", i))
	}
}

// doLoop writes a loop that tests at the bottom, with do or with goto.
func (g *generator) doLoop() {
	n := g.trips()
	i := g.counter(n)
	g.line("%v %v = 0;", i.typ, i)
	test := fmt.Sprintf("++%v < %v%s", i, n, g.alsoWhile(n.hi))
	l := loop{open: "do", close: fmt.Sprintf(" while (%s);", test), trips: n.hi, counter: i}
	if g.chance(30) {
		label := g.name("again")
		l.open, l.step = label+": for (;;)", fmt.Sprintf("if (%s) goto %s; else break", test, label)
		l.close = ""
	}
	g.loop(l, g.body)
}

// pointerLoop walks a pointer along an array.
func (g *generator) pointerLoop() {
	a := pick(g, g.writable())
	n := g.upTo(min(tripLimit, runLimit/g.runs, a.length-1))
	w := array{name: g.name("w"), element: a.element, length: a.length - n.hi, owner: a.owner}
	start := g.name("f")
	g.line("%v *%s = %s;", a.element, start, a.name)
	g.loop(loop{
		open:    fmt.Sprintf("for (%v *%s = %s; %[2]s %[4]s %[3]s + %[5]v; %[2]s++)", a.element, w.name, start, oneOf(g, "<", "!="), n),
		trips:   n.hi,
		counter: newRanged(fmt.Sprintf("(%s - %s)", w.name, start), cLong, 0, max(0, n.hi-1)),
	}, func() {
		g.arrays = append(g.arrays, w)
		g.assign(newPlace(w.element, "*%s", w.name), g.value())
		g.statement()
	})
}

// listLoop follows the links between records, which may form a ring.
func (g *generator) listLoop() {
	if len(g.records) == 0 {
		return
	}
	n, e := g.upTo(min(recordCount+1, runLimit/g.runs)), g.name("e")
	i := g.counter(n)
	g.line("struct rec *%s = &%s;", e, g.record())
	open := fmt.Sprintf("for (%v %v = 0; %s && %[2]v < %[4]v; %[2]v++, %[3]s = %[3]s->next)", i.typ, i, e, n)
	g.loop(loop{open: open, trips: n.hi, counter: i}, func() {
		g.records = append(g.records, "(*"+e+")")
		f := g.fields[0]
		g.assign(newPlace(f.typ, "%s->%v", e, f), g.value())
		g.statement()
	})
}
