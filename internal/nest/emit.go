package nest

import (
	"maps"
	"math/bits"
	"slices"
	"strings"

	"pegasus/internal/affine"
	"pegasus/internal/op"
	"pegasus/internal/ssa"
	"pegasus/pssa"
)

// writer turns a tree back into nodes. Counters have 64 bits, so nothing wraps, and are narrowed later.
type writer struct {
	*nest
	into      *pssa.Region
	effects   []*pssa.Node
	pred      *pssa.Node
	around    []*item
	values    map[variable]*pssa.Node
	registers map[*array]*pssa.Node
	storage   map[*array]*array // of the nest's own arrays
	parts     map[*array]pssa.Part
}

// write puts the tree in the graph. The loops as written stay, for when the test fails.
func (n *nest) write(tree []*item) {
	g := n.g
	w := &writer{nest: n, into: n.region, values: map[variable]*pssa.Node{}, registers: map[*array]*pssa.Node{},
		storage: map[*array]*array{}, parts: map[*array]pssa.Part{}}
	g.At(n.loops[0].Pos)
	test := w.test()
	w.pred = test
	w.items(tree)
	for _, r := range n.results {
		fallback := g.Add(pssa.Node{Kind: pssa.Eta, Width: r.eta.Width, In: r.eta.In, Region: n.region, Pos: r.eta.Pos})
		g.Replace(r.eta, g.Select(test, w.register(r.register), fallback))
	}
	for _, loop := range n.loops {
		loop.In[0] = g.And(loop.Pred(), g.Not(test))
		if n.Lanes > 1 {
			for _, r := range loop.Body.Regions() {
				r.Hint.Unroll = 1
			}
		}
	}
	last := slices.Index(n.region.Nodes, n.loops[len(n.loops)-1])
	n.region.Nodes = slices.Insert(n.region.Nodes, last+1, w.effects...)
}

func (w *writer) furthest(values []*pssa.Node, sign int) *pssa.Node {
	best := values[0]
	for _, x := range values[1:] {
		if less := w.g.Pure(op.SLT, 1, best, x); sign > 0 {
			best = w.g.Select(less, x, best)
		} else {
			best = w.g.Select(less, best, x)
		}
	}
	return best
}

func (w *writer) variable(v variable) *pssa.Node {
	switch {
	case v.IsFresh():
		return w.values[v]
	case v.IsCounter(): // of a loop around the nest
		if w.values[v] == nil {
			w.values[v] = w.counter(w.a.Node(v).Body, w.g.Const(64, 0), "")
		}
		return w.values[v]
	case v.IsUnsigned():
		return w.g.Resize(w.a.Node(v).Current(), 64)
	}
	return w.g.ResizeSigned(w.a.Node(v).Current(), 64)
}

func (w *writer) counter(r *pssa.Region, first *pssa.Node, name string) *pssa.Node {
	mu := w.g.NewMu(r, first, name)
	mu.In[1] = w.g.Flagged(op.Add, ssa.NoSignedWrap, 64, mu, w.g.Const(64, 1))
	return mu
}

// sum computes s, the terms of outer loops first.
func (w *writer) sum(s sum, flags ssa.Flags) *pssa.Node {
	g := w.g
	type part struct {
		value *pssa.Node
		op    op.Op
	}
	parts := mapped(s.Terms, func(t affine.Term) part {
		factors := mapped(t.Product.Vars(), w.variable)
		slices.SortStableFunc(factors, func(x, y *pssa.Node) int { return x.Region.Depth - y.Region.Depth })
		p := part{factors[0], op.Add}
		for _, x := range factors[1:] {
			p.value = g.Flagged(op.Mul, flags, 64, p.value, x)
		}
		if t.Times < 0 {
			p.op, t.Times = op.Sub, -t.Times
		}
		p.value = g.Flagged(op.Mul, flags, 64, p.value, g.Const(64, uint64(t.Times)))
		return p
	})
	slices.SortStableFunc(parts, func(x, y part) int { return x.value.Region.Depth - y.value.Region.Depth })
	total := g.Const(64, uint64(s.Const))
	for _, p := range parts {
		total = g.Flagged(p.op, flags, 64, total, p.value)
	}
	return total
}

// holds returns that s is not negative, with what has v alone on one side.
func (w *writer) holds(s sum, v variable) *pssa.Node {
	left := sum{Terms: filtered(s.Terms, func(t affine.Term) bool { return t.Times < 0 && (v == 0 || t.Product[0] == v) })}.Scale(-1)
	if x := w.condition(s); x != nil && s.Const == 0 {
		return w.g.Not(x)
	} else if x != nil {
		return x.Current()
	}
	return w.g.Pure(op.SLT, 1, w.sum(left, ssa.NoSignedWrap), w.sum(s.Plus(left).Offset(1), ssa.NoSignedWrap))
}

// condition returns the predicate that a limit tests, if it is no more than that.
func (n *nest) condition(s sum) *pssa.Node {
	if len(s.Terms) != 1 || !s.Terms[0].Product[0].IsUnsigned() {
		return nil
	}
	x := n.a.Node(s.Terms[0].Product[0])
	if x.Width == 1 && (s.Equal(n.a.Bit(x).Offset(-1)) || s.Equal(n.a.Bit(x).Scale(-1))) {
		return x
	}
	return nil
}

func (w *writer) items(items []*item) {
	for _, it := range items {
		w.g.At(it.at)
		switch {
		case !it.isLoop():
			w.statement(it.statement)
		case it.v == 0:
			w.conditional(it)
		default:
			w.loop(it)
		}
	}
}

