package nest

import (
	"fmt"
	"slices"
)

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
		return []*item{tiles.with(items...)}, append(steps{{Tile, loop.at, inStrips}}, did...)
	case expanded != loop:
		did = steps{{Expand, loop.at, "a copy of its scalars for each iteration"}}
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
			turned, more = n.better(around, piece, turned, more)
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
