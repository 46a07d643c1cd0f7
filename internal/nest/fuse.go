package nest

import (
	"slices"

	"pegasus/internal/op"
	"pegasus/pssa"
)

// mostPeeled bounds the iterations that are taken off a loop so that it matches another.
const mostPeeled = 2

// peel returns a loop's iteration at a value, under the conditions on which the loop has it.
func (n *nest) peel(around []*item, loop *item, value sum) *item {
	once := substitute([]*item{loop}, loop.v, value)[0]
	once.v, once.limits = 0, n.prune(around, 0, once.limits)
	return once
}

// fuse makes one loop of two. The first runs ahead by lead iterations, which are peeled, and the second has
// what it then has left peeled after. It returns nil unless their trip counts differ by little enough.
func (n *nest) fuse(around []*item, first, second *item, lead int64) (items []*item, did steps) {
	low, ok1 := onlyBound(first, 1)
	high, ok2 := onlyBound(first, -1)
	start, ok3 := onlyBound(second, 1)
	end, ok4 := onlyBound(second, -1)
	tail := end.Minus(start).Minus(high.Minus(low)).Offset(lead)
	if !ok1 || !ok2 || !ok3 || !ok4 || !tail.IsConst() || tail.Const < 0 || tail.Const > mostPeeled {
		return nil, nil
	}
	// The second is renumbered through a fresh variable, since after a fission both have the same one.
	v, shift := n.a.Fresh(), start.Minus(low).Offset(-lead)
	n.names[v] = n.names[first.v]
	ahead := substitute([]*item{first}, first.v, v.Sum())[0]
	behind := substitute([]*item{second}, second.v, v.Sum().Plus(shift))[0]
	fused := &item{v: v, at: first.at, body: slices.Concat(ahead.body, behind.body)}
	conditions := func(loop *item) []sum { return filtered(loop.limits, func(s sum) bool { return !s.Uses(v) }) }
	fused.limits = n.prune(around, v, slices.Concat(ahead.limits, behind.limits))
	bare := slices.Concat(n.facts, domain(around), filtered(fused.limits, func(s sum) bool { return s.Uses(v) }))
	for _, pair := range [][2]*item{{ahead, behind}, {behind, ahead}} {
		known := n.a.Query(slices.Concat(bare, conditions(pair[0])))
		if slices.ContainsFunc(conditions(pair[1]), func(s sum) bool { return !known.Proves(s) }) {
			return nil, nil
		}
	}
	for i := range lead {
		items = append(items, n.peel(around, first, low.Offset(i)))
	}
	items = append(items, fused)
	for i := range tail.Const {
		items = append(items, n.peel(around, second, end.Offset(1+i-tail.Const)))
	}
	did = steps{{Fuse, first.at, "with the loop at " + second.at.String()}}
	if len(items) > 1 {
		did = append(did, step{Peel, first.at, "so that the two match"})
	}
	if !shift.Equal(sum{}) {
		did = append(did, step{Normalize, second.at, "to count as the other does"})
	}
	return items, did
}

// switches returns the conditions from outside the nest that a loop's statements choose by.
func switches(loop *item) []*pssa.Node {
	var found []*pssa.Node
	(&rewrite{expr: func(e *expr) *expr {
		if x := positive(e.node); e.kind == outer && e.width == 1 && x.Kind != pssa.Const && !slices.Contains(found, x) {
			found = append(found, x)
		}
		return e
	}}).items(loop.body)
	return found
}

func positive(x *pssa.Node) *pssa.Node {
	if x != nil && x.Is(op.Xor) && x.In[1].IsConst(1) {
		return x.In[0]
	}
	return x
}

// unswitch returns a copy of a loop for each value of a condition, with the choices made.
func (n *nest) unswitch(around []*item, loop *item, condition *pssa.Node) []*item {
	var copies []*item
	for _, holds := range []bool{true, false} {
		made := withoutIdle((&rewrite{expr: func(e *expr) *expr { return n.decide(e, condition, holds) }}).items([]*item{loop}))
		for _, it := range made {
			side := n.a.Bit(condition).Offset(-1)
			if !holds {
				side = side.Offset(1).Scale(-1)
			}
			it.limits = n.prune(around, it.v, append(slices.Clone(it.limits), side))
		}
		copies = append(copies, made...)
	}
	return copies
}

// decide folds an expression, given the value of a condition.
func (n *nest) decide(e *expr, condition *pssa.Node, holds bool) *expr {
	constant := func(x *pssa.Node) *expr { return &expr{kind: outer, width: x.Width, node: x} }
	switch {
	case e.kind == outer && positive(e.node) == condition:
		return constant(n.g.Bool(holds == (e.node == condition)))
	case e.kind == load && len(e.in) > 0 && is(e.in[0], 0):
		return constant(n.g.Const(e.width, 0))
	case e.kind == load && len(e.in) > 0 && is(e.in[0], 1):
		e.in = nil
	case e.kind != apply:
	case e.node.Op == op.Select && is(e.in[0], 1):
		return e.in[1]
	case e.node.Op == op.Select && is(e.in[0], 0):
		return e.in[2]
	case e.width == 1 && (e.node.Op == op.And || e.node.Op == op.Or):
		decisive := uint64(slices.Index([]op.Op{op.And, op.Or}, e.node.Op))
		for i, in := range e.in {
			if is(in, decisive) {
				return in
			} else if is(in, 1-decisive) {
				return e.in[1-i]
			}
		}
	}
	return e
}

func is(e *expr, value uint64) bool { return e != nil && e.kind == outer && e.node.IsConst(value) }

// withoutIdle drops the statements that never store, and the loops that that leaves empty.
func withoutIdle(items []*item) []*item {
	var kept []*item
	for _, it := range items {
		switch {
		case it.isLoop():
			if body := withoutIdle(it.body); len(body) > 0 {
				kept = append(kept, it.with(body...))
			}
		case is(it.when, 1):
			kept = append(kept, newStatement(it.store, it.value, nil, it.order))
		case !is(it.when, 0):
			kept = append(kept, it)
		}
	}
	return kept
}
