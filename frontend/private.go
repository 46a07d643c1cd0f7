package frontend

import "pegasus/internal/ssa"

// markPrivate flags the locals that an iteration of a promised loop may have to itself: all that are not
// known to be declared before the loop. The IR gives them one address, which the promise does not cover.
func markPrivate(f *ssa.Func) {
	for _, latch := range f.Blocks {
		if latch.Loop == nil || !latch.Loop.Independent {
			continue
		}
		loop := latch.Loop.Pos
		for _, v := range f.Blocks[0].Values {
			before := v.Name != "" && v.Pos.File == loop.File && f.Pos.Line <= v.Pos.Line && v.Pos.Line < loop.Line
			if v.Kind == ssa.Alloca && !before {
				v.Flags |= ssa.Private
			}
		}
	}
}
