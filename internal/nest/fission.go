package nest

import (
	"slices"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"pegasus/internal/affine"
)

// fission splits a loop at the strongly connected components of its body. Statements with no loop between them stay together.
func (n *nest) fission(around []*item, loop *item, apart bool) []*item {
	sites, owner := sitesOf(inside(around, loop), loop.body), []int{}
	waits := simple.NewDirectedGraph()
	for i, it := range loop.body {
		waits.AddNode(simple.Node(i))
		owner = append(owner, slices.Repeat([]int{i}, len(sitesOf(nil, []*item{it})))...)
	}
	for _, a := range sites {
		for _, b := range sites {
			from, to := int64(owner[a.place]), int64(owner[b.place])
			if from != to && !waits.HasEdgeFromTo(from, to) && n.depends(a, b, len(around)) {
				waits.SetEdge(simple.Edge{F: simple.Node(from), T: simple.Node(to)})
			}
		}
	}
	var groups [][]int64
	plain := func(group []int64) bool {
		return !slices.ContainsFunc(group, func(i int64) bool { return loop.body[i].isLoop() })
	}
	for _, group := range components(waits) {
		if last := len(groups) - 1; last >= 0 && !apart && plain(groups[last]) && plain(group) {
			groups[last] = slices.Sorted(slices.Values(append(groups[last], group...)))
		} else {
			groups = append(groups, group)
		}
	}
	return mapped(groups, func(group []int64) *item {
		return loop.with(mapped(group, func(i int64) *item { return loop.body[i] })...)
	})
}

// components returns the strongly connected components, each after those that it waits for, and otherwise in the order of the text.
func components(waits *simple.DirectedGraph) [][]int64 {
	pending := mapped(topo.TarjanSCC(waits), func(nodes []graph.Node) []int64 {
		return slices.Sorted(slices.Values(mapped(nodes, graph.Node.ID)))
	})
	slices.SortFunc(pending, slices.Compare)
	var sorted [][]int64
	for len(pending) > 0 {
		i := slices.IndexFunc(pending, func(group []int64) bool {
			return !slices.ContainsFunc(slices.Concat(pending...), func(from int64) bool {
				return !slices.Contains(group, from) && slices.ContainsFunc(group, func(to int64) bool { return waits.HasEdgeFromTo(from, to) })
			})
		})
		sorted, pending = append(sorted, pending[i]), slices.Delete(pending, i, i+1)
	}
	return sorted
}

// mostCopies bounds the elements that one expansion gives a scalar.
const mostCopies = 1024

// expand gives each iteration of a loop its own copy of the scalars that start afresh in it and that
// live across an inner loop, so that they no longer hold the loop together. It returns nil if the loop has too many iterations.
func (n *nest) expand(around []*item, loop *item) *item {
	sites, wider := sitesOf(nil, loop.body), map[*array]*array{}
	for _, a := range arraysOf(loop.body) {
		users := filtered(sites, func(s site) bool { return slices.ContainsFunc(s.refs(), func(r *ref) bool { return r.array == a }) })
		if a.own && len(users) == a.users && isPrivate(a, users, loop.v) &&
			slices.ContainsFunc(users, func(s site) bool { return len(s.loops) > 0 }) {
			wider[a] = nil
		}
	}
	if len(wider) == 0 {
		return loop
	}
	place, copies := n.position(around, loop)
	if copies > mostCopies {
		return nil
	}
	for a := range wider {
		made := *a
		made.extents = append([]int64{copies}, a.extents...)
		wider[a] = &made
	}
	return (&rewrite{ref: func(r *ref) *ref {
		if wider[r.array] == nil {
			return r
		}
		return &ref{wider[r.array], append([]sum{place}, r.subscripts...), r.at}
	}}).items([]*item{loop})[0]
}

// isPrivate reports whether, for all users of a scalar, v is the count of one of the loops in which it starts afresh.
func isPrivate(a *array, users []site, v variable) bool {
	if slices.ContainsFunc(users[0].refs(), func(r *ref) bool { return r.array == a && r.uses(v) }) {
		return false
	}
	for level := range a.private {
		count := users[0].order[2*level+1]
		others := count.Has(func(other variable) bool { return other.IsFresh() && other != v })
		if count.Uses(v) && !others && !slices.ContainsFunc(users, func(s site) bool { return !s.order[2*level+1].Equal(count) }) {
			return true
		}
	}
	return false
}

// position returns a Sum that numbers a loop's iterations from 0 up, and a bound on how many numbers it takes.
func (n *nest) position(around []*item, loop *item) (place sum, count int64) {
	q := n.a.Query(slices.Concat(n.facts, domain(around), loop.limits))
	count = affine.Never
	for _, s := range append(filtered(loop.limits, func(s sum) bool { return s.Of(loop.v) == 1 }), loop.v.Sum()) {
		if i, ok := q.Range(s); ok && i.Low > -mostNumber && i.High < mostNumber && i.High-i.Low < count {
			place, count = s.Offset(-i.Low), i.High-i.Low+1
		}
	}
	return place, count
}
