package kernel

import (
	"slices"

	"pegasus/internal/cfg"
	"pegasus/internal/ssa"
)

// prune drops unreachable blocks, and the predecessors that have lost their edge. It sorts f.Blocks.
func (e *editor) prune() {
	e.f.Blocks = cfg.Order(e.f)
	sources := make([][]*ssa.Block, e.f.NumBlocks())
	for _, b := range e.f.Blocks {
		for _, s := range b.Succs {
			sources[s.ID] = append(sources[s.ID], b)
		}
	}
	leadsTo := make([]*ssa.Block, e.f.NumBlocks())
	for _, b := range e.f.Blocks {
		for _, p := range sources[b.ID] {
			leadsTo[p.ID] = b
		}
		keepPreds(b, func(p *ssa.Block) bool { return leadsTo[p.ID] == b })
	}
}

// keepPreds drops the other predecessors of b, with their phi operands.
func keepPreds(b *ssa.Block, keep func(*ssa.Block) bool) {
	phis, n := b.Phis(), 0
	for i, p := range b.Preds {
		if !keep(p) {
			continue
		}
		b.Preds[n] = p
		for _, phi := range phis {
			phi.Args[n] = phi.Args[i]
		}
		n++
	}
	b.Preds = b.Preds[:n]
	for _, phi := range phis {
		phi.Args = phi.Args[:n]
	}
}

func copyExit(to, from *ssa.Block) {
	to.Exit, to.Controls, to.Cases, to.Succs, to.Pos = from.Exit, from.Controls, from.Cases, from.Succs, from.Pos
}

// renamePred tells the successors of b that it has taken over the exit of old.
func renamePred(b, old *ssa.Block) {
	for _, s := range b.Succs {
		if i := slices.Index(s.Preds, old); i >= 0 {
			s.Preds[i] = b
		}
	}
}

// redirect turns the edges from b to old towards to. It leaves old.Preds to prune.
func redirect(b, old, to *ssa.Block) {
	for i, s := range b.Succs {
		if s == old {
			b.Succs[i] = to
		}
	}
	to.Preds = append(to.Preds, b)
}

// splitEdge puts a new block between from and to.
func (e *editor) splitEdge(from, to *ssa.Block) *ssa.Block {
	mid := e.f.NewBlock()
	mid.Exit, mid.Succs, mid.Pos = ssa.Jump, []*ssa.Block{to}, from.Pos
	redirect(from, to, mid)
	renamePred(mid, from)
	return mid
}

// mergeBlocks joins each block to its only predecessor, if that leads nowhere else. Folding has removed its phis.
func (e *editor) mergeBlocks() {
	merged := make([]bool, e.f.NumBlocks())
	for _, b := range e.f.Blocks {
		if merged[b.ID] {
			continue
		}
		last := b
		for last.Exit == ssa.Jump && len(last.Succs[0].Preds) == 1 {
			last = last.Succs[0]
			merged[last.ID] = true
			b.Values = append(b.Values, last.Values...)
		}
		if last != b {
			copyExit(b, last)
			renamePred(b, last)
		}
	}
	e.f.Blocks = slices.DeleteFunc(e.f.Blocks, func(b *ssa.Block) bool { return merged[b.ID] })
}

func returning(blocks []*ssa.Block) []*ssa.Block {
	return slices.DeleteFunc(slices.Clone(blocks), func(b *ssa.Block) bool { return b.Exit != ssa.Return })
}

// gatherReturns makes each of returns jump to the empty block to, and gives the results there.
func (e *editor) gatherReturns(returns []*ssa.Block, types []ssa.Type, to *ssa.Block) []*ssa.Value {
	results := make([]*ssa.Value, len(types))
	for i, t := range types {
		args := mapped(returns, func(b *ssa.Block) *ssa.Value { return b.Controls[i] })
		results[i] = e.f.Append(to, ssa.Value{Type: t, Kind: ssa.Phi, Args: args, Pos: to.Pos})
	}
	for _, b := range returns {
		b.Exit, b.Controls, b.Succs = ssa.Jump, nil, []*ssa.Block{to}
	}
	to.Preds = returns
	return results
}

func (e *editor) mergeReturns() {
	returns := returning(e.f.Blocks)
	if len(returns) < 2 {
		return
	}
	end := e.f.NewBlock()
	end.Exit, end.Pos = ssa.Return, returns[len(returns)-1].Pos
	end.Controls = e.gatherReturns(returns, e.f.Results, end)
}

func (e *editor) loops() *cfg.Loops { return cfg.NewLoops(e.f, cfg.NewDominators(e.f)) }

// hintsToHeaders gives every header a hint, and takes them from all other blocks.
func (e *editor) hintsToHeaders() {
	loops := e.loops().All
	hints := mapped(loops, (*cfg.Loop).Hint)
	for _, b := range e.f.Blocks {
		b.Loop = nil
	}
	for i, l := range loops {
		l.Header.Loop = &hints[i]
	}
}

// hintsToLatches undoes hintsToHeaders.
func (e *editor) hintsToLatches() {
	loops := e.loops()
	hints := mapped(loops.All, func(l *cfg.Loop) ssa.LoopHint { return *l.Header.Loop })
	for _, b := range e.f.Blocks {
		b.Loop = nil
	}
	for i, l := range loops.All {
		for _, latch := range l.Latches() {
			if loops.Of(latch) != l {
				latch = e.splitEdge(latch, l.Header)
			}
			latch.Loop = &hints[i]
		}
	}
}
