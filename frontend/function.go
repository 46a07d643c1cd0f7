package frontend

import (
	"path/filepath"
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/value"

	"pegasus/frontend/internal/spelling"
	"pegasus/internal/op"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// A lowerer turns one function into SSA form. Blocks that the entry does not reach are left out.
type lowerer struct {
	builder
	link  *linker
	unit  *unit
	depth int // of aliases and constant expressions

	source *ir.Func
	notes  *spelling.Func
	values map[value.Value]parts
	blocks map[*ir.Block]*blockState
	origin map[*ssa.Block]*ir.Block // of the blocks that hold a terminator
}

type blockState struct {
	notes     []spelling.Note
	head      *ssa.Block // nil if unreachable; some instructions lower to further blocks
	reached   bool
	open      bool // on the path of the depth-first walk
	loopsBack bool
}

func lowerFunc(link *linker, s *symbol, f *ir.Func) {
	l := &lowerer{
		builder: builder{f: s.function, pos: s.pos}, link: link, unit: s.unit, source: f, notes: s.notes,
		values: map[value.Value]parts{}, blocks: map[*ir.Block]*blockState{}, origin: map[*ssa.Block]*ir.Block{},
	}
	notes := s.notes.Insts
	for _, b := range f.Blocks {
		l.blocks[b] = &blockState{notes: notes[:len(b.Insts)+1]}
		notes = notes[len(b.Insts)+1:]
	}
	order := l.postorder(f.Blocks[0], nil)
	for _, b := range f.Blocks {
		if l.blocks[b].reached {
			l.blocks[b].head = l.f.NewBlock()
		}
	}
	l.block = l.f.Blocks[0]
	l.f.Signature = s.unit.notes.Metadata.Signature(s.notes.Debug)
	l.parameters()
	for _, b := range slices.Backward(order) {
		l.lowerBlock(b)
	}
	for _, b := range order {
		l.fillPhis(b)
	}
	markPrivate(l.f)
}

func (l *lowerer) postorder(b *ir.Block, order []*ir.Block) []*ir.Block {
	state := l.blocks[b]
	state.reached, state.open = true, true
	for _, s := range b.Term.Succs() {
		if l.blocks[s].open {
			state.loopsBack = true
		} else if !l.blocks[s].reached {
			order = l.postorder(s, order)
		}
	}
	state.open = false
	return append(order, b)
}

func (l *lowerer) parameters() {
	rest := parts(l.f.Params)
	for _, p := range l.source.Params {
		n := len(l.unit.parts(p.Typ))
		own := rest[:n:n]
		rest = rest[n:]
		l.define(p, own)
		for _, v := range own {
			if v.Name == "" {
				v.Name = p.LocalName
			}
		}
		attrs := readAttributes(p.Attrs)
		if attrs.noAlias {
			own[0].Flags |= ssa.Restrict
		}
		if attrs.byValue != nil {
			size, align := l.unit.size(attrs.byValue), uint32(max(attrs.align, 1))
			local := l.emit(ssa.Value{Kind: ssa.Alloca, Type: pointer, Imm: size, Align: max(align, uint32(l.unit.align(attrs.byValue)))})
			l.emit(ssa.Value{Kind: ssa.Copy, Args: parts{local, own[0], l.word(size)}, Align: align})
			l.define(p, parts{local})
		}
	}
}

// define records the parts of v, and names them after the C variable that v holds.
func (l *lowerer) define(v value.Named, p parts) {
	l.values[v] = p
	if len(l.notes.Variables) == 0 {
		return
	}
	variable, ok := l.notes.Variables[v.Ident()]
	if !ok {
		return
	}
	for _, part := range p {
		if part.Name == "" {
			part.Name = l.unit.notes.Metadata.Name(variable)
		}
		if pos := l.unit.notes.Metadata.Pos(variable); pos.Known() && (part.Kind == ssa.Alloca || part.Kind == ssa.Param) {
			part.Pos = pos
		}
	}
}

// nameParameter names a parameter after the variable that unoptimised code stores it in.
func nameParameter(data, address *ssa.Value) {
	if data.Kind == ssa.Pure && (data.Op.IsCast() || data.Op == op.FResize) {
		data = data.Args[0]
	}
	if data.Kind == ssa.Param && data.Name == "" && address.Kind == ssa.Alloca {
		data.Name, data.Pos = address.Name, address.Pos
	}
}

func (l *lowerer) value(v value.Value) parts {
	if arg, ok := v.(*ir.Arg); ok {
		v = arg.Value
	}
	if p, ok := l.values[v]; ok {
		return p
	}
	return l.constant(v)
}

// scalar returns a value that has one part.
func (l *lowerer) scalar(v value.Value) *ssa.Value { return l.value(v)[0] }

func (l *lowerer) lowerBlock(b *ir.Block) {
	state := l.blocks[b]
	l.block = state.head
	if b != l.source.Blocks[0] {
		l.pos = l.firstPos(state.notes)
	}
	for i, inst := range b.Insts {
		l.moveTo(state.notes[i])
		result := l.instruction(inst, state.notes[i])
		if v, ok := inst.(value.Named); ok {
			l.define(v, result)
		}
	}
	last := state.notes[len(b.Insts)]
	l.moveTo(last)
	l.terminator(b.Term)
	l.origin[l.block] = b
	if last.Loop != "" || state.loopsBack {
		l.block.Loop = l.unit.notes.Metadata.Loop(last.Loop)
		if !l.block.Loop.Pos.Known() {
			l.block.Loop.Pos = l.pos
		}
		// Clang marks loops "nounroll" by itself, at -O1 or once it has unrolled them, unless we chose its flags.
		if l.block.Loop.Unroll == 1 && filepath.Ext(l.unit.file) != ".c" {
			l.block.Loop.Unroll = 0
		}
	}
}

// firstPos returns the first C line among notes, or else the current place.
func (l *lowerer) firstPos(notes []spelling.Note) source.Pos {
	for _, n := range notes {
		if pos := l.unit.notes.Metadata.Pos(n.Debug); pos.Known() {
			return pos
		}
	}
	return l.pos
}

// moveTo sets the place of what follows. In a function with C lines, an instruction without one
// takes its neighbour's.
func (l *lowerer) moveTo(n spelling.Note) {
	if pos := l.unit.notes.Metadata.Pos(n.Debug); pos.Known() {
		l.pos = pos
	} else if l.notes.Debug == "" {
		l.pos = l.unit.linePos(n.Line)
	}
	l.link.pos = l.pos
}

// fillPhis gives the phis of b their operands. A constant one goes at the end of its predecessor.
func (l *lowerer) fillPhis(b *ir.Block) {
	for _, inst := range b.Insts {
		phi, ok := inst.(*ir.InstPhi)
		if !ok {
			return
		}
		incoming := make(map[value.Value]value.Value, len(phi.Incs))
		for _, in := range phi.Incs {
			incoming[in.Pred] = in.X
		}
		for _, pred := range l.blocks[b].head.Preds {
			l.block, l.pos, l.link.pos = pred, pred.Pos, pred.Pos
			operand, ok := incoming[l.origin[pred]]
			if !ok {
				fail("the phi %s has no value for this branch", phi.Ident())
			}
			addOperands(l.values[phi], l.value(operand))
		}
	}
}

func (l *lowerer) terminator(t ir.Terminator) {
	succs := each(t.Succs(), func(b *ir.Block) *ssa.Block { return l.blocks[b].head })
	switch t := t.(type) {
	case *ir.TermRet:
		var results parts
		if t.X != nil {
			results = l.value(t.X)
		}
		l.leave(ssa.Return, results)
	case *ir.TermBr:
		l.leave(ssa.Jump, nil, succs...)
	case *ir.TermCondBr:
		l.leave(ssa.If, l.value(t.Cond), succs...)
	case *ir.TermSwitch:
		l.lowerSwitch(t, succs)
	case *ir.TermIndirectBr:
		l.dispatch(l.scalar(t.Addr), succs, func(i int) uint64 { return blockAddress(l.source, t.Succs()[i]) })
	case *ir.TermUnreachable:
		l.leave(ssa.Unreachable, nil)
	default:
		what := "exception handling"
		if _, ok := t.(*ir.TermCallBr); ok {
			what = inlineAssembly
		}
		target := l.unsupported(what, []ssa.Type{integer(32)})
		if v, ok := t.(value.Named); ok {
			l.define(v, l.zeros(l.unit.parts(v.Type())))
		}
		l.dispatch(target[0], succs, func(i int) uint64 { return uint64(i) })
	}
}

// dispatch goes to succs[i] if x equals key(i), and to the first if it equals none.
func (l *lowerer) dispatch(x *ssa.Value, succs []*ssa.Block, key func(i int) uint64) {
	if len(succs) == 0 {
		l.leave(ssa.Unreachable, nil)
		return
	}
	for i := 1; i < len(succs); i++ {
		if succs[i] != succs[0] {
			l.block.Cases = append(l.block.Cases, key(i))
		}
	}
	first := succs[0]
	others := slices.DeleteFunc(succs[1:], func(b *ssa.Block) bool { return b == first })
	l.leave(ssa.Switch, parts{x}, append([]*ssa.Block{first}, others...)...)
}

func (l *lowerer) lowerSwitch(t *ir.TermSwitch, succs []*ssa.Block) {
	x := l.value(t.X)
	if len(x) == 1 {
		l.dispatch(x[0], succs, func(i int) uint64 {
			key, ok := smallConstant(t.Cases[i-1].X)
			if !ok {
				fail("a case of this switch is not a number")
			}
			return uint64(key) & op.Mask(x[0].Width)
		})
		return
	}
	taken := parts{l.word(0)}
	for i, c := range t.Cases {
		taken = l.choose(l.compare(op.Eq, x, l.value(c.X)), parts{l.word(uint64(i + 1))}, taken)
	}
	l.dispatch(taken[0], succs, func(i int) uint64 { return uint64(i) })
}
