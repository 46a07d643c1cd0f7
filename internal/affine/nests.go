package affine

import (
	"encoding/binary"
	"slices"

	"pegasus/internal/linear"
	"pegasus/internal/op"
	"pegasus/pssa"
)

// What follows lets a nest be read out of the graph, changed as Sums, and written back.

// Fresh returns a Var that belongs to no node and may be any integer.
func (a *Analysis) Fresh() Var {
	a.fresh++
	return a.fresh<<varBits | Var(free)<<1
}

// IsFresh reports whether Fresh made v.
func (v Var) IsFresh() bool { return v.reading() == free }

// IsCounter reports whether v counts the iterations of a loop of the graph.
func (v Var) IsCounter() bool { return v.reading() == counter }

// IsUnsigned reports whether v reads its node's bits with no sign.
func (v Var) IsUnsigned() bool { return v.reading() == unsigned }

// Signed returns the Var that reads the same bits with a sign.
func (v Var) Signed() Var { return v &^ (7 << 1) }

// Primed returns s for a second instance, in which each fresh Var has a value of its own.
func (s Sum) Primed() Sum {
	return s.Rename(func(v Var) Var {
		if v.IsFresh() {
			return v | primed
		}
		return v
	})
}

// Of returns the number by which s holds v alone.
func (s Sum) Of(v Var) int64 {
	if i := slices.IndexFunc(s.Terms, func(t Term) bool { return t.Product == Product{v} }); i >= 0 {
		return s.Terms[i].Times
	}
	return 0
}

// Uses reports whether v is in s.
func (s Sum) Uses(v Var) bool { return s.Has(func(other Var) bool { return other == v }) }

// With returns s with a linear Sum in place of v. The caller keeps small the numbers of that and of v.
func (s Sum) With(v Var, value Sum) Sum {
	if !s.Uses(v) {
		return s
	}
	times, rest := s.Split(v)
	product, ok := times.Times(value)
	if !ok {
		panic("affine: a substitution overflows")
	}
	return rest.Plus(product)
}

// Modular returns a Sum that is equal to x modulo 1<<width.
func (a *Analysis) Modular(x *pssa.Node) Sum { return a.guess(x, signed) }

// Around returns Sums that are not negative in any iteration of r.
func (a *Analysis) Around(r *pssa.Region) []Sum { return a.facts(r) }

// Conditions returns Sums of which none is negative exactly when the predicate holds.
func (a *Analysis) Conditions(pred *pssa.Node, facts []Sum) []Sum {
	var sums []Sum
	for pending := []literal{{pred, true}}; len(pending) > 0; pending = pending[1:] {
		switch x, holds := pending[0].test, pending[0].holds; {
		case x.IsConst(1) && holds:
		case x.Is(op.Xor) && x.In[1].IsConst(1):
			pending = append(pending, literal{x.In[0], !holds})
		case len(sums)+len(pending) < mostLiterals && (x.Is(op.And) && holds || x.Is(op.Or) && !holds):
			pending = append(pending, literal{x.In[0], holds}, literal{x.In[1], holds})
		case a.implied(pending[0]) != nil:
			sums = append(sums, a.implied(pending[0])...)
		case holds:
			sums = append(sums, a.Bit(x).Offset(-1))
		default:
			sums = append(sums, a.Bit(x).Scale(-1))
		}
	}
	// The facts may come from the predicate itself, so a sign that they give is one more condition.
	for i, s := range sums {
		sums[i] = a.preferSigned(s, facts)
		for _, t := range s.Terms {
			for _, v := range t.Product.Vars() {
				if v.IsUnsigned() && a.proves(facts, v.Signed().Sum()) {
					sums = append(sums, v.Signed().Sum())
				}
			}
		}
	}
	return sums
}

// Eliminate returns what the Sums, none of them negative, say of the Vars other than v.
func Eliminate(sums []Sum, v Var) []Sum {
	products := []Product{{v}}
	for _, s := range sums {
		products = noteProducts(products, s)
	}
	var system linear.System
	for _, s := range sums {
		system.Add(s.row(products, 1))
	}
	if !system.Feasible() {
		return []Sum{Constant(-1)}
	}
	var shadow []Sum
	for _, row := range system.Eliminate(1).Rows {
		terms := make([]Term, len(products))
		for i, p := range products {
			terms[i] = Term{p, row[1+i]}
		}
		shadow = append(shadow, collect(row[0], terms))
	}
	return shadow
}

// Tightened returns the Sum with the least numbers that is negative at the same integers as s.
func (s Sum) Tightened() Sum {
	d := max(1, s.divisor())
	return s.mapNumbers(func(n int64) int64 { return linear.FloorDiv(n, d) })
}

// Bit returns a predicate as 0 or 1.
func (a *Analysis) Bit(pred *pssa.Node) Sum { return a.variable(pred, unsigned).Sum() }

// AppendKey appends bytes that only an equal list of Sums gives.
func AppendKey(key []byte, sums ...Sum) []byte {
	key = binary.AppendVarint(key, int64(len(sums)))
	for _, s := range sums {
		key = binary.AppendVarint(binary.AppendVarint(key, s.Const), int64(len(s.Terms)))
		for _, t := range s.Terms {
			key = binary.AppendVarint(key, t.Times)
			for _, v := range t.Product {
				key = binary.AppendVarint(key, int64(v))
			}
		}
	}
	return key
}
