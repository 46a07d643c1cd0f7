package kernel

import (
	"pegasus/internal/op"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// cursor appends code to a block.
type cursor struct {
	*editor
	block *ssa.Block
	pos   source.Pos
}

// expander either emits code in place of v and says so, or leaves v. The code may branch;
// the rest of the block then continues where the cursor ends.
type expander func(c *cursor, v *ssa.Value) bool

// rewrite offers every value to expand.
func (e *editor) rewrite(expand expander) {
	for _, b := range e.f.Blocks {
		e.rewriteBlock(b, expand)
	}
	e.resolve()
}

func (e *editor) rewriteBlock(b *ssa.Block, expand expander) {
	old := *b
	b.Values = make([]*ssa.Value, 0, len(old.Values))
	c := &cursor{editor: e, block: b}
	for _, v := range old.Values {
		if c.pos = v.Pos; !expand(c, v) {
			c.block.Values = append(c.block.Values, v)
		}
	}
	if c.block != b {
		copyExit(c.block, &old)
		renamePred(c.block, b)
	}
}

func (c *cursor) emit(v ssa.Value) *ssa.Value {
	v.Pos = c.pos
	return c.f.Append(c.block, v)
}

func (c *cursor) pure(o op.Op, width uint8, flags ssa.Flags, args ...*ssa.Value) *ssa.Value {
	v := ssa.Value{Type: ssa.Type{Width: width}, Kind: ssa.Pure, Op: o, Flags: flags, Args: args}
	if simple := c.simpler(&v); simple != nil {
		return simple
	}
	return c.emit(v)
}

func (c *cursor) call(f *ssa.Func, args ...*ssa.Value) *ssa.Value {
	callee := c.leaf(ssa.Value{Type: addressType, Kind: ssa.FuncAddr, Func: f})
	return c.emit(ssa.Value{Kind: ssa.Call, Args: append([]*ssa.Value{callee}, args...)})
}

// with applies o to v and a constant.
func (c *cursor) with(o op.Op, v *ssa.Value, k uint64) *ssa.Value {
	return c.pure(o, v.Width, 0, v, c.constant(v.Width, k))
}

func (c *cursor) resize(v *ssa.Value, width uint8) *ssa.Value {
	switch {
	case width < v.Width:
		return c.pure(op.Trunc, width, 0, v)
	case width > v.Width:
		return c.pure(op.ZExt, width, 0, v)
	}
	return v
}

// extract returns size bytes of v, from byte at on. Memory is little-endian.
func (c *cursor) extract(v *ssa.Value, at, size uint64) *ssa.Value {
	return c.resize(c.with(op.LShr, v, 8*at), uint8(8*size))
}

// join sets parts side by side, the first lowest.
func (c *cursor) join(parts []*ssa.Value) *ssa.Value {
	var width uint8
	for _, part := range parts {
		width += part.Width
	}
	whole, at := c.resize(parts[0], width), parts[0].Width
	for _, part := range parts[1:] {
		whole = c.pure(op.Or, width, ssa.Disjoint, whole, c.with(op.Shl, c.resize(part, width), uint64(at)))
		at += part.Width
	}
	return whole
}

// repeat returns size copies of a byte, side by side.
func (c *cursor) repeat(b *ssa.Value, size uint64) *ssa.Value {
	parts := make([]*ssa.Value, size)
	for i := range parts {
		parts[i] = b
	}
	return c.join(parts)
}

// pointer is an address with what is known about accesses through it.
type pointer struct {
	address *ssa.Value
	align   uint64
	flags   ssa.Flags
}

// pointerOf returns operand i of an access.
func pointerOf(access *ssa.Value, i int) pointer {
	return pointer{access.Args[i], uint64(max(access.Align, 1)), access.Flags & ssa.Volatile}
}

// advance returns p plus bytes, which is a multiple of step.
func (c *cursor) advance(p pointer, bytes *ssa.Value, step uint64) pointer {
	if step != 0 {
		p.align = min(p.align, step&-step)
	}
	p.address = c.pure(op.Add, 64, ssa.Offset, p.address, bytes)
	return p
}

func (c *cursor) at(p pointer, offset uint64) pointer {
	return c.advance(p, c.constant(64, offset), offset)
}

func (c *cursor) load(p pointer, size uint64) *ssa.Value {
	return c.emit(ssa.Value{
		Type: ssa.Type{Width: uint8(8 * size)}, Kind: ssa.Load,
		Flags: p.flags, Align: uint32(min(p.align, size)), Args: []*ssa.Value{p.address},
	})
}

func (c *cursor) store(p pointer, data *ssa.Value) {
	c.emit(ssa.Value{
		Kind: ssa.Store, Flags: p.flags, Align: uint32(min(p.align, sizeOf(data))), Args: []*ssa.Value{p.address, data},
	})
}

func sizeOf(v *ssa.Value) uint64 { return uint64(v.Width / 8) }

// extent is a run of bytes.
type extent struct{ at, size uint64 }

func (x extent) end() uint64 { return x.at + x.size }

// pieces cuts size bytes into the fewest accesses of at most widest bytes, a power of two.
func pieces(size, widest uint64) []extent {
	var out []extent
	for at := uint64(0); at < size; at += widest {
		for widest > size-at {
			widest /= 2
		}
		out = append(out, extent{at, widest})
	}
	return out
}

// loadPieces reads a value of up to 8 bytes, by accesses of at most widest bytes.
func (c *cursor) loadPieces(p pointer, size, widest uint64) *ssa.Value {
	return c.join(mapped(pieces(size, widest), func(x extent) *ssa.Value { return c.load(c.at(p, x.at), x.size) }))
}

func (c *cursor) storePieces(p pointer, data *ssa.Value, widest uint64) {
	for _, x := range pieces(sizeOf(data), widest) {
		c.store(c.at(p, x.at), c.extract(data, x.at, x.size))
	}
}

// leave ends the cursor's block.
func (c *cursor) leave(exit ssa.Exit, controls []*ssa.Value, succs ...*ssa.Block) {
	b := c.block
	b.Exit, b.Controls, b.Cases, b.Succs, b.Pos = exit, controls, nil, nil, c.pos
	for _, s := range succs {
		b.AddEdge(s)
	}
}

func (c *cursor) jump(to *ssa.Block) { c.leave(ssa.Jump, nil, to) }

func (c *cursor) branch(condition *ssa.Value, yes, no *ssa.Block) {
	c.leave(ssa.If, []*ssa.Value{condition}, yes, no)
}

// choose goes to the target with the given index.
func (c *cursor) choose(index *ssa.Value, targets []*ssa.Block) {
	c.leave(ssa.Switch, []*ssa.Value{index}, targets...)
	for i := 1; i < len(targets); i++ {
		c.block.Cases = append(c.block.Cases, uint64(i))
	}
}
