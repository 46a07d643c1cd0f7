package kernel

import (
	"slices"

	"pegasus/internal/ssa"
)

// The x86-64 va_list. It starts with its register areas used up, so va_arg finds every argument in memory.
const (
	vaListSize     = 24
	vaNoIntegers   = 48  // gp_offset, at 0
	vaNoFloats     = 176 // fp_offset, at 4
	vaOverflowArea = 8
	vaRegisterArea = 16
	vaSlot         = 8 // the bytes of an argument
)

// receiveUnnamed gives the copy of a variadic function one more parameter: the address of its unnamed arguments.
// It expands what any function does to a va_list.
func (e *editor) receiveUnnamed(f *ssa.Func) {
	var area *ssa.Value
	if f.Variadic {
		area = e.f.NewValue(ssa.Value{Type: addressType, Kind: ssa.Param, Imm: uint64(len(f.Params)), Pos: f.Pos})
		e.f.Params = append(e.f.Params, area)
	}
	e.rewrite(func(c *cursor, v *ssa.Value) bool {
		switch {
		case calls(v, "llvm.va_start") && area != nil:
			list := pointer{address: v.Args[1], align: vaSlot}
			c.store(list, c.constant(32, vaNoIntegers))
			c.store(c.at(list, 4), c.constant(32, vaNoFloats))
			c.store(c.at(list, vaOverflowArea), area)
			c.store(c.at(list, vaRegisterArea), area)
		case calls(v, "llvm.va_copy"):
			c.emit(ssa.Value{Kind: ssa.Copy, Align: vaSlot, Args: []*ssa.Value{v.Args[1], v.Args[2], c.constant(64, vaListSize)}})
		default:
			return calls(v, "llvm.va_end")
		}
		return true
	})
}

// passUnnamed moves the unnamed arguments of each call of a defined function to a local of the caller.
func (e *editor) passUnnamed() {
	e.rewrite(func(c *cursor, v *ssa.Value) bool {
		f := definedCallee(v)
		if f == nil || !f.Variadic {
			return false
		}
		named, unnamed := c.arguments(v, f), v.Args[min(len(v.Args), 1+len(f.Params)):]
		area := c.alloca("arguments", vaSlot*uint64(len(unnamed)))
		for i, arg := range unnamed {
			c.store(c.at(pointer{address: area, align: vaSlot}, vaSlot*uint64(i)), c.resize(arg, 64))
		}
		v.Args = slices.Concat(v.Args[:1], named, []*ssa.Value{area})
		return false
	})
}
