package nest

import (
	"cmp"
	"fmt"
	"slices"

	"pegasus/internal/affine"
	"pegasus/internal/op"
	"pegasus/pssa"
)

// reader makes a tree of loops of the graph. A value that cannot be computed again where it is
// used gets a register: a mu that is no counter, an eta, and a load that a store overtakes.
type reader struct {
	*nest
	counters  map[variable]sum
	limits    []sum // of all the loops
	refs      map[*pssa.Node]*ref
	exprs     map[*pssa.Node]*expr
	registers map[*pssa.Node]*array
	etas      map[*pssa.Region][]*pssa.Node
	overtaken map[*pssa.Node]bool
}

// read fills in the nest's tree, arrays and assumptions.
func (n *nest) read() *refusal {
	r := &reader{nest: n, counters: map[variable]sum{}, refs: map[*pssa.Node]*ref{}, exprs: map[*pssa.Node]*expr{},
		registers: map[*pssa.Node]*array{}, etas: map[*pssa.Region][]*pssa.Node{}, overtaken: map[*pssa.Node]bool{}}
	shells := map[*pssa.Region][]*item{n.region: nil}
	var accesses []access
	for _, top := range n.loops {
		for _, x := range append([]*pssa.Node{top}, slices.Collect(top.Body.All())...) {
			switch {
			case x.Kind == pssa.Loop:
				shells[x.Body] = inside(shells[x.Region], r.shell(x, shells[x.Region]))
			case x.IsAccess():
				accesses = append(accesses, access{node: x, address: r.local(n.a.Address(x)), loops: shells[x.Region]})
			case x.Kind == pssa.Eta:
				r.etas[x.In[0].Region] = append(r.etas[x.In[0].Region], x)
			}
		}
	}
	for _, x := range n.region.Nodes {
		if x.Kind == pssa.Eta && slices.Contains(n.loops, x.In[0].Region.Loop) {
			r.etas[x.In[0].Region] = append(r.etas[x.In[0].Region], x)
			n.results = append(n.results, result{x, r.register(x)})
		}
	}
	if refused := n.findArrays(accesses, r.limits, r.refs); refused != nil {
		return refused
	}
	for _, top := range n.loops {
		r.findOvertaken(top.Body)
		n.tree = append(n.tree, r.loop(top, shells, []sum{affine.Constant(int64(len(n.tree)))})...)
	}
	for _, s := range sitesOf(nil, n.tree) {
		for _, a := range arraysOf([]*item{{statement: s.statement}}) {
			a.users++
		}
	}
	n.dropImplied()
	return nil
}

// shell returns a loop with its limits and no body.
func (r *reader) shell(loop *pssa.Node, around []*item) *item {
	v := r.a.Fresh()
	r.counters[r.a.Counter(loop.Body)] = v.Sum().Minus(r.nameCounter(v, loop))
	limits, _ := r.limitsOf(loop)
	limits = r.prune(around, v, mapped(limits, r.local))
	r.limits = append(r.limits, limits...)
	return &item{v: v, limits: limits, at: loop.Pos}
}

// nameCounter lets v be the loop's own variable, if that rises by 1, and returns its first value.
// Any other loop is normalised: v counts its iterations, and its name gets a prime.
func (r *reader) nameCounter(v variable, loop *pssa.Node) sum {
	r.names[v] = fmt.Sprintf("i@%d'", loop.Pos.Line)
	for _, mu := range loop.Body.Mus() {
		if !r.isCounter(mu) {
			continue
		}
		name := cmp.Or(mu.Name, fmt.Sprint("i@", loop.Pos.Line))
		step, first := r.a.Modular(mu).Split(r.a.Counter(loop.Body))
		small := !first.Has(func(v variable) bool { return !v.IsCounter() && r.a.Node(v).Width > 32 }) && max(first.Const, -first.Const) < mostNumber/64
		if step.Equal(affine.Constant(1)) && small && !slices.ContainsFunc(first.Terms, func(t affine.Term) bool {
			return t.Product[1] != 0 || max(t.Times, -t.Times) > 8
		}) {
			r.names[v] = name
			return r.local(first)
		}
		r.names[v] = name + "'"
	}
	return sum{}
}

// local returns a Sum of the graph in the tree's variables. It assumes that each 64-bit size is small, so nothing wraps.
func (r *reader) local(s sum) sum {
	return r.recount(s).Rename(func(v variable) variable {
		if v.IsUnsigned() && r.a.Node(v).Width == 64 {
			r.assume(v.Signed().Sum())
			return v.Signed()
		}
		return v
	})
}

func (r *reader) recount(s sum) sum {
	for _, t := range s.Terms {
		for _, v := range t.Product.Vars() {
			if count, ok := r.counters[v]; ok {
				s = s.With(v, count)
			}
		}
	}
	return s
}

func (r *reader) top(x *pssa.Node) *pssa.Region { return r.region.Holder(x).Body }

func (r *reader) isCounter(mu *pssa.Node) bool { return r.isAffine(r.a.Modular(mu), r.top(mu)) }

// register returns the scalar that holds x. An eta of a mu's next value shares the mu's.
func (r *reader) register(x *pssa.Node) *array {
	if mu := r.carrier(x); mu != nil {
		x = mu
	}
	if r.registers[x] == nil {
		private := x.Region.Depth - r.region.Depth
		if x.Kind == pssa.Mu {
			private--
		}
		r.registers[x] = &array{name: nameOf(x), size: sizeOf(x.Width), own: true, width: x.Width, private: private, written: true}
	}
	return r.registers[x]
}

