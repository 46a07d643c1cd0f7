package generate

import "fmt"

// A helper is a function that the kernel, or a later helper, may call.
type helper struct {
	name            string
	result, operand scalar
	// restricted says that its two pointers are restrict, and reach half as far. It touches no global.
	restricted bool
	work       int
	// If it has a twin, a call goes through a pointer to one of the two, which the table also holds.
	twin, table string
}

// helperTrips is the most that a helper's count may be.
const helperTrips = 4

func (g *generator) defineHelpers() {
	count := g.between(0, 2)
	if g.theme == language {
		count = g.between(1, 3)
	}
	for range count {
		kind := helper{result: pick(g, scalars), operand: pick(g, scalars), restricted: g.chance(30)}
		h := g.defineHelper(kind)
		if g.theme == language && g.chance(40) {
			h = g.defineChoice(h, g.defineHelper(kind))
		}
		g.helpers = append(g.helpers, h)
	}
}

// defineHelper defines a function of h's type.
func (g *generator) defineHelper(h helper) helper {
	h.name = g.name("helper")
	recursive, callees, activations := g.theme == language && !h.restricted && g.chance(60), []string{h.name}, 1
	if recursive && g.chance(50) {
		callees = append(callees, g.defineRelay(h))
	}
	g.line("%s {", g.signature(h, h.name))
	g.nested(func() {
		length := reach
		if h.restricted {
			g.scope, length = scope{depth: g.depth}, reach/2
		}
		g.arrays = append(g.arrays, array{name: "p", element: g.element, length: length}, array{name: "q", element: g.element, length: length})
		g.ranged = append(g.ranged, newRanged("n", cInt, 0, helperTrips))
		g.variables = append(g.variables, newPlace(h.operand, "x"))
		g.functionBody(g.between(1, 4), func() {
			if recursive {
				activations = g.recurse(h, callees)
			}
		})
	})
	g.line("}\n")
	h.work = g.work * activations
	return h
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
	call := fmt.Sprintf("%s(%s, %s, %v, %v)", g.callee(h), p, q, n, g.value())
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
	g.line("__attribute__((weak)) %v kernel(%v *p, %[2]v *q, const %[2]v *restrict in, %[2]v *restrict out, struct rec *r,", pick(g, scalars), g.element)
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
		if g.theme == memory {
			statements = g.between(1, 4)
		}
		g.functionBody(statements, func() {})
	})
	g.line("}\n")
}

// functionBody starts with opening, and ends with a result that depends on every variable and on the local arrays.
func (g *generator) functionBody(statements int, opening func()) {
	g.statements, g.work, g.runs = statements, 0, 1
	outerArrays := len(g.arrays)
	opening()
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
