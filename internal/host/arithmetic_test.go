package host

import (
	"math"
	"testing"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

func samples(o op.Op, width uint8) []uint64 {
	if o.IsFloat() {
		all := []uint64{1, op.Mask(width), op.Mask(width) >> 1 &^ 5} // a subnormal and two NaNs
		for _, x := range []float64{0, 1, -0.1, 3, 1e38, math.Inf(1), math.Inf(-1)} {
			all = append(all, op.FloatBits(x, width))
		}
		return all
	}
	all := []uint64{0, 1, 2, 7, uint64(width), 0x9e3779b97f4a7c15, signBit(width), signBit(width) - 1, op.Mask(width)}
	for i := range all {
		all[i] &= op.Mask(width)
	}
	return all
}

func TestStepsAgreeWithTheOperatorTable(t *testing.T) {
	for o := op.Add; o <= op.FUnordered; o++ {
		for _, in := range []uint8{1, 8, 13, 32, 63, 64} {
			if o == op.Select || o == op.ZExt || o.IsFloat() && in%32 != 0 {
				continue
			}
			out := in
			switch {
			case o == op.SExt:
				out = min(in+9, 64)
			case o == op.Trunc:
				out = (in + 1) / 2
			case o.Info().Resizes:
				out = 1
			}
			checkOperator(t, o, op.Shape{In: in, Out: out})
		}
	}
}

func checkOperator(t *testing.T, o op.Op, shape op.Shape) {
	f := &ssa.Func{}
	for range o.Info().Arity {
		f.Params = append(f.Params, f.NewValue(ssa.Value{Kind: ssa.Param, Type: ssa.Type{Width: shape.In}}))
	}
	b := f.NewBlock()
	v := f.Append(b, ssa.Value{Kind: ssa.Pure, Op: o, Type: ssa.Type{Width: shape.Out}, Args: f.Params})
	b.Exit, b.Controls = ssa.Return, []*ssa.Value{v}
	m := &machine{budget: budget{fuel: math.MaxInt64}}
	code := m.compile(f, false)
	for _, x := range samples(o, shape.In) {
		for _, y := range samples(o, shape.In) {
			m.passing = []register{{bits: x}, {bits: y}}
			m.receive(f, code)
			end := catch(func() { m.execute(code.entry) })
			overflows := (o == op.SDiv || o == op.SRem) && x == signBit(shape.In) && y == op.Mask(shape.In)
			faults := o.IsDivision() && y == 0 || overflows
			if got, want := m.passing[0].bits, o.Eval(shape, x, y, 0); (end.err != nil) != faults || !faults && got != want {
				t.Errorf("%v %+v of %#x, %#x: got %#x, %v; want %#x", o, shape, x, y, got, end.err, want)
			}
		}
	}
}
