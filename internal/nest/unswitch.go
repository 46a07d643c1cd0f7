package nest

import (
	"slices"

	"pegasus/internal/op"
	"pegasus/pssa"
)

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
