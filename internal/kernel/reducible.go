package kernel

import (
	"slices"

	"pegasus/internal/cfg"
	"pegasus/internal/ssa"
)

// makeReducible gives each cycle with several entries one header, which picks the entry by a variable.
// Nothing is copied. Whatever dominated one entry dominated all, so only the entries' phis need repair.
func (e *editor) makeReducible() {
	dom := cfg.NewDominators(e.f)
	if isReducible(e.f, dom) {
		return
	}
	e.reduceRegion(slices.Clone(e.f.Blocks), dom)
	e.buildSSA()
}

// isReducible reports whether every edge against the order of f.Blocks leads to a dominator.
func isReducible(f *ssa.Func, dom *cfg.Dominators) bool {
	passed := make([]bool, f.NumBlocks())
	for _, b := range f.Blocks {
		passed[b.ID] = true
		for _, s := range b.Succs {
			if passed[s.ID] && !dom.Dominates(s, b) {
				return false
			}
		}
	}
	return true
}

func (e *editor) reduceRegion(region []*ssa.Block, dom *cfg.Dominators) {
	for _, cycle := range components(region, func(b *ssa.Block) []*ssa.Block { return b.Succs }) {
		if entries := entriesOf(cycle); len(entries) > 1 {
			e.addDispatcher(entries, dom)
		} else {
			cycle = slices.DeleteFunc(cycle, func(b *ssa.Block) bool { return b == entries[0] })
		}
		e.reduceRegion(cycle, dom)
	}
}

func entriesOf(cycle []*ssa.Block) []*ssa.Block {
	inside := map[*ssa.Block]bool{}
	for _, b := range cycle {
		inside[b] = true
	}
	return slices.DeleteFunc(slices.Clone(cycle), func(b *ssa.Block) bool {
		return !slices.ContainsFunc(b.Preds, func(p *ssa.Block) bool { return !inside[p] })
	})
}

// addDispatcher leads the edges to entries through one switch, but for the back edges of their own loops.
func (e *editor) addDispatcher(entries []*ssa.Block, dom *cfg.Dominators) {
	const width = 32
	dispatch := &cursor{editor: e, block: e.f.NewBlock(), pos: entries[0].Pos}
	which := e.newVariable(ssa.Type{Width: width}, "entry", dispatch.pos)
	for i, entry := range entries {
		e.demotePhis(entry)
		preds := entry.Preds
		entry.Preds = nil
		for _, p := range preds {
			if dom.Dominates(entry, p) {
				entry.Preds = append(entry.Preds, p)
				continue
			}
			way := &cursor{editor: e, block: e.f.NewBlock(), pos: p.Pos}
			way.set(which, e.constant(width, uint64(i)))
			way.jump(dispatch.block)
			redirect(p, entry, way.block)
			if p.Loop != nil { // its promises were about only a part of the new loop
				way.block.Loop, p.Loop = &ssa.LoopHint{Pos: p.Loop.Pos}, nil
			}
		}
	}
	dispatch.leave(ssa.Switch, []*ssa.Value{dispatch.get(which)}, entries...)
	for i := 1; i < len(entries); i++ {
		dispatch.block.Cases = append(dispatch.block.Cases, uint64(i))
	}
}
