package kernel

import (
	"cmp"
	"math/bits"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// maxUnrolled is the most elements that a Copy or Fill moves without a loop.
const maxUnrolled = 16

// transfer is a Copy or a Fill that is being expanded.
type transfer struct {
	*cursor
	to, from pointer
	fill     *ssa.Value // the byte of a Fill, which has no from
	length   *ssa.Value
	element  uint64 // bytes moved at a time
}

// expandBlockAccesses turns each Copy and Fill into loads and stores.
// They are as wide as the other accesses to the same objects, so that later passes can match them up.
func (e *editor) expandBlockAccesses() {
	bases := e.bases()
	elements := map[*ssa.Value]uint64{}
	for _, b := range e.f.Blocks {
		for _, v := range b.Values {
			if v.Kind == ssa.Load || v.Kind == ssa.Store {
				size, _ := accessSize(v, 0)
				elements[bases.of(v.Args[0])] = max(elements[bases.of(v.Args[0])], size)
			}
		}
	}
	e.rewrite(func(c *cursor, v *ssa.Value) bool {
		if v.Kind != ssa.Copy && v.Kind != ssa.Fill {
			return false
		}
		t := transfer{cursor: c, to: provenPointer(v, 0), length: v.Args[2]}
		to, from := bases.of(v.Args[0]), bases.of(v.Args[1])
		t.element = min(cmp.Or(elements[to], elements[from], maxAccess), t.to.align)
		if v.Kind == ssa.Fill {
			t.fill = v.Args[1]
		} else {
			t.from = provenPointer(v, 1)
			t.element = min(t.element, t.from.align)
		}
		apart := isObject(to) && isObject(from) && to != from
		t.expand(v.Has(ssa.MayOverlap) && !apart)
		return true
	})
}

// baseTable gives, for a sum of a pointer and offsets, that pointer.
type baseTable map[*ssa.Value]*ssa.Value

func (t baseTable) of(v *ssa.Value) *ssa.Value { return cmp.Or(t[v], v) }

func (e *editor) bases() baseTable {
	t := baseTable{}
	for _, b := range e.f.Blocks {
		for _, v := range b.Values {
			if isPure(v, op.Add) && v.Has(ssa.Offset) {
				t[v] = t.of(v.Args[0])
			}
		}
	}
	return t
}

func (t *transfer) expand(mayOverlap bool) {
	switch size, fixed := constantOf(t.length); {
	case fixed && size <= maxUnrolled*t.element:
		t.straight(t.constant(64, 0), size)
	case mayOverlap:
		t.eitherWay()
	default:
		t.body(false)
		t.tail(false)
	}
}

// eitherWay copies towards the side where no byte is overwritten before it is read.
func (t *transfer) eitherWay() {
	up, down, done := t.f.NewBlock(), t.f.NewBlock(), t.f.NewBlock()
	t.branch(t.pure(op.ULE, 1, 0, t.to.address, t.from.address), up, down)
	t.block = up
	t.body(false)
	t.tail(false)
	t.jump(done)
	t.block = down
	t.tail(true)
	t.body(true)
	t.jump(done)
	t.block = done
}

// body moves the whole elements.
func (t *transfer) body(downwards bool) {
	shift := uint64(bits.TrailingZeros64(t.element))
	t.loop(t.with(op.LShr, t.length, shift), downwards, func(i *ssa.Value) {
		t.straight(t.pure(op.Shl, 64, ssa.NoSignedWrap|ssa.NoUnsignedWrap, i, t.constant(64, shift)), t.element)
	})
}

// tail moves the bytes after the last whole element.
func (t *transfer) tail(downwards bool) {
	if divisor(t.length) >= t.element {
		return
	}
	start, rest := t.with(op.And, t.length, -t.element), t.with(op.And, t.length, t.element-1)
	if size, fixed := constantOf(rest); fixed {
		t.straight(start, size)
		return
	}
	t.loop(rest, downwards, func(i *ssa.Value) { t.straight(t.pure(op.Add, 64, 0, start, i), 1) })
}

// straight moves size bytes at an offset that suits their alignment. All loads come first, so the sides may overlap.
func (t *transfer) straight(offset *ssa.Value, size uint64) {
	parts := pieces(size, t.element)
	var data []*ssa.Value
	if t.fill != nil {
		data = mapped(parts, func(x extent) *ssa.Value { return t.repeat(t.fill, x.size) })
	} else {
		from := t.advance(t.from, offset, t.element)
		data = mapped(parts, func(x extent) *ssa.Value { return t.load(t.at(from, x.at), x.size) })
	}
	to := t.advance(t.to, offset, t.element)
	for i, x := range parts {
		t.store(t.at(to, x.at), data[i])
	}
}

// loop emits code that runs body for each index below count.
func (c *cursor) loop(count *ssa.Value, downwards bool, body func(i *ssa.Value)) {
	const exact = ssa.NoSignedWrap | ssa.NoUnsignedWrap
	header, inside, done := c.f.NewBlock(), c.f.NewBlock(), c.f.NewBlock()
	header.Loop = &ssa.LoopHint{Pos: c.pos, MustEnd: true}
	c.jump(header)
	c.block = header
	i := c.emit(ssa.Value{Type: count.Type, Kind: ssa.Phi})
	c.branch(c.pure(op.ULT, 1, 0, i, count), inside, done)
	c.block = inside
	next := c.pure(op.Add, 64, exact, i, c.constant(64, 1))
	if downwards {
		body(c.pure(op.Sub, 64, exact, count, next))
	} else {
		body(i)
	}
	c.jump(header)
	i.Args = []*ssa.Value{c.constant(64, 0), next}
	c.block = done
}
