package host

import (
	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// addressForm is base + (index ^ sign)*scale + offset. Flipping a narrow index's sign bit, and
// taking that bit's weight off the offset, extends its sign with no shift.
type addressForm struct {
	base, index         *ssa.Value // index may be nil
	sign, scale, offset uint64
}

func isOffset(v *ssa.Value) bool { return v.Kind == ssa.Pure && v.Op == op.Add && v.Has(ssa.Offset) }

// root returns the pointer from which an address is computed.
func root(v *ssa.Value) *ssa.Value {
	for isOffset(v) {
		v = v.Args[0]
	}
	return v
}

func splitAddress(v *ssa.Value) addressForm {
	f := addressForm{base: v}
	for ; isOffset(f.base); f.base = f.base.Args[0] {
		switch term := f.base.Args[1]; {
		case term.Kind == ssa.Const:
			f.offset += term.Imm
		case f.index == nil:
			f.setIndex(term)
		default:
			return f
		}
	}
	return f
}

func (f *addressForm) setIndex(v *ssa.Value) {
	f.index, f.scale = v, 1
	if v.Kind == ssa.Pure && len(v.Args) == 2 && v.Args[1].Kind == ssa.Const {
		switch v.Op {
		case op.Mul:
			f.index, f.scale = v.Args[0], v.Args[1].Imm
		case op.Shl:
			f.index, f.scale = v.Args[0], 1<<v.Args[1].Imm
		}
	}
	if f.index.Kind == ssa.Pure && f.index.Op == op.SExt {
		f.index = f.index.Args[0]
		f.sign = signBit(f.index.Width)
		f.offset -= f.sign * f.scale
	}
}

func signBit(width uint8) uint64 { return 1 << (width - 1) }

func (f addressForm) operands() []*ssa.Value {
	if f.index == nil {
		return []*ssa.Value{f.base}
	}
	return []*ssa.Value{f.base, f.index}
}

// address is an addressForm over registers.
type address struct {
	base, index         *register
	sign, scale, offset uint64
}

func (c *compiler) address(v *ssa.Value) address {
	f := splitAddress(v)
	a := address{base: c.register(f.base), sign: f.sign, scale: f.scale, offset: f.offset}
	a.index = a.base // without an index the scale is 0
	if f.index != nil {
		a.index = c.register(f.index)
	}
	return a
}

func (a *address) value() uint64 { return a.base.bits + (a.index.bits^a.sign)*a.scale + a.offset }
