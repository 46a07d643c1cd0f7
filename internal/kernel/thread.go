package kernel

import (
	"maps"
	"slices"

	"pegasus/internal/ssa"
)

// maxThreaded is the most operators that may lie between a phi and the branch that it decides.
const maxThreaded = 4

// threadJumps lets an edge skip a block that only branches, if the way out is known on that edge.
//
// Clang makes such blocks for && and ||, and for a break or return that leaves a scope; so does an inlined
// function that returns a flag. They would hide a loop's exits, and what one predicate says about another.
// A header is never skipped, so the graph stays reducible.
func (e *editor) threadJumps() bool {
	var blocks []*ssa.Block
	var plans []map[int][]*ssa.Block
	for _, b := range e.f.Blocks {
		if plan := knownOutcomes(b); len(plan) > 0 {
			blocks, plans = append(blocks, b), append(plans, plan)
		}
	}
	if len(blocks) == 0 {
		return false
	}
	e.isolate(blocks)
	for i, b := range blocks {
		for _, succ := range slices.Sorted(maps.Keys(plans[i])) {
			bypass := &cursor{editor: e, block: e.copyValues(b), pos: b.Pos}
			bypass.jump(b.Succs[succ])
			for _, p := range plans[i][succ] {
				redirect(p, b, bypass.block)
			}
		}
	}
	e.buildSSA()
	return true
}

// knownOutcomes returns, by successor index, the predecessors from which b is sure to leave that way.
func knownOutcomes(b *ssa.Block) map[int][]*ssa.Block {
	phis := b.Phis()
	branches := b.Exit == ssa.If || b.Exit == ssa.Switch
	if !branches || b.Loop != nil || len(phis) == 0 || len(b.Values) > len(phis)+maxThreaded {
		return nil
	}
	plan := map[int][]*ssa.Block{}
	for i, p := range b.Preds {
		if control, ok := controlFrom(b, i); ok {
			succ := outcome(b, control)
			plan[succ] = append(plan[succ], p)
		}
	}
	return plan
}

// controlFrom returns what b branches on when entered from predecessor i, if all that b computes is then constant.
func controlFrom(b *ssa.Block, i int) (uint64, bool) {
	values := map[*ssa.Value]uint64{}
	known := func(v *ssa.Value) (uint64, bool) {
		if k, ok := values[v]; ok {
			return k, true
		}
		return constantOf(v)
	}
	for _, v := range b.Values {
		switch v.Kind {
		case ssa.Phi:
			if k, ok := constantOf(v.Args[i]); ok {
				values[v] = k
			}
		case ssa.Pure:
			k, ok := evaluate(v, known)
			if !ok {
				return 0, false
			}
			values[v] = k
		default:
			return 0, false
		}
	}
	return known(b.Controls[0])
}
