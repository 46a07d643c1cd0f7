// Package pred gives Boolean functions a canonical form, so that "implies" and "excludes" are exact.
//
// The form is a reduced ordered binary decision diagram. Each operation has a budget, and gives
// Unknown past it. The newest variable is tested first, so one more condition on a path costs one node.
package pred

// Pred is a Boolean function. Equal functions of one Table are equal Preds.
type Pred int32

// The constants, and the answer when the budget runs out.
const (
	Unknown Pred = iota - 1
	False
	True
)

// budget bounds the nodes that one operation may visit.
const budget = 4000

type node struct {
	variable  int32
	low, high Pred
}

// Table holds the functions over one set of variables.
type Table struct {
	nodes     []node
	unique    map[node]Pred
	choices   map[[3]Pred]Pred
	variables int32
	effort    int
}

// NewTable returns a table with no variables.
func NewTable() *Table {
	return &Table{nodes: make([]node, 2), unique: map[node]Pred{}, choices: map[[3]Pred]Pred{}}
}

// Variable returns a fresh variable.
func (t *Table) Variable() Pred {
	t.variables++
	return t.intern(node{t.variables, False, True})
}

// Not returns the negation of p.
func (t *Table) Not(p Pred) Pred { return t.Choose(p, False, True) }

// And returns the conjunction of p and q.
func (t *Table) And(p, q Pred) Pred { return t.Choose(p, q, False) }

// Or returns the disjunction of p and q.
func (t *Table) Or(p, q Pred) Pred { return t.Choose(p, True, q) }

// Xor returns the function that holds where p and q differ.
func (t *Table) Xor(p, q Pred) Pred { return t.Choose(p, t.Not(q), q) }

// Implies reports whether q is known to hold wherever p does.
func (t *Table) Implies(p, q Pred) bool { return t.Choose(p, q, True) == True }

// Excludes reports whether p and q are known never to hold together.
func (t *Table) Excludes(p, q Pred) bool { return t.And(p, q) == False }

// Choose returns the function that is then where p holds, and otherwise elsewhere.
func (t *Table) Choose(p, then, otherwise Pred) Pred {
	if p == Unknown || then == Unknown || otherwise == Unknown {
		return Unknown
	}
	t.effort = 0
	return t.choose(p, then, otherwise)
}

func (t *Table) choose(p, then, otherwise Pred) Pred {
	switch {
	case p == True || then == otherwise:
		return then
	case p == False:
		return otherwise
	case then == True && otherwise == False:
		return p
	}
	key := [3]Pred{p, then, otherwise}
	if known, ok := t.choices[key]; ok {
		return known
	}
	if t.effort++; t.effort > budget {
		return Unknown
	}
	top := max(t.nodes[p].variable, t.nodes[then].variable, t.nodes[otherwise].variable)
	a, b, c := t.split(p, top), t.split(then, top), t.split(otherwise, top)
	low := t.choose(a.low, b.low, c.low)
	if low == Unknown {
		return Unknown
	}
	high := t.choose(a.high, b.high, c.high)
	if high == Unknown {
		return Unknown
	}
	result := t.intern(node{top, low, high})
	t.choices[key] = result
	return result
}

// split returns p's two halves by a variable that is no older than p's first.
func (t *Table) split(p Pred, variable int32) node {
	if n := t.nodes[p]; n.variable == variable {
		return n
	}
	return node{variable, p, p}
}

func (t *Table) intern(n node) Pred {
	if n.low == n.high {
		return n.low
	}
	p, ok := t.unique[n]
	if !ok {
		p = Pred(len(t.nodes))
		t.nodes = append(t.nodes, n)
		t.unique[n] = p
	}
	return p
}
