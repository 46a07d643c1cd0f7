package circuit

import (
	"math/bits"

	"pegasus/internal/arith"
	"pegasus/internal/op"
	"pegasus/pssa"
)

// moment is a cycle of the schedule, and how far into it a value and its valid signal settle.
type moment struct {
	cycle         int
	data, control arith.Picos
}

const (
	// dataTail is from a buffer's input to the end of the cycle.
	dataTail = arith.LUT + arith.Setup
	// controlTail is from a valid signal, through joins and back along ready, to the end of the cycle.
	controlTail = 4*arith.LUT + arith.Setup
	// quietControl is how late a waiting token's valid signal may be without counting.
	quietControl = arith.LUT
)

// fresh is the moment at which a buffer's output settles.
func fresh(cycle int) moment { return moment{cycle, arith.ClockToOut, arith.ClockToOut} }

// later returns the moment at which both are there. One from an earlier cycle comes from a buffer.
func later(a, b moment) moment {
	switch {
	case a.cycle > b.cycle:
		return a
	case b.cycle > a.cycle:
		return b
	}
	return moment{a.cycle, max(a.data, b.data), max(a.control, b.control)}
}

func (m moment) plus(data, control arith.Picos) moment {
	return moment{m.cycle, m.data + data, m.control + control}
}

// steering returns the moment of a condition that a handshake depends on.
func (m moment) steering() moment {
	return moment{m.cycle, m.data, max(m.control, m.data)}
}

// fit returns start, or the next cycle if logic with these delays would not end in time.
func fit(start moment, data, control, clock arith.Picos) moment {
	lateData := start.data > arith.ClockToOut && start.data+data+dataTail > clock
	lateControl := start.control > arith.ClockToOut && start.control+control+controlTail > clock
	if lateData || lateControl {
		return fresh(start.cycle + 1)
	}
	return start
}

// treeDelay is that of an arbiter or a multiplexer over n inputs.
func treeDelay(n int) arith.Picos {
	if n <= 1 {
		return 0
	}
	return arith.LUT * arith.Picos((bits.Len(uint(n-1))+1)/2)
}

// isWiring reports whether a pure node is made of no logic at all, or of an inverter that the next LUT absorbs.
func isWiring(n *pssa.Node) bool {
	switch {
	case n.Op.IsCast():
		return true
	case n.Op.IsShift() || n.Op == op.And || n.Op == op.Or || n.Op == op.Xor:
		return n.In[1].Kind == pssa.Const
	}
	return false
}

// delay returns the time that an operator without a unit takes.
func delay(n *pssa.Node) arith.Picos {
	if isWiring(n) {
		return 0
	}
	return arith.Delay(n.Op, n.Shape())
}

// operand returns what x's form shows of its size.
func operand(x *pssa.Node) arith.Operand {
	switch {
	case x.Kind == pssa.Const && op.Signed(x.Imm, x.Width) < 0:
		return arith.Operand{Bits: uint8(bits.Len64(^x.Imm&op.Mask(x.Width)) + 1), Signed: true}
	case x.Kind == pssa.Const:
		return arith.Operand{Bits: uint8(max(1, bits.Len64(x.Imm)))}
	case x.Is(op.ZExt) || x.Is(op.SExt):
		return arith.Operand{Bits: x.In[0].Width, Signed: x.Op == op.SExt}
	}
	return arith.Operand{}
}