func sizeOf(width uint8) uint8 {
	size := uint8(1)
	for 8*size < width {
		size *= 2
	}
	return size
}

// carrier returns the mu that ends as an eta, or nil.
func (r *reader) carrier(eta *pssa.Node) *pssa.Node {
	if eta.Kind != pssa.Eta {
		return nil
	}
	for _, mu := range eta.In[0].Region.Nodes {
		if mu.Kind == pssa.Mu && mu.In[1] == eta.In[0] && !r.isCounter(mu) {
			return mu
		}
	}
	return nil
}

func (r *reader) scalar(x *pssa.Node) *ref { return &ref{array: r.register(x), at: x.Pos} }

// assigned returns a mu's scalar, at the line that computes one of its inputs.
func (r *reader) assigned(mu *pssa.Node, input int) *ref {
	scalar := r.scalar(mu)
	if x := mu.In[input]; x.Pos.Line > 0 && !x.Region.Encloses(r.region) && x.Kind != pssa.Mu {
		scalar.at = x.Pos
	}
	return scalar
}

// loop returns the statements that start a loop's scalars, and then the loop.
func (r *reader) loop(loop *pssa.Node, shells map[*pssa.Region][]*item, order []sum) []*item {
	var before, body []*item
	around := shells[loop.Body]
	shell, start := around[len(around)-1], order[len(order)-1].Const
	place := func(i int) []sum { return append(slices.Clone(order[:len(order)-1]), affine.Constant(start+int64(i))) }
	mus := filtered(loop.Body.Nodes, func(x *pssa.Node) bool { return x.Kind == pssa.Mu && !r.isCounter(x) })
	for _, mu := range mus {
		before = append(before, newStatement(r.assigned(mu, 0), r.expr(mu.In[0]), nil, place(len(before))))
	}
	next := func() []sum { return append(place(len(before)), shell.v.Sum(), affine.Constant(int64(len(body)))) }
	assign := func(to *ref, value, when *expr) { body = append(body, newStatement(to, value, when, next())) }
	for _, x := range loop.Body.Effects() {
		switch {
		case x.Kind == pssa.Loop:
			body = append(body, r.loop(x, shells, next())...)
		case x.Kind == pssa.Store:
			assign(r.refs[x], r.expr(x.Data()), r.predicate(x))
		case r.overtaken[x]:
			assign(r.scalar(x), r.load(x), nil)
		}
	}
	for _, eta := range r.etas[loop.Body] {
		if r.carrier(eta) == nil {
			assign(r.scalar(eta), r.expr(eta.In[0]), nil)
		}
	}
	r.advance(mus, assign)
	return append(before, shell.with(body...))
}

// advance gives the mus their next values, each after all that read it. A ring of them goes through a copy.
func (r *reader) advance(mus []*pssa.Node, assign func(to *ref, value, when *expr)) {
	pending := mapped(mus, func(mu *pssa.Node) *item { return newStatement(r.assigned(mu, 1), r.expr(mu.In[1]), nil, nil) })
	for len(pending) > 0 {
		i := slices.IndexFunc(pending, func(s *item) bool {
			return !slices.ContainsFunc(pending, func(other *item) bool {
				return other != s && slices.ContainsFunc(other.loads, func(e *expr) bool { return e.ref.array == s.store.array })
			})
		})
		if i >= 0 {
			assign(pending[i].store, pending[i].value, nil)
			pending = slices.Delete(pending, i, i+1)
			continue
		}
		i = slices.IndexFunc(pending, func(s *item) bool { return s.order == nil })
		spare := *pending[i].store.array
		spare.private++
		copied := &ref{array: &spare, at: pending[i].at}
		assign(copied, pending[i].value, nil)
		pending[i] = newStatement(pending[i].store, &expr{kind: load, width: spare.width, ref: copied}, nil, []sum{})
	}
}

func (r *reader) predicate(access *pssa.Node) *expr {
	if access.Pred().IsConst(1) {
		return nil
	}
	return r.expr(access.Pred())
}

func (r *reader) load(x *pssa.Node) *expr {
	e := &expr{kind: load, width: x.Width, node: x, ref: r.refs[x]}
	if pred := r.predicate(x); pred != nil {
		e.in = []*expr{pred}
	}
	return e
}

func (r *reader) expr(x *pssa.Node) *expr {
	if r.exprs[x] != nil {
		return r.exprs[x]
	}
	e := &expr{kind: load, width: x.Width, node: x}
	switch {
	case x.Region.Encloses(r.region):
		e.kind = outer
	case x.Kind == pssa.Mu && r.isCounter(x):
		e.kind, e.sum = index, r.local(r.a.Modular(x))
	case r.isOutcome(x):
		e.ref = r.scalar(x.In[1])
	case x.Kind == pssa.Pure:
		e.kind, e.in = apply, mapped(x.In, r.expr)
	case x.Kind == pssa.Load && !r.overtaken[x]:
		e = r.load(x)
	default:
		e.ref = r.scalar(x)
	}
	r.exprs[x] = e
	return e
}

// isOutcome reports whether x is what a mu ends as, or its entry if the loop is skipped. Its register holds just that.
func (r *reader) isOutcome(x *pssa.Node) bool {
	if !x.Is(op.Select) {
		return false
	}
	mu := r.carrier(x.In[1])
	return mu != nil && x.In[0] == mu.Region.Loop.Pred() && x.In[2] == mu.In[0]
}
