// Package arith holds the delay table and the pipelined units of the operators that are too big for an expression.
//
// Delays are cell delays for Xilinx 7-series, as Yosys's sta reports them after synth_xilinx -abc9.
package arith

import (
	"fmt"

	"pegasus/internal/op"
)

// Picos is a delay in picoseconds.
type Picos int

// A path between registers takes ClockToOut, then its logic, then Setup.
const (
	ClockToOut Picos = 303
	// Setup is that of a flip-flop's enable; its data input needs none.
	Setup Picos = 109
	// LUT is one level of logic with up to four inputs, such as a two-way multiplexer.
	LUT Picos = 407
	// MemoryRead is from the clock to the data of a block RAM. It takes the place of ClockToOut.
	MemoryRead Picos = 2454
)

// gate is one level of logic with two inputs.
const gate Picos = 238

// A ramp gives the measured delays at 1, 2, 4, 8, 16, 32 and 64 bits.
type ramp [7]Picos

var (
	shiftDelay    = ramp{238, 407, 769, 1114, 1414, 2101, 2582}
	equalityDelay = ramp{238, 407, 642, 769, 1114, 1284, 1521}
	orderDelay    = ramp{238, 407, 642, 1260, 1504, 1618, 1960}
)

// at rounds the width up to a power of two, since the logic is a tree.
func (r *ramp) at(width uint8) Picos {
	i := 0
	for 1<<i < int(width) {
		i++
	}
	return r[i]
}

// NeedsUnit reports whether o is built by Plan, and not from an expression or from wires.
func NeedsUnit(o op.Op) bool { return o.Info().Verilog == "" && !o.IsCast() }

// Delay is the delay of an operator that needs no unit. A shift is taken to be by a variable amount.
func Delay(o op.Op, s op.Shape) Picos {
	switch o {
	case op.ZExt, op.SExt, op.Trunc:
		return 0
	case op.And, op.Or, op.Xor:
		return gate
	case op.Select:
		return LUT
	case op.Add, op.Sub:
		return adderDelay(int(s.Out))
	case op.Shl, op.LShr, op.AShr:
		return shiftDelay.at(s.Out)
	case op.Eq, op.Ne:
		return equalityDelay.at(s.In)
	case op.ULT, op.ULE, op.SLT, op.SLE:
		return orderDelay.at(s.In)
	default:
		panic(fmt.Sprintf("arith: %v needs a unit, so its delays come from Plan", o))
	}
}

// carryDelay is the time that a carry takes to cross four bits.
const carryDelay Picos = 114

func adderDelay(width int) Picos {
	switch {
	case width <= 2:
		return Picos(width) * gate
	case width <= 4:
		return 856
	}
	return 872 + carryDelay*Picos(ceilDiv(width, 4))
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
