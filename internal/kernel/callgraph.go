package kernel

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"pegasus/internal/ssa"
)

// program holds the functions that the top function may reach, in the forms that lead to its kernel.
type program struct {
	*ssa.Program
	options   Options
	top       *ssa.Func
	taken     []*ssa.Func               // the functions whose addresses are used for more than a call
	bodies    map[*ssa.Func]*ssa.Func   // simplified, with direct calls and fixed parameters only
	rings     map[*ssa.Func][]*ssa.Func // for a recursive function, those that it calls and that call it
	templates map[*ssa.Func]*template
	order     []*template // each after those that it calls
}

// template is a function that is not recursive, or no longer.
type template struct {
	*ssa.Func
	origin *ssa.Func
	shared bool // it has one copy for all its calls
}

func newProgram(source *ssa.Program, top *ssa.Func, o Options) *program {
	p := &program{
		Program: source, options: o, top: top, taken: addressTaken(source),
		bodies: map[*ssa.Func]*ssa.Func{}, rings: map[*ssa.Func][]*ssa.Func{}, templates: map[*ssa.Func]*template{},
	}
	p.findRings(p.reach())
	p.addTemplate(top)
	return p
}

// reach makes the body of each function that the top function may call, and returns those functions.
func (p *program) reach() []*ssa.Func {
	found := []*ssa.Func{p.top}
	p.bodies[p.top] = p.body(p.top)
	for i := 0; i < len(found); i++ {
		for _, f := range callees(p.bodies[found[i]]) {
			if p.bodies[f] == nil {
				p.bodies[f] = p.body(f)
				found = append(found, f)
			}
		}
	}
	return found
}

func (p *program) body(f *ssa.Func) *ssa.Func {
	e := edit(f)
	e.prune()
	e.dropHeapNotes()
	e.makeReducible()
	e.rejoinLoops()
	e.hintsToHeaders()
	e.readStackMarks()
	e.receiveUnnamed(f, p.Processor.VaList())
	e.simplify()
	p.resolveIndirectCalls(e)
	e.pushRepeatedAllocas()
	e.passUnnamed()
	e.releaseOnReturn()
	e.tidy()
	return e.finish()
}

func (p *program) findRings(reached []*ssa.Func) {
	calls := func(f *ssa.Func) []*ssa.Func { return callees(p.bodies[f]) }
	for _, f := range reached {
		if slices.Contains(calls(f), f) {
			p.rings[f] = []*ssa.Func{f}
		}
	}
	for _, ring := range components(reached, calls) {
		for _, f := range ring {
			p.rings[f] = ring
		}
	}
}

// addTemplate makes the templates of f and of all that it calls.
func (p *program) addTemplate(f *ssa.Func) {
	if p.templates[f] != nil {
		return
	}
	t := &template{Func: p.bodies[f], origin: f}
	if p.rings[f] != nil {
		// A second copy would need a second stack.
		t.Func, t.shared = p.removeRecursion(f)
	}
	p.templates[f] = t
	for _, callee := range callees(t.Func) {
		p.addTemplate(callee)
	}
	p.order = append(p.order, t)
}

// definedCallee returns the function that v calls by name, if an input defines it.
func definedCallee(v *ssa.Value) *ssa.Func {
	if v.Kind != ssa.Call || v.Callee() == nil || len(v.Callee().Blocks) == 0 {
		return nil
	}
	return v.Callee()
}

// callees returns the defined callee of each call in f.
func callees(f *ssa.Func) (found []*ssa.Func) {
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			if callee := definedCallee(v); callee != nil {
				found = append(found, callee)
			}
		}
	}
	return found
}

// components returns the strongly connected components that have several nodes, in the order of nodes.
// Edges to other nodes do not count.
func components[T comparable](nodes []T, next func(T) []T) [][]T {
	g := simple.NewDirectedGraph()
	index := map[T]simple.Node{}
	for i, n := range nodes {
		index[n] = simple.Node(i)
	}
	for _, n := range nodes {
		for _, s := range next(n) {
			if to, ok := index[s]; ok && s != n {
				g.SetEdge(simple.Edge{F: index[n], T: to})
			}
		}
	}
	cycles := slices.DeleteFunc(topo.TarjanSCC(g), func(c []graph.Node) bool { return len(c) == 1 })
	byID := func(a, b graph.Node) int { return cmp.Compare(a.ID(), b.ID()) }
	for _, c := range cycles {
		slices.SortFunc(c, byID)
	}
	slices.SortFunc(cycles, func(a, b []graph.Node) int { return byID(a[0], b[0]) })
	return mapped(cycles, func(c []graph.Node) []T {
		return mapped(c, func(n graph.Node) T { return nodes[n.ID()] })
	})
}
