package nest

import (
	"slices"

	"pegasus/internal/affine"
	"pegasus/internal/op"
	"pegasus/pssa"
)

// extent is the bytes that an array's accesses may touch: from the least of lows to before the greatest of highs.
type extent struct{ lows, highs []sum }

// findOverlaps lists the arrays that may be one memory, which the nest's test must find apart.
func (n *nest) findOverlaps(arrays []*array, members map[*array][]access, refs map[*pssa.Node]*ref) {
	for i, a := range arrays {
		for _, b := range arrays[:i] {
			if (a.written || b.written) && a.objects.Overlaps(b.objects) {
				n.overlaps = append(n.overlaps, [2]*array{b, a})
			}
		}
		var e extent
		for _, x := range members[a] {
			e.lows = n.outermost(e.lows, offsetBound(refs[x.node], x.loops, -1), -1)
			e.highs = n.outermost(e.highs, offsetBound(refs[x.node], x.loops, 1).Offset(int64(a.size)), 1)
		}
		n.extents[a] = e
	}
}

func offsetBound(r *ref, loops []*item, sign int64) sum {
	var offset sum
	for d, s := range r.subscripts {
		stride := r.array.strides[d]
		scale := monomial(stride).Times // goes in first, as a loop's step may divide it
		stride, _ = divide(stride, affine.Constant(scale))
		bytes, ok := extreme(s.Scale(scale), loops, sign).Times(stride)
		if !ok {
			return loops[0].v.Sum()
		}
		offset = offset.Plus(bytes)
	}
	return offset
}

// outermost adds a bound to those of which none is known to lie beyond another.
func (n *nest) outermost(bounds []sum, bound sum, sign int64) []sum {
	beyond := func(s, t sum) bool { return n.a.Query(n.facts).Proves(s.Minus(t).Scale(sign)) }
	if slices.ContainsFunc(bounds, func(s sum) bool { return beyond(s, bound) }) {
		return bounds
	}
	return append(filtered(bounds, func(s sum) bool { return !beyond(bound, s) }), bound)
}

// testable reports whether the extent of each array that may overlap another can be computed before the nest.
func (n *nest) testable() bool {
	return !slices.ContainsFunc(n.overlaps, func(pair [2]*array) bool {
		a, b := n.extents[pair[0]], n.extents[pair[1]]
		return slices.ContainsFunc(slices.Concat(a.lows, a.highs, b.lows, b.highs), func(s sum) bool { return s.Has(variable.IsFresh) })
	})
}

// test returns that the arrays are apart and the assumptions hold.
func (w *writer) test() *pssa.Node {
	g, test := w.g, w.g.Bool(true)
	for _, pair := range w.overlaps {
		before := func(a, b *array) *pssa.Node {
			return g.Pure(op.SLE, 1, w.end(a, w.extents[a].highs, 1), w.end(b, w.extents[b].lows, -1))
		}
		test = g.And(test, g.Or(before(pair[0], pair[1]), before(pair[1], pair[0])))
		for _, a := range pair {
			if w.parts[a].Test == 0 {
				w.parts[a] = pssa.Part{Test: int32(w.loops[0].ID + 1), Array: int32(len(w.parts)), Depth: int32(w.region.Depth)}
			}
		}
	}
	for _, fact := range w.assumed {
		test = g.And(test, w.holds(fact, 0))
	}
	return test
}

// end returns the highest of an array's offsets as an address, or with sign -1 the lowest.
func (w *writer) end(a *array, offsets []sum, sign int) *pssa.Node {
	return w.g.Binary(op.Add, w.sum(a.base, 0), w.furthest(mapped(offsets, func(s sum) *pssa.Node { return w.sum(s, 0) }), sign))
}
