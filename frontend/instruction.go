package frontend

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"pegasus/frontend/internal/spelling"
	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// What is refused in more than one place.
const (
	inlineAssembly  = "inline assembly"
	atomicOperation = "an atomic operation"
)

func (l *lowerer) instruction(inst ir.Instruction, note spelling.Note) parts {
	switch inst := inst.(type) {
	case *ir.InstAlloca:
		return parts{l.alloca(inst)}
	case *ir.InstLoad:
		return l.loadInst(inst)
	case *ir.InstStore:
		l.storeInst(inst)
		return nil
	case *ir.InstGetElementPtr:
		return l.elementAddresses(inst, note.Flags&ssa.NoSignedWrap)
	case *ir.InstCall:
		return l.callInst(inst, note.Unnamed)
	case *ir.InstPhi:
		return each(l.unit.parts(inst.Type()), func(t ssa.Type) *ssa.Value { return l.emit(ssa.Value{Kind: ssa.Phi, Type: t}) })
	case *ir.InstSelect:
		if !types.IsVector(l.unit.typeOf(inst.Cond)) {
			return l.choose(l.scalar(inst.Cond), l.value(inst.ValueTrue), l.value(inst.ValueFalse))
		}
		return l.lanewise(func(a []parts) parts { return l.choose(a[0][0], a[1], a[2]) }, inst.Cond, inst.ValueTrue, inst.ValueFalse)
	case *ir.InstFreeze:
		return l.value(inst.X)
	case *ir.InstBitCast:
		return l.repack(l.value(inst.From), l.unit.parts(inst.To))
	case *ir.InstExtractValue:
		from, to := l.memberSpan(l.unit.typeOf(inst.X), inst.Indices)
		return l.value(inst.X)[from:to]
	case *ir.InstInsertValue:
		from, to := l.memberSpan(l.unit.typeOf(inst.X), inst.Indices)
		return slices.Replace(slices.Clone(l.value(inst.X)), from, to, l.value(inst.Elem)...)
	case *ir.InstExtractElement:
		return l.extractLane(inst)
	case *ir.InstInsertElement:
		return l.insertLane(inst)
	case *ir.InstShuffleVector:
		return l.shuffle(inst)
	case *ir.InstAtomicRMW, *ir.InstCmpXchg, *ir.InstFence:
		return l.refuse(atomicOperation, inst)
	case *ir.InstVAArg:
		return l.refuse(foreignVariadic, inst)
	}
	return l.operator(inst, note.Flags)
}

func (l *lowerer) refuse(what string, inst ir.Instruction) parts {
	if v, ok := inst.(value.Value); ok {
		return l.unsupported(what, l.unit.parts(v.Type()))
	}
	return l.unsupported(what, nil)
}

// operator lowers the instructions that treat each lane of a vector alike.
func (l *lowerer) operator(inst ir.Instruction, flags ssa.Flags) parts {
	f := l.laneOperator(inst, flags)
	if f == nil {
		return l.refuse("exception handling", inst)
	}
	operands := each(inst.Operands(), func(v *value.Value) value.Value { return *v })
	if what := l.softFloat(inst.(value.Value), operands); what != "" {
		return l.refuse(what, inst)
	}
	return l.lanewise(f, operands...)
}

// softFloat names the arithmetic on the given values, if one has a floating type without operators.
func (l *lowerer) softFloat(result value.Value, operands []value.Value) string {
	for _, v := range append(operands[:len(operands):len(operands)], result) {
		switch t := laneType(l.unit.typeOf(v)); {
		case !types.IsFloat(t), isHardwareFloat(t):
		case bitsOf(t) == 16:
			return "half-precision arithmetic"
		default:
			return "long double arithmetic"
		}
	}
	return ""
}

// A laneFunc computes one lane of a result from that lane of each operand.
type laneFunc func(a []parts) parts

func (l *lowerer) laneOperator(inst ir.Instruction, flags ssa.Flags) laneFunc {
	switch inst := inst.(type) {
	case *ir.InstICmp:
		c := integerComparisons[inst.Pred]
		return func(a []parts) parts { return parts{l.compare(c.op, a[c.left], a[1-c.left])} }
	case *ir.InstFCmp:
		return func(a []parts) parts { return parts{l.compareFloats(inst.Pred, a[0][0], a[1][0])} }
	case *ir.InstFNeg:
		return func(a []parts) parts { return l.signOp(op.Xor, a[0], l.signBit(a[0])) }
	case *ir.InstFRem:
		return func(a []parts) parts { return l.mathCall("fmod", a, a[0].types()) }
	}
	switch o := opOf(inst); {
	case o == op.None:
		return nil
	case o.Info().Arity == 1:
		to := laneType(inst.(value.Value).Type())
		return func(a []parts) parts { return l.convert(o, a[0], bitsOf(to), flags) }
	default:
		return func(a []parts) parts { return l.binary(o, a[0], a[1], flags) }
	}
}

