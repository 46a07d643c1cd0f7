package cfg

import (
	"slices"

	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// Loops is the tree of a function's natural loops. A cycle with several entries is not among them.
type Loops struct {
	All []*Loop // in preorder: each loop, then those inside it

	innermost []*Loop // by block ID
}

// Loop is a header, and the blocks that it dominates and that lead back to it.
type Loop struct {
	ID       int // its index in All
	Header   *ssa.Block
	Parent   *Loop
	Children []*Loop      // in reverse postorder of their headers
	Blocks   []*ssa.Block // in reverse postorder, with those of inner loops
	Depth    int          // 1 for an outermost loop

	loops *Loops
	end   int        // the loops inside it have the IDs between ID and end
	pos   source.Pos // the function's
}

// NewLoops finds the loops of f.
func NewLoops(f *ssa.Func, dom *Dominators) *Loops {
	ls := &Loops{innermost: make([]*Loop, f.NumBlocks())}
	order := Order(f)
	outermost := map[*Loop]*Loop{}
	for _, b := range slices.Backward(order) {
		ls.discover(b, dom, outermost)
	}
	var roots []*Loop
	for _, b := range order {
		l := ls.Of(b)
		for outer := l; outer != nil; outer = outer.Parent {
			outer.Blocks = append(outer.Blocks, b)
		}
		switch {
		case l == nil || l.Header != b:
		case l.Parent == nil:
			roots = append(roots, l)
		default:
			l.Parent.Children = append(l.Parent.Children, l)
		}
	}
	ls.number(roots, 1, f.Pos)
	return ls
}

// discover walks back from the latches of header, if it has any, stepping over the inner loops found before.
func (ls *Loops) discover(header *ssa.Block, dom *Dominators, outermost map[*Loop]*Loop) {
	var work []*ssa.Block
	follow := func(b *ssa.Block) {
		for _, p := range b.Preds {
			if dom.Dominates(header, p) {
				work = append(work, p)
			}
		}
	}
	if follow(header); len(work) == 0 {
		return
	}
	l := &Loop{Header: header, loops: ls}
	ls.innermost[header.ID] = l
	for len(work) > 0 {
		b := work[len(work)-1]
		work = work[:len(work)-1]
		if ls.Of(b) == nil {
			ls.innermost[b.ID] = l
			follow(b)
		} else if inner := root(ls.Of(b), outermost); inner != l {
			inner.Parent, outermost[inner] = l, l
			follow(inner.Header)
		}
	}
}

// root returns the outermost loop found so far around l, and shortens the way there.
func root(l *Loop, outermost map[*Loop]*Loop) *Loop {
	top := l
	for outermost[top] != nil {
		top = outermost[top]
	}
	for l != top {
		next := outermost[l]
		outermost[l] = top
		l = next
	}
	return top
}

func (ls *Loops) number(siblings []*Loop, depth int, pos source.Pos) {
	for _, l := range siblings {
		l.ID, l.Depth, l.pos = len(ls.All), depth, pos
		ls.All = append(ls.All, l)
		ls.number(l.Children, depth+1, pos)
		l.end = len(ls.All)
	}
}

// Of returns the innermost loop around b, or nil. A block newer than the analysis is in no loop.
func (ls *Loops) Of(b *ssa.Block) *Loop {
	if b.ID >= len(ls.innermost) {
		return nil
	}
	return ls.innermost[b.ID]
}

// Contains reports whether b is in l or in a loop inside it.
func (l *Loop) Contains(b *ssa.Block) bool {
	inner := l.loops.Of(b)
	return inner != nil && l.ID <= inner.ID && inner.ID < l.end
}

// Latches returns the blocks with a back edge to the header, in the order of its Preds.
func (l *Loop) Latches() []*ssa.Block {
	return slices.DeleteFunc(slices.Clone(l.Header.Preds), func(b *ssa.Block) bool { return !l.Contains(b) })
}

// Hint returns what the source says about l. A promise counts only if every back edge makes it,
// since two loops of the source can share one header.
func (l *Loop) Hint() ssa.LoopHint {
	hint := ssa.LoopHint{MustEnd: true, Independent: true}
	for i, b := range l.Latches() {
		var said ssa.LoopHint
		if b.Loop != nil && l.ownsHint(b) {
			said = *b.Loop
		}
		if !hint.Pos.Known() {
			hint.Pos = said.Pos
		}
		hint.MustEnd = hint.MustEnd && said.MustEnd
		hint.Independent = hint.Independent && said.Independent && (i == 0 || said.Pos == hint.Pos)
		hint.Unroll = max(hint.Unroll, said.Unroll)
	}
	if !hint.Pos.Known() {
		hint.Pos = l.firstPos()
	}
	return hint
}

// ownsHint reports whether the hint on a latch is about l: one that also closes an inner loop speaks of that.
func (l *Loop) ownsHint(latch *ssa.Block) bool {
	for inner := l.loops.Of(latch); inner != l; inner = inner.Parent {
		if slices.Contains(latch.Succs, inner.Header) {
			return false
		}
	}
	return true
}

// firstPos returns the first position in l, apart from phis and constants, which stand for code elsewhere.
func (l *Loop) firstPos() source.Pos {
	for _, b := range l.Blocks {
		for _, v := range b.Values {
			if v.Kind != ssa.Phi && len(v.Args) > 0 && v.Pos.Known() {
				return v.Pos
			}
		}
		if b.Pos.Known() {
			return b.Pos
		}
	}
	return l.pos
}
