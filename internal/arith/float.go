package arith

import (
	"slices"

	"pegasus/internal/op"
)

// A format gives the bits of a float's exponent and fraction.
type format struct{ exponent, fraction int }

func formatOf(width uint8) format {
	if width == 32 {
		return format{8, 23}
	}
	return format{11, 52}
}

func (f format) params(more ...Param) []Param {
	return append([]Param{{"E", f.exponent}, {"M", f.fraction}}, more...)
}

// either picks the delay for f.
func (f format) either(single, double Picos) Picos {
	if f == formatOf(32) {
		return single
	}
	return double
}

// A floatUnit is a module whose steps, numbered as in its source, may each be followed by a register.
// Synthesis merges steps that share a stage, so each counts for a little less than it takes alone.
type floatUnit struct {
	module string
	params []Param
	steps  chain
}

func (f floatUnit) usefulStages() int { return len(f.steps) }

func (f floatUnit) withStages(stages int) Unit {
	l := f.steps.spread(stages)
	return f.steps.unit(l, f.module, slices.Concat(f.params, l.params()))
}

// A comparator is logic with no place for a register.
type comparator Unit

func (comparator) usefulStages() int { return 0 }

func (c comparator) withStages(int) Unit { return Unit(c) }

func newFloatUnit(u Use) design {
	switch in, out := formatOf(u.Shape.In), formatOf(u.Shape.Out); u.Op {
	case op.FAdd, op.FSub:
		return in.adder(u.Op == op.FSub)
	case op.FMul:
		return in.multiplier()
	case op.FDiv:
		return in.divider()
	case op.FSqrt:
		return in.squareRoot()
	case op.FToS, op.FToU:
		return in.toInteger(u.Shape.Out, u.Op == op.FToS)
	case op.SToF, op.UToF:
		return out.fromInteger(u.Shape.In, u.Op == op.SToF)
	case op.FResize:
		return out.resizer()
	default:
		return in.comparator(u.Op)
	}
}

// rounding is the two steps of pegasus_fround.
func (f format) rounding() chain { return chain{780, adderDelay(f.exponent+f.fraction) - 200} }

// barrelDelay is that of a shift whose amount has no bits to spare.
func barrelDelay(width uint8) Picos { return shiftDelay.at(width) * 5 / 8 }

// normalizing is the two steps of pegasus_normalize.
func normalizing(width uint8) chain {
	return chain{equalityDelay.at(width), barrelDelay(width)}
}

func (f format) adder(subtract bool) floatUnit {
	steps := chain{
		f.either(1700, 2000), 700, f.either(1500, 1900),
		adderDelay(f.fraction + 5), f.either(1300, 1500), f.either(1200, 1450),
	}
	return floatUnit{"pegasus_fadd", f.params(Param{"SUBTRACT", flag(subtract)}), append(steps, f.rounding()...)}
}

func (f format) multiplier() floatUnit {
	significand := Operand{Bits: uint8(f.fraction + 1)}
	m := newMultiplier(Use{op.Mul, op.Shape{Out: 2 * significand.Bits, In: 2 * significand.Bits}, significand, significand})
	product := m.steps()
	steps := chain{1350, product[mulFirstHalf], product[mulSecondHalf] + product[mulTree], product[mulSum], f.either(1650, 2100)}
	return floatUnit{"pegasus_fmul", f.params(Param{"A_STEP", m.aStep}, Param{"B_STEP", m.bStep}), append(steps, f.rounding()...)}
}

func (f format) divider() floatUnit {
	digits := slices.Repeat(chain{adderDelay(f.fraction + 2)}, f.fraction+4)
	steps := slices.Concat(chain{1250}, normalizing(uint8(f.fraction+1)), digits, chain{f.either(1500, 1900)}, f.rounding())
	return floatUnit{"pegasus_fdiv", f.params(), steps}
}

func (f format) squareRoot() floatUnit {
	steps := slices.Concat(chain{1600}, normalizing(uint8(f.fraction+1)), chain{LUT})
	for i := 1; i < f.fraction+2; i++ {
		steps = append(steps, adderDelay(i+3))
	}
	return floatUnit{"pegasus_fsqrt", f.params(), append(steps, f.rounding()...)}
}

func (f format) comparator(o op.Op) comparator {
	delay := f.either(2000, 2400)
	if o == op.FEq || o == op.FUnordered {
		delay = f.either(1400, 1700)
	}
	return comparator{Module: "pegasus_fcompare", In: delay, Params: f.params(
		Param{"LESS", flag(o == op.FLT || o == op.FLE)},
		Param{"EQUAL", flag(o == op.FEq || o == op.FLE)},
		Param{"UNORDERED", flag(o == op.FUnordered)})}
}

func (f format) toInteger(width uint8, signed bool) floatUnit {
	reach := op.ConversionRange(width, signed)
	params := f.params(Param{"WIDTH", int(width)}, Param{"RANGE", int(reach)}, Param{"FULL", flag(width == 64 && !signed)})
	return floatUnit{"pegasus_ftoi", params, chain{900, barrelDelay(reach), adderDelay(int(width))}}
}

func (f format) fromInteger(width uint8, signed bool) floatUnit {
	rounding := f.rounding()
	if int(width) <= f.fraction+1 {
		rounding = chain{LUT, 0}
	}
	steps := slices.Concat(chain{magnitudeDelay(Operand{width, signed})}, normalizing(width), rounding)
	return floatUnit{"pegasus_itof", f.params(Param{"WIDTH", int(width)}, Param{"SIGNED", flag(signed)}), steps}
}

// resizer converts the other format to f.
func (f format) resizer() floatUnit {
	if f == formatOf(32) {
		return floatUnit{"pegasus_fnarrow", nil, append(chain{1200, 1500}, f.rounding()...)}
	}
	return floatUnit{"pegasus_fwiden", nil, chain{1350, 1450}}
}
