package kernel

import (
	"slices"

	"pegasus/internal/cfg"
	"pegasus/internal/ssa"
)

// maxRotated is the most values and blocks that a rotation may copy.
const maxRotated = 32

// rotation is a loop that tests at its top.
type rotation struct {
	loop *cfg.Loop
	head []*ssa.Block // from the header to the first block that can leave; every iteration runs both
}

// rotateLoops moves each loop's test to its bottom, so that N trips take N iterations and not N+1.
//
//	while (head) body   =>   if (head) do body while (head)
//
// The same operations run in the same order.
func (e *editor) rotateLoops() {
	dom := cfg.NewDominators(e.f)
	var rotations []rotation
	var heads []*ssa.Block
	for _, l := range cfg.NewLoops(e.f, dom).All {
		if head := topTest(l, dom); head != nil && keepsPromise(l, head) {
			rotations = append(rotations, rotation{l, head})
			heads = append(heads, head...)
		}
	}
	e.isolate(heads)
	// Outer loops go first: the guard of an inner loop may be a new latch, which the analysis does not know.
	for _, r := range rotations {
		e.rotate(r)
	}
	e.buildSSA()
}

func leaves(l *cfg.Loop, b *ssa.Block) bool {
	return slices.ContainsFunc(b.Succs, func(s *ssa.Block) bool { return !l.Contains(s) })
}

// topTest returns the head of l, or nil if l tests at its bottom already or has no small head.
func topTest(l *cfg.Loop, dom *cfg.Dominators) []*ssa.Block {
	last := slices.IndexFunc(l.Blocks, func(b *ssa.Block) bool { return leaves(l, b) })
	if last < 0 || l.Blocks[last].Exit != ssa.If {
		return nil
	}
	head, body := l.Blocks[:last+1], l.Blocks[last+1:]
	for _, latch := range l.Latches() {
		if leaves(l, latch) || !dom.Dominates(head[last], latch) {
			return nil
		}
	}
	size := 0
	for _, b := range head {
		size += 1 + len(b.Values) - len(b.Phis())
		if isInnerHeader := b != l.Header && b.Loop != nil; isInnerHeader || size > maxRotated {
			return nil
		}
	}
	if !slices.ContainsFunc(body, func(b *ssa.Block) bool { return len(b.Values) > 0 }) {
		return nil
	}
	return head
}

// keepsPromise reports whether iterations that a pragma calls independent still are when each head joins
// the iteration before. That holds for a head that only reads fixed places, such as a bound.
func keepsPromise(l *cfg.Loop, head []*ssa.Block) bool {
	if !l.Header.Loop.Independent {
		return true
	}
	for _, b := range head {
		for _, v := range b.Values {
			if v.Kind != ssa.Load && v.Kind != ssa.Store {
				continue
			}
			if base, _ := splitAddress(v.Args[0]); v.Kind == ssa.Store || !isObject(base) && base.Kind != ssa.Param {
				return false
			}
		}
	}
	return true
}

func (e *editor) rotate(r rotation) {
	header, test := r.loop.Header, r.head[len(r.head)-1]
	// The new header is a block of its own, since the body may begin with the header of an inner loop.
	top := e.splitEdge(test, test.Succs[slices.IndexFunc(test.Succs, r.loop.Contains)])
	top.Loop, header.Loop = header.Loop, nil

	guard := mapped(r.head, e.copyValues)
	for i, b := range r.head {
		for _, s := range b.Succs {
			if j := slices.Index(r.head, s); j >= 0 {
				s = guard[j]
			}
			guard[i].AddEdge(s)
		}
	}
	for _, p := range header.Preds {
		if !r.loop.Contains(p) {
			redirect(p, header, guard[0])
		}
	}
}
