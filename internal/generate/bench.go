package generate

import (
	"fmt"
	"strings"
)

// fieldLength is the length of the array in struct rec.
const fieldLength = 3

// library declares its functions itself, since their headers take longer to compile than the program.
const library = `#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
int printf(const char *, ...), snprintf(char *, size_t, const char *, ...);
void *memcpy(void *, const void *, size_t), *memmove(void *, const void *, size_t), *memset(void *, int, size_t);
`

// declareGlobals declares the same names in every program, and lets its functions see some of them.
func (g *generator) declareGlobals(seed uint64) {
	g.line("// Generated from seed %d.\n%s", seed, library)
	g.globals = true
	g.declareViews()
	g.declareRecords()
	g.declareBitFields()
	g.defineCallSupport()
	g.memory = []array{
		{name: "pool", element: g.element, length: poolLength, owner: "pool", lasting: true},
		{name: "data", element: pick(g, scalars), length: oneOf(g, 4, 16, reach), owner: "data"},
	}
	for _, a := range g.memory {
		g.line("%s%v %s[%d];", oneOf(g, "", "static "), a.element, a.name, a.length)
	}
	g.line("%v ring[%d];", g.element, ringLength)
	table := array{name: "table", element: pick(g, scalars), length: oneOf(g, 4, 8, 16), readOnly: true, owner: "table"}
	g.line("static const %v table[%d] = %s;", table.element, table.length, g.literals(table.element, table.length))
	total := newPlace(pick(g, scalars), "total")
	g.line("%v total = %s;", total.typ, g.literal(total.typ))
	g.line("volatile uint32_t port;\n%v *cursor = pool + 1;\n", g.element)

	cursor := array{name: "cursor", element: g.element, length: reach, owner: "pool", lasting: true}
	g.arrays = filter(append([]array{table, cursor}, g.memory...), func(array) bool { return g.chance(50) })
	if g.chance(50) {
		g.variables = append(g.variables, total)
	}
}

// declareViews declares the types through which any object may be accessed: at its alignment, or at any byte.
func (g *generator) declareViews() {
	for _, t := range views {
		g.line("typedef %v __attribute__((may_alias)) any_%[1]v;", t)
		g.line("typedef %v __attribute__((may_alias, aligned(1))) odd_%[1]v;", t)
	}
}

func (g *generator) declareRecords() {
	for _, name := range []string{"a", "b", "v[]", "inner.c", "inner.d"} {
		g.fields = append(g.fields, newPlace(pick(g, scalars), "%s", name))
	}
	f := g.fields
	g.line("struct rec { %v a; %v b; %v v[%d]; struct rec *next; struct { %v c; %v d; } inner; };",
		f[0].typ, f[1].typ, f[2].typ, fieldLength, f[3].typ, f[4].typ)
	var records []string
	for range recordCount {
		next := oneOf(g, "0", "recs", "recs + 1", "recs + 2", "recs + 3")
		records = append(records, fmt.Sprintf("{%s, %s, %s, %s, {%s, %s}}", g.literal(f[0].typ), g.literal(f[1].typ),
			g.literals(f[2].typ, fieldLength), next, g.literal(f[3].typ), g.literal(f[4].typ)))
	}
	g.line("struct rec recs[%d] = {\n  %s};", recordCount, strings.Join(records, ",\n  "))
	if g.chance(50) {
		g.records = append(g.records, "recs[0]")
	}
}

// benchSupport fills arrays with a mix of small and large values, and sums memory.
const benchSupport = `static uint64_t state = %d, sum;
static uint64_t draw(void) {
  state = state * 6364136223846793005u + 1442695040888963407u;
  return state >> 62 ? (state >> 40 & 31) - 8 : state ^ state << 31 ^ state >> 33;
}
static void mix(uint64_t v) { sum = (sum ^ sum >> 29 ^ v) * 1099511628211u; }
static void fill(%v *a, int n) { while (n--) *a++ = draw(); }
static void mix_all(%[2]v *a, int n) { while (n--) mix(*a++); }
`

func (g *generator) defineMain() {
	plain := func(name string, length int) array { return array{name: name, element: g.element, length: length} }
	arrays := append([]array{plain("input", reach), plain("output", reach), plain("local", poolLength), plain("ring", ringLength)}, g.memory...)
	g.line(benchSupport, g.rand.Uint32(), g.element)
	g.line("static void check(uint64_t result, %v *input, %[1]v *output, %[1]v *local) {", g.element)
	g.nested(func() { g.sumMemory(arrays) })
	g.line("}\n\nint main(void) {")
	g.nested(func() {
		g.line("%v input[%d], output[%[2]d], local[%d];", g.element, reach, poolLength)
		for _, a := range arrays {
			if a.element == g.element {
				g.line("fill(%s, %d);", a.name, a.length)
			} else {
				g.line("for (int i = 0; i < %d; i++) %s[i] = draw();", a.length, a.name)
			}
		}
		for call := range g.between(3, 4) {
			g.line("check(kernel(%s), input, output, local);", g.arguments(call))
		}
		g.line("return 0;")
	})
	g.line("}")
}

// sumMemory leaves out padding and addresses, which differ between builds.
func (g *generator) sumMemory(arrays []array) {
	for _, a := range arrays {
		if a.element == g.element {
			g.line("mix_all(%s, %d);", a.name, a.length)
		} else {
			g.line("for (int i = 0; i < %d; i++) mix(%s[i]);", a.length, a.name)
		}
	}
	g.line("for (struct rec *r = recs; r < recs + %d; r++) {", recordCount)
	for _, f := range g.fields {
		if name, isArray := strings.CutSuffix(f.text, "[]"); isArray {
			g.line("  for (int i = 0; i < %d; i++) mix(r->%s[i]);", fieldLength, name)
		} else {
			g.line("  mix(r->%s);", name)
		}
	}
	g.line("  mix(r->next ? r->next - recs : -1);\n  }")
	for i := range bitFields {
		g.line("mix(flags.f%d);", i)
	}
	g.line("mix(total), mix(port), mix(*cursor);")
	g.line(`printf("%%llx %%llx\n", (unsigned long long)result, (unsigned long long)sum);`)
}

// arguments gives the first call the most iterations, and the second none or one.
func (g *generator) arguments(call int) string {
	n, m := g.between(2, tripLimit), g.between(1, helperTrips)
	switch call {
	case 0:
		n, m = tripLimit, helperTrips
	case 1:
		n, m = g.between(0, 1), g.between(0, 1)
	}
	p := oneOf(g, "pool", "local")
	q := oneOf(g, p, p, "pool", "local")
	offset := func() int { return oneOf(g, 0, 0, 1, 2, 3, poolLength-reach) }
	return fmt.Sprintf("%s + %d, %s + %d, input, output, recs + %d, %d, %d, %d, %s, %s", p, offset(), q, offset(),
		g.between(0, recordCount-1), n, m, g.between(-maxDistance, maxDistance), g.literal(cLong), g.literal(cInt))
}
