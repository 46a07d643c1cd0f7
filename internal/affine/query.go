package affine

import (
	"slices"

	"pegasus/internal/linear"
)

// Query is a set of integer points. Each Product counts as a variable of its own.
type Query struct {
	a *Analysis
	// given matters only where it shares a variable with the rest, which keeps the systems small.
	given, asked []Sum
}

// Query returns the points at which none of the facts is negative.
func (a *Analysis) Query(facts []Sum) Query { return Query{a: a, given: facts} }

// Where returns the points of q at which none of the Sums is negative.
func (q Query) Where(sums ...Sum) Query {
	q.asked = slices.Concat(q.asked, sums)
	return q
}

// WhereZero returns the points of q at which s is 0.
func (q Query) WhereZero(s Sum) Query { return q.Where(s, s.Scale(-1)) }

// Feasible reports whether q may hold a point.
func (q Query) Feasible() bool { return q.system(Sum{}).Feasible() }

// Proves reports whether s is negative at no point of q.
func (q Query) Proves(s Sum) bool {
	return q.a.interval(s).Low >= 0 || !q.Where(s.Scale(-1).Offset(-1)).Feasible()
}

// Range returns bounds on s, and whether q may hold a point.
func (q Query) Range(s Sum) (Interval, bool) {
	low, high, feasible := q.system(s).Range(1)
	return Interval{low, high}, feasible
}

func (a *Analysis) proves(facts []Sum, s Sum) bool { return a.Query(facts).Proves(s) }

// mostVariables bounds a system. Facts beyond it are left out.
const mostVariables = 28

// system returns q's rows, with variable 1 equal to goal.
func (q Query) system(goal Sum) linear.System {
	var products []Product
	note := func(s Sum) { products = noteProducts(products, s) }
	note(goal)
	for _, s := range q.asked {
		note(s)
	}
	sums, taken := slices.Clone(q.asked), make([]bool, len(q.given))
	for grown := true; grown; {
		grown = false
		for i, s := range slices.Backward(q.given) {
			if !taken[i] && len(products) < mostVariables &&
				slices.ContainsFunc(s.Terms, func(t Term) bool { return slices.Contains(products, t.Product) }) {
				sums, taken[i], grown = append(sums, s), true, true
				note(s)
			}
		}
	}
	for _, p := range products {
		sums = append(sums, q.a.extent(p, slices.Contains(products, Product{largest}))...)
	}
	system := linear.System{Rows: make([]linear.Row, 0, len(sums)+2)}
	objective := goal.row(products, 2)
	objective[1] = -1
	system.AddZero(objective)
	for _, s := range sums {
		system.Add(s.row(products, 2))
	}
	return system
}

func noteProducts(products []Product, s Sum) []Product {
	for _, t := range s.Terms {
		if !slices.Contains(products, t.Product) {
			products = append(products, t.Product)
		}
	}
	return products
}

// row returns s with the products as the variables from first on.
func (s Sum) row(products []Product, first int) linear.Row {
	r := make(linear.Row, first+len(products))
	r[0] = s.Const
	for _, t := range s.Terms {
		r[first+slices.Index(products, t.Product)] = t.Times
	}
	return r
}

// extent returns the facts that p's range gives.
func (a *Analysis) extent(p Product, withLargest bool) []Sum {
	var facts []Sum
	s, i := Sum{Terms: []Term{{p, 1}}}, a.productRange(p)
	if i.Low != linear.NoLower {
		facts = append(facts, s.Offset(-i.Low))
	}
	if i.High != linear.NoUpper {
		facts = append(facts, s.Scale(-1).Offset(i.High))
	}
	if v := p[0]; withLargest && p.degree() == 1 && v != largest && v.reading() <= unsigned {
		low, high := limits(64, v.reading())
		facts = append(facts, s.Minus(low), high.Minus(s))
	}
	return facts
}
