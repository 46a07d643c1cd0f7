package frontend

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// lanes cuts a vector into its lanes. A scalar is one lane.
func (l *lowerer) lanes(v value.Value) []parts {
	p := l.value(v)
	if t, ok := l.unit.typeOf(v).(*types.VectorType); ok {
		return slices.Collect(slices.Chunk(p, len(p)/int(t.Len)))
	}
	return []parts{p}
}

// lanewise applies f to each lane of the operands. A scalar operand serves every lane.
func (l *lowerer) lanewise(f laneFunc, operands ...value.Value) parts {
	all, count := each(operands, l.lanes), 1
	for _, lanes := range all {
		count = max(count, len(lanes))
	}
	var out parts
	for i := range count {
		out = append(out, f(each(all, func(lanes []parts) parts { return lanes[i%len(lanes)] }))...)
	}
	return out
}

// isLane compares the index of an extraction or an insertion with i.
func (l *lowerer) isLane(index *ssa.Value, i int) *ssa.Value {
	if uint64(i) > op.Mask(index.Width) {
		return l.literal(integer(1), 0)
	}
	return l.with(op.Eq, index, uint64(i))
}

func (l *lowerer) extractLane(inst *ir.InstExtractElement) parts {
	lanes := l.lanes(inst.X)
	if i, ok := smallConstant(inst.Index); ok && i >= 0 && i < int64(len(lanes)) {
		return lanes[i]
	}
	index, out := l.scalar(inst.Index), lanes[0]
	for i := 1; i < len(lanes); i++ {
		out = l.choose(l.isLane(index, i), lanes[i], out)
	}
	return out
}

func (l *lowerer) insertLane(inst *ir.InstInsertElement) parts {
	lanes, element := l.lanes(inst.X), l.value(inst.Elem)
	if i, ok := smallConstant(inst.Index); ok && i >= 0 && i < int64(len(lanes)) {
		lanes[i] = element
		return slices.Concat(lanes...)
	}
	index := l.scalar(inst.Index)
	for i := range lanes {
		lanes[i] = l.choose(l.isLane(index, i), element, lanes[i])
	}
	return slices.Concat(lanes...)
}

func (l *lowerer) shuffle(inst *ir.InstShuffleVector) parts {
	lanes := slices.Concat(l.lanes(inst.X), l.lanes(inst.Y))
	mask, listed := elementsOf(inst.Mask)
	if !listed {
		return slices.Repeat(lanes[0], len(l.unit.parts(inst.Mask.Type())))
	}
	var out parts
	for _, m := range mask {
		i, _ := smallConstant(m)
		out = append(out, lanes[i]...)
	}
	return out
}

// reductions gives the operator of each llvm.vector.reduce intrinsic that has one.
var reductions = map[string]op.Op{
	"add": op.Add, "mul": op.Mul, "and": op.And, "or": op.Or, "xor": op.Xor, "fadd": op.FAdd, "fmul": op.FMul,
}

// reducer returns what combines two lanes in the reduction called name, or nil.
func (l *lowerer) reducer(name string) laneFunc {
	if o, ok := reductions[name]; ok {
		return func(a []parts) parts { return l.binary(o, a[0], a[1], 0) }
	}
	if name == "fmin" || name == "fmax" {
		return l.floatIntrinsic(name[1:]+"num", nil)
	}
	return l.integerIntrinsic(name)
}

// reduce folds the lanes of all operands in order, which a float sum depends on.
func (l *lowerer) reduce(f laneFunc, operands []value.Value) parts {
	lanes := slices.Concat(each(operands, l.lanes)...)
	sum := lanes[0]
	for _, lane := range lanes[1:] {
		sum = f([]parts{sum, lane})
	}
	return sum
}

// masked lowers a masked load, store, gather or scatter to one guarded access for each lane.
// The operands are: data if it stores, addresses, an alignment before LLVM 22, the mask, and
// the lanes to keep if it loads.
func (l *lowerer) masked(args []value.Value, stores bool) parts {
	data, address, mask := args[len(args)-1], args[0], args[len(args)-2]
	if stores {
		data, address, mask = args[0], args[1], args[len(args)-1]
	}
	align := attributesOf(address).align
	if len(args) == 4 {
		align = l.scalar(args[slices.Index(args, address)+1]).Imm
	}
	vector := l.unit.typeOf(data)
	addresses, enabled := l.value(address), l.value(mask)
	var out parts
	for i, lane := range l.lanes(data) {
		t, offset := l.unit.member(vector, uint64(i))
		at := place{address: addresses[0], align: max(align, 1)}.plus(offset)
		if len(addresses) > 1 {
			at = place{address: addresses[i], align: max(align, 1)}
		}
		if stores {
			l.when(enabled[i], nil, func() parts { l.store(t, at, lane); return nil })
		} else {
			out = append(out, l.when(enabled[i], lane, func() parts { return l.load(t, at) })...)
		}
	}
	return out
}
