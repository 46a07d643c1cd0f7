package kernel

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

const (
	scratchEnd = 1 << 32
	localGap   = 16 // so that one past the end of a local is in no other
)

// layout gathers the locals that stay in memory.
type layout struct {
	locals []*ssa.Global
	frames []*ssa.Global // these go last: the memory of objects that may alias spans all that lies between them
}

// newLocal returns a local with no address yet.
// It is aligned to its size, rounded up, so the low bits of an address are the offset into it.
func newLocal(name string, pos source.Pos, size, align uint64) *ssa.Global {
	size = min(max(size, 1), scratchEnd)
	return &ssa.Global{Name: name, Pos: pos, Size: size, Align: max(1<<bits.Len64(size-1), align), Static: true, Local: true, Private: true}
}

// place gives each local an address and a name of its own, and returns them by rising address.
func (l *layout) place() ([]*ssa.Global, error) {
	all := slices.Concat(l.locals, l.frames)
	next := uint64(ssa.ScratchBase)
	uses := map[string]int{}
	for _, g := range all {
		g.Address = (next + g.Align - 1) &^ (g.Align - 1)
		if next = g.Address + g.Size + localGap; next > scratchEnd {
			return nil, g.Pos.Errorf("with %s, of %d bytes, the circuit's locals need more than %d MiB; make it static, or lower --stack",
				g.Name, g.Size, (scratchEnd-ssa.ScratchBase)>>20)
		}
		if uses[g.Name]++; uses[g.Name] > 1 {
			g.Name = fmt.Sprintf("%s.%d", g.Name, uses[g.Name])
		}
	}
	return all, nil
}

// gatherLocals turns each remaining Alloca of fixed size into an object of l. Only one instance of it lives at a time.
func (e *editor) gatherLocals(l *layout) {
	e.pushVaryingAllocas()
	e.rewrite(func(_ *cursor, v *ssa.Value) bool {
		list := &l.locals
		if v.Kind == frameArray {
			list = &l.frames
		} else if v.Kind != ssa.Alloca || usesStack(v) {
			return false
		}
		g := newLocal(cmp.Or(v.Name, "local"), cmp.Or(v.Pos, e.f.Pos), v.Imm, uint64(v.Align))
		g.Private = v.Kind == frameArray || v.Has(ssa.Private)
		*list = append(*list, g)
		e.replace(v, e.address(g))
		return true
	})
}

func (e *editor) address(g *ssa.Global) *ssa.Value {
	return e.leaf(ssa.Value{Type: addressType, Kind: ssa.GlobalAddr, Global: g})
}

// AddLocal gives the circuit one more local, after the others, under a name of its own.
func (k *Kernel) AddLocal(name string, pos source.Pos, size uint64) *ssa.Global {
	g, next := newLocal(name, pos, size, maxAccess), uint64(ssa.ScratchBase)
	for _, other := range k.Locals {
		next = other.Address + other.Size + localGap
		if other.Name == name {
			g.Name = fmt.Sprintf("%s.%d", name, len(k.Locals))
		}
	}
	if g.Address = (next + g.Align - 1) &^ (g.Align - 1); g.Address+g.Size > scratchEnd {
		panic("kernel: no address is left for another local")
	}
	k.Locals = append(k.Locals, g)
	return g
}
