package generate

import "fmt"

// assign writes a statement that sets p to v, or combines it with v.
func (g *generator) assign(p place, v expr) {
	switch operator := g.operator(); {
	case g.chance(45):
		g.line("%v = %v;", p, v)
	case mayOverflow(p.expr, operator, v):
		g.line("%v = %v;", p, binary(p.expr, operator, v))
	default:
		g.line("%v %s= %v;", p, operator, v)
	}
}

// observe adds v into a variable, so that it is likely to reach the result.
func (g *generator) observe(v expr) {
	p := pick(g, g.variables)
	g.line("%v = %v;", p, binary(p.expr, oneOf(g, "+", "^"), v))
}

func (g *generator) assignVariable() { g.assign(recent(g, g.variables), g.value()) }

func (g *generator) store() { g.assign(g.inMemory(g.writable()), g.value()) }

func (g *generator) declareVariable() {
	p := newPlace(pick(g, scalars), "%s", g.name("v"))
	g.line("%v %v = %v;", p.typ, p, g.value())
	g.variables = append(g.variables, p)
}

func (g *generator) declareArray() {
	name := g.name("a")
	a := array{name: name, element: oneOf(g, g.element, pick(g, scalars)), length: oneOf(g, 2, 4, 8, reach), owner: name}
	if a.length*g.runs > workLimit/8 {
		return
	}
	g.spend(a.length)
	initial := oneOf(g, "{0}", g.literals(a.element, a.length), fmt.Sprintf("{%v, %v}", g.leaf(), g.leaf()))
	g.line("%v %s[%d] = %s;", a.element, name, a.length, initial)
	g.arrays = append(g.arrays, a)
}

func (g *generator) declareRecord() {
	if len(g.records) == 0 {
		return
	}
	name := g.name("s")
	g.spend(2 * len(g.fields))
	g.line("struct rec %s = %s;", name, g.record())
	g.records = append(g.records, name)
}

func (g *generator) copyRecord() {
	if len(g.records) > 0 {
		g.spend(2 * len(g.fields))
		g.line("%s = %s;", g.record(), g.record())
	}
}

// choosePointer declares a pointer with two possible bases, and may compare it with one of them.
func (g *generator) choosePointer() {
	arrays := g.passable()
	if len(arrays) == 0 {
		return
	}
	a, b, name := pick(g, arrays), pick(g, arrays), g.name("t")
	if g.chance(50) {
		g.line("%v *%s = %s ? %s : %s;", g.element, name, g.condition(1), g.pointerInto(a, reach), g.pointerInto(b, reach))
	} else {
		g.line("%v *%s = %s;", g.element, name, g.pointerInto(a, reach))
		g.line("if (%s) %s = %s;", g.condition(1), name, g.pointerInto(b, reach))
	}
	if g.chance(30) {
		g.observe(expr{fmt.Sprintf("(%s == %s)", name, a.name), cInt, 1})
	}
	g.arrays = append(g.arrays, array{name: name, element: g.element, length: reach, lasting: a.lasting && b.lasting})
}

// moveCursor stores a pointer in a global.
func (g *generator) moveCursor() {
	if arrays := filter(g.passable(), func(a array) bool { return a.lasting }); len(arrays) > 0 {
		g.line("cursor = %s;", g.pointerInto(pick(g, arrays), reach))
	}
}

// viewBytes declares a pointer through which accesses of different widths overlap.
func (g *generator) viewBytes() {
	a, name := pick(g, g.writable()), g.name("b")
	g.line("uint8_t *%s = (uint8_t *)%s;", name, a.name)
	g.arrays = append(g.arrays, array{name: name, element: cByte, length: a.length * a.element.width / 8, owner: a.owner})
}

// accessVolatile has one access in a statement, since C leaves the order of two open.
func (g *generator) accessVolatile() {
	switch {
	case !g.globals:
	case g.chance(50):
		g.line("port = %v;", g.value())
	default:
		g.observe(whole(cUnsigned, "port"))
	}
}

// blockOperation calls memset, memcpy or memmove, on a fixed or a varying number of elements.
func (g *generator) blockOperation() {
	to, from := pick(g, g.writable()), pick(g, g.arrays)
	count := g.upTo(min(to.length, from.length, 8))
	size := min(to.element.width, from.element.width) / 8
	if count.hi*size*g.runs > workLimit/8 {
		return
	}
	g.spend(3 * count.hi * size)
	function, source := "memmove", g.pointerInto(from, max(1, count.hi))
	switch {
	case g.chance(35):
		function, source = "memset", oneOf(g, "0", "0xff", g.leaf().cast(cByte).text)
	case to.owner != "" && from.owner != "" && to.owner != from.owner:
		function = "memcpy"
	}
	g.line("%s(%s, %s, %v * %d);", function, g.pointerInto(to, max(1, count.hi)), source, count, size)
}
