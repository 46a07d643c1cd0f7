package kernel

import (
	"cmp"
	"math/bits"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// field is an array with one element for each frame.
type field struct {
	ssa.Type
	array *ssa.Value
}

// byteSize returns the size of the narrowest access that holds a value of type t.
func byteSize(t ssa.Type) uint64 { return 1 << bits.Len8((t.Width-1)/8) }

func (f field) at(c *cursor, depth *ssa.Value) pointer {
	size := byteSize(f.Type)
	offset := c.with(op.Shl, c.resize(depth, 64), uint64(bits.TrailingZeros64(size)))
	return c.advance(pointer{address: f.array, align: size}, offset, size)
}

func (f field) save(c *cursor, depth, v *ssa.Value) {
	c.store(f.at(c, depth), c.resize(v, uint8(8*byteSize(f.Type))))
}

func (f field) restore(c *cursor, depth *ssa.Value) *ssa.Value {
	return c.resize(c.load(f.at(c, depth), byteSize(f.Type)), f.Width)
}

// connectFrames connects the sites, through as many frames as fit in size bytes.
// It moves end from where every activation returns to where the outermost does.
func (l *linker) connectFrames(start, end *cursor, size uint64) {
	slots := l.keepLiveValues(func(*ssa.Value, *ssa.Block) bool { return false })
	numbered := len(l.sites) > 1
	if numbered {
		slots = append(slots, slot{Type: l.siteType(), name: "site"})
	}
	var frame uint64
	for _, s := range slots {
		frame += byteSize(s.Type)
	}
	frames := size / max(frame, 1)
	fields := mapped(slots, func(s slot) field {
		name, length := "saved_"+cmp.Or(s.name, "value"), frames*byteSize(s.Type)
		return field{s.Type, start.emit(ssa.Value{Type: addressType, Kind: frameArray, Name: name, Imm: length, Align: maxAccess})}
	})
	depth := l.newVariable(levelType, "depth", start.pos)
	for i, s := range l.sites {
		out, in := l.cursorAt(s.out, s.pos), l.cursorAt(s.in, s.pos)
		top := out.get(depth)
		out.overflowUnless(out.pure(op.ULT, 1, 0, top, l.constant(top.Width, frames)))
		for _, k := range s.kept {
			fields[k.slot].save(out, top, out.get(k.variable))
			in.set(k.variable, fields[k.slot].restore(in, in.get(depth)))
		}
		if numbered {
			fields[len(fields)-1].save(out, top, l.constant(l.siteType().Width, uint64(i)))
		}
		out.set(depth, out.with(op.Add, top, 1))
		out.jump(s.callee.entry)
	}
	pop, done := l.cursorAt(l.f.NewBlock(), end.pos), l.f.NewBlock()
	end.branch(end.pure(op.Ne, 1, 0, end.get(depth), l.constant(levelType.Width, 0)), pop.block, done)
	end.block = done
	top, number := pop.with(op.Sub, pop.get(depth), 1), l.constant(1, 0)
	pop.set(depth, top)
	if numbered {
		number = fields[len(fields)-1].restore(pop, top)
	}
	l.resume(pop, number)
}
