package kernel

import (
	"cmp"
	"fmt"
	"math/bits"

	"pegasus/internal/ssa"
)

const (
	scratchEnd = 1 << 32
	localGap   = 16 // so that one past the end of a local is in no other
)

// placeLocals gives each remaining Alloca a fixed address. Without recursion, only one instance lives at a time.
// A local is aligned to its size, rounded up, so the low bits of an address are the offset into it.
func (e *editor) placeLocals() ([]*ssa.Global, error) {
	var locals []*ssa.Global
	next := uint64(ssa.ScratchBase)
	uses := map[string]int{}
	for _, b := range e.f.Blocks {
		for _, v := range b.Values {
			if v.Kind != ssa.Alloca {
				continue
			}
			g := &ssa.Global{Name: cmp.Or(v.Name, "local"), Pos: cmp.Or(v.Pos, e.f.Pos), Static: true, Local: true}
			g.Size = min(max(v.Imm, 1), scratchEnd)
			g.Align = max(1<<bits.Len64(g.Size-1), uint64(v.Align))
			g.Address = (next + g.Align - 1) &^ (g.Align - 1)
			if next = g.Address + g.Size + localGap; next > scratchEnd {
				return nil, g.Pos.Errorf("with %s, of %d bytes, the locals of %s need more than %d MiB; make it static",
					g.Name, v.Imm, e.f.Name, (scratchEnd-ssa.ScratchBase)>>20)
			}
			if uses[g.Name]++; uses[g.Name] > 1 {
				g.Name = fmt.Sprintf("%s.%d", g.Name, uses[g.Name])
			}
			locals = append(locals, g)
			e.replace(v, e.leaf(ssa.Value{Type: ssa.Type{Width: 64, Class: ssa.Pointer}, Kind: ssa.GlobalAddr, Global: g}))
		}
	}
	e.resolve()
	return locals, nil
}

// dropStackMarks removes the calls that free variable-length arrays. One whose length turns out
// to be constant is a local like any other, and the rest are refused.
func (e *editor) dropStackMarks() {
	calls := func(v *ssa.Value, name string) bool {
		return v.Kind == ssa.Call && v.Callee() != nil && v.Callee().Name == name
	}
	e.rewrite(func(_ *cursor, v *ssa.Value) bool {
		if v.Kind == ssa.Result && calls(v.Args[0], "llvm.stacksave") {
			e.replace(v, e.constant(v.Width, 0))
		}
		return calls(v, "llvm.stacksave") || calls(v, "llvm.stackrestore")
	})
}
