// Package cfg analyses the shape of a function's control flow: block order, dominators and loops.
//
// Only blocks that the entry reaches count. An answer holds until an edge changes.
package cfg

import (
	"slices"

	"pegasus/internal/ssa"
)

// Order returns the reachable blocks of f in reverse postorder.
// Where there is a choice, a block's earlier successor comes first, much as in the source.
func Order(f *ssa.Func) []*ssa.Block {
	var order []*ssa.Block
	search(f, func(_, _ *ssa.Block) {}, func(b *ssa.Block) { order = append(order, b) })
	slices.Reverse(order)
	return order
}

// search walks f depth first, with a stack of its own because a path can be very long.
func search(f *ssa.Func, enter func(b, parent *ssa.Block), leave func(*ssa.Block)) {
	if len(f.Blocks) == 0 {
		return
	}
	type frame struct {
		block *ssa.Block
		left  int // successors not yet followed
	}
	var stack []frame
	seen := make([]bool, f.NumBlocks())
	push := func(b, parent *ssa.Block) {
		seen[b.ID] = true
		enter(b, parent)
		stack = append(stack, frame{b, len(b.Succs)})
	}
	push(f.Blocks[0], nil)
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		if top.left == 0 {
			leave(top.block)
			stack = stack[:len(stack)-1]
			continue
		}
		top.left--
		if next := top.block.Succs[top.left]; !seen[next.ID] {
			push(next, top.block)
		}
	}
}
