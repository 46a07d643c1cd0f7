package generate

import "fmt"

// A helper is a function that the kernel, or a later helper, may call.
type helper struct {
	name   string
	result scalar
	// restricted says that its two pointers are restrict, and reach half as far. It touches no global.
	restricted bool
	work       int
}

// helperTrips is the most that a helper's count may be.
const helperTrips = 4

func (g *generator) defineHelpers() {
	for range g.between(0, 2) {
		h := helper{name: g.name("helper"), result: pick(g, scalars), restricted: g.chance(30)}
		x, qualifier, length := newPlace(pick(g, scalars), "x"), "", reach
		if h.restricted {
			qualifier, length = "restrict ", reach/2
		}
		g.line("static %v %s(%v *%sp, %[3]v *%[4]sq, int n, %v x) {", h.result, h.name, g.element, qualifier, x.typ)
		g.nested(func() {
			if h.restricted {
				g.scope = scope{depth: g.depth}
			}
			g.arrays = append(g.arrays, array{name: "p", element: g.element, length: length}, array{name: "q", element: g.element, length: length})
			g.ranged = append(g.ranged, newRanged("n", cInt, 0, helperTrips))
			g.variables = append(g.variables, x)
			g.functionBody(g.between(1, 4))
		})
		g.line("}\n")
		h.work = g.work
		g.helpers = append(g.helpers, h)
	}
}

// call passes two pointers that may overlap, or to a restricted helper the two halves of one array.
func (g *generator) call() {
	arrays := g.passable()
	callable := filter(g.helpers, func(h helper) bool { return (g.globals || h.restricted) && h.work*g.runs <= workLimit/2 })
	if len(arrays) == 0 || len(callable) == 0 {
		return
	}
	h, a := pick(g, callable), pick(g, arrays)
	p, q := g.pointerInto(a, reach), g.pointerInto(pick(g, arrays), reach)
	if h.restricted {
		p, q = a.name, fmt.Sprintf("%s + %d", a.name, reach/2)
	}
	if g.chance(50) {
		p, q = q, p
	}
	g.spend(h.work)
	n := g.upTo(helperTrips)
	call := fmt.Sprintf("%s(%s, %s, %v, %v)", h.name, p, q, n, g.value())
	if g.chance(25) {
		// The call happens only if the condition does not settle the answer.
		call = fmt.Sprintf("%s %s %s", g.condition(0), oneOf(g, "&&", "||"), call)
	}
	result := newPlace(h.result, "%s", g.name("v"))
	g.line("%v %v = %s;", result.typ, result, call)
	g.variables = append(g.variables, result)
}

// maxDistance bounds the kernel's argument k, which may have either sign.
const maxDistance = 3

func (g *generator) defineKernel() {
	x, y := newPlace(pick(g, scalars), "x"), newPlace(pick(g, scalars), "y")
	arguments := []array{
		{name: "in", element: g.element, length: reach, readOnly: true, owner: "input"},
		{name: "out", element: g.element, length: reach, owner: "output"},
		{name: "p", element: g.element, length: reach, owner: "pool", lasting: true},
		{name: "q", element: g.element, length: reach, owner: "pool", lasting: true},
	}
	g.line("%v kernel(%v *p, %[2]v *q, const %[2]v *restrict in, %[2]v *restrict out, struct rec *r,", pick(g, scalars), g.element)
	g.line("    int n, int m, int k, %v x, %v y) {", x.typ, y.typ)
	g.nested(func() {
		g.rand.Shuffle(len(arguments), func(i, j int) { arguments[i], arguments[j] = arguments[j], arguments[i] })
		g.arrays = append(g.arrays, arguments[:g.between(2, len(arguments))]...)
		if len(g.records) > 0 {
			g.records = append(g.records, "(*r)")
		}
		g.variables = append(g.variables, x, y)
		g.ranged = append(g.ranged, newRanged("k", cInt, -maxDistance, maxDistance),
			newRanged("m", cInt, 0, helperTrips), newRanged("n", cInt, 0, tripLimit))
		statements := g.between(3, 20)
		if g.focused {
			statements = g.between(1, 4)
		}
		g.functionBody(statements)
	})
	g.line("}\n")
}

// functionBody ends with a result that depends on every variable and on the local arrays.
func (g *generator) functionBody(statements int) {
	g.statements, g.work, g.runs = statements, 0, 1
	outerArrays := len(g.arrays)
	for !g.exhausted() {
		g.statement()
	}
	result := recent(g, g.variables).expr
	for _, v := range g.variables {
		result = binary(result, "+", v.expr)
	}
	for _, a := range g.arrays[outerArrays:] {
		result = binary(result, "^", whole(a.element, "%s[%s]", a.name, g.subscript(a.length)))
	}
	g.line("return %v;", result)
}
