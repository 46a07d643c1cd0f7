package kernel

import (
	"slices"
	"sort"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// maxPromotedCopy is the longest Copy or Fill, in bytes, that leaves a local fit for registers.
const maxPromotedCopy = 256

// local is an Alloca of fixed size.
type local struct {
	alloca *ssa.Value
	pinned bool     // it stays in memory
	cuts   []uint64 // the offsets at which accesses begin or end
	types  map[uint64]ssa.Type
	cells  []cell // by rising offset
}

// cell is a part of a local that every store covers wholly or not at all.
type cell struct {
	extent
	variable uint64
}

// place is a constant offset into a local. The zero place is any other address.
type place struct {
	*local
	offset uint64
}

func (p place) promoted() bool { return p.local != nil && !p.pinned }

type promoter struct {
	places []place // by value ID
	locals []*local
}

// promoteLocals moves into registers each local that is only accessed at constant offsets, and whose address
// goes nowhere else. It reports whether there was one.
func (e *editor) promoteLocals() bool {
	p := promoter{places: make([]place, e.f.NumValues())}
	p.findPlaces(e.f)
	p.checkUses(e.f)
	p.locals = slices.DeleteFunc(p.locals, func(l *local) bool { return l.pinned })
	if len(p.locals) == 0 {
		return false
	}
	for _, l := range p.locals {
		l.makeCells(e)
	}
	e.rewrite(p.expand)
	e.buildSSA()
	return true
}

func (p *promoter) findPlaces(f *ssa.Func) {
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			switch {
			case v.Kind == ssa.Alloca && len(v.Args) == 0:
				l := &local{alloca: v, types: map[uint64]ssa.Type{}}
				p.locals = append(p.locals, l)
				p.places[v.ID].local = l
			case isPure(v, op.Add) && v.Args[1].Kind == ssa.Const:
				base := p.places[v.Args[0].ID]
				p.places[v.ID] = place{base.local, base.offset + v.Args[1].Imm}
			}
		}
	}
}

func (p *promoter) checkUses(f *ssa.Func) {
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			for i, arg := range v.Args {
				if at := p.places[arg.ID]; at.local != nil && p.places[v.ID].local != at.local {
					at.use(v, i)
				}
			}
		}
		for _, v := range b.Controls {
			if at := p.places[v.ID]; at.local != nil {
				at.pinned = true
			}
		}
	}
}

// use notes that p is operand i of v.
func (p place) use(v *ssa.Value, i int) {
	size, ok := accessSize(v, i)
	if total := p.alloca.Imm; !ok || v.Has(ssa.Volatile) || p.offset > total || size > total-p.offset {
		p.pinned = true
		return
	}
	p.cuts = append(p.cuts, p.offset, p.offset+size)
	if v.Kind == ssa.Load {
		p.types[p.offset] = v.Type
	}
	if size > 8 {
		for at := p.offset&^7 + 8; at < p.offset+size; at += 8 {
			p.cuts = append(p.cuts, at)
		}
	}
}

// accessSize returns how many bytes v touches at its operand i, if that is an address and they are few.
func accessSize(v *ssa.Value, i int) (uint64, bool) {
	switch {
	case v.Kind == ssa.Load:
		return sizeOf(v), true
	case v.Kind == ssa.Store && i == 0:
		return sizeOf(v.Args[1]), true
	case v.Kind == ssa.Fill && i == 0, v.Kind == ssa.Copy && i < 2:
		size, ok := constantOf(v.Args[2])
		return size, ok && size <= maxPromotedCopy
	}
	return 0, false
}

func (l *local) makeCells(e *editor) {
	slices.Sort(l.cuts)
	l.cuts = slices.Compact(l.cuts)
	for i := 1; i < len(l.cuts); i++ {
		x := extent{l.cuts[i-1], l.cuts[i] - l.cuts[i-1]}
		if x.size > 8 {
			continue // no access touches it
		}
		t := l.types[x.at]
		if width := uint8(8 * x.size); t.Width != width {
			t = ssa.Type{Width: width}
		}
		l.cells = append(l.cells, cell{x, e.newVariable(t, l.alloca.Name, l.alloca.Pos)})
	}
}

// overlapping returns the cells that share a byte with size bytes at p.
func (p place) overlapping(size uint64) []cell {
	first := sort.Search(len(p.cells), func(i int) bool { return p.cells[i].end() > p.offset })
	end := sort.Search(len(p.cells), func(i int) bool { return p.cells[i].at >= p.offset+size })
	return p.cells[first:end]
}

func (p place) read(c *cursor, size uint64) *ssa.Value {
	return c.join(mapped(p.overlapping(size), func(x cell) *ssa.Value {
		from, to := max(x.at, p.offset), min(x.end(), p.offset+size)
		return c.extract(c.get(x.variable), from-x.at, to-from)
	}))
}

// write sets size bytes at p. It asks for all parts before it sets any, so they may come from the same local.
func (p place) write(c *cursor, size uint64, part func(extent) *ssa.Value) {
	cells := p.overlapping(size)
	parts := mapped(cells, func(x cell) *ssa.Value { return part(extent{x.at - p.offset, x.size}) })
	for i, v := range parts {
		if v.Name == "" && !isLeaf(v) {
			v.Name = p.alloca.Name
		}
		c.set(cells[i].variable, v)
	}
}

// expand turns an access to a promoted local into gets and sets.
func (p *promoter) expand(c *cursor, v *ssa.Value) bool {
	switch v.Kind {
	case ssa.Alloca:
		// An inlined callee's local starts afresh at each call, so no loop around the call carries it.
		if at := p.places[v.ID]; at.promoted() {
			for _, x := range at.cells {
				c.set(x.variable, c.constant(uint8(8*x.size), 0))
			}
		}
	case ssa.Copy:
		return p.expandCopy(c, v)
	case ssa.Load, ssa.Store, ssa.Fill:
		if at := p.places[v.Args[0].ID]; at.promoted() {
			at.expandAccess(c, v)
			return true
		}
	}
	return false
}

func (p place) expandAccess(c *cursor, v *ssa.Value) {
	switch size, _ := accessSize(v, 0); v.Kind {
	case ssa.Load:
		c.replace(v, p.read(c, size))
	case ssa.Store:
		p.write(c, size, func(x extent) *ssa.Value { return c.extract(v.Args[1], x.at, x.size) })
	default:
		p.write(c, size, func(x extent) *ssa.Value { return c.repeat(v.Args[1], x.size) })
	}
}

func (p *promoter) expandCopy(c *cursor, v *ssa.Value) bool {
	to, from, size := p.places[v.Args[0].ID], p.places[v.Args[1].ID], v.Args[2].Imm
	switch {
	case to.promoted() && from.promoted():
		to.write(c, size, func(x extent) *ssa.Value { return place{from.local, from.offset + x.at}.read(c, x.size) })
	case to.promoted():
		to.write(c, size, func(x extent) *ssa.Value { return c.loadPieces(c.at(pointerOf(v, 1), x.at), x.size, 8) })
	case from.promoted():
		for _, x := range from.overlapping(size) {
			c.storePieces(c.at(pointerOf(v, 0), x.at-from.offset), c.get(x.variable), 8)
		}
	default:
		return false
	}
	return true
}
