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

// either picks the delay that was measured for f.
func (f format) either(single, double Picos) Picos {
	if f == formatOf(32) {
		return single
	}
	return double
}

// A floatUnit is a module whose steps, numbered as in its source, may each be followed by a register.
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
func (f format) rounding() chain { return chain{900, adderDelay(f.exponent+f.fraction) - gate} }

// normalizing is the two steps of pegasus_normalize.
func normalizing(width uint8) chain {
	return chain{equalityDelay.at(width), shiftDelay.at(width) * 3 / 4}
}

func (f format) adder(subtract bool) floatUnit {
	steps := chain{f.either(1900, 2200), 700, f.either(1700, 2100), adderDelay(f.fraction + 5), f.either(1500, 1800), f.either(1500, 1800)}
	return floatUnit{"pegasus_fadd", f.params(Param{"SUBTRACT", flag(subtract)}), append(steps, f.rounding()...)}
}

func (f format) multiplier() floatUnit {
	significand := Operand{Bits: uint8(f.fraction + 1)}
	m := newMultiplier(Use{op.Mul, op.Shape{Out: 2 * significand.Bits, In: 2 * significand.Bits}, significand, significand})
	product := m.steps()
	steps := chain{1000, product[mulFirstHalf], product[mulSecondHalf] + product[mulTree], product[mulSum], f.either(1900, 2300)}
	return floatUnit{"pegasus_fmul", f.params(Param{"A_STEP", m.aStep}, Param{"B_STEP", m.bStep}), append(steps, f.rounding()...)}
}

func (f format) divider() floatUnit {
	digits := slices.Repeat(chain{adderDelay(f.fraction + 2)}, f.fraction+4)
	steps := slices.Concat(chain{1600}, normalizing(uint8(f.fraction+1)), digits, chain{f.either(1700, 2100)}, f.rounding())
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
	delay := f.either(2100, 2400)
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
	return floatUnit{"pegasus_ftoi", params, chain{1200, shiftDelay.at(reach) * 3 / 4, adderDelay(int(width))}}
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
		return floatUnit{"pegasus_fnarrow", nil, append(chain{1400, 1600}, f.rounding()...)}
	}
	return floatUnit{"pegasus_fwiden", nil, chain{1600, 1800}}
}
