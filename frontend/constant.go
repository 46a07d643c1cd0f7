package frontend

import (
	"encoding/binary"
	"math/big"
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"pegasus/frontend/internal/spelling"
	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// maxAliasDepth is far beyond any chain of aliases and expressions that is not a cycle.
const maxAliasDepth = 1000

// constant emits c in the current block.
func (l *lowerer) constant(c value.Value) parts {
	switch c := c.(type) {
	case *constant.Int:
		return l.bigNumber(bitsOf(c.Typ), c.X)
	case *constant.Float:
		t := scalarParts(c.Typ)[0]
		x, _ := c.X.Float64()
		return parts{l.literal(t, op.FloatBits(x, t.Width))}
	case *constant.Null, *constant.Undef, *constant.Poison, *constant.ZeroInitializer:
		return l.zeros(l.unit.parts(c.Type()))
	case *constant.CharArray:
		return each(c.X, func(b byte) *ssa.Value { return l.literal(integer(8), uint64(b)) })
	case *constant.BlockAddress:
		return parts{l.literal(pointer, blockAddress(c.Func.(*ir.Func), c.Block.(*ir.Block)))}
	case *constant.ExprPtrToInt: // only the spelling step writes one, around an index
		return l.constant(c.From)
	case *ir.Func, *ir.Global, *ir.Alias:
		return l.address(c)
	}
	elements, ok := elementsOf(c)
	if !ok {
		fail("%s is used before it is defined, or is not supported", c.Ident())
	}
	return slices.Concat(each(elements, func(e constant.Constant) parts { return l.constant(e) })...)
}

func elementsOf(c value.Value) ([]constant.Constant, bool) {
	switch c := c.(type) {
	case *constant.Array:
		return c.Elems, true
	case *constant.Struct:
		return c.Fields, true
	case *constant.Vector:
		return c.Elems, true
	}
	return nil, false
}

// blockAddress numbers the labels of a function, for indirectbr to switch on.
func blockAddress(f *ir.Func, b *ir.Block) uint64 { return uint64(slices.Index(f.Blocks, b) + 1) }

// address emits the value of a global name, which may stand for an expression.
func (l *lowerer) address(name value.Value) parts {
	if l.depth++; l.depth > maxAliasDepth {
		fail("%s is defined in terms of itself", name.Ident())
	}
	defer func() { l.depth-- }()
	if inst, ok := l.unit.exprs[name]; ok {
		return l.instruction(inst, spelling.Note{})
	}
	switch s := l.unit.symbols[name]; {
	case s == nil:
		panic(failf("%s has no address", name.Ident()))
	case s.strength == weaklyDeclared:
		return parts{l.literal(pointer, 0)}
	case s.function != nil:
		return parts{l.emit(ssa.Value{Kind: ssa.FuncAddr, Type: pointer, Func: s.function})}
	case s.global != nil:
		return parts{l.emit(ssa.Value{Kind: ssa.GlobalAddr, Type: pointer, Global: s.global})}
	default:
		defer func(u *unit) { l.unit = u }(l.unit)
		l.unit = s.unit
		return l.constant(s.entity.(*ir.Alias).Aliasee)
	}
}

// An initializer fills in a global. It lowers each scalar as code would, and evaluates the result.
type initializer struct {
	*lowerer
	global *ssa.Global
	seen   map[uint64]bool // the addresses in Refs and FuncRefs
}

func initialize(link *linker, u *unit, g *ssa.Global, c constant.Constant) {
	scratch := &ssa.Func{}
	l := &lowerer{builder: builder{f: scratch, block: scratch.NewBlock()}, link: link, unit: u}
	(&initializer{l, g, map[uint64]bool{}}).fill(c, 0)
}

func (in *initializer) fill(c constant.Constant, offset uint64) {
	switch c := c.(type) {
	case *constant.ZeroInitializer, *constant.Undef, *constant.Poison, *constant.Null:
		return
	case *constant.CharArray:
		in.write(offset, c.X)
		return
	}
	t := in.unit.typeOf(c)
	elements, listed := elementsOf(c)
	if _, composite := members(t); listed && composite {
		for i, e := range elements {
			_, at := in.unit.member(t, uint64(i))
			in.fill(e, offset+at)
		}
		return
	}
	in.block.Values = in.block.Values[:0]
	var data []byte
	for _, limb := range in.repack(in.constant(c), limbs(bitsOf(t))) {
		data = binary.LittleEndian.AppendUint64(data, in.evaluate(limb))
	}
	in.write(offset, data[:bytesFor(bitsOf(t))])
}

func (in *initializer) write(offset uint64, data []byte) {
	g, end := in.global, offset+uint64(len(data))
	if end > g.Size {
		fail("the contents of %s do not match its type", g.Name)
	}
	if have := uint64(len(g.Init)); end > have {
		g.Init = append(g.Init, make([]byte, end-have)...)
	}
	copy(g.Init[offset:], data)
}

func (in *initializer) evaluate(v *ssa.Value) uint64 {
	g := in.global
	switch v.Kind {
	case ssa.Const:
		return v.Imm
	case ssa.GlobalAddr:
		if in.isNew(v.Global.Address) {
			g.Refs = append(g.Refs, v.Global)
		}
		return v.Global.Address
	case ssa.FuncAddr:
		if in.isNew(v.Func.Address) {
			g.FuncRefs = append(g.FuncRefs, v.Func)
		}
		return v.Func.Address
	case ssa.Pure:
		var args [3]uint64
		copy(args[:], each(v.Args, in.evaluate))
		return v.Op.Eval(v.Shape(), args[0], args[1], args[2])
	}
	panic(failf("the initial value of %s cannot be computed; assign it in main", g.Name))
}

func (in *initializer) isNew(address uint64) bool {
	seen := in.seen[address]
	in.seen[address] = true
	return !seen
}

// smallConstant returns the value of an integer constant, with undef as 0.
func smallConstant(v value.Value) (int64, bool) {
	if arg, ok := v.(*ir.Arg); ok {
		v = arg.Value
	}
	switch c := v.(type) {
	case *constant.Int:
		width := uint8(min(bitsOf(c.Typ), 64))
		return op.Signed(lowBits(c.X), width), true
	case *constant.Undef, *constant.Poison, *constant.ZeroInitializer:
		return 0, types.IsInt(c.Type())
	}
	return 0, false
}

// lowBits returns x modulo 1<<64.
func lowBits(x *big.Int) uint64 {
	if x.IsInt64() {
		return uint64(x.Int64())
	}
	return new(big.Int).And(x, new(big.Int).SetUint64(op.Mask(64))).Uint64()
}
