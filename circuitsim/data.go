package circuitsim

import (
	"pegasus/internal/circuit"
	"pegasus/internal/op"
)

// step computes one signal.
type step struct {
	op          op.Op
	shape       op.Shape
	to, a, b, c int32
	mask        uint64
}

func compile(signal *circuit.Signal) step {
	var in [3]int32
	copy(in[:], indexes(signal.In))
	return step{signal.Op, signal.Shape(), int32(signal.ID), in[0], in[1], in[2], op.Mask(signal.Width)}
}

// evaluate runs the steps. The commonest operators are spelled out, to spare a call through the table.
func (s *simulator) evaluate(program []step) {
	values := s.values
	for i := range program {
		p := &program[i]
		a, b := values[p.a], values[p.b]
		switch p.op {
		case op.Add:
			a += b
		case op.And:
			a &= b
		case op.Or:
			a |= b
		case op.Xor:
			a ^= b
		case op.Shl:
			a <<= b
		case op.LShr:
			a >>= b
		case op.ZExt, op.Trunc:
		case op.Select:
			if a == 0 {
				b = values[p.c]
			}
			a = b
		default:
			a = p.op.Info().Eval(p.shape, a, b, 0)
		}
		values[p.to] = a & p.mask
	}
}
