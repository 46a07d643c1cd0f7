package affine

import (
	"cmp"
	"slices"

	"pegasus/internal/linear"
)

// Var is an integer: one reading of a node's bits, or a loop's iteration count. The zero Var is none.
type Var int32

// reading says how a node's bits are taken as an integer.
type reading uint8

const (
	signed reading = iota
	unsigned
	loose   // any integer that is equal to them modulo 1<<width
	wrapped // likewise modulo 1<<32, which is all that a memory port sees
	counter // of a Loop node: the iterations before this one, in this entry
	free    // of no node
)

const (
	// primed marks the Var of the second of two instances that are compared.
	primed Var = 1
	// largest stands for the greatest signed 64-bit value, which no row has room for.
	largest Var = 2
)

const varBits = 4

func (v Var) reading() reading { return reading(v >> 1 & 7) }

// Product is up to four Vars, the greatest first.
type Product [4]Var

func (p Product) degree() int {
	if i := slices.Index(p[:], 0); i >= 0 {
		return i
	}
	return len(p)
}

// Vars returns the factors.
func (p Product) Vars() []Var { return p[:p.degree()] }

func (p Product) times(q Product) (Product, bool) {
	n := p.degree()
	if n+q.degree() > len(p) {
		return p, false
	}
	copy(p[n:], q.Vars())
	slices.SortFunc(p[:], func(a, b Var) int { return cmp.Compare(b, a) })
	return p, true
}

// Term is a multiple of a Product.
type Term struct {
	Product Product
	Times   int64
}

// Sum is a polynomial. Its terms are sorted, and are never changed once it is made.
type Sum struct {
	Const int64
	Terms []Term
}

// Constant returns the Sum that is c.
func Constant(c int64) Sum { return Sum{Const: c} }

// Sum returns v alone.
func (v Var) Sum() Sum { return Sum{Terms: []Term{{Product{v}, 1}}} }

// IsConst reports whether s has no Vars.
func (s Sum) IsConst() bool { return len(s.Terms) == 0 }

// Equal reports whether s and t are the same polynomial.
func (s Sum) Equal(t Sum) bool { return s.Const == t.Const && slices.Equal(s.Terms, t.Terms) }

func collect(c int64, terms []Term) Sum {
	slices.SortFunc(terms, func(a, b Term) int { return slices.Compare(a.Product[:], b.Product[:]) })
	merged := terms[:0]
	for _, t := range terms {
		if last := len(merged) - 1; last >= 0 && merged[last].Product == t.Product {
			merged[last].Times += t.Times
		} else {
			merged = append(merged, t)
		}
	}
	return Sum{c, slices.DeleteFunc(merged, func(t Term) bool { return t.Times == 0 })}
}

// Plus returns s + t.
func (s Sum) Plus(t Sum) Sum {
	if t.IsConst() {
		return s.Offset(t.Const)
	}
	return collect(s.Const+t.Const, slices.Concat(s.Terms, t.Terms))
}

// Minus returns s - t.
func (s Sum) Minus(t Sum) Sum { return s.Plus(t.Scale(-1)) }

// Offset returns s + c.
func (s Sum) Offset(c int64) Sum { return Sum{s.Const + c, s.Terms} }

// Scale returns s * c.
func (s Sum) Scale(c int64) Sum { return s.mapNumbers(func(n int64) int64 { return n * c }) }

func (s Sum) mapNumbers(f func(int64) int64) Sum {
	terms := make([]Term, 0, len(s.Terms))
	for _, t := range s.Terms {
		if t.Times = f(t.Times); t.Times != 0 {
			terms = append(terms, t)
		}
	}
	return Sum{f(s.Const), terms}
}

// Times returns s * t, unless its degree or its numbers would be too great.
func (s Sum) Times(t Sum) (Sum, bool) {
	if s.magnitude() > 1<<60/max(1, t.magnitude()) {
		return Sum{}, false
	}
	terms := slices.Concat(s.Scale(t.Const).Terms, t.Scale(s.Const).Terms)
	for _, a := range s.Terms {
		for _, b := range t.Terms {
			product, ok := a.Product.times(b.Product)
			if !ok {
				return Sum{}, false
			}
			terms = append(terms, Term{product, a.Times * b.Times})
		}
	}
	return collect(s.Const*t.Const, terms), true
}

func (s Sum) magnitude() int64 {
	most := linear.Abs(max(s.Const, -1<<62))
	for _, t := range s.Terms {
		most = max(most, linear.Abs(max(t.Times, -1<<62)))
	}
	return most
}

// divisor returns the greatest common divisor of the terms' numbers.
func (s Sum) divisor() int64 {
	var d int64
	for _, t := range s.Terms {
		d = linear.GCD(d, t.Times)
	}
	return d
}

// Has reports whether test holds for some Var of s.
func (s Sum) Has(test func(Var) bool) bool {
	return slices.ContainsFunc(s.Terms, func(t Term) bool { return slices.ContainsFunc(t.Product.Vars(), test) })
}

// Split returns the quotient and the rest of s by v.
func (s Sum) Split(v Var) (quotient, rest Sum) {
	rest.Const = s.Const
	for _, t := range s.Terms {
		i := slices.Index(t.Product[:], v)
		switch {
		case i < 0:
			rest.Terms = append(rest.Terms, t)
		case t.Product.degree() == 1:
			quotient.Const = t.Times
		default:
			copy(t.Product[i:], t.Product[i+1:])
			t.Product[len(t.Product)-1] = 0
			quotient.Terms = append(quotient.Terms, t)
		}
	}
	return collect(quotient.Const, quotient.Terms), rest
}

// Substitute replaces each Var for which with gives a Sum. It fails as Times does.
func (s Sum) Substitute(with func(Var) (Sum, bool)) (Sum, bool) {
	if !s.Has(func(v Var) bool { _, ok := with(v); return ok }) {
		return s, true
	}
	result := Constant(s.Const)
	for _, t := range s.Terms {
		product := Constant(t.Times)
		for _, v := range t.Product.Vars() {
			factor, ok := with(v)
			if !ok {
				factor = v.Sum()
			}
			if product, ok = product.Times(factor); !ok {
				return s, false
			}
		}
		result = result.Plus(product)
	}
	return result, true
}

// Rename replaces each Var by another.
func (s Sum) Rename(to func(Var) Var) Sum {
	terms := slices.Clone(s.Terms)
	for i := range terms {
		var renamed Product
		for _, v := range terms[i].Product.Vars() {
			renamed, _ = renamed.times(Product{to(v)})
		}
		terms[i].Product = renamed
	}
	return collect(s.Const, terms)
}
