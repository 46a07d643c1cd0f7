package host

import "encoding/binary"

// The x86-64 va_list. All unnamed arguments go in its overflow area, 8 bytes each: va_start marks
// the register areas as used up.
const (
	vaListSize     = 24
	vaOverflowArea = 8
	vaNoRegisters  = 48 | 176<<32 // gp_offset and fp_offset
)

// findIntrinsic returns a function that works on its caller's frame, or nil.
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
	list := services{m}.Write(args[0], vaListSize)
	clear(list)
	binary.LittleEndian.PutUint64(list, vaNoRegisters)
	binary.LittleEndian.PutUint64(list[vaOverflowArea:], m.site.caller.variadic)
	return 0
}

func vaCopy(m *machine, args []uint64) uint64 {
	services{m}.Move(args[0], args[1], vaListSize)
	return 0
}

func (s services) NextVariadic(list uint64) uint64 {
	return binary.LittleEndian.Uint64(s.Read(list+vaOverflowArea, 8))
}
