package kernel

import (
	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// simpler returns a constant or an earlier value that equals the Pure value v, or nil.
// It knows only what frees locals and decides branches; the dataflow graph does the rest.
func (e *editor) simpler(v *ssa.Value) *ssa.Value {
	if k, ok := evaluate(v, constantOf); ok {
		return e.constant(v.Width, k)
	}
	a, b := v.Args[0], v.Args[len(v.Args)-1]
	switch v.Op {
	case op.Add, op.Or, op.Xor, op.Sub, op.Shl, op.LShr, op.AShr:
		if isZero(b) {
			return a
		}
		if isZero(a) && v.Op.Info().Commutes {
			return b
		}
	case op.Select:
		if isZero(a) || v.Args[1] == b {
			return b
		}
		if a.Kind == ssa.Const {
			return v.Args[1]
		}
	case op.Trunc:
		return e.field(a, 0, uint64(v.Width), lookDepth)
	case op.Eq, op.Ne, op.ULT, op.ULE:
		return e.compareAddresses(v.Op, a, b)
	}
	return nil
}

// lookDepth bounds how far back a rule looks through operands.
const lookDepth = 12

// field returns a value that is width bits of v from bit low on, or nil if none exists.
// It undoes the packing of a small struct into one integer.
func (e *editor) field(v *ssa.Value, low, width uint64, depth int) *ssa.Value {
	switch {
	case low == 0 && width == uint64(v.Width):
		return v
	case v.Kind == ssa.Const:
		return e.constant(uint8(width), v.Imm>>low)
	case v.Kind != ssa.Pure || depth == 0:
		return nil
	}
	a, b := v.Args[0], v.Args[len(v.Args)-1]
	in, zero := uint64(a.Width), e.constant(uint8(width), 0)
	shift, fixed := min(b.Imm, 64), b.Kind == ssa.Const
	switch {
	case v.Op.IsCast() && low+width <= in:
		return e.field(a, low, width, depth-1)
	case v.Op == op.ZExt && low >= in, v.Op == op.Shl && fixed && low+width <= shift:
		return zero
	case v.Op == op.Shl && fixed && low >= shift:
		return e.field(a, low-shift, width, depth-1)
	case v.Op == op.LShr && fixed && low+shift+width <= in:
		return e.field(a, low+shift, width, depth-1)
	case v.Op == op.Or && v.Has(ssa.Disjoint):
		x, y := e.field(a, low, width, depth-1), e.field(b, low, width, depth-1)
		if x == zero {
			return y
		}
		if y == zero {
			return x
		}
	}
	return nil
}

// compareAddresses decides a comparison of two places in one object, of two functions, or of either with null.
func (e *editor) compareAddresses(o op.Op, a, b *ssa.Value) *ssa.Value {
	baseA, atA := splitAddress(a)
	baseB, atB := splitAddress(b)
	switch {
	case isObject(baseA) && baseA == baseB:
	case isObject(baseA) && isZero(b):
		atA, atB = 1, 0
	case isZero(a) && isObject(baseB):
		atA, atB = 0, 1
	case a.Kind == ssa.FuncAddr && b.Kind == ssa.FuncAddr:
		atA, atB = a.Func.Address, b.Func.Address
	default:
		return nil
	}
	const middle = 1 << 63 // so that a negative offset compares as lower
	return e.constant(1, o.Eval(op.Shape{Out: 1, In: 64}, middle+atA, middle+atB, 0))
}

func isObject(v *ssa.Value) bool {
	return v.Kind == ssa.Alloca || v.Kind == ssa.GlobalAddr || v.Kind == ssa.FuncAddr
}

// splitAddress returns v as a base and a constant offset.
func splitAddress(v *ssa.Value) (base *ssa.Value, offset uint64) {
	for range lookDepth {
		if !isPure(v, op.Add) || !v.Has(ssa.Offset) || v.Args[1].Kind != ssa.Const {
			break
		}
		v, offset = v.Args[0], offset+v.Args[1].Imm
	}
	return v, offset
}
