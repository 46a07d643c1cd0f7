package generate

import "fmt"

// signature returns the head of a function of h's type.
func (g *generator) signature(h helper, name string) string {
	qualifier := ""
	if h.restricted {
		qualifier = "restrict "
	}
	return fmt.Sprintf("static %v %s(%v *%sp, %[3]v *%[4]sq, int n, %v x)", h.result, name, g.element, qualifier, h.operand)
}

// defineRelay defines a function that ends by calling h, and returns its name.
func (g *generator) defineRelay(h helper) string {
	name := g.name("relay")
	g.line("%s;", g.signature(h, h.name))
	g.line("%s { return %s(q, p, n, x); }", g.signature(h, name), h.name)
	return name
}

// recurse lets a helper call itself, or a relay, with a smaller count. It returns a bound on its activations.
func (g *generator) recurse(h helper, callees []string) int {
	call := func(count string) expr {
		arrays := g.passable()
		return whole(h.result, "%s(%s, %s, %s, %v)", pick(g, callees),
			g.pointerInto(pick(g, arrays), reach), g.pointerInto(pick(g, arrays), reach), count, g.value())
	}
	activations := 1
	for _, count := range []string{"n - 1", "n / 3"}[:g.between(1, 2)] {
		g.statement()
		if g.chance(25) {
			g.line("if (n > 0 && (%s)) return %v;", g.condition(0), call(count))
		}
		result := newPlace(h.result, "%s", g.name("v"))
		g.line("%v %v = n > 0 ? %v : 1;", result.typ, result, call(count))
		g.variables = append(g.variables, result)
		activations += helperTrips + activations/2
	}
	return activations
}

// defineChoice defines a table of two helpers of one type, and returns a helper that stands for either.
func (g *generator) defineChoice(a, b helper) helper {
	a.twin, a.table, a.work = b.name, g.name("choices"), max(a.work, b.work)
	g.line("%s__typeof__(%s) *%s%s[] = {%[2]s, %[5]s};\n", oneOf(g, "", "static "), a.name, oneOf(g, "", "const "), a.table, b.name)
	return a
}

// callee returns h's name, or a pointer to it or to its twin.
func (g *generator) callee(h helper) string {
	switch {
	case h.twin == "":
		return h.name
	case g.chance(50):
		return fmt.Sprintf("%s[%v]", h.table, masked(g.unknown(), 1))
	}
	return fmt.Sprintf("(%s ? %s : %s)", g.condition(0), h.name, h.twin)
}

// callSupport is the functions that take and give structures, and one that is variadic.
const callSupport = `static struct pair swapped(struct pair s) { return (struct pair){s.second, s.first}; }
static struct rec turned(struct rec s, int i) {
  s.v[i] = s.a, s.a = s.inner.d;
  return s;
}
static uint64_t folded(int n, ...) {
  va_list list;
  va_start(list, n);
  uint64_t sum = n;
  while (n--) sum = sum * 3 + (n & 1 ? va_arg(list, int) : va_arg(list, uint64_t));
  va_end(list);
  return sum;
}
`

func (g *generator) defineCallSupport() {
	g.line("struct pair { %v first; %v second; };\n%s", pick(g, scalars), pick(g, scalars), callSupport)
}

func (g *generator) passPair() {
	g.spend(4)
	g.observe(whole(cWord, "(uint64_t)swapped((struct pair){%v, %v}).%s", g.value(), g.leaf(), oneOf(g, "first", "second")))
}

func (g *generator) passRecord() {
	if len(g.records) == 0 {
		return
	}
	name := g.name("s")
	g.spend(6 * len(g.fields))
	g.line("struct rec %s = turned(%s, %s);", name, g.record(), g.subscript(fieldLength))
	g.records = append(g.records, name)
}

func (g *generator) callVariadic() {
	n, args := g.between(0, 4), ""
	for i := n - 1; i >= 0; i-- {
		args += ", " + g.leaf().cast([]scalar{cWord, cInt}[i&1]).text
	}
	g.spend(8 * n)
	g.observe(whole(cWord, "folded(%d%s)", n, args))
}
