package pssa

import (
	"slices"

	"pegasus/internal/op"
	"pegasus/internal/pred"
)

// logic knows each one-bit node as a Boolean function. The hardware stays the small expression.
type logic struct {
	table     *pred.Table
	functions map[*Node]pred.Pred
	nodes     map[pred.Pred]*Node // the first node found for each function
	unmatched map[*Node]pred.Pred // for a value: that it equals none of the constants seen so far
}

func newLogic() logic {
	return logic{pred.NewTable(), map[*Node]pred.Pred{}, map[pred.Pred]*Node{}, map[*Node]pred.Pred{}}
}

// Implies reports whether q is known to hold whenever p does.
func (g *Graph) Implies(p, q *Node) bool {
	return g.logic.table.Implies(g.logic.function(p), g.logic.function(q))
}

// Excludes reports whether p and q are known never to hold together.
func (g *Graph) Excludes(p, q *Node) bool {
	return g.logic.table.Excludes(g.logic.function(p), g.logic.function(q))
}

func isLogic(n *Node) bool {
	return n.Width == 1 && (n.Is(op.And) || n.Is(op.Or) || n.Is(op.Xor) || n.Is(op.Select))
}

// internLogic returns a node that computes the same function as n, if one is in scope.
func (g *Graph) internLogic(n Node, reuse *Node) *Node {
	f := g.logic.combine(&n)
	if f == pred.False || f == pred.True {
		return g.Bool(f == pred.True)
	}
	if known := g.logic.nodes[f]; known != nil && known.Region.Encloses(n.Region) {
		known = known.Current()
		if known.Region.Encloses(n.Region) && (g.ordered || needsNoMore(known, &n)) {
			return known
		}
	}
	made := g.intern(n, reuse)
	g.logic.function(made)
	return made
}

func (l *logic) function(n *Node) pred.Pred {
	f, ok := l.functions[n]
	if ok {
		return f
	}
	switch {
	case n.Kind == Const:
		return pred.Pred(n.Imm)
	case isLogic(n):
		f = l.combine(n)
	case n.Is(op.Eq) && n.In[1].Kind == Const:
		f = l.match(n.In[0])
	default:
		f = pred.Unknown
	}
	if f == pred.Unknown {
		f = l.table.Variable()
	}
	l.functions[n] = f
	if l.nodes[f] == nil {
		l.nodes[f] = n
	}
	return f
}

func (l *logic) combine(n *Node) pred.Pred {
	a, b := l.function(n.In[0]), l.function(n.In[1])
	switch n.Op {
	case op.And:
		return l.table.And(a, b)
	case op.Or:
		return l.table.Or(a, b)
	case op.Xor:
		return l.table.Xor(a, b)
	default:
		return l.table.Choose(a, b, l.function(n.In[2]))
	}
}

// match returns the function of x's equality to one more constant, which excludes the others.
func (l *logic) match(x *Node) pred.Pred {
	none, ok := l.unmatched[x]
	if !ok {
		none = pred.True
	}
	v := l.table.Variable()
	l.unmatched[x] = l.table.Choose(v, pred.False, none)
	return l.table.And(v, none)
}

// needsNoMore reports whether a short search shows that known is made of no condition that n lacks.
// Equal functions may be spelled with different ones, and waiting for another could close a cycle.
func needsNoMore(known, n *Node) bool {
	has := map[*Node]bool{}
	var note func(x *Node)
	note = func(x *Node) {
		if x = x.Current(); !has[x] && len(has) < mostConditions {
			has[x] = true
			for i := 0; isLogic(x) && i < len(x.In); i++ {
				note(x.In[i])
			}
		}
	}
	note(n)
	visits := 0
	var foreign func(x *Node) bool
	foreign = func(x *Node) bool {
		x, visits = x.Current(), visits+1
		return !has[x] && x.Kind != Const && (!isLogic(x) || visits > mostConditions || slices.ContainsFunc(x.In, foreign))
	}
	return !foreign(known)
}

const mostConditions = 256
