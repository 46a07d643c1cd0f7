package kernel

import (
	"slices"

	"pegasus/internal/cfg"
	"pegasus/internal/ssa"
)

// rejoinLoops makes one loop again of a loop statement that clang has nested within itself. It does that where some
// back edges leave a variable unchanged, and each entry of the inner loop would then cost cycles.
// The outer header has no effect, so the inner back edges may pass through it.
func (e *editor) rejoinLoops() {
	for {
		loops := e.loops().All
		i := slices.IndexFunc(loops, splitFromParent)
		if i < 0 {
			return
		}
		e.rejoin(loops[i])
	}
}

func splitFromParent(inner *cfg.Loop) bool {
	if inner.Parent == nil {
		return false
	}
	top, latches := inner.Parent.Header, inner.Latches()
	if top.Exit != ssa.Jump || top.Succs[0] != inner.Header || len(inner.Header.Preds) != len(latches)+1 {
		return false
	}
	computed := top.Values[len(top.Phis()):]
	entry := slices.Index(inner.Header.Preds, top)
	first := latches[0].Loop
	otherStatement := func(b *ssa.Block) bool { return b.Loop == nil || b.Loop.Record == "" || b.Loop.Record != first.Record }
	return first != nil && !first.Independent && !slices.ContainsFunc(slices.Concat(latches, inner.Parent.Latches()), otherStatement) &&
		!slices.ContainsFunc(latches, func(b *ssa.Block) bool { return slices.Contains(top.Preds, b) }) &&
		!slices.ContainsFunc(computed, func(v *ssa.Value) bool { return v.Kind != ssa.Pure }) &&
		!slices.ContainsFunc(inner.Header.Phis(), func(phi *ssa.Value) bool { return slices.Contains(computed, phi.Args[entry]) })
}

// rejoin turns the back edges of a loop towards its parent's header, and moves its phis there.
func (e *editor) rejoin(inner *cfg.Loop) {
	top, header := inner.Parent.Header, inner.Header
	outerPhis, moved, latches := top.Phis(), slices.Clone(header.Phis()), inner.Latches()
	entry := slices.Index(header.Preds, top)
	for _, phi := range moved {
		args := slices.Repeat(phi.Args[entry:entry+1], len(top.Preds))
		if slices.Contains(outerPhis, phi.Args[entry]) {
			args = slices.Clone(phi.Args[entry].Args)
		}
		phi.Args = slices.Concat(args, phi.Args[:entry], phi.Args[entry+1:])
	}
	for _, latch := range latches {
		redirect(latch, header, top)
		for _, phi := range outerPhis {
			phi.Args = append(phi.Args, phi)
		}
	}
	top.Values, header.Values = slices.Concat(moved, top.Values), header.Values[len(moved):]
	e.prune()
}
