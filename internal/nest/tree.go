package nest

import (
	"slices"

	"pegasus/internal/affine"
	"pegasus/internal/alias"
	"pegasus/internal/source"
	"pegasus/pssa"
)

type (
	sum      = affine.Sum
	variable = affine.Var
)

// item is a statement or a loop. Nothing in a tree changes once it is made, so candidates share their parts.
type item struct {
	*statement // nil for a loop

	// A loop runs its body for each value of v, rising, at which no limit is negative. With no v it is only a condition.
	v      variable
	limits []sum
	body   []*item
	at     source.Pos
}

func (it *item) isLoop() bool { return it.statement == nil }

// with returns a loop like it, with another body.
func (it *item) with(body ...*item) *item {
	loop := *it
	loop.body = body
	return &loop
}

// within returns the items inside the loops.
func within(around []*item, items []*item) []*item {
	for _, loop := range slices.Backward(around) {
		items = []*item{loop.with(items...)}
	}
	return items
}

// statement stores a value, if when is nil or holds.
type statement struct {
	store       *ref
	value, when *expr
	loads       []*expr
	// order is when it ran in the program as written: by turns a place in a body and an iteration count.
	order []sum
}

func newStatement(store *ref, value, when *expr, order []sum) *item {
	s := &statement{store: store, value: value, when: when, order: order}
	seen := map[*expr]bool{nil: true}
	var visit func(e *expr)
	visit = func(e *expr) {
		if seen[e] {
			return
		}
		seen[e] = true
		for _, in := range e.in {
			visit(in)
		}
		if e.ref != nil {
			s.loads = append(s.loads, e)
		}
	}
	visit(value)
	visit(when)
	return &item{statement: s, at: store.at}
}

// refs returns the store and then the loads.
func (s *statement) refs() []*ref {
	refs := []*ref{s.store}
	for _, load := range s.loads {
		refs = append(refs, load.ref)
	}
	return refs
}

// array is memory that is indexed as a whole, or a scalar of the program.
type array struct {
	name    string
	size    uint8 // of an element, in bytes
	base    sum
	strides []sum // in bytes, the outermost first
	objects alias.Set
	window  pssa.Window
	written bool

	// Of an array that the nest makes for itself. One with no extents is a register.
	own     bool
	width   uint8
	extents []int64
	users   int // the statements that use it
	private int // the original loops around it, in each of whose iterations it starts afresh
}

func (a *array) isRegister() bool { return a.own && len(a.extents) == 0 }

// ref is an access F*i + f.
type ref struct {
	array      *array
	subscripts []sum
	at         source.Pos
}

func (r *ref) same(other *ref) bool {
	return r.array == other.array && slices.EqualFunc(r.subscripts, other.subscripts, sum.Equal)
}

// parallels reports whether two accesses have one array and one F.
func (r *ref) parallels(other *ref) bool {
	return r.array == other.array && slices.EqualFunc(r.subscripts, other.subscripts, func(a, b sum) bool { return slices.Equal(a.Terms, b.Terms) })
}

func (r *ref) uses(v variable) bool {
	return slices.ContainsFunc(r.subscripts, func(s sum) bool { return s.Uses(v) })
}

// exprKind says what an expr is.
type exprKind uint8

const (
	outer exprKind = iota // node, which is computed outside the nest
	index                 // sum, modulo 1<<width
	load                  // ref, under the predicate in[0] if there is one
	apply                 // node's operator on in
)

// expr is a value. Within one statement, equal pointers are computed once.
type expr struct {
	kind  exprKind
	width uint8
	node  *pssa.Node
	sum   sum
	ref   *ref
	in    []*expr
}

// rewrite copies trees with each part changed by whichever of its functions are set.
type rewrite struct {
	sum  func(sum) sum
	ref  func(*ref) *ref
	expr func(*expr) *expr // given a copy whose operands are done
	done map[*expr]*expr
}

func substitute(items []*item, v variable, value sum) []*item {
	return (&rewrite{sum: func(s sum) sum { return s.With(v, value) }}).items(items)
}

func (w *rewrite) items(items []*item) []*item {
	w.done = map[*expr]*expr{nil: nil}
	return w.list(items)
}

func (w *rewrite) list(items []*item) []*item {
	copies := make([]*item, len(items))
	for i, it := range items {
		if it.isLoop() {
			copies[i] = it.with(w.list(it.body)...)
			copies[i].limits = w.sums(it.limits)
		} else {
			copies[i] = newStatement(w.reference(it.store), w.value(it.value), w.value(it.when), w.sums(it.order))
		}
	}
	return copies
}

func (w *rewrite) sums(sums []sum) []sum {
	if w.sum == nil {
		return sums
	}
	return mapped(sums, w.sum)
}

func (w *rewrite) reference(r *ref) *ref {
	r = &ref{r.array, w.sums(r.subscripts), r.at}
	if w.ref != nil {
		return w.ref(r)
	}
	return r
}

func (w *rewrite) value(e *expr) *expr {
	if done, ok := w.done[e]; ok {
		return done
	}
	made := &expr{e.kind, e.width, e.node, e.sum, e.ref, mapped(e.in, w.value)}
	if e.kind == index && w.sum != nil {
		made.sum = w.sum(e.sum)
	}
	if e.kind == load {
		made.ref = w.reference(e.ref)
	}
	if w.expr != nil {
		made = w.expr(made)
	}
	w.done[e] = made
	return made
}

func mapped[T, U any](list []T, f func(T) U) []U {
	results := make([]U, len(list))
	for i, x := range list {
		results[i] = f(x)
	}
	return results
}

func filtered[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(x T) bool { return !keep(x) })
}

// site is a statement where it stands.
type site struct {
	*statement
	loops []*item // around it, the outermost first
	place int     // in the text
	scope *scopeKey
}

func sitesOf(around, items []*item) []site {
	var sites []site
	var visit func(around, items []*item)
	visit = func(around, items []*item) {
		scope := new(scopeKey)
		for _, it := range items {
			if it.isLoop() {
				visit(inside(around, it), it.body)
			} else {
				sites = append(sites, site{it.statement, around, len(sites), scope})
			}
		}
	}
	visit(around, items)
	return sites
}

// depth returns the most loops that lie around any statement of the items.
func depth(items []*item) (most int) {
	for _, it := range items {
		if it.v != 0 {
			most = max(most, 1+depth(it.body))
		} else {
			most = max(most, depth(it.body))
		}
	}
	return most
}

// inside returns the loops around a loop's body.
func inside(around []*item, loop *item) []*item { return append(slices.Clip(around), loop) }

// domain returns the limits of all the loops.
func domain(loops []*item) []sum {
	var limits []sum
	for _, loop := range loops {
		limits = append(limits, loop.limits...)
	}
	return limits
}

// arraysOf returns the arrays of the items, in the order of their first use.
func arraysOf(items []*item) []*array {
	var arrays []*array
	for _, s := range sitesOf(nil, items) {
		for _, r := range s.refs() {
			if !slices.Contains(arrays, r.array) {
				arrays = append(arrays, r.array)
			}
		}
	}
	return arrays
}
