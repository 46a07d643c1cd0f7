package arith

import "pegasus/internal/op"

// A divider takes the operands' magnitudes, finds one bit of the quotient in each step, and restores the sign.
type divider struct {
	width     int
	a, b      Operand // Signed says that the operand may be negative
	remainder bool
}

func newDivider(u Use) divider {
	signed := u.Op == op.SDiv || u.Op == op.SRem
	operand := func(o Operand) Operand {
		// To an unsigned division, a narrow negative number is a wide positive one.
		if o.narrowerThan(u.Shape.In) && (signed || !o.Signed) {
			return o
		}
		return Operand{u.Shape.In, signed}
	}
	return divider{int(u.Shape.Out), operand(u.A), operand(u.B), u.Op == op.URem || u.Op == op.SRem}
}

func (d divider) usefulStages() int { return len(d.steps()) }

func (d divider) withStages(stages int) Unit {
	steps := d.steps()
	l := steps.spread(stages)
	return steps.unit(l, "pegasus_div", append([]Param{
		{"WIDTH", d.width},
		{"A_BITS", int(d.a.Bits)}, {"A_SIGNED", flag(d.a.Signed)},
		{"B_BITS", int(d.b.Bits)}, {"B_SIGNED", flag(d.b.Signed)},
		{"REMAINDER", flag(d.remainder)},
	}, l.params()...))
}

func (d divider) steps() chain {
	steps := chain{max(magnitudeDelay(d.a), magnitudeDelay(d.b))}
	for i := range int(d.a.Bits) {
		steps = append(steps, subtractionDelay(min(i, int(d.b.Bits))+1))
	}
	var sign Picos
	if d.a.Signed || d.b.Signed && !d.remainder {
		sign = adderDelay(min(int(d.a.Bits)+1, d.width))
	}
	return append(steps, sign)
}

func magnitudeDelay(o Operand) Picos {
	if !o.Signed {
		return 0
	}
	return adderDelay(int(o.Bits))
}

// subtractionDelay is that of one step: a borrow that crosses the bits and then steers a multiplexer.
func subtractionDelay(bits int) Picos { return adderDelay(bits + 2) }
