package pssa

import (
	"slices"

	"pegasus/internal/op"
	"pegasus/internal/pred"
)

// logic knows each one-bit node as a Boolean function. The hardware stays the small expression.
//
// What it knows of nodes lasts for one round of Simplify. The functions outlast it, since most come up again.
type logic struct {
	functions map[*Node]pred.Pred
	nodes     map[pred.Pred]*Node // the first node found for each function

	table     *pred.Table
	choices   map[[3]pred.Pred]pred.Pred // one that exceeds the budget is a variable of its own
	variables map[condition]pred.Pred
	unmatched map[*Node]pred.Pred // for a value: that it equals none of the constants seen so far
	inOrder   int                 // the variables that the table's first round made
}

// condition is a node that is no logic, or with equals set, the equality of a value to a constant.
type condition struct {
	value    *Node
	constant uint64
	equals   bool
}

func newLogic() logic {
	return logic{functions: map[*Node]pred.Pred{}, nodes: map[pred.Pred]*Node{}, table: pred.NewTable(),
		choices: map[[3]pred.Pred]pred.Pred{}, variables: map[condition]pred.Pred{}, unmatched: map[*Node]pred.Pred{}}
}

// newRound forgets the nodes. Functions are small while their variables are in program order, so
// once many have come later it forgets those too.
func (l *logic) newRound() {
	clear(l.functions)
	clear(l.nodes)
	switch {
	case l.inOrder == 0:
		l.inOrder = len(l.variables)
	case len(l.variables) > l.inOrder+mostLate:
		l.inOrder = 0
		l.table.Clear()
		clear(l.choices)
		clear(l.variables)
		clear(l.unmatched)
	}
}

const mostLate = 32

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
		f = l.variable(condition{n.In[0], n.In[1].Imm, true})
	default:
		f = l.variable(condition{value: n})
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
		return l.choose(a, b, pred.False)
	case op.Or:
		return l.choose(a, pred.True, b)
	case op.Xor:
		return l.choose(a, l.table.Not(b), b)
	default:
		return l.choose(a, b, l.function(n.In[2]))
	}
}

func (l *logic) choose(p, then, otherwise pred.Pred) pred.Pred {
	key := [3]pred.Pred{p, then, otherwise}
	f, ok := l.choices[key]
	if !ok {
		if f = l.table.Choose(p, then, otherwise); f == pred.Unknown {
			f = l.table.Variable()
		}
		l.choices[key] = f
	}
	return f
}

// variable returns the function of a condition. A value's equality to one constant excludes the others.
func (l *logic) variable(c condition) pred.Pred {
	f, ok := l.variables[c]
	if ok {
		return f
	}
	if f = l.table.Variable(); c.equals {
		none, ok := l.unmatched[c.value]
		if !ok {
			none = pred.True
		}
		f, l.unmatched[c.value] = l.table.And(f, none), l.table.And(l.table.Not(f), none)
	}
	l.variables[c] = f
	return f
}

// needsNoMore reports whether a short search shows that known is made of no condition that n lacks.
// Equal functions may be spelled with different ones, and waiting for another could close a cycle.
func needsNoMore(known, n *Node) bool {
	if slices.Equal(known.In, n.In) {
		return true
	}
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
