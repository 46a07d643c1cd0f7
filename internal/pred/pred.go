// Package pred gives Boolean functions a canonical form, so that "implies" and "excludes" are exact.
//
// The form is a reduced ordered binary decision diagram with complemented edges, after Brace, Rudell and
// Bryant. Each operation has a budget, and gives Unknown past it. The newest variable is tested first,
// so one more condition on a path costs one node.
package pred

// Pred is a Boolean function. Equal functions of one Table are equal Preds. The low bit negates.
type Pred int32

// The constants, and the answer when the budget runs out.
const (
	Unknown Pred = iota - 1
	False
	True
)

// An operation may visit allowance nodes, and up to mostDrawn more from its table's reserve. So a small
// function gets exact answers to hard questions, and a large one takes time in step with its size.
const (
	allowance = 400
	mostDrawn = 8000
	reserve   = 1 << 18
)

// spend counts a visit, and reports whether the budget allows it.
func (t *Table) spend() bool {
	if t.effort++; t.effort > allowance {
		t.drawn++
	}
	return t.solvent()
}

func (t *Table) solvent() bool {
	return t.effort <= allowance || t.effort <= allowance+mostDrawn && t.drawn <= reserve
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
func (t *Table) Implies(p, q Pred) bool { return t.Excludes(p, t.Not(q)) }

// Excludes reports whether p and q are known never to hold together.
func (t *Table) Excludes(p, q Pred) bool {
	t.effort = 0
	return p != Unknown && q != Unknown && t.excludes(p, q)
}

// excludes makes no node, and stops at the first point that p and q share.
func (t *Table) excludes(p, q Pred) bool {
	switch {
	case p == False || q == False || p == q^1:
		return true
	case p == True || q == True || p == q:
		return false
	}
	key := operands{min(p, q), max(p, q), Unknown}
	if known := t.recall(key); known != Unknown {
		return known == True
	}
	if !t.spend() {
		return false
	}
	top := max(t.top(p), t.top(q))
	a, b := t.split(p, top), t.split(q, top)
	if t.excludes(a.low, b.low) && t.excludes(a.high, b.high) {
		t.remember(key, True)
		return true
	}
	if t.solvent() {
		t.remember(key, False)
	}
	return false
}

// Choose returns the function that is then where p holds, and otherwise elsewhere.
func (t *Table) Choose(p, then, otherwise Pred) Pred {
	if p == Unknown || then == Unknown || otherwise == Unknown {
		return Unknown
	}
	t.effort = 0
	return t.choose(p, then, otherwise)
}

func (t *Table) choose(p, then, otherwise Pred) Pred {
	if p&1 != 0 {
		p, then, otherwise = p^1, otherwise, then
	}
	if p == False {
		return otherwise
	}
	if then&^1 == p {
		then = True ^ then&1
	}
	if otherwise&^1 == p {
		otherwise &= 1
	}
	switch {
	case then == otherwise:
		return then
	case then <= True && otherwise <= True:
		return p ^ otherwise
	}
	return t.expand(operands{p, then, otherwise})
}

// expand chooses in each half of the operands.
func (t *Table) expand(key operands) Pred {
	if known := t.recall(key); known != Unknown {
		return known
	}
	if !t.spend() {
		return Unknown
	}
	top := max(t.top(key[0]), t.top(key[1]), t.top(key[2]))
	a, b, c := t.split(key[0], top), t.split(key[1], top), t.split(key[2], top)
	low := t.choose(a.low, b.low, c.low)
	if low == Unknown {
		return Unknown
	}
	high := t.choose(a.high, b.high, c.high)
	if high == Unknown {
		return Unknown
	}
	result := t.intern(node{top, low, high})
	t.remember(key, result)
	return result
}
