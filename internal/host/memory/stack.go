package memory

import (
	"fmt"

	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

const stackSize = 256 << 20

// stack holds the locals. It grows upwards, and reuses the Objects of dead ones.
type stack struct {
	objects []*Object // by rising address
	live    int       // how many of them are alive
	top     uint64
}

// Top is above every live local, and at or below every later one.
func (s *Space) Top() uint64 { return s.stack.top }

// Push makes a local and returns its address.
func (s *Space) Push(name string, at *source.Pos, size, align uint64) (uint64, error) {
	st := &s.stack
	base := alignUp(st.top, max(align, 16))
	if size > stackSize || base+size > ssa.StackBase+stackSize {
		return 0, fmt.Errorf("stack overflow: with %d more bytes the locals pass %d MiB; make large arrays static",
			size, stackSize>>20)
	}
	if st.live == len(st.objects) {
		st.objects = append(st.objects, &Object{kind: local})
	}
	o := st.objects[st.live]
	o.Base, o.Size, o.extent, o.name, o.made = base, size, size, name, at
	st.live++
	st.top = base + size + gap
	return base, nil
}

// PopTo ends the life of each local made since Top returned top.
func (s *Space) PopTo(top uint64) {
	st := &s.stack
	for st.live > 0 && st.objects[st.live-1].Base >= top {
		st.live--
		st.objects[st.live].Size = 0
	}
	st.top = min(st.top, top)
}
