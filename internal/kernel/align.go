package kernel

import (
	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// maxAccess is the size of the widest access, in bytes.
const maxAccess = 8

// alignAccesses splits each load and store that may be less aligned than it is wide.
func (e *editor) alignAccesses() {
	e.rewrite(func(c *cursor, v *ssa.Value) bool {
		if v.Kind != ssa.Load && v.Kind != ssa.Store {
			return false
		}
		size, _ := accessSize(v, 0)
		if uint64(v.Align) >= size {
			return false
		}
		p := provenPointer(v, 0)
		switch {
		case p.align >= size:
			v.Align = uint32(size)
			return false
		case v.Kind == ssa.Load:
			c.replace(v, c.loadPieces(p, size, p.align))
		default:
			c.storePieces(p, v.Args[1], p.align)
		}
		return true
	})
}

// provenPointer is pointerOf, with the better alignment that inlining may have brought to light.
func provenPointer(access *ssa.Value, i int) pointer {
	p := pointerOf(access, i)
	p.align = max(p.align, divisor(p.address))
	return p
}

// divisor returns a power of two, up to maxAccess, that is sure to divide v.
func divisor(v *ssa.Value) uint64 { return divisorWithin(v, lookDepth/2) }

func divisorWithin(v *ssa.Value, depth int) uint64 {
	switch {
	case v.Kind == ssa.Const:
		k := v.Imm | maxAccess
		return k & -k
	case v.Kind == ssa.GlobalAddr:
		return min(max(v.Global.Align, 1), maxAccess)
	case v.Kind != ssa.Pure || depth == 0:
		return 1
	}
	arg := func(i int) uint64 { return divisorWithin(v.Args[i], depth-1) }
	switch {
	case v.Op == op.Add, v.Op == op.Sub, v.Op == op.Or:
		return min(arg(0), arg(1))
	case v.Op == op.And:
		return max(arg(0), arg(1))
	case v.Op == op.Mul:
		return min(arg(0)*arg(1), maxAccess)
	case v.Op == op.Shl && v.Args[1].Kind == ssa.Const:
		return min(arg(0)<<min(v.Args[1].Imm, maxAccess), maxAccess)
	case v.Op.IsCast():
		return arg(0)
	}
	return 1
}
