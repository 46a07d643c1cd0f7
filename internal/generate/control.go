package generate

import "slices"

func (g *generator) ifElse() {
	g.line("if (%s) {", g.condition(g.between(0, 2)))
	g.nested(g.body)
	if g.chance(20) && !g.exhausted() {
		g.line("} else if (%s) {", g.condition(1))
		g.nested(g.body)
	}
	if g.chance(50) {
		g.line("} else {")
		g.nested(g.body)
	}
	g.line("}")
}

// switchCases writes cases that may fall through, with the default anywhere or missing.
func (g *generator) switchCases() {
	labels := []string{"default", "case 0", "case 1", "case 2", "case 3", "case 5: case 6"}
	g.rand.Shuffle(len(labels), func(i, j int) { labels[i], labels[j] = labels[j], labels[i] })
	g.line("switch (%v) {", oneOf(g, masked(g.unknown(), 3), masked(g.value(), 7), g.unknown()))
	for _, label := range labels[:g.between(2, 4)] {
		g.line("%s: {", label)
		g.nested(func() {
			g.statement()
			if g.chance(70) {
				g.line("break;")
			}
		})
		g.line("}")
	}
	g.line("}")
}

// earlyExit leaves an iteration, a loop, a nest or the function.
func (g *generator) earlyExit() {
	exit := recent(g, append([]string{"return"}, g.exits...))
	switch {
	case exit != "return":
		g.line("if (%s) %s;", oneOf(g, g.rarely(), g.condition(1)), exit)
	case g.chance(30):
		g.line("if (%s) return %v;", g.rarely(), g.value())
	}
}

// upTo returns a value from 0 to at most limit: one that is in scope, a constant, or new from data.
func (g *generator) upTo(limit int) ranged {
	known := filter(g.ranged, func(r ranged) bool { return r.lo >= 0 && r.hi > 0 && r.hi <= limit })
	switch n := g.rand.IntN(10); {
	case n < 5 && len(known) > 0:
		return pick(g, known)
	case n < 8:
		return constant(max(g.between(0, limit), g.between(0, limit)))
	}
	mask := 1<<(number(limit+1).bits-1) - 1
	r := newRanged(g.name("n"), cInt, 0, mask)
	g.line("int %v = %v;", r, masked(g.unknown(), mask))
	g.ranged = append(g.ranged, r)
	return r
}

// tripLimit is the most iterations of any loop.
const tripLimit = 12

// trips returns a trip count that keeps the nest small.
func (g *generator) trips() ranged { return g.upTo(min(tripLimit, runLimit/g.runs)) }

// A loop is the text around a body, and what the body may use.
type loop struct {
	open, close string
	trips       int
	counter     ranged
	// step is the last statement of the body, which a continue would miss.
	step string
}

func (g *generator) loop(l loop, body func()) {
	label := ""
	g.line("%s {", l.open)
	g.nested(func() {
		g.runs *= max(1, l.trips)
		g.spend(2)
		g.ranged = append(g.ranged, l.counter)
		g.exits = slices.DeleteFunc(slices.Clone(g.exits), func(exit string) bool { return exit == "continue" })
		if g.chance(30) {
			label = g.name("out")
			g.exits = append(g.exits, "goto "+label)
		}
		g.exits = append(g.exits, "break")
		if l.step == "" {
			g.exits = append(g.exits, "continue")
		}
		body()
		if l.step != "" {
			g.line("%s;", l.step)
		}
	})
	g.line("}%s", l.close)
	if label != "" {
		g.line("%s:;", label)
	}
}
