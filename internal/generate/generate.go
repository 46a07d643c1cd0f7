// Package generate makes small random C programs, to compare a circuit with the reference.
//
// Every program ends and has no undefined behaviour, by construction: expressions have no side effects
// and carry a bound on their size, subscripts carry their range, and loops have a counter that no
// statement assigns. A new kind of statement is one more row in the table of features.
package generate

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Program returns the C program for a seed. Its main calls a function named kernel a few times,
// and after each call prints the result and a checksum of memory.
func Program(seed uint64) string {
	g := &generator{rand: rand.New(rand.NewPCG(seed, 0))}
	g.chooseFeatures()
	g.declareGlobals(seed)
	g.defineHelpers()
	g.defineKernel()
	g.defineMain()
	return g.text.String()
}

const (
	// workLimit is the number of operations in a call past which no statement is added.
	workLimit = 2500
	// runLimit bounds how often one statement runs in a call.
	runLimit = 72
	// depthLimit bounds the nesting of blocks.
	depthLimit = 4
)

// A theme is what a feature, or most of a program, is aimed at.
type theme uint8

const (
	general  theme = iota
	memory         // the memory optimisations; such a kernel is short
	language       // calls, and the rarer parts of C
)

// A feature writes one kind of statement, or nothing if the scope has no use for it.
type feature struct {
	weight int
	nests  bool
	theme  theme
	write  func(*generator)
}

func allFeatures() []feature {
	return []feature{
		{weight: 3, write: (*generator).assignVariable},
		{weight: 3, write: (*generator).store},
		{weight: 2, write: (*generator).declareVariable},
		{weight: 1, write: (*generator).declareArray},
		{weight: 1, write: (*generator).declareRecord},
		{weight: 1, write: (*generator).copyRecord},
		{weight: 1, write: (*generator).choosePointer},
		{weight: 1, write: (*generator).moveCursor},
		{weight: 1, write: (*generator).viewBytes},
		{weight: 1, write: (*generator).accessVolatile},
		{weight: 1, write: (*generator).blockOperation},
		{weight: 3, theme: memory, write: (*generator).repeatAccess},
		{weight: 2, write: (*generator).call},
		{weight: 3, write: (*generator).earlyExit},
		{weight: 3, nests: true, write: (*generator).ifElse},
		{weight: 1, nests: true, write: (*generator).switchCases},
		{weight: 4, nests: true, write: (*generator).forLoop},
		{weight: 2, nests: true, write: (*generator).whileLoop},
		{weight: 1, nests: true, write: (*generator).doLoop},
		{weight: 1, nests: true, write: (*generator).pointerLoop},
		{weight: 1, nests: true, write: (*generator).listLoop},
		{weight: 5, nests: true, theme: memory, write: (*generator).dependenceLoop},
		{weight: 2, nests: true, theme: memory, write: (*generator).carriedLoop},
		{weight: 3, nests: true, theme: memory, write: (*generator).cellLoop},
		{weight: 2, nests: true, theme: memory, write: (*generator).gridLoops},
		{weight: 2, nests: true, theme: memory, write: (*generator).reenteredLoop},
		{weight: 2, nests: true, theme: memory, write: (*generator).walkingLoop},
		{weight: 1, nests: true, theme: memory, write: (*generator).histogramLoop},
		{weight: 2, nests: true, theme: memory, write: (*generator).wrappingLoop},
		{weight: 3, nests: true, theme: memory, write: (*generator).reductionLoop},
		{weight: 1, nests: true, theme: memory, write: (*generator).promisedLoop},
		{weight: 1, nests: true, theme: language, write: (*generator).floatLoop},
		{weight: 1, theme: language, write: (*generator).callHost},
		{weight: 4, theme: language, write: (*generator).call},
		{weight: 1, theme: language, write: (*generator).passPair},
		{weight: 1, theme: language, write: (*generator).passRecord},
		{weight: 1, theme: language, write: (*generator).callVariadic},
		{weight: 1, theme: language, write: (*generator).declareVaryingArray},
		{weight: 1, theme: language, write: (*generator).accessBitFields},
		{weight: 1, theme: language, write: (*generator).wideArithmetic},
		{weight: 1, theme: language, write: (*generator).floatArithmetic},
		{weight: 1, nests: true, theme: language, write: (*generator).irreducibleLoop},
	}
}

type generator struct {
	rand     *rand.Rand
	features []feature // each as often as its weight
	text     strings.Builder
	names    int

	element scalar   // of the arrays that pointers are chosen among
	fields  []place  // of struct rec
	memory  []array  // the globals that main sums
	helpers []helper // those defined so far
	theme   theme
	divides bool // dividers are big and slow, so most programs have none

	scope
	work       int // a bound on the operations in one call of the current function
	statements int // how many more the current function may have
}

// A scope is what a statement may use. A block restores it by assignment.
type scope struct {
	variables []place
	ranged    []ranged
	arrays    []array
	records   []string // objects of type struct rec
	exits     []string // jumps that are allowed here
	globals   bool     // whether globals may be touched
	runs      int      // a bound on how often a statement here runs
	depth     int
}

// chooseFeatures leaves some features out, so that the others meet more often, and so that
// optimizations that one of them blocks get their turn (Groce et al., "Swarm Testing").
func (g *generator) chooseFeatures() {
	const basic = 2
	g.theme = oneOf(g, general, memory, memory, language)
	for i, f := range allFeatures() {
		share := 60
		switch {
		case f.theme != g.theme:
			share = 15
		case f.theme == memory:
			f.weight *= 4
		case f.theme == language:
			share = 80
		}
		if i < basic || g.chance(share) {
			for range f.weight {
				g.features = append(g.features, f)
			}
		}
	}
	g.divides = g.chance(35) && g.theme != memory
	g.element = pick(g, scalars)
}

func (g *generator) exhausted() bool { return g.statements <= 0 || g.work > workLimit }

func (g *generator) statement() {
	for before := g.text.Len(); g.text.Len() == before; {
		if f := pick(g, g.features); !f.nests || g.depth < depthLimit {
			f.write(g)
		}
	}
	g.statements--
}

// body writes a few statements, and at least one.
func (g *generator) body() {
	g.statement()
	for n := g.between(0, 3); n > 0 && !g.exhausted(); n-- {
		g.statement()
	}
}

// nested runs write one level in, in a scope of its own.
func (g *generator) nested(write func()) {
	outer := g.scope
	g.depth++
	write()
	g.scope = outer
}

// line writes one indented line.
func (g *generator) line(format string, args ...any) {
	g.text.WriteString(strings.Repeat("  ", g.depth))
	fmt.Fprintf(&g.text, format+"\n", args...)
	g.spend(1)
}

func (g *generator) spend(operations int) { g.work += operations * g.runs }

func (g *generator) name(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

func (g *generator) chance(percent int) bool { return g.rand.IntN(100) < percent }

// between returns a number from lo to hi, both included.
func (g *generator) between(lo, hi int) int { return lo + g.rand.IntN(hi-lo+1) }

func pick[T any](g *generator, choices []T) T { return choices[g.rand.IntN(len(choices))] }

func oneOf[T any](g *generator, choices ...T) T { return pick(g, choices) }

// recent favours what was declared last, so that statements depend on each other.
func recent[T any](g *generator, choices []T) T {
	if g.chance(50) {
		choices = choices[max(0, len(choices)-2):]
	}
	return pick(g, choices)
}

func filter[T any](all []T, keep func(T) bool) (kept []T) {
	for _, x := range all {
		if keep(x) {
			kept = append(kept, x)
		}
	}
	return kept
}
