package nest

import (
	"fmt"
	"slices"
)

func (n *nest) reorderings(around []*item, loop *item) (found []change) {
	if loop.v != 0 && n.random != nil && n.random.IntN(4) == 0 { // by itself it never pays
		return []change{{items: []*item{reverse(loop)}, steps: steps{{Reverse, loop.at, "by chance"}}}}
	}
	if loop.v == 0 || !slices.ContainsFunc(loop.body, (*item).isLoop) || n.exhausted() {
		return nil
	}
	try := func(items []*item, did steps) {
		if !slices.ContainsFunc(found, func(c change) bool { return slices.Equal(c.steps, did) }) {
			found = append(found, change{items: items, steps: did})
		}
	}
	try(n.sink(around, loop, sinking{depth: 1}))
	if slices.ContainsFunc(sitesOf(nil, loop.body), func(s site) bool { return len(s.loops) > 1 }) {
		try(n.sink(around, loop, sinking{depth: mostDepth}))
	}
	if slices.ContainsFunc(loop.body, func(it *item) bool { return len(it.body) > 1 }) {
		try(n.sink(around, loop, sinking{depth: 1, apart: true}))
	}
	for _, condition := range switches(loop) {
		items, did := []*item{}, steps{{Unswitch, loop.at, "on " + nameOf(condition)}}
		for _, side := range n.unswitch(around, loop, condition) {
			turned, more := n.sink(around, side, sinking{depth: mostDepth})
			turned, more = n.better(around, side, turned, more)
			items, did = append(items, turned...), append(did, more...)
		}
		try(items, did)
	}
	if child(loop) == nil || slices.ContainsFunc(n.done, func(s step) bool {
		return (s.name == Skew || s.name == Tile && s.detail != inStrips) && (s.at == loop.at || s.at == child(loop).at)
	}) {
		return found
	}
	for factor := int64(1); factor <= 2 && (n.random != nil || n.waits(inside(around, loop), child(loop))); factor++ {
		try([]*item{n.interchange(around, skew(loop, factor))}, steps{{Skew, child(loop).at, fmt.Sprint("by ", factor)}, n.swapped(loop)})
	}
	if n.random != nil || n.spills(around, loop) {
		for _, size := range tileSizes {
			try([]*item{n.tile(around, loop, size)}, steps{{Tile, loop.at, fmt.Sprintf("by %d x %d", size, size)}})
		}
	}
	return found
}

// waits reports whether a loop's iterations wait for each other, which is all that skewing can mend.
func (n *nest) waits(around []*item, loop *item) bool {
	m := (&estimator{nest: n}).model(around, loop)
	return m.serial || m.interval > 1
}

// spills reports whether a loop fetches a line or a page more than once, which is all that tiling can mend.
func (n *nest) spills(around []*item, loop *item) bool {
	e := n.midway(around)
	l1, _, tlb := n.caches()
	return n.Cached && slices.ContainsFunc([]cache{l1, tlb}, func(c cache) bool {
		once, _ := e.footprint([]*item{loop}, c)
		return e.misses([]*item{loop}, c) > once
	})
}

func (n *nest) swapped(loop *item) step {
	inner := loop.body[0]
	return step{Interchange, loop.at, fmt.Sprintf("%s and %s", n.names[loop.v], n.names[inner.v])}
}

// better returns what has been made of a loop if that is legal and quicker, and otherwise the loop.
func (n *nest) better(around []*item, loop *item, items []*item, did steps) ([]*item, steps) {
	if n.choose(around, []*item{loop}, []change{{items: items, steps: did}}) == nil {
		return []*item{loop}, nil
	}
	return items, did
}

// fusions returns two neighbouring loops fused, as they are and both backwards.
func (n *nest) fusions(around []*item, first, second *item) (found []change) {
	if !first.isLoop() || !second.isLoop() || first.v == 0 || second.v == 0 || n.exhausted() {
		return nil
	}
	for lead := range int64(mostPeeled + 1) {
		items, did := n.fuse(around, first, second, lead)
		found = append(found, change{items: items, steps: did})
	}
	if items, did := n.fuse(around, reverse(first), reverse(second), 0); items != nil {
		found = append(found, change{items: items, steps: append(steps{{Reverse, first.at, "this loop and the next, so that they can fuse"}}, did...)})
	}
	return found
}
