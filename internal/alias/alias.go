package alias

import (
	"cmp"
	"fmt"
	"slices"

	"pegasus/internal/kernel"
	"pegasus/internal/ssa"
)

// Result is what Analyze found.
type Result struct {
	Objects []*Object // by ID; the first is Outside

	sets []Set // by the ID of an access
}

// Of returns the objects that a Load or a Store of the kernel may touch. Callers must not change the set.
func (r *Result) Of(access *ssa.Value) Set { return r.sets[access.ID] }

// Analyze finds what each access of k may touch, for any arguments and any caller.
// With distinctArgs, every pointer parameter counts as restrict.
//
// It is Andersen's analysis, blind to order and to fields. Any value may carry an address, whatever
// its type or width, so a pointer is followed through casts, arithmetic and memory, even byte by byte.
func Analyze(p *ssa.Program, k *kernel.Kernel, distinctArgs bool) *Result {
	w := newWorld(p, k, distinctArgs)
	s := solve(w, k.Func)
	r := &Result{sets: make([]Set, k.Func.NumValues())}
	expanded := map[setID]Set{}
	written := map[setID]bool{}
	var hosted []*Object
	for _, b := range k.Func.Blocks {
		for _, v := range b.Values {
			if v.Kind != ssa.Load && v.Kind != ssa.Store {
				continue
			}
			if v.Has(ssa.Host) {
				r.sets[v.ID] = s.hostObjects(v)
				hosted = append(hosted, r.sets[v.ID]...)
				continue
			}
			id := s.targets(v)
			if expanded[id] == nil {
				expanded[id] = w.expand(s.sets.members(id))
			}
			r.sets[v.ID] = expanded[id]
			written[id] = written[id] || v.Kind == ssa.Store || v.Has(ssa.Volatile)
		}
	}
	if w.closed {
		w.markUnwritten(expanded, written, hosted)
	}
	s.markEscapes()
	r.Objects = w.objects
	return r
}

// world is the objects of a kernel, and what code outside it can do to them.
type world struct {
	objects   []*Object
	globals   map[*ssa.Global]*Object
	arguments map[*ssa.Value]*Object
	exposed   Set  // Outside, and the globals that a pointer from outside may reach
	closed    bool // the kernel is the whole program, so globals start with their initialisers
	uses      map[*ssa.Global]usage
	mailbox   *Object // the last object, if there are host calls
}

func newWorld(p *ssa.Program, k *kernel.Kernel, distinctArgs bool) *world {
	w := &world{globals: map[*ssa.Global]*Object{}, arguments: map[*ssa.Value]*Object{}, uses: survey(p)}
	w.closed = k.Func.Name == "main"
	w.exposed = Set{w.add(Object{Name: "outside", Kind: Outside})}
	for i, param := range k.Func.Params {
		if param.Has(ssa.Restrict) || distinctArgs && param.Class == ssa.Pointer {
			name := cmp.Or(param.Name, fmt.Sprintf("arg%d", i))
			w.arguments[param] = w.add(Object{Name: name, Kind: Argument, Param: i})
		}
	}
	for _, g := range w.named(k.Func) {
		o := w.add(Object{Name: g.Name, Kind: Global, Storage: g, Constant: w.isConstant(g)})
		if g.Local {
			o.Kind = Local
		} else if g.Extern || !w.closed && (!g.Static || w.uses[g].taken) {
			w.exposed = append(w.exposed, o)
		}
		w.globals[g] = o
	}
	return w
}

func (w *world) add(o Object) *Object {
	o.ID = len(w.objects)
	w.objects = append(w.objects, &o)
	return &o
}

// named returns, by rising address, the globals that f names, and those that their known contents point to.
func (w *world) named(f *ssa.Func) []*ssa.Global {
	var found []*ssa.Global
	seen := map[*ssa.Global]bool{}
	add := func(g *ssa.Global) {
		if !seen[g] {
			seen[g] = true
			found = append(found, g)
		}
	}
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			if v.Kind == ssa.GlobalAddr {
				add(v.Global)
			}
		}
	}
	for i := 0; i < len(found); i++ {
		if w.startsInitialised(found[i]) {
			for _, g := range found[i].Refs {
				add(g)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b *ssa.Global) int { return cmp.Compare(a.Address, b.Address) })
	return found
}

// isConstant reports whether g always holds its initialiser.
func (w *world) isConstant(g *ssa.Global) bool {
	u := w.uses[g]
	return !g.Local && !g.Extern && !u.volatile && (g.Constant || g.Static && !u.taken && !u.written)
}

// startsInitialised reports whether g holds no address but those of its initialiser when a call begins.
func (w *world) startsInitialised(g *ssa.Global) bool {
	return g.Local || w.isConstant(g) || w.closed && !g.Extern
}

// expand returns the objects with the given IDs, where Outside stands for all that are exposed.
func (w *world) expand(ids []int) Set {
	var set Set
	for _, id := range ids {
		set = append(set, w.objects[id])
	}
	if set[0].Kind == Outside {
		set = append(set, w.exposed...)
		slices.SortFunc(set, func(a, b *Object) int { return cmp.Compare(a.ID, b.ID) })
	}
	return slices.Clip(slices.Compact(set))
}

// markUnwritten makes constants of the static globals that no store or host call of a whole program reaches.
func (w *world) markUnwritten(sets map[setID]Set, written map[setID]bool, hosted []*Object) {
	changes := make([]bool, len(w.objects))
	for _, o := range hosted {
		changes[o.ID] = true
	}
	for id, set := range sets {
		for _, o := range set {
			changes[o.ID] = changes[o.ID] || written[id]
		}
	}
	for _, o := range w.objects {
		if o.Kind == Global && o.Storage.Static && !changes[o.ID] {
			o.Constant = true
		}
	}
}
