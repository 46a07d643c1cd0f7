package frontend

import (
	"math/big"
	"slices"

	"pegasus/internal/op"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// parts are the SSA values that make up one LLVM value, lowest bits and first member first.
type parts []*ssa.Value

func (p parts) types() []ssa.Type { return each(p, func(v *ssa.Value) ssa.Type { return v.Type }) }

func (p parts) bits() int {
	n := 0
	for _, v := range p {
		n += int(v.Width)
	}
	return n
}

func (p parts) top() *ssa.Value { return p[len(p)-1] }

func each[T, U any](items []T, f func(T) U) []U {
	out := make([]U, len(items))
	for i, item := range items {
		out[i] = f(item)
	}
	return out
}

// A builder appends values to a function.
type builder struct {
	f     *ssa.Func
	block *ssa.Block
	pos   source.Pos
}

func (b *builder) emit(v ssa.Value) *ssa.Value {
	v.Pos = b.pos
	return b.f.Append(b.block, v)
}

func (b *builder) literal(t ssa.Type, bits uint64) *ssa.Value {
	return b.emit(ssa.Value{Kind: ssa.Const, Type: t, Imm: bits & op.Mask(t.Width)})
}

func (b *builder) word(bits uint64) *ssa.Value { return b.literal(integer(64), bits) }

func (b *builder) zeros(types []ssa.Type) parts {
	return each(types, func(t ssa.Type) *ssa.Value { return b.literal(t, 0) })
}

func (b *builder) bigNumber(width int, x *big.Int) parts {
	var p parts
	for i, t := range limbs(width) {
		if i > 0 {
			x = new(big.Int).Rsh(x, 64)
		}
		p = append(p, b.literal(t, lowBits(x)))
	}
	return p
}

// like returns n as an integer as wide as x.
func (b *builder) like(x parts, n int) parts { return b.bigNumber(x.bits(), big.NewInt(int64(n))) }

// pure emits an operator, or its result if the operands are constant. A division always stays,
// so that dividing by zero is reported where it happens.
func (b *builder) pure(o op.Op, t ssa.Type, flags ssa.Flags, args ...*ssa.Value) *ssa.Value {
	v := ssa.Value{Kind: ssa.Pure, Op: o, Type: t, Flags: flags, Args: args}
	var known [3]uint64
	for i, a := range args {
		if a.Kind != ssa.Const || o.IsDivision() {
			return b.emit(v)
		}
		known[i] = a.Imm
	}
	return b.literal(t, o.Eval(v.Shape(), known[0], known[1], known[2]))
}

// apply emits a binary integer operator or a comparison.
func (b *builder) apply(o op.Op, x, y *ssa.Value) *ssa.Value {
	if o.Info().Resizes {
		return b.pure(o, integer(1), 0, x, y)
	}
	return b.pure(o, integer(x.Width), 0, x, y)
}

// with applies o to x and a constant.
func (b *builder) with(o op.Op, x *ssa.Value, n uint64) *ssa.Value {
	if n == 0 && o.IsShift() {
		return x
	}
	return b.apply(o, x, b.literal(integer(x.Width), n))
}

func (b *builder) not(x *ssa.Value) *ssa.Value { return b.with(op.Xor, x, op.Mask(x.Width)) }

// fit truncates x, or widens it with extend.
func (b *builder) fit(x *ssa.Value, width uint8, extend op.Op) *ssa.Value {
	switch {
	case width < x.Width:
		return b.pure(op.Trunc, integer(width), 0, x)
	case width > x.Width:
		return b.pure(extend, integer(width), 0, x)
	}
	return x
}

func (b *builder) choose(cond *ssa.Value, x, y parts) parts {
	if cond.Kind == ssa.Const {
		return [2]parts{y, x}[cond.Imm]
	}
	out := make(parts, len(x))
	for i := range x {
		out[i] = b.pure(op.Select, x[i].Type, 0, cond, x[i], y[i])
	}
	return out
}

// field returns width bits of p, starting at bit from. Bits outside p are 0.
func (b *builder) field(p parts, from int, width uint8) *ssa.Value {
	var sum *ssa.Value
	start := -from
	for _, v := range p {
		if end := start + int(v.Width); end > 0 && start < int(width) {
			piece := b.fit(b.with(op.LShr, v, uint64(max(-start, 0))), width, op.ZExt)
			piece = b.with(op.Shl, piece, uint64(max(start, 0)))
			if sum != nil {
				piece = b.pure(op.Or, integer(width), ssa.Disjoint, sum, piece)
			}
			sum = piece
		}
		start += int(v.Width)
	}
	if sum == nil {
		return b.literal(integer(width), 0)
	}
	return sum
}

// window cuts the bits of p, starting at bit from, into parts of the given widths.
func (b *builder) window(p parts, from int, types []ssa.Type) parts {
	out := make(parts, len(types))
	for i, t := range types {
		out[i] = b.field(p, from, t.Width)
		from += int(t.Width)
	}
	return out
}

func (b *builder) repack(p parts, types []ssa.Type) parts { return b.window(p, 0, types) }

// leave ends the current block.
func (b *builder) leave(exit ssa.Exit, controls parts, succs ...*ssa.Block) {
	b.block.Exit, b.block.Controls, b.block.Pos = exit, slices.Clone(controls), b.pos
	for _, s := range succs {
		b.block.AddEdge(s)
	}
}

// phis emits a phi for each of first, with that as its operand so far.
func (b *builder) phis(first parts) parts {
	return each(first, func(v *ssa.Value) *ssa.Value { return b.emit(ssa.Value{Kind: ssa.Phi, Type: v.Type, Args: parts{v}}) })
}

func addOperands(phis, operands parts) {
	for i, phi := range phis {
		phi.Args = append(phi.Args, operands[i])
	}
}

// when runs the code that then emits only if cond holds, and gives its result or else otherwise.
func (b *builder) when(cond *ssa.Value, otherwise parts, then func() parts) parts {
	arm, join := b.f.NewBlock(), b.f.NewBlock()
	b.leave(ssa.If, parts{cond}, arm, join)
	b.block = arm
	result := then()
	b.leave(ssa.Jump, nil, join)
	b.block = join
	merged := b.phis(otherwise)
	addOperands(merged, result)
	return merged
}

// repeat emits a loop that takes state through step n times.
func (b *builder) repeat(n int, state parts, step func(parts) parts) parts {
	body, after := b.f.NewBlock(), b.f.NewBlock()
	first := append(parts{b.literal(integer(16), uint64(n))}, state...)
	b.leave(ssa.Jump, nil, body)
	b.block = body
	carried := b.phis(first)
	left, next := b.with(op.Sub, carried[0], 1), step(carried[1:])
	addOperands(carried, append(parts{left}, next...))
	b.block.Loop = &ssa.LoopHint{Pos: b.pos, MustEnd: true}
	b.leave(ssa.If, parts{b.with(op.Ne, left, 0)}, body, after)
	b.block = after
	return next
}

// unsupported emits a refusal, which also gives the value of the construct.
func (b *builder) unsupported(what string, types []ssa.Type) parts {
	v := b.emit(ssa.Value{Kind: ssa.Unsupported, Name: what})
	if len(types) > 0 {
		v.Type = types[0]
	}
	return each(types, func(t ssa.Type) *ssa.Value { return b.fit(v, t.Width, op.ZExt) })
}
