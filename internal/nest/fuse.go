package nest

import (
	"fmt"
	"slices"
)

// mostPeeled bounds the iterations that are taken off a loop so that it matches another.
const mostPeeled = 2

// peel returns a loop's iteration at a value, under the conditions on which the loop has it.
func (n *nest) peel(around []*item, loop *item, value sum) *item {
	once := substitute([]*item{loop}, loop.v, value)[0]
	once.v, once.limits = 0, n.prune(around, 0, once.limits)
	return once
}

// fuse makes one loop of two. The first runs ahead by lead iterations, which are peeled, and the second has
// what it then has left peeled after. It returns nil unless their trip counts differ by little enough.
func (n *nest) fuse(around []*item, first, second *item, lead int64) (items []*item, did steps) {
	low, ok1 := onlyBound(first, 1)
	high, ok2 := onlyBound(first, -1)
	start, ok3 := onlyBound(second, 1)
	end, ok4 := onlyBound(second, -1)
	tail := end.Minus(start).Minus(high.Minus(low)).Offset(lead)
	if !ok1 || !ok2 || !ok3 || !ok4 || !tail.IsConst() || tail.Const < 0 || tail.Const > mostPeeled {
		return nil, nil
	}
	// The second is renumbered through a fresh variable, since after a fission both have the same one.
	v, shift := n.a.Fresh(), start.Minus(low).Offset(-lead)
	n.names[v] = n.names[first.v]
	ahead := substitute([]*item{first}, first.v, v.Sum())[0]
	behind := substitute([]*item{second}, second.v, v.Sum().Plus(shift))[0]
	fused := &item{v: v, at: first.at, body: slices.Concat(ahead.body, behind.body)}
	conditions := func(loop *item) []sum { return filtered(loop.limits, func(s sum) bool { return !s.Uses(v) }) }
	fused.limits = n.prune(around, v, slices.Concat(ahead.limits, behind.limits))
	bare := slices.Concat(n.facts, domain(around), filtered(fused.limits, func(s sum) bool { return s.Uses(v) }))
	for _, pair := range [][2]*item{{ahead, behind}, {behind, ahead}} {
		known := n.a.Query(slices.Concat(bare, conditions(pair[0])))
		if slices.ContainsFunc(conditions(pair[1]), func(s sum) bool { return !known.Proves(s) }) {
			return nil, nil
		}
	}
	for i := range lead {
		items = append(items, n.peel(around, first, low.Offset(i)))
	}
	items = append(items, fused)
	for i := range tail.Const {
		items = append(items, n.peel(around, second, end.Offset(1+i-tail.Const)))
	}
	did = steps{{Fuse, first.at, fmt.Sprint("with the loop at line ", second.at.Line)}}
	if len(items) > 1 {
		did = append(did, step{Peel, first.at, "so that the two match"})
	}
	if !shift.Equal(sum{}) {
		did = append(did, step{Normalize, second.at, "to count as the other does"})
	}
	return items, did
}
