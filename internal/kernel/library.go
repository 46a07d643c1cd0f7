package kernel

import (
	"slices"

	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

var heapNotes = []string{ssa.NoteAllocated, ssa.NoteFreed, ssa.NoteBlock}

// dropHeapNotes removes what malloc tells the host.
func (e *editor) dropHeapNotes() {
	e.rewrite(func(_ *cursor, v *ssa.Value) bool {
		return v.Kind == ssa.Call && v.Callee() != nil && slices.Contains(heapNotes, v.Callee().Name)
	})
}

// placeAtCall gives inlined code of the C library the place of the program's call.
func placeAtCall(body []*ssa.Block, call source.Pos) {
	move := func(pos *source.Pos) {
		if *pos == source.Library {
			*pos = call
		}
	}
	for _, b := range body {
		move(&b.Pos)
		for _, v := range b.Values {
			move(&v.Pos)
		}
		if b.Loop != nil {
			hint := *b.Loop // other copies share it
			move(&hint.Pos)
			b.Loop = &hint
		}
	}
}
