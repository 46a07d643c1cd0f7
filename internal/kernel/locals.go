package kernel

import (
	"cmp"
	"fmt"
	"math/bits"

	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

const (
	scratchEnd = 1 << 32
	localGap   = 16 // so that one past the end of a local is in no other
)

// layout is the locals that stay in memory, by rising address.
type layout struct {
	locals []*ssa.Global
	used   uint64 // bytes from ScratchBase on
	names  map[string]int
}

// add places a local. It is aligned to its size, rounded up, so the low bits of an address are the offset into it.
func (l *layout) add(name string, pos source.Pos, size, align uint64) (*ssa.Global, error) {
	g := &ssa.Global{Name: name, Pos: pos, Size: min(max(size, 1), scratchEnd), Static: true, Local: true}
	g.Align = max(1<<bits.Len64(g.Size-1), align)
	g.Address = (ssa.ScratchBase + l.used + g.Align - 1) &^ (g.Align - 1)
	if l.used = g.Address + g.Size + localGap - ssa.ScratchBase; l.used > scratchEnd-ssa.ScratchBase {
		return nil, pos.Errorf("with %s, of %d bytes, the circuit's locals need more than %d MiB; make it static, or lower --stack",
			name, size, (scratchEnd-ssa.ScratchBase)>>20)
	}
	if l.names[name]++; l.names[name] > 1 {
		g.Name = fmt.Sprintf("%s.%d", name, l.names[name])
	}
	l.locals = append(l.locals, g)
	return g, nil
}

// placeLocals gives each remaining Alloca of fixed size an address. Only one instance of it lives at a time.
func (e *editor) placeLocals(l *layout) error {
	for _, b := range e.f.Blocks {
		for _, v := range b.Values {
			if v.Kind != ssa.Alloca || usesStack(v) {
				continue
			}
			g, err := l.add(cmp.Or(v.Name, "local"), cmp.Or(v.Pos, e.f.Pos), v.Imm, uint64(v.Align))
			if err != nil {
				return err
			}
			e.replace(v, e.address(g))
		}
	}
	e.resolve()
	return nil
}

func (e *editor) address(g *ssa.Global) *ssa.Value {
	return e.leaf(ssa.Value{Type: addressType, Kind: ssa.GlobalAddr, Global: g})
}

func (c *cursor) alloca(name string, size uint64) *ssa.Value {
	return c.emit(ssa.Value{Type: addressType, Kind: ssa.Alloca, Name: name, Imm: size, Align: maxAccess})
}
