package generate

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Nests returns a C program whose kernel is affine loop nests. Every pointer lies in the middle of a
// stretch of one pool that no subscript can leave, though a subscript may leave its row.
func Nests(seed uint64) string {
	g := &nester{generator: &generator{rand: rand.New(rand.NewPCG(seed, 1))}}
	g.typ = oneOf(g.generator, "unsigned", "unsigned", "unsigned", "float", "unsigned char", "unsigned long")
	g.counter = oneOf(g.generator, "int", "int", "int", "long")
	g.width, g.apart = oneOf(g.generator, 8, 12, 16), g.chance(60)
	g.odd = oneOf(g.generator, 0, 10, 30)
	g.kernel(seed)
	g.main()
	return g.text.String()
}

const (
	longestLoop = 11
	stretch     = 900 // elements for each pointer
	margin      = 260 // those of them that lie before it
)

type nester struct {
	*generator
	typ, counter string
	width        int  // of a row of a and b
	apart        bool // the pointers are restrict
	odd          int  // the percentage of subscripts and bounds that are not plain

	indices, scalars []string // in scope
	cursor           string   // a pointer that the loops around bump
}

func (g *nester) either(choices ...string) string { return pick(g.generator, choices) }

func (g *nester) kernel(seed uint64) {
	r := map[bool]string{true: "restrict "}[g.apart]
	g.line("// Generated from seed %d.\n#include <stdio.h>\ntypedef %s T;\nT pool[%d], shared[2 * %d];", seed, g.typ, 5*stretch, stretch/8)
	g.line("__attribute__((weak)) T kernel(T (*%[1]sa)[%[2]d], T (*%[1]sb)[%[2]d], T *%[1]sflat, T *%[1]sx, T *%[1]sy,", r, g.width)
	g.line("    %[1]s n, %[1]s m, %[1]s pitch, int flag) {", g.counter)
	g.block(func() {
		g.line("T s = 1, t = 2;")
		g.scalars = []string{"s", "t"}
		if g.chance(15) {
			g.line("for (unsigned r = flag + 2; r; r >>= 1) {")
			g.block(g.nests)
			g.line("}")
		} else {
			g.nests()
		}
		g.line("return %s;", g.either("s", "s + t", "t", "0"))
	})
	g.line("}")
}

func (g *nester) block(write func()) {
	outer := *g
	g.nested(write)
	*g = outer
}

func (g *nester) nests() {
	if g.chance(25) {
		g.neighbours(g.between(1, 2))
		return
	}
	for range oneOf(g.generator, 1, 1, 1, 2) {
		g.nest(oneOf(g.generator, 2, 2, 2, 3, 3, 4))
	}
}

// neighbours writes loops whose trip counts differ by a constant.
func (g *nester) neighbours(depth int) {
	end := g.either("n", "m", "7")
	for range g.between(2, 3) {
		g.counted(g.either("0", "0", "1", "2"), end+g.either("", "", " + 1", " - 1"), depth)
	}
}

func (g *nester) nest(depth int) {
	from, to := g.either("0", "0", "1"), g.either("n", "n", "m", "m", "5", "8")
	if len(g.indices) > 0 && g.chance(25) {
		if outer := pick(g.generator, g.indices) + g.either("", "", " + 1"); g.chance(50) {
			from = outer
		} else {
			to = outer
		}
	}
	if len(g.indices)+depth > 3 && len(g.indices)%2 == 0 {
		to = "3"
	}
	if g.chance(g.odd / 2) {
		g.line("if (%s)", g.either("flag", "n > 2", "n != m", g.index()+" < m", g.index()+" == 2", "(unsigned)"+g.index()+" - 1 < 4"))
	}
	g.counted(from, to, depth)
}

func (g *nester) counted(from, to string, depth int) {
	i, step := g.name("i"), 1
	if g.chance(g.odd / 2) {
		step = oneOf(g.generator, 2, 2, 3)
	}
	if g.chance(g.odd/2 + 5) {
		g.line("for (%s %s = %s - 1; %[2]s >= %[4]s; %[2]s -= %[5]d) {", g.counter, i, to, from, step)
	} else {
		g.line("for (%s %s = %s; %[2]s < %[4]s; %[2]s += %[5]d) {", g.counter, i, from, to, step)
	}
	g.block(func() {
		g.indices = append(g.indices, i)
		g.loopBody(depth - 1)
	})
	g.line("}")
}

