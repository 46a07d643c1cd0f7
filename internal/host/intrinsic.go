package host

import (
	"encoding/binary"

	"pegasus/internal/ssa"
)

// findIntrinsic returns a function that works on its caller's frame or on the host's own records, or nil.
func findIntrinsic(name string) func(m *machine, args []uint64) uint64 {
	switch name {
	case "llvm.va_start":
		return vaStart
	case "llvm.va_copy":
		return vaCopy
	case "llvm.va_end":
		return func(*machine, []uint64) uint64 { return 0 }
	case "llvm.stacksave":
		return func(m *machine, _ []uint64) uint64 { return m.space.Top() }
	case "llvm.stackrestore":
		return stackRestore
	case ssa.NoteAllocated:
		return noteAllocated
	case ssa.NoteFreed:
		return noteFreed
	case ssa.NoteBlock:
		return noteBlock
	}
	return nil
}

func stackRestore(m *machine, args []uint64) uint64 {
	m.space.PopTo(args[0])
	return 0
}

// pushVariadic stores the arguments after the named ones, and returns their address.
func (m *machine) pushVariadic(site *callSite, named int) uint64 {
	rest := m.passing[min(named, len(m.passing)):]
	area := m.push("...", &site.pos, 8*uint64(len(rest)), 8)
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
