package host

import "pegasus/internal/ssa"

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