// all returns that each limit holds, leaving out those that are known to.
func (w *writer) all(limits []sum) *pssa.Node {
	known, result := w.a.Query(slices.Concat(w.facts, domain(w.around))), w.g.Bool(true)
	for _, s := range limits {
		if !known.Proves(s) {
			result = w.g.And(result, w.holds(s, 0))
		}
	}
	return result
}

func (w *writer) register(a *array) *pssa.Node {
	if w.registers[a] == nil {
		return w.g.Const(a.width, 0)
	}
	return w.registers[a]
}

func assigned(items []*item) []*array {
	stores := mapped(sitesOf(nil, items), func(s site) *array { return s.store.array })
	return filtered(arraysOf(items), func(a *array) bool { return a.isRegister() && slices.Contains(stores, a) })
}

func (w *writer) conditional(it *item) {
	inner, condition := *w, w.all(it.limits)
	inner.pred, inner.around, inner.registers = w.g.And(w.pred, condition), inside(w.around, it), maps.Clone(w.registers)
	inner.items(it.body)
	w.effects = inner.effects
	for _, a := range assigned(it.body) {
		w.registers[a] = w.g.Select(condition, inner.register(a), w.register(a))
	}
}

func (w *writer) loop(it *item) {
	g := w.g
	first := w.furthest(mapped(filtered(it.limits, func(s sum) bool { return s.Of(it.v) > 0 }), func(s sum) *pssa.Node {
		step := s.Of(it.v)
		above := w.sum(it.v.Sum().Scale(step).Minus(s).Offset(step-1), ssa.NoSignedWrap)
		return g.WithConst(op.AShr, above, uint64(bits.TrailingZeros64(uint64(step))))
	}), 1)
	runs := w.entered(it, first)
	loop := g.NewLoop(w.into, g.And(w.pred, runs), ssa.LoopHint{Pos: it.at, MustEnd: true})
	inner := *w
	inner.into, inner.effects, inner.pred = loop.Body, nil, g.Bool(true)
	inner.around, inner.registers = inside(w.around, it), maps.Clone(w.registers)
	counter := w.counter(loop.Body, first, identifier(w.names[it.v]))
	carried := assigned(it.body)
	mus := mapped(carried, func(a *array) *pssa.Node {
		inner.registers[a] = g.NewMu(loop.Body, w.register(a), identifier(a.name))
		return inner.registers[a]
	})
	w.values[it.v] = counter
	inner.items(it.body)
	g.At(it.at)
	loop.In[1], loop.Body.Nodes = w.below(it, counter.In[1]), inner.effects
	for i, a := range carried {
		mus[i].In[1] = inner.registers[a]
		w.registers[a] = g.Select(runs, g.Leave(mus[i].In[1], w.into), w.register(a))
	}
	w.effects = append(w.effects, loop)
}

// identifier returns a name without the marks that explanations put in it.
var identifier = strings.NewReplacer("'", "", "@", "").Replace

// entered returns that a loop has an iteration.
func (w *writer) entered(it *item, first *pssa.Node) *pssa.Node {
	if low, ok := onlyBound(it, 1); ok {
		return w.all(mapped(it.limits, func(s sum) sum { return s.With(it.v, low).Tightened() }))
	}
	return w.g.And(w.all(filtered(it.limits, func(s sum) bool { return !s.Uses(it.v) })), w.below(it, first))
}

// below returns that a value is within a loop's upper limits.
func (w *writer) below(it *item, value *pssa.Node) *pssa.Node {
	w.values[it.v] = value
	result := w.g.Bool(true)
	for _, s := range it.limits {
		if s.Of(it.v) < 0 {
			result = w.g.And(result, w.holds(s, it.v))
		}
	}
	return result
}

func (w *writer) statement(s *statement) {
	done := map[*expr]*pssa.Node{nil: w.g.Bool(true)}
	when, value, a := w.value(s.when, done), w.value(s.value, done), s.store.array
	if a.isRegister() {
		w.registers[a] = w.g.Select(when, value, w.register(a))
		return
	}
	store := w.access(s.store, when)
	store.Kind, store.In = pssa.Store, append(store.In, w.g.Resize(value, 8*a.size))
}

func (w *writer) value(e *expr, done map[*expr]*pssa.Node) *pssa.Node {
	if done[e] != nil {
		return done[e]
	}
	g, in := w.g, mapped(e.in, func(in *expr) *pssa.Node { return w.value(in, done) })
	switch {
	case e.kind == outer:
		done[e] = e.node.Current()
	case e.kind == index:
		done[e] = g.Resize(w.sum(e.sum, 0), e.width)
	case e.kind == apply:
		g.At(e.node.Pos)
		done[e] = g.Pure(e.node.Op, e.width, in...)
	case e.ref.array.isRegister():
		done[e] = w.register(e.ref.array)
	default:
		x := w.access(e.ref, append(in, g.Bool(true))[0])
		x.Width = 8 * e.ref.array.size
		done[e] = g.Resize(x, e.width)
	}
	return done[e]
}

func (w *writer) access(r *ref, when *pssa.Node) *pssa.Node {
	g, a := w.g, w.placed(r.array)
	g.At(r.at)
	address := a.base
	for d, s := range r.subscripts {
		bytes, ok := s.Times(a.strides[d])
		if !ok {
			panic("nest: an address overflows")
		}
		address = address.Plus(bytes)
	}
	x := g.Add(pssa.Node{Kind: pssa.Load, Region: w.into, Objects: a.objects, Part: w.parts[a], Pos: r.at,
		In: []*pssa.Node{g.And(w.pred, when), g.Resize(w.sum(address, ssa.NoSignedWrap), pssa.AddressWidth)}})
	w.effects = append(w.effects, x)
	return x
}
