package arith

import (
	"fmt"

	"pegasus/internal/op"
)

// Operand says that a value is the zero- or sign-extension of its low Bits bits.
// The zero value says nothing.
type Operand struct {
	Bits   uint8
	Signed bool
}

// Use is one use of an operator, with what is known of its operands.
type Use struct {
	Op    op.Op
	Shape op.Shape
	A, B  Operand
}

// Param is a parameter of a Verilog module. Its value is never negative and fits 31 bits.
type Param struct {
	Name  string
	Value int
}

// Unit is an instance of a module with ports clk, en, a, b (unless it is unary) and y.
// It takes new operands at every edge with en high, and y is their result Stages such edges later.
type Unit struct {
	Module string
	Params []Param
	Stages int
	// In is the logic between the inputs and the first register, or all of it if there is no register.
	// Out is the logic after the last register, and Between the longest between two of them.
	// None of them includes ClockToOut or Setup.
	In, Between, Out Picos
}

// A design is an operator's logic, before registers are put into it.
type design interface {
	// withStages returns the best unit that has exactly so many stages.
	withStages(stages int) Unit
	// usefulStages is the number past which more stages shorten no path.
	usefulStages() int
}

// Plan returns the unit for u: with the stages that l fixes, or else the fewest that fit the clock.
// If no number fits, it is the fewest with which the unit is as fast as it can be.
func Plan(u Use, clock Picos, l Latencies) Unit {
	d := designFor(u)
	if stages, fixed := l.of(u.Op); fixed {
		return d.withStages(stages)
	}
	goal := max(clock, d.withStages(d.usefulStages()).period())
	for stages := 0; ; stages++ {
		if unit := d.withStages(stages); unit.period() <= goal {
			return unit
		}
	}
}

func designFor(u Use) design {
	switch {
	case u.Op == op.Mul:
		return newMultiplier(u)
	case u.Op.IsDivision():
		return newDivider(u)
	case u.Op.IsFloat():
		return newFloatUnit(u)
	}
	panic(fmt.Sprintf("arith: %v needs no unit", u.Op))
}

// A stage inside a unit leaves room for one fast LUT, since synthesis does not always merge two.
// A stage at either end leaves room for the caller's multiplexer.
const (
	innerMargin Picos = 127
	outerMargin       = LUT
)

// period is the shortest clock for u between registers.
func (u Unit) period() Picos {
	return ClockToOut + max(u.In+outerMargin, u.Between+innerMargin, u.Out+outerMargin) + Setup
}

// narrowerThan reports whether o says anything about a value of the given width.
func (o Operand) narrowerThan(width uint8) bool { return o.Bits != 0 && o.Bits < width }

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}
