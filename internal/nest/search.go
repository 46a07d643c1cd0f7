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
	mostEffort  = 20_000
	// deepest bounds the loops that tiling may leave around a statement, since each makes every test slower.
	deepest = mostDepth + 1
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
		if n.random != nil && n.random.IntN(2) == 0 {
			return
		}
	}
}

// choose returns the legal candidate that saves most, if one saves enough, and notes why it left the others.
func (n *nest) choose(around, old []*item, candidates []change) *change {
	candidates = filtered(candidates, func(c change) bool {
		return len(c.steps) > 0 && emittable(c.items) && len(around)+depth(c.items) <= deepest &&
			!slices.ContainsFunc(c.steps, func(s step) bool { return !n.allows(s.name) })
	})
	if len(candidates) == 0 || n.exhausted() {
		return nil
	}
	saving := n.savings(around, old)
	for i, c := range candidates {
		candidates[i].saved = saving(c.items, c.steps)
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

// savings returns a function for the cycles that a change to the old items saves beyond what it must.
// Each step raises that, so that the simpler change wins.
func (n *nest) savings(around, old []*item) func(items []*item, did steps) float64 {
	if n.random != nil {
		return func([]*item, steps) float64 { return n.random.Float64() }
	}
	before := n.estimate(around, old, false)
	return func(items []*item, did steps) float64 {
		share := leastGain
		for _, s := range did {
			if share += stepCost; s.name == Skew {
				share += leastGain
			}
		}
		return before.cycles*(1-share) - n.estimate(around, items, false).scaledTo(before)
	}
}

const stepCost = 0.004

func (n *nest) allows(name Transformation) bool { return slices.Contains(n.Chosen, name) }
