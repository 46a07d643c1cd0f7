package host

import (
	"math"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// pureStep has its own closure for each common operator, which is several times faster than
// the operator table. A test holds each to the table's answers.
func (c *compiler) pureStep(v *ssa.Value) step {
	d := c.register(v)
	if isOffset(v) {
		a := c.address(v)
		return func() { d.bits = a.value() }
	}
	args := c.registers(v.Args)
	x, y, z := args[0], args[min(1, len(args)-1)], args[len(args)-1]
	var s step
	switch {
	case v.Op.IsDivision():
		s = divisionStep(v, d, x, y)
	case isComparison(v):
		s = comparisonStep(v, d, x, y)
	case v.Op.IsFloat() && v.Width == 64:
		s = doubleStep(v, d, x, y)
	case v.Op.IsFloat():
		s = singleStep(v, d, x, y)
	case v.Op == op.Select:
		s = func() { d.bits = y.bits&-x.bits | z.bits&(x.bits-1) }
	default:
		s = integerStep(v, d, x, y)
	}
	if s == nil {
		eval, shape, mask := v.Op.Info().Eval, v.Shape(), op.Mask(v.Width)
		s = func() { d.bits = eval(shape, x.bits, y.bits, z.bits) & mask }
	}
	return s
}

func integerStep(v *ssa.Value, d, x, y *register) step {
	mask, sign := op.Mask(v.Width), signBit(v.Args[0].Width)
	switch v.Op {
	case op.Add:
		return func() { d.bits = (x.bits + y.bits) & mask }
	case op.Sub:
		return func() { d.bits = (x.bits - y.bits) & mask }
	case op.Mul:
		return func() { d.bits = x.bits * y.bits & mask }
	case op.And:
		return func() { d.bits = x.bits & y.bits }
	case op.Or:
		return func() { d.bits = x.bits | y.bits }
	case op.Xor:
		return func() { d.bits = x.bits ^ y.bits }
	case op.Shl:
		return func() { d.bits = x.bits << y.bits & mask }
	case op.LShr:
		return func() { d.bits = x.bits >> y.bits }
	case op.AShr:
		return func() { d.bits = uint64(int64(x.bits^sign-sign)>>y.bits) & mask }
	case op.SExt:
		return func() { d.bits = (x.bits ^ sign - sign) & mask }
	case op.Trunc:
		return func() { d.bits = x.bits & mask }
	}
	return nil
}

func comparisonStep(v *ssa.Value, d, x, y *register) step {
	switch sign := comparisonSign(v); v.Op {
	case op.Eq:
		return func() { d.bits = bit(x.bits == y.bits) }
	case op.Ne:
		return func() { d.bits = bit(x.bits != y.bits) }
	case op.ULT, op.SLT:
		return func() { d.bits = bit(x.bits^sign < y.bits^sign) }
	default:
		return func() { d.bits = bit(x.bits^sign <= y.bits^sign) }
	}
}

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

func divisionStep(v *ssa.Value, d, x, y *register) step {
	mask, sign := op.Mask(v.Width), signBit(v.Width)
	signed := v.Op == op.SDiv || v.Op == op.SRem
	check := func() {
		if y.bits == 0 {
			fail(v.Pos, "division by zero")
		}
		if y.bits == mask && x.bits == sign && signed {
			fail(v.Pos, "the division of %d by -1 overflows", int64(-sign))
		}
	}
	switch v.Op {
	case op.UDiv:
		return func() { check(); d.bits = x.bits / y.bits }
	case op.URem:
		return func() { check(); d.bits = x.bits % y.bits }
	case op.SDiv:
		return func() { check(); d.bits = uint64(int64(x.bits^sign-sign)/int64(y.bits^sign-sign)) & mask }
	default:
		return func() { check(); d.bits = uint64(int64(x.bits^sign-sign)%int64(y.bits^sign-sign)) & mask }
	}
}

func (r *register) double() float64 { return math.Float64frombits(r.bits) }
func (r *register) single() float32 { return math.Float32frombits(uint32(r.bits)) }

// The table chooses the bits of a NaN, since processors differ on them.
func (r *register) setDouble(result float64, v *ssa.Value, x, y *register) {
	if result != result {
		r.setNaN(v, x, y)
		return
	}
	r.bits = math.Float64bits(result)
}

func (r *register) setSingle(result float32, v *ssa.Value, x, y *register) {
	if result != result {
		r.setNaN(v, x, y)
		return
	}
	r.bits = uint64(math.Float32bits(result))
}

func (r *register) setNaN(v *ssa.Value, x, y *register) {
	r.bits = v.Op.Eval(v.Shape(), x.bits, y.bits, 0)
}

func doubleStep(v *ssa.Value, d, x, y *register) step {
	switch v.Op {
	case op.FAdd:
		return func() { d.setDouble(x.double()+y.double(), v, x, y) }
	case op.FSub:
		return func() { d.setDouble(x.double()-y.double(), v, x, y) }
	case op.FMul:
		return func() { d.setDouble(x.double()*y.double(), v, x, y) }
	case op.FDiv:
		return func() { d.setDouble(x.double()/y.double(), v, x, y) }
	}
	return nil
}

func singleStep(v *ssa.Value, d, x, y *register) step {
	switch v.Op {
	case op.FAdd:
		return func() { d.setSingle(x.single()+y.single(), v, x, y) }
	case op.FSub:
		return func() { d.setSingle(x.single()-y.single(), v, x, y) }
	case op.FMul:
		return func() { d.setSingle(x.single()*y.single(), v, x, y) }
	case op.FDiv:
		return func() { d.setSingle(x.single()/y.single(), v, x, y) }
	}
	return nil
}
