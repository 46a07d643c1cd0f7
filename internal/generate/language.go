package generate

import "fmt"

// irreducibleLoop writes a loop that can also be entered in its middle.
func (g *generator) irreducibleLoop() {
	n, label := g.trips(), g.name("side")
	i := g.counter(n)
	g.line("%v %v = 0;", i.typ, i)
	g.line("if (%s) goto %s;", g.condition(1), label)
	g.loop(loop{open: "do", close: fmt.Sprintf(" while (++%v < %v);", i, n), trips: n.hi, counter: i}, func() {
		for _, open := range []string{"{", label + ": {"} {
			g.line("%s", open)
			g.nested(g.statement)
			g.line("}")
		}
	})
}

// declareVaryingArray declares an array whose size is known only at run time.
func (g *generator) declareVaryingArray() {
	name := g.name("a")
	a := array{name: name, element: oneOf(g, g.element, pick(g, scalars)), length: oneOf(g, 2, 4, reach), owner: name}
	if a.length*g.runs > workLimit/16 {
		return
	}
	g.spend(3 * a.length)
	length := fmt.Sprintf("%d + %v", a.length, masked(g.unknown(), 3))
	if g.chance(70) {
		g.line("%v %s[%s];", a.element, name, length)
	} else {
		g.line("%v *%s = __builtin_alloca((%s) * sizeof(%[1]v));", a.element, name, length)
	}
	g.line("for (unsigned i = 0; i < %d; i++) %s[i] = %v + i;", a.length, name, g.leaf().cast(cWord))
	g.arrays = append(g.arrays, a)
}

// bitFields is the number of members of the global flags.
const bitFields = 4

func (g *generator) declareBitFields() {
	members := ""
	for i := range bitFields {
		t := pick(g, scalars)
		members += fmt.Sprintf("%v f%d : %d; ", t, i, g.between(1, t.width))
	}
	g.line("struct %s{ %s} flags;", oneOf(g, "", "__attribute__((packed)) "), members)
}

// accessBitFields casts what it reads, since compilers differ on the type of a wide field.
func (g *generator) accessBitFields() {
	if g.globals {
		g.spend(8)
		g.line("flags.f%d = %v;", g.rand.IntN(bitFields), g.value())
		g.observe(whole(cWord, "(uint64_t)flags.f%d", g.rand.IntN(bitFields)))
	}
}

// wideArithmetic computes in 128 bits.
func (g *generator) wideArithmetic() {
	operand := func() string {
		return fmt.Sprintf("((unsigned __int128)%v << %d)", g.unknown(), oneOf(g, 0, 0, 1, 40, 64, 100))
	}
	g.spend(30)
	wide := fmt.Sprintf("(%s__int128)(%s %s %s)", oneOf(g, "", "unsigned "), operand(), g.operator(), operand())
	if g.chance(25) {
		g.observe(expr{fmt.Sprintf("(%s %s (__int128)%s)", wide, oneOf(g, "<", ">=", "=="), operand()), cInt, 1})
	} else {
		g.observe(whole(cWord, "(uint64_t)(%s >> %v)", wide, oneOf(g, number(g.between(0, 127)), masked(g.unknown(), 127))))
	}
}

// floatArithmetic observes a floating-point value by its bits or as an integer.
func (g *generator) floatArithmetic() {
	name, width := g.name("f"), oneOf(g, 32, 64)
	typ := floatTypes[width]
	g.line("%s %s = %s;", typ, name, g.floatValue(typ, g.between(1, 2)))
	if g.chance(50) {
		g.observeBits(name, width)
	} else {
		g.observe(whole(cLong, "(%s > -1e15 && %[1]s < 1e15 ? (int64_t)%[1]s : %[1]s >= 0)", name))
	}
}

var floatTypes = map[int]string{32: "float", 64: "double"}

// observeBits sees of a NaN only that it is one.
func (g *generator) observeBits(name string, width int) {
	g.observe(whole(scalar{width, false}, "(%s != %[1]s ? 1 : (union { %s f; uint%d_t bits; }){%[1]s}.bits)", name, floatTypes[width], width))
}

// callHost prints a value, or has the host write one into a local and read it back.
func (g *generator) callHost() {
	g.spend(20)
	if g.chance(60) {
		g.line(`printf("%%x\n", %v);`, g.value().cast(cUnsigned))
		return
	}
	text := g.name("text")
	g.line("char %s[12];", text)
	g.line(`snprintf(%s, 12, "%%08x", %v);`, text, g.value().cast(cUnsigned))
	g.observe(whole(cInt, "%s[%v]", text, masked(g.unknown(), 7)))
	g.line(`if (%s) printf("%%s\n", %s);`, g.condition(0), text)
}

func (g *generator) floatValue(typ string, depth int) string {
	g.spend(4)
	switch {
	case depth > 0:
		operator := oneOf(g, "+", "-", "*", "*")
		if g.divides && g.chance(30) {
			operator = "/"
		}
		return fmt.Sprintf("(%s %s %s)", g.floatValue(typ, depth-1), operator, g.floatValue(oneOf(g, typ, typ, "float"), depth-1))
	case g.chance(30):
		return fmt.Sprintf("(%s)%s", typ, oneOf(g, "0.1", "-2.5", "1e-40", "3e38", "1e-44"))
	}
	return fmt.Sprintf("(%s)%v", typ, g.unknown())
}