func opOf(inst ir.Instruction) op.Op {
	switch inst.(type) {
	case *ir.InstAdd:
		return op.Add
	case *ir.InstSub:
		return op.Sub
	case *ir.InstMul:
		return op.Mul
	case *ir.InstUDiv:
		return op.UDiv
	case *ir.InstSDiv:
		return op.SDiv
	case *ir.InstURem:
		return op.URem
	case *ir.InstSRem:
		return op.SRem
	case *ir.InstAnd:
		return op.And
	case *ir.InstOr:
		return op.Or
	case *ir.InstXor:
		return op.Xor
	case *ir.InstShl:
		return op.Shl
	case *ir.InstLShr:
		return op.LShr
	case *ir.InstAShr:
		return op.AShr
	case *ir.InstFAdd:
		return op.FAdd
	case *ir.InstFSub:
		return op.FSub
	case *ir.InstFMul:
		return op.FMul
	case *ir.InstFDiv:
		return op.FDiv
	}
	return conversionOf(inst)
}

// conversionOf gives ZExt for all that keep the low bits; convert picks by the widths.
func conversionOf(inst ir.Instruction) op.Op {
	switch inst.(type) {
	case *ir.InstTrunc, *ir.InstZExt, *ir.InstPtrToInt, *ir.InstIntToPtr, *ir.InstAddrSpaceCast:
		return op.ZExt
	case *ir.InstSExt:
		return op.SExt
	case *ir.InstFPTrunc, *ir.InstFPExt:
		return op.FResize
	case *ir.InstFPToSI:
		return op.FToS
	case *ir.InstFPToUI:
		return op.FToU
	case *ir.InstSIToFP:
		return op.SToF
	case *ir.InstUIToFP:
		return op.UToF
	}
	return op.None
}

// integerComparisons gives each predicate's operator, and which operand goes on its left.
var integerComparisons = map[enum.IPred]struct {
	op   op.Op
	left int
}{
	enum.IPredEQ: {op.Eq, 0}, enum.IPredNE: {op.Ne, 0},
	enum.IPredULT: {op.ULT, 0}, enum.IPredULE: {op.ULE, 0}, enum.IPredUGT: {op.ULT, 1}, enum.IPredUGE: {op.ULE, 1},
	enum.IPredSLT: {op.SLT, 0}, enum.IPredSLE: {op.SLE, 0}, enum.IPredSGT: {op.SLT, 1}, enum.IPredSGE: {op.SLE, 1},
}

func (b *builder) binary(o op.Op, x, y parts, flags ssa.Flags) parts {
	switch {
	case o.IsFloat():
		return parts{b.float(o, x[0], y[0])}
	case len(x) == 1:
		return parts{b.pure(o, integer(x[0].Width), flags, x[0], y[0])}
	}
	return b.arith(o, x, y)
}

func (b *builder) convert(o op.Op, x parts, width int, flags ssa.Flags) parts {
	switch {
	case o == op.FResize:
		return parts{b.pure(o, floating(uint8(width)), 0, x[0])}
	case o == op.FToS, o == op.FToU:
		return b.floatToInteger(o, x[0], width)
	case o == op.SToF, o == op.UToF:
		return parts{b.integerToFloat(o, x, uint8(width))}
	case flags&ssa.NonNegative != 0 && x.bits() < width && width <= 64:
		return parts{b.pure(op.ZExt, integer(uint8(width)), ssa.NonNegative, x[0])}
	}
	return b.resize(x, width, o)
}

// memberSpan returns which parts of an aggregate hold the member at the path of indices.
func (l *lowerer) memberSpan(t types.Type, indices []uint64) (from, to int) {
	for _, index := range indices {
		for i := range min(index, maxParts) {
			before, _ := l.unit.member(t, i)
			from += len(l.unit.parts(before))
		}
		t, _ = l.unit.member(t, index)
	}
	return from, from + len(l.unit.parts(t))
}