func (g *nester) loopBody(depth int) {
	if depth == 0 {
		for range oneOf(g.generator, 1, 1, 2, 3) {
			g.assignment()
		}
		if g.cursor != "" {
			g.line("%s++;", g.cursor)
		}
		return
	}
	imperfect, own := g.chance(45), ""
	if imperfect && g.chance(60) {
		own = g.name("u")
		g.line("T %s = %s;", own, g.either("0", g.element(), g.element()))
		g.scalars = []string{own, own, own, own, pick(g.generator, g.scalars)}
	}
	if imperfect && g.chance(40) {
		g.assignment()
	}
	if depth == 1 && g.chance(12) {
		g.cursor = g.name("p")
		g.line("T *%s = %s;", g.cursor, g.either("a["+g.index()+"]", "flat + "+g.index()+" * pitch", "y"))
	}
	if imperfect && g.chance(25) {
		g.neighbours(depth)
	} else {
		g.nest(depth)
	}
	if own != "" {
		g.line("%s = %s;", g.element(), own)
	} else if imperfect {
		g.assignment()
	}
}

func (g *nester) assignment() {
	guard := ""
	if g.chance(20) {
		guard = "if (" + g.either("flag", "flag", "!flag", g.index()+" > 1", g.element()+" > 50") + ") "
	}
	target := g.element()
	if g.chance(15 + 6*len(g.scalars)) {
		target = pick(g.generator, g.scalars)
	}
	form := "%s%s = %s * 3 + %s;"
	if g.typ == "float" { // never negative or growing, so never NaN
		form = "%s%s = %s * 0.625f + %s * 0.375f;"
	}
	switch {
	case g.chance(4):
		g.line("{ T kept = %s; %[1]s = %s; %[2]s = kept; }", target, g.either(g.element(), pick(g.generator, g.scalars)))
	case g.chance(8):
		g.line("%s%s = %s;", guard, target, g.operand())
	default:
		g.line(form, guard, target, g.either(target, target, g.operand()), g.operand())
	}
}

func (g *nester) operand() string {
	switch {
	case g.chance(10):
		return pick(g.generator, g.scalars)
	case g.chance(8):
		return "(T)(" + g.index() + " + 1)"
	case g.chance(8):
		return "(flag ? " + g.element() + " : " + g.element() + ")"
	}
	return g.element()
}

func (g *nester) index() string {
	if len(g.indices) == 0 {
		return "m"
	}
	return recent(g.generator, g.indices)
}

func (g *nester) subscript(i string) string {
	if g.chance(g.odd) {
		return g.either(i+" - 1", i+" + 2", "n - "+i, "2 * "+i, i+" + "+g.index(), i+" - "+g.index(), "2", "m")
	}
	return i + g.either("", "", "", "", " + 1")
}

func (g *nester) element() string {
	i, j := g.index(), g.index()
	if i == j {
		j = pick(g.generator, g.indices)
	}
	switch name := g.either("a", "a", "a", "b", "b", "flat", "x", "y", "(shared + 60)"); {
	case g.cursor != "" && g.chance(30):
		return "*" + g.cursor
	case name == "a" || name == "b":
		return fmt.Sprintf("%s[%s][%s]", name, g.subscript(i), g.subscript(j))
	case name == "flat":
		return fmt.Sprintf("flat[(%s) * pitch + %s]", g.subscript(i), g.subscript(j))
	default:
		return fmt.Sprintf("%s[%s]", name, g.subscript(i))
	}
}

// main calls the kernel with sizes that fit the rows, with none or one, and with more than a row.
func (g *nester) main() {
	g.line("int main(void) {\n  unsigned state = %d, hash = 0;", g.rand.Uint32())
	g.line("  for (int i = 0; i < %d; i++) pool[i] = (state = state * 1664525 + 1013904223) >> 25;", 5*stretch)
	fits := func() int { return g.between(3, min(g.width-2, longestLoop-2)) }
	for call, sizes := range [][3]int{{fits(), fits(), 16}, {fits(), fits(), 12}, {g.between(-1, 2), fits(), 12},
		{fits(), g.between(0, 2), 12}, {longestLoop, g.between(5, longestLoop), g.between(0, 8)}, {5, 6, 12}} {
		pointers := make([]string, 5)
		for i := range pointers {
			if pointers[i] = fmt.Sprint("(void *)(pool + ", i*stretch+margin, ")"); !g.apart && call >= 4 && g.chance(60) {
				pointers[i] = fmt.Sprint("(void *)(pool + ", margin+oneOf(g.generator, 0, 1, 4, 5, 6, g.width, g.between(0, 90)), ")")
			}
		}
		g.line(`  printf("%%a\n", (double)kernel(%s, %d, %d, %d, %d));`, strings.Join(pointers, ", "), sizes[0], sizes[1], sizes[2], call%2)
	}
	g.line("  for (int i = 0; i < sizeof pool / 4; i++) hash = hash * 31 + ((unsigned __attribute__((may_alias)) *)pool)[i];")
	g.line("  printf(\"%%x\\n\", hash);\n  return 0;\n}")
}
