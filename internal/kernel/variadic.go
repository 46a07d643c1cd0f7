package kernel

import (
	"slices"

	"pegasus/internal/ssa"
)

const vaSlot = 8 // the bytes of an argument

// receiveUnnamed gives the copy of a variadic function one more parameter: the address of its unnamed arguments.
// It expands what any function does to a va_list.
func (e *editor) receiveUnnamed(f *ssa.Func, layout ssa.VaList) {
	var area *ssa.Value
	if f.Variadic {
		area = e.f.NewValue(ssa.Value{Type: addressType, Kind: ssa.Param, Imm: uint64(len(f.Params)), Pos: f.Pos})
		e.f.Params = append(e.f.Params, area)
	}
	e.rewrite(func(c *cursor, v *ssa.Value) bool {
		switch {
		case calls(v, "llvm.va_start") && area != nil:
			list := pointer{address: v.Args[1], align: vaSlot}
			words := slices.Repeat([]*ssa.Value{c.constant(64, 0)}, int(layout.Size/vaSlot))
			words[0] = c.constant(64, layout.First)
			words[layout.Next/vaSlot] = area
			for i, word := range words {
				c.store(c.at(list, vaSlot*uint64(i)), word)
			}
		case calls(v, "llvm.va_copy"):
			c.emit(ssa.Value{Kind: ssa.Copy, Align: vaSlot, Args: []*ssa.Value{v.Args[1], v.Args[2], c.constant(64, layout.Size)}})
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
		area := c.emit(ssa.Value{Type: addressType, Kind: ssa.Alloca, Name: "arguments", Imm: vaSlot * uint64(len(unnamed)), Align: vaSlot})
		for i, arg := range unnamed {
			c.store(c.at(pointer{address: area, align: vaSlot}, vaSlot*uint64(i)), c.resize(arg, 64))
		}
		v.Args = slices.Concat(v.Args[:1], named, []*ssa.Value{area})
		return false
	})
}
