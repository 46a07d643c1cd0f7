package nest

import (
	"cmp"
	"fmt"
	"slices"

	"pegasus/internal/source"
)

const (
	// leastGain is the share of its cycles that a change must save, since the model is no more exact than that.
	leastGain = 0.04
	// mostChanges and mostEffort bound the search of one nest. Effort counts integer tests.
	mostChanges = 12
	mostEffort  = 60_000
	// stripSize is the iterations that are interleaved, where there are too many to give each a copy of a scalar.
	stripSize = 64
)

var (
	tileSizes = []int64{8, 16, 32}
	inStrips  = fmt.Sprint("into strips of ", stripSize)
)

// step is one transformation of one loop.
type step struct {
	name   Transformation
	at     source.Pos
	detail string
}

type steps []step

// aim returns the step that the others serve.
func (s steps) aim() step {
	for _, name := range []Transformation{Skew, Fuse, Unswitch, Interchange} {
		if i := slices.IndexFunc(s, func(one step) bool { return one.name == name }); i >= 0 {
			return s[i]
		}
	}
	return s[len(s)-1]
}

// change is a candidate: the items that would stand for some neighbours in a body, and the cycles that that saves.
type change struct {
	items []*item
	steps steps
	saved float64
}

func (n *nest) exhausted() bool { return n.effort > mostEffort }

// eachLoop visits every loop, with a function that returns the whole tree with other items in its place.
func eachLoop(around, items []*item, visit func(around []*item, loop *item, replace func(...*item) []*item)) {
	for i, it := range items {
		if !it.isLoop() {
			continue
		}
		replace := func(others ...*item) []*item { return slices.Concat(items[:i], others, items[i+1:]) }
		visit(around, it, replace)
		eachLoop(inside(around, it), it.body, func(around []*item, loop *item, inner func(...*item) []*item) {
			visit(around, loop, func(others ...*item) []*item { return replace(it.with(inner(others...)...)) })
		})
	}
}

// improve returns the best tree that it finds. It reorders first, fuses what that leaves, and packs last.
func (n *nest) improve() []*item {
	n.current = n.tree
	eachLoop(nil, n.tree, func(_ []*item, loop *item, _ func(...*item) []*item) { n.written = append(n.written, loop) })
	reordered := map[*item]*change{}
	n.descend(func(offer offer) {
		eachLoop(nil, n.current, func(around []*item, loop *item, replace func(...*item) []*item) {
			if _, ok := reordered[loop]; !ok {
				reordered[loop] = n.choose(around, []*item{loop}, n.reorderings(around, loop))
			}
			offer(reordered[loop], replace)
		})
	})
	fused := map[[2]*item]*change{}
	n.descend(func(offer offer) {
		eachLoop(nil, []*item{{body: n.current}}, func(around []*item, loop *item, replace func(...*item) []*item) {
			for i := 1; i < len(loop.body); i++ {
				pair, around := [2]*item(loop.body[i-1:]), inside(around, loop)[1:]
				if _, ok := fused[pair]; !ok {
					fused[pair] = n.choose(around, pair[:], n.fusions(around, pair[0], pair[1]))
				}
				offer(fused[pair], func(items ...*item) []*item {
					return replace(loop.with(slices.Concat(loop.body[:i-1], items, loop.body[i+1:])...))[0].body
				})
			}
		})
	})
	if n.allows(Pack) {
		n.descend(n.packings)
	}
	return n.current
}

// offer hands on a change, which may be nil, and the way to make it.
type offer func(c *change, replace func(...*item) []*item)

// descend makes the change that saves most, until none is offered.
func (n *nest) descend(candidates func(offer)) {
	for range mostChanges {
		var best *change
		var tree []*item
		candidates(func(c *change, replace func(...*item) []*item) {
			if c != nil && (best == nil || c.saved > best.saved) {
				if whole := replace(c.items...); ownBytes(whole) <= n.spare {
					best, tree = c, whole
				}
			}
		})
		if best == nil {
			return
		}
		n.done, n.current = append(n.done, best.steps...), tree
		if n.random != nil && n.random.IntN(3) == 0 {
			return
		}
	}
}

// choose returns the legal candidate that saves most, if one saves enough, and notes why it left the others.
func (n *nest) choose(around, old []*item, candidates []change) *change {
	candidates = filtered(candidates, func(c change) bool {
		return len(c.steps) > 0 && emittable(c.items) && !slices.ContainsFunc(c.steps, func(s step) bool { return !n.allows(s.name) })
	})
	if len(candidates) == 0 || n.exhausted() {
		return nil
	}
	before := n.estimate(around, old, false)
	for i, c := range candidates {
		candidates[i].saved = n.saving(before, n.estimate(around, c.items, false), c.steps)
	}
	slices.SortStableFunc(candidates, func(a, b change) int { return cmp.Compare(b.saved, a.saved) })
	for _, c := range candidates {
		aim := c.steps.aim()
		if c.saved <= 0 {
			if aim.name == Interchange && len(c.steps) == 1 && slices.Contains(n.written, old[0]) {
				n.refuse(aim.name, aim.at, "it would save little or nothing")
			}
			continue
		}
		v := n.violation(around, c.items)
		if v == nil {
			return &c
		}
		n.refuse(aim.name, aim.at, n.explainViolation(v))
	}
	return nil
}

// saving returns the cycles that a change saves beyond what it must. Each step raises that, so that the simpler change wins.
func (n *nest) saving(before, after estimate, did steps) float64 {
	if n.random != nil {
		return n.random.Float64()
	}
	share := leastGain
	for _, s := range did {
		if share += stepCost; s.name == Skew {
			share += leastGain
		}
	}
	return before.cycles*(1-share) - after.scaledTo(before)
}

const stepCost = 0.004

func (n *nest) allows(name Transformation) bool { return slices.Contains(n.Chosen, name) }

func (n *nest) reorderings(around []*item, loop *item) (found []change) {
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
		return (s.name == Skew || s.name == Tile && s.detail != inStrips) && (s.at == loop.at || s.at == child(loop).at) && n.random == nil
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
