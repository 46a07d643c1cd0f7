package nest

import (
	"slices"

	"pegasus/internal/affine"
)

// These functions only reshape a tree. Whether the result is the same program is for violation to say.

// child returns the loop that is all of a loop's body, or nil.
func child(loop *item) *item {
	if loop.isLoop() && loop.v != 0 && len(loop.body) == 1 && loop.body[0].isLoop() && loop.body[0].v != 0 {
		return loop.body[0]
	}
	return nil
}

// interchange swaps a loop with its child. The new outer bounds are the shadow of both loops' limits.
func (n *nest) interchange(around []*item, loop *item) *item {
	outer, inner := child(loop).with(), loop.with(child(loop).body...)
	limits := slices.Concat(loop.limits, outer.limits)
	outer.limits = n.prune(around, outer.v, slices.Concat(affine.Eliminate(limits, inner.v),
		filtered(limits, func(s sum) bool { return !s.Uses(inner.v) })))
	inner.limits = n.prune(inside(around, outer), inner.v, filtered(limits, func(s sum) bool { return s.Uses(inner.v) }))
	return outer.with(inner)
}

// reverse runs a loop backwards.
func reverse(loop *item) *item {
	from := sum{}
	if upper, ok := onlyBound(loop, -1); ok { // so that it counts from 0 again
		from = upper
	}
	return substitute([]*item{loop}, loop.v, from.Minus(loop.v.Sum()))[0]
}

// onlyBound returns a loop's first value if side is 1, or its last if it is -1, where that is one Sum.
func onlyBound(loop *item, side int64) (sum, bool) {
	limits := filtered(loop.limits, func(s sum) bool { return s.Of(loop.v)*side > 0 })
	if len(limits) != 1 || limits[0].Of(loop.v) != side {
		return sum{}, false
	}
	return loop.v.Sum().Minus(limits[0].Scale(side)), true
}

// skew starts each run of a loop's child later by factor for each iteration of the loop.
func skew(loop *item, factor int64) *item {
	v := child(loop).v
	return loop.with(substitute(loop.body, v, v.Sum().Minus(loop.v.Sum().Scale(factor)))...)
}

// strip splits a loop into one over tiles of a size, and one within the tile.
func (n *nest) strip(around []*item, loop *item, size int64) *item {
	if n.random != nil {
		size = max(2, size/16) // so that the short loops of tests have several
	}
	t, v := n.a.Fresh(), loop.v.Sum()
	n.names[t] = n.names[loop.v] + "_tile"
	offset := v.Minus(t.Sum().Scale(size))
	limits := append(slices.Clone(loop.limits), offset, offset.Scale(-1).Offset(size-1))
	tiles := &item{v: t, limits: n.prune(around, t, affine.Eliminate(limits, loop.v)), at: loop.at}
	inner := loop.with(loop.body...)
	inner.limits = n.prune(inside(around, tiles), loop.v, limits)
	return tiles.with(inner)
}

// tile runs a loop and its child by square tiles.
func (n *nest) tile(around []*item, loop *item, size int64) *item {
	rows := n.strip(around, loop, size)
	around = inside(around, rows)
	row := rows.body[0]
	return rows.with(n.interchange(around, row.with(n.strip(inside(around, row), row.body[0], size))))
}

// turnTriangle interchanges a triangular loop that is followed by what ends each row, as in a triangular solve.
// It returns nil for any other shape.
//
//	for j { for k < j { A(j, k) }; B(j) }   =>   for k { B(k); for j > k { A(j, k) } }
func (n *nest) turnTriangle(around []*item, loop *item) *item {
	if len(loop.body) < 2 || !loop.body[0].isLoop() || loop.v == 0 || loop.body[0].v == 0 {
		return nil
	}
	row := loop.body[0]
	last, ok := onlyBound(row, -1)
	if !ok || !last.Equal(loop.v.Sum().Offset(-1)) {
		return nil
	}
	v := n.a.Fresh() // after a fission, a loop in B may have the row's variable
	n.names[v], row = n.names[row.v], substitute([]*item{row}, row.v, v.Sum())[0]
	row.v = v
	limits := slices.Concat(loop.limits, row.limits)
	outer := substitute([]*item{loop.with(loop.body[1:]...)}, loop.v, row.v.Sum())[0]
	outer.v, outer.at = row.v, row.at
	known := n.a.Query(slices.Concat(n.facts, domain(around), limits))
	if slices.ContainsFunc(outer.limits, func(s sum) bool { return !known.Proves(s) }) {
		return nil
	}
	inner := loop.with(row.body...)
	inner.limits = n.prune(inside(around, outer), inner.v, limits)
	return outer.with(append(outer.body, inner)...)
}

// emittable reports whether every loop has both its bounds, and a first value that needs no division.
func emittable(items []*item) bool {
	return !slices.ContainsFunc(items, func(it *item) bool {
		if !it.isLoop() {
			return false
		}
		steps := mapped(it.limits, func(s sum) int64 { return s.Of(it.v) })
		if it.v != 0 && (len(steps) == 0 || slices.Max(steps) <= 0 || slices.Min(steps) >= 0) {
			return true
		}
		return slices.ContainsFunc(steps, func(step int64) bool { return step > 0 && step&(step-1) != 0 }) || !emittable(it.body)
	})
}
