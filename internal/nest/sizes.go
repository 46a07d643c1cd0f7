package nest

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"pegasus/internal/affine"
)

func (e *estimator) evaluate(s sum) float64 {
	total := float64(s.Const)
	for _, t := range s.Terms {
		product := float64(t.Times)
		for _, v := range t.Product.Vars() {
			product *= e.values[v]
		}
		total += product
	}
	return total
}

// midway returns an estimator that stands in the middle iteration of each of the loops.
func (n *nest) midway(loops []*item) *estimator {
	e := &estimator{nest: n, values: maps.Clone(n.likely)}
	for _, loop := range loops {
		low, trips := e.span(loop)
		e.values[loop.v] = low + math.Floor(trips/2)
	}
	return e
}

// span returns a loop's first value and its iterations.
func (e *estimator) span(loop *item) (low, trips float64) {
	if loop.v == 0 {
		return 0, 1
	}
	low, high := math.Inf(-1), math.Inf(1)
	e.values[loop.v] = 0
	for _, s := range loop.limits {
		if step := float64(s.Of(loop.v)); step > 0 {
			low = max(low, math.Ceil(-e.evaluate(s)/step))
		} else if step < 0 {
			high = min(high, math.Floor(-e.evaluate(s)/step))
		}
	}
	return low, max(0, high-low+1)
}

// The likely values of sizes that nothing bounds.
const (
	likelyLength = 8192 // of a single loop
	likelySide   = 500  // of a nest
)

// guessSizes gives each Var from outside a likely value: its greatest if the arrays' rows bound it, or else that of the longest row.
func (n *nest) guessSizes() {
	sites := sitesOf(nil, n.tree)
	unbounded, longest := float64(likelyLength), 0.0
	if slices.ContainsFunc(sites, func(s site) bool { return len(s.loops) > 1 }) {
		unbounded = likelySide
	}
	for _, s := range sites {
		sums := filtered(domain(s.loops), func(limit sum) bool { return limit.Has(variable.IsFresh) })
		for _, r := range s.refs() {
			sums = append(sums, r.array.strides...)
		}
		for _, t := range slices.Concat(mapped(sums, func(s sum) []affine.Term { return s.Terms })...) {
			for _, v := range t.Product.Vars() {
				if !v.IsFresh() && t.Times > 0 {
					i, _ := n.a.Query(n.facts).Range(v.Sum())
					if n.likely[v] = math.Inf(1); i.High <= likelyLength && i.High > 1 {
						n.likely[v], longest = float64(i.High), max(longest, float64(i.High))
					}
				}
			}
		}
	}
	for v, value := range n.likely {
		n.likely[v] = min(value, cmp.Or(longest, unbounded))
	}
}

// sample is an iteration, counted from 0, at which a body is costed, and how many it stands for.
type sample struct{ iteration, weight float64 }

// samples returns those of a loop whose inner bounds follow it. The first and the last tile may be partial, so they are taken as they are.
func samples(trips float64) []sample {
	if trips <= 4 {
		return []sample{{0, 1}, {1, 1}, {2, 1}, {3, 1}}[:int(trips)]
	}
	inner := trips - 2
	early := 1 + math.Floor(0.21*inner) // Gauss's points
	return []sample{{0, 1}, {early, inner / 2}, {trips - 1 - early, inner / 2}, {trips - 1, 1}}
}
