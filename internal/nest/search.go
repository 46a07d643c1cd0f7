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

var tileSizes = []int64{8, 16, 32}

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

// change is a candidate: a tree, and what made it.
type change struct {
	tree  []*item
	steps steps
	cost  float64
}

func (n *nest) exhausted() bool { return n.effort > mostEffort }

func (n *nest) accept(c change) []*item {
	n.done = append(n.done, c.steps...)
	n.current = c.tree
	return c.tree
}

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

// improve returns the best tree that it finds. It reorders each nest by itself, fuses what that leaves, and packs last.
func (n *nest) improve() []*item {
	var tree []*item
	for _, it := range n.tree {
		tree = append(tree, n.descend([]*item{it}, n.reorderings)...)
	}
	tree = n.descend(tree, n.fusions)
	if n.current = tree; n.allows(Pack) {
		tree = n.pack(tree)
	}
	return tree
}

// offer hands on items that could stand for a part of the tree, and the whole tree with them in place.
type offer func(around, items, tree []*item, did steps)

// descend takes the legal candidate that saves most, until none saves enough.
func (n *nest) descend(tree []*item, candidates func([]*item, offer)) []*item {
	for range mostChanges {
		var found []change
		before := n.cost(nil, tree, false)
		candidates(tree, func(around, items, whole []*item, did steps) {
			if len(did) == 0 || n.exhausted() || !n.admits(around, items, whole, did) {
				return
			}
			c := change{whole, did, n.cost(nil, whole, false) * (1 + stepCost*float64(len(did)))}
			if n.random != nil || c.cost < before*(1-leastGain) {
				found = append(found, c)
			} else {
				n.refuse(did.aim().name, did.aim().at, "it would save too little")
			}
		})
		if len(found) == 0 || n.random != nil && n.random.IntN(4) == 0 {
			break
		}
		best := slices.MinFunc(found, func(a, b change) int { return cmp.Compare(a.cost, b.cost) })
		if n.random != nil {
			best = found[n.random.IntN(len(found))]
		}
		tree = n.accept(best)
	}
	return tree
}

// stepCost makes the simpler of two changes that save about as much win.
const stepCost = 0.002

func (n *nest) allows(name Transformation) bool { return slices.Contains(n.Chosen, name) }

// admits reports whether items may stand in the tree, and notes why not.
func (n *nest) admits(around, items, whole []*item, did steps) bool {
	if slices.ContainsFunc(did, func(s step) bool { return !n.allows(s.name) }) || !emittable(items) ||
		ownBytes(whole) > n.spare {
		return false
	}
	c := n.violation(around, items)
	if aim := did.aim(); c != nil {
		n.refuse(aim.name, aim.at, fmt.Sprintf("it would reorder %s at line %d and %s at line %d",
			n.describe(c.to), c.to.at.Line, n.describe(c.from), c.from.at.Line))
	}
	return c == nil
}

func (n *nest) reorderings(tree []*item, offer offer) {
	eachLoop(nil, tree, func(around []*item, loop *item, replace func(...*item) []*item) {
		if loop.v == 0 || !slices.ContainsFunc(loop.body, (*item).isLoop) {
			return
		}
		try := func(items []*item, did steps) { offer(around, items, replace(items...), did) }
		for _, depth := range []int{1, mostDepth} {
			for _, apart := range []bool{false, true} {
				try(n.sink(around, loop, sinking{depth: depth, apart: apart}))
			}
		}
		for _, condition := range switches(loop) {
			items, did := []*item{}, steps{{Unswitch, loop.at, "on the condition at " + condition.Pos.String()}}
			for _, side := range n.unswitch(around, loop, condition) {
				better, more := n.better(around, side, func() ([]*item, steps) { return n.sink(around, side, sinking{depth: mostDepth}) })
				items, did = append(items, better...), append(did, more...)
			}
			try(items, did)
		}
		if child(loop) == nil {
			return
		}
		for factor := int64(1); factor <= 2; factor++ {
			try([]*item{n.interchange(around, skew(loop, factor))}, steps{{Skew, child(loop).at, fmt.Sprint("by ", factor)}, n.swapped(loop)})
		}
		for _, size := range tileSizes {
			if n.Cached || n.random != nil {
				try([]*item{n.tile(around, loop, size)}, steps{{Tile, loop.at, fmt.Sprintf("by %d x %d", size, size)}})
			}
		}
	})
}

func (n *nest) swapped(loop *item) step {
	inner := loop.body[0]
	return step{Interchange, loop.at, fmt.Sprintf("of %s and %s", n.names[loop.v], n.names[inner.v])}
}

