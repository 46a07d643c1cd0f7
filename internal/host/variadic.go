package host

import (
	"encoding/binary"

	"pegasus/internal/host/memory"
	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// variadicArea names the object that holds a call's unnamed arguments.
const variadicArea = "..."

// pushVariadic stores the arguments after the named ones, and returns their address.
func (m *machine) pushVariadic(site *callSite, named int) uint64 {
	rest := m.passing[min(named, len(m.passing)):]
	area := m.push(variadicArea, &site.pos, 8*uint64(len(rest)), 8)
	for i, r := range rest {
		at := area + 8*uint64(i)
		if m.trace.active {
			m.trace.write(nil, at, 8)
			m.trace.setShadow(at, 8, r.shadow)
		}
		binary.LittleEndian.PutUint64(m.space.Bytes[at:], r.bits)
	}
	return area
}

func vaStart(m *machine, args []uint64) uint64 {
	layout := m.processor.VaList()
	list := services{m}.Write(args[0], layout.Size)
	clear(list)
	binary.LittleEndian.PutUint64(list, layout.First)
	binary.LittleEndian.PutUint64(list[layout.Next:], m.site.caller.variadic)
	return 0
}

func vaCopy(m *machine, args []uint64) uint64 {
	services{m}.Move(args[0], args[1], m.processor.VaList().Size)
	return 0
}

func (s services) NextVariadic(list uint64) uint64 {
	return binary.LittleEndian.Uint64(s.Read(list+s.processor.VaList().Next, 8))
}

// wideVariadicStep refuses a va_arg that rounds its pointer up to 16 bytes, or is nil if v is no such rounding.
// Some clangs pass an __int128 as two plain words, so the caller could not know to align it.
func (c *compiler) wideVariadicStep(v *ssa.Value) step {
	const align = 16
	if v.Kind != ssa.Pure || v.Op != op.And || v.Args[1].Kind != ssa.Const || int64(v.Args[1].Imm) != -align {
		return nil
	}
	space, raised := c.m.space, c.register(v.Args[0])
	return func() {
		at := raised.bits - (align - 1)
		if at < ssa.StackBase || at >= space.Top() {
			return
		}
		if o, err := space.Find(memory.Access{Root: at, Address: at, Size: 1}); err == nil && o.Name() == variadicArea {
			fail(v.Pos, "va_arg of an __int128 or other value aligned to 16 bytes is not supported; pass its address")
		}
	}
}
