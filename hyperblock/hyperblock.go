// Package hyperblock cuts a reducible function into nested acyclic regions.
//
// A function body or a loop body is one hyperblock, in which an inner loop is a single part. A
// part runs when one of its edges is taken. Its predicate is therefore its dominator's, and the
// disjunction of the paths from there.
package hyperblock

import (
	"slices"

	"pegasus/internal/cfg"
	"pegasus/internal/ssa"
)

// Hyperblock is a function body or a loop body.
type Hyperblock struct {
	Hint  ssa.LoopHint
	Parts []*Part // the entry first, and each after those that lead to it
	Back  []Edge  // to the next iteration
	Exits []Edge  // out of the loop
}

// Part is a basic block, or the inner loop that the block heads.
type Part struct {
	Block     *ssa.Block
	Inner     *Hyperblock
	In        []Edge
	Dominator *Part // nil for the entry
	index     int
}

// Edge is an edge of the function, seen from one hyperblock.
type Edge struct {
	From           *Part // holds Source
	Source, Target *ssa.Block
}

// Form returns the hyperblock of f's body.
func Form(f *ssa.Func) *Hyperblock {
	loops := cfg.NewLoops(f, cfg.NewDominators(f))
	own := map[*cfg.Loop][]*ssa.Block{}
	for _, b := range cfg.Order(f) {
		loop := loops.Of(b)
		own[loop] = append(own[loop], b)
		if loop != nil && loop.Header == b {
			own[loop.Parent] = append(own[loop.Parent], b)
		}
	}
	return form(nil, loops, own)
}

// form builds a loop's hyperblock from the blocks that are its own or head its inner loops.
func form(loop *cfg.Loop, loops *cfg.Loops, own map[*cfg.Loop][]*ssa.Block) *Hyperblock {
	h := &Hyperblock{}
	if loop != nil {
		h.Hint = loop.Hint()
	}
	parts := map[*ssa.Block]*Part{}
	for i, b := range own[loop] {
		part := &Part{Block: b, index: i}
		if inner := loops.Of(b); inner != loop {
			part.Inner = form(inner, loops, own)
		}
		parts[b] = part
		h.Parts = append(h.Parts, part)
	}
	for _, part := range h.Parts {
		part.Dominator = Dominator(part.In)
		for _, edge := range part.out() {
			switch to := parts[edge.Target]; to {
			case nil:
				h.Exits = append(h.Exits, edge)
			case h.Parts[0]:
				h.Back = append(h.Back, edge)
			default:
				to.In = append(to.In, edge)
			}
		}
	}
	return h
}

// out returns the edges that leave p, each once.
func (p *Part) out() []Edge {
	var edges []Edge
	if p.Inner != nil {
		for _, exit := range p.Inner.Exits {
			edges = append(edges, Edge{p, exit.Source, exit.Target})
		}
		return edges
	}
	for i, target := range p.Block.Succs {
		if slices.Index(p.Block.Succs, target) == i {
			edges = append(edges, Edge{p, p.Block, target})
		}
	}
	return edges
}

// Dominator returns the last part that runs whenever one of the edges is taken.
func Dominator(edges []Edge) *Part {
	if len(edges) == 0 {
		return nil
	}
	common := edges[len(edges)-1].From
	for _, edge := range slices.Backward(edges) {
		for other := edge.From; other != common; {
			if other.index > common.index {
				other = other.Dominator
			} else {
				common = common.Dominator
			}
		}
	}
	return common
}