// better returns what a function makes of a loop if that is legal and quicker, and otherwise the loop.
func (n *nest) better(around []*item, loop *item, transform func() ([]*item, steps)) ([]*item, steps) {
	items, did := transform()
	if len(did) > 0 && n.admits(around, items, items, did) &&
		(n.random != nil || n.cost(around, items, false) < n.cost(around, []*item{loop}, false)*(1-leastGain)) {
		return items, did
	}
	return []*item{loop}, nil
}

// sinking says how far a loop is moved inwards, and whether inner loops are first split into their statements.
type sinking struct {
	depth    int
	apart    bool
	stripped bool
}

// sink moves a loop inside its inner loops. It expands the scalars and splits the loop as that needs.
func (n *nest) sink(around []*item, loop *item, how sinking) (items []*item, did steps) {
	if how.depth == 0 || n.exhausted() || !slices.ContainsFunc(loop.body, (*item).isLoop) {
		return []*item{loop}, nil
	}
	expanded := n.expand(around, loop)
	switch {
	case expanded == nil && how.stripped:
		return []*item{loop}, nil
	case expanded == nil:
		tiles := n.strip(around, loop, stripSize)
		how.stripped = true
		if items, did = n.sink(inside(around, tiles), tiles.body[0], how); len(did) == 0 {
			return []*item{loop}, nil
		}
		return []*item{tiles.with(items...)}, append(steps{{Tile, loop.at, fmt.Sprint("into strips of ", stripSize)}}, did...)
	case expanded != loop:
		did = steps{{Expand, loop.at, "of its scalars, one for each iteration"}}
	}
	if how.apart {
		expanded = n.splitInner(around, expanded, &did)
	}
	pieces := n.fission(around, expanded, false)
	if len(pieces) > 1 {
		did = append(did, step{Fission, loop.at, fmt.Sprintf("into %d loops", len(pieces))})
	}
	moved := false
	for _, piece := range pieces {
		turned, more := n.turn(around, piece, how)
		if len(pieces) > 1 {
			turned, more = n.better(around, piece, func() ([]*item, steps) { return turned, more })
		}
		items, did, moved = append(items, turned...), append(did, more...), moved || len(more) > 0
	}
	if !moved && len(pieces) == 1 {
		return []*item{loop}, nil
	}
	return items, did
}

func (n *nest) splitInner(around []*item, loop *item, did *steps) *item {
	var body []*item
	for _, it := range loop.body {
		pieces := []*item{it}
		if it.isLoop() && it.v != 0 {
			pieces = n.fission(inside(around, loop), it, true)
		}
		if body = append(body, pieces...); len(pieces) > 1 {
			*did = append(*did, step{Fission, it.at, fmt.Sprintf("into %d loops", len(pieces))})
		}
	}
	return loop.with(body...)
}

// turn interchanges a loop with the one inside it, reversing that if it must, and goes on inwards.
func (n *nest) turn(around []*item, loop *item, how sinking) ([]*item, steps) {
	if turned := n.turnTriangle(around, loop); turned != nil {
		return []*item{turned}, steps{n.swapped(loop)}
	}
	if child(loop) == nil {
		return []*item{loop}, nil
	}
	turned, did := n.interchange(around, loop), steps{n.swapped(loop)}
	if n.allows(Reverse) && n.violation(around, []*item{turned}) != nil {
		if other := n.interchange(around, loop.with(reverse(child(loop)))); n.violation(around, []*item{other}) == nil {
			turned, did = other, append(steps{{Reverse, child(loop).at, "to free the interchange"}}, did...)
		}
	}
	how.depth--
	inner, more := n.sink(inside(around, turned), turned.body[0], how)
	return []*item{turned.with(inner...)}, append(did, more...)
}

func (n *nest) fusions(tree []*item, offer offer) {
	n.fuseWithin(nil, tree, func(items ...*item) []*item { return items }, offer)
	eachLoop(nil, tree, func(around []*item, loop *item, replace func(...*item) []*item) {
		n.fuseWithin(inside(around, loop), loop.body, func(body ...*item) []*item { return replace(loop.with(body...)) }, offer)
	})
}

// fuseWithin offers each two neighbouring loops of a body fused, as they are and both backwards.
func (n *nest) fuseWithin(around, body []*item, replace func(...*item) []*item, offer offer) {
	for i := 1; i < len(body); i++ {
		first, second := body[i-1], body[i]
		if !first.isLoop() || !second.isLoop() || first.v == 0 || second.v == 0 {
			continue
		}
		try := func(items []*item, did steps) {
			offer(around, items, replace(slices.Concat(body[:i-1], items, body[i+1:])...), did)
		}
		for lead := range int64(mostPeeled + 1) {
			try(n.fuse(around, first, second, lead))
		}
		if items, did := n.fuse(around, reverse(first), reverse(second), 0); items != nil {
			try(items, append(steps{{Reverse, first.at, "and of the next, to free their fusion"}}, did...))
		}
	}
}
