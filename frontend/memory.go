package frontend

import (
	"cmp"
	"math/bits"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// A place is where an access goes: a constant offset from an address of known alignment.
type place struct {
	address       *ssa.Value
	offset, align uint64
	flags         ssa.Flags
}

func (p place) plus(offset uint64) place {
	p.offset += offset
	return p
}

// access emits a load or a store at p.
func (b *builder) access(kind ssa.Kind, t ssa.Type, p place, data ...*ssa.Value) *ssa.Value {
	align := uint32(1) << bits.TrailingZeros64(p.align|p.offset|1<<30)
	address := p.address
	if p.offset != 0 {
		address = b.advance(address, b.word(p.offset), ssa.NoSignedWrap)
	}
	return b.emit(ssa.Value{Kind: kind, Type: t, Args: append(parts{address}, data...), Align: align, Flags: p.flags})
}

// advance adds bytes to a pointer. An offset from null is how some code turns a number into an address.
func (b *builder) advance(address, bytes *ssa.Value, flags ssa.Flags) *ssa.Value {
	if address.Kind != ssa.Const {
		flags |= ssa.Offset
	}
	return b.pure(op.Add, pointer, flags, address, bytes)
}

func (l *lowerer) placeOf(address value.Value, t types.Type, align ir.Align, volatile bool) place {
	p := place{address: l.scalar(address), align: cmp.Or(uint64(align), l.unit.align(t))}
	if volatile {
		p.flags = ssa.Volatile
	}
	return p
}

func (l *lowerer) loadInst(inst *ir.InstLoad) parts {
	if inst.Atomic {
		return l.refuse(atomicOperation, inst)
	}
	return l.load(inst.ElemType, l.placeOf(inst.Src, inst.ElemType, inst.Align, inst.Volatile))
}

func (l *lowerer) storeInst(inst *ir.InstStore) {
	if inst.Atomic {
		l.refuse(atomicOperation, inst)
		return
	}
	t, data := l.unit.typeOf(inst.Src), l.value(inst.Src)
	at := l.placeOf(inst.Dst, t, inst.Align, inst.Volatile)
	l.store(t, at, data)
	for _, part := range data {
		nameParameter(part, at.address)
	}
}

func (l *lowerer) load(t types.Type, at place) parts {
	want := l.unit.parts(t)
	var out parts
	if count, composite := members(t); composite {
		for i := range count {
			member, offset := l.unit.member(t, i)
			out = append(out, l.load(member, at.plus(offset))...)
		}
		return out
	}
	for _, piece := range accessTypes(t) {
		out = append(out, l.access(ssa.Load, piece, at))
		at = at.plus(uint64(piece.Width / 8))
	}
	return l.repack(out, want)
}

func (l *lowerer) store(t types.Type, at place, data parts) {
	if count, composite := members(t); composite {
		for i := range count {
			member, offset := l.unit.member(t, i)
			n := len(l.unit.parts(member))
			l.store(member, at.plus(offset), data[:n])
			data = data[n:]
		}
		return
	}
	for _, piece := range l.repack(data, accessTypes(t)) {
		l.access(ssa.Store, ssa.Type{}, at, piece)
		at = at.plus(uint64(piece.Width / 8))
	}
}

// accessTypes covers the bytes of t, and no others, with accesses of 8, 4, 2 and 1 bytes.
func accessTypes(t types.Type) []ssa.Type {
	if types.IsPointer(t) || isHardwareFloat(t) {
		return scalarParts(t)
	}
	var pieces []ssa.Type
	for left := bytesFor(bitsOf(t)); left > 0; {
		size := uint64(1) << min(bits.Len64(left)-1, 3)
		pieces = append(pieces, integer(uint8(8*size)))
		left -= size
	}
	return pieces
}

func (l *lowerer) alloca(inst *ir.InstAlloca) *ssa.Value {
	v := ssa.Value{
		Kind: ssa.Alloca, Type: pointer, Imm: l.unit.size(inst.ElemType),
		Align: uint32(cmp.Or(uint64(inst.Align), l.unit.align(inst.ElemType))),
	}
	if inst.NElems != nil {
		size := l.with(op.Mul, l.fit(l.scalar(inst.NElems), 64, op.ZExt), v.Imm)
		if v.Imm = size.Imm; size.Kind != ssa.Const {
			v.Args = parts{size}
		}
	}
	return l.emit(v)
}

// temporary returns a local of 8 bytes, made once for each call of the function.
func (b *builder) temporary() *ssa.Value {
	return b.f.Append(b.f.Blocks[0], ssa.Value{Kind: ssa.Alloca, Type: pointer, Imm: 8, Align: 8, Pos: b.pos})
}

// elementAddresses lowers a getelementptr, which gives several addresses if any operand is a vector.
func (l *lowerer) elementAddresses(inst *ir.InstGetElementPtr, flags ssa.Flags) parts {
	operands := []value.Value{inst.Src}
	for _, index := range inst.Indices {
		if _, ok := smallConstant(index); !ok {
			operands = append(operands, index)
		}
	}
	return l.lanewise(func(a []parts) parts { return parts{l.elementAddress(inst, a[0][0], a[1:], flags)} }, operands...)
}

// elementAddress adds one product for each variable index, and then the sum of the constant ones.
func (l *lowerer) elementAddress(inst *ir.InstGetElementPtr, address *ssa.Value, variable []parts, flags ssa.Flags) *ssa.Value {
	var t types.Type = &types.ArrayType{ElemType: inst.ElemType}
	var fixed, offset uint64
	for _, operand := range inst.Indices {
		n, known := smallConstant(operand)
		if !known {
			index := l.fit(variable[0][0], 64, op.SExt)
			variable = variable[1:]
			if index.Kind != ssa.Const {
				t, offset = l.unit.member(t, 1)
				address = l.advance(address, l.scale(index, offset, flags), flags)
				continue
			}
			n = int64(index.Imm)
		}
		t, offset = l.unit.member(t, uint64(n))
		fixed += offset
	}
	if fixed == 0 {
		return address
	}
	return l.advance(address, l.word(fixed), flags)
}

func (b *builder) scale(index *ssa.Value, stride uint64, flags ssa.Flags) *ssa.Value {
	if stride == 1 {
		return index
	}
	return b.pure(op.Mul, integer(64), flags, index, b.word(stride))
}

// blockAccess lowers memcpy, memmove and memset, whose operands are alike.
func (l *lowerer) blockAccess(kind ssa.Kind, flags ssa.Flags, args []value.Value) {
	align := attributesOf(args[0]).align
	if kind == ssa.Copy {
		align = min(align, attributesOf(args[1]).align)
	}
	if volatile, _ := smallConstant(args[3]); volatile != 0 {
		flags |= ssa.Volatile
	}
	operands := parts{l.scalar(args[0]), l.scalar(args[1]), l.fit(l.scalar(args[2]), 64, op.ZExt)}
	l.emit(ssa.Value{Kind: kind, Args: operands, Align: uint32(max(align, 1)), Flags: flags})
}
