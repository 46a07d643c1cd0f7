package circuit

import (
	"math/bits"
	"slices"

	"pegasus/internal/arith"
	"pegasus/internal/lsq"
	"pegasus/internal/op"
)

// The schedule budgets each operator as if it stood alone. The delays here are those within a path,
// where synthesis merges gates into LUTs and gives a late signal a fast pin.
const (
	gate arith.Picos = 130
	// step is a gate of a handshake. Those share many terms, so a LUT takes in more of them.
	step        arith.Picos = 56
	multiplexer arith.Picos = 270
	// enable is from a handshake to the enable or the reset of a register.
	enable = 2*gate + arith.Setup
	// A LUT RAM's delays: from the clock, and to it.
	lutRAMRead  arith.Picos = 1161
	lutRAMSetup arith.Picos = 457
	blockSetup  arith.Picos = 566
)

// wide is the delay of a gate with n inputs.
func wide(n int) arith.Picos { return gate * arith.Picos(bits.Len(uint(max(n, 1)-1))) }

// steps is the same within a handshake.
func steps(n int) arith.Picos { return wide(n) / gate * step }

func (s *Signal) isWiring() bool {
	return s.Origin == Operator && (s.Op.IsCast() || (s.Op.IsShift() || s.isBitwise()) && s.In[1].Origin == Constant)
}

func (s *Signal) isBitwise() bool { return s.Op == op.And || s.Op == op.Or || s.Op == op.Xor }

func (s *Signal) isSum() bool { return s.Origin == Operator && (s.Op == op.Add || s.Op == op.Sub) }

func (s *Signal) hasConstant() bool {
	return slices.ContainsFunc(s.In, func(in *Signal) bool { return in.Origin == Constant })
}

// twoLUTs is the widest comparison with a constant that needs no carry chain.
const twoLUTs = 12

// chainedDelay is the delay of the operator s from one operand.
func chainedDelay(s, in *Signal) arith.Picos {
	switch {
	case s.Module != nil && s.Width == 1 && s.hasConstant():
		return s.Module.In / 2
	case s.Module != nil:
		return s.Module.In
	case s.isWiring():
		return 0
	case s.isBitwise():
		return gate
	case s.Op == op.Select:
		return multiplexer
	}
	for in.isWiring() && !in.Op.IsShift() {
		in = in.In[0]
	}
	shape := s.Shape()
	if s.isSum() && in.isSum() { // the two carries run side by side
		shape.Out = min(shape.Out, 4)
	}
	delay := arith.Delay(s.Op, shape)
	if s.Width == 1 && s.hasConstant() && (shape.In <= twoLUTs || s.Op == op.Eq || s.Op == op.Ne) {
		return delay / 2
	}
	if s.isSum() && s.hasConstant() { // no LUT stands before the carry chain
		delay -= gate
	}
	return delay * 9 / 10
}

// answerDelay is from the clock to a load's value.
func answerDelay(u *Unit) arith.Picos {
	m, read := u.Memory, arith.ClockToOut
	switch {
	case m.IsBlock():
		read = arith.MemoryRead
	case m.Place == External && u.ReadsInPlace():
		read = 0
	case m.Place == Shared:
		read += m.Module.Out
	case m.Place == Queue:
		read = lsq.AnswerDelay
	}
	if m.Word > u.Size && m.Place != Queue {
		read += multiplexer
	}
	if u.Bank == AnyBank {
		read += wide(m.Banks)
	}
	if u.Slots > 1 {
		read = max(read, lutRAMRead)
	}
	return read + gate
}
