package kernel

import (
	"slices"

	"pegasus/internal/cfg"
	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// editor is a private copy of a function, in a form that is cheap to change. Until finish:
//
//   - constants and addresses are in no block, and equal ones are the same value;
//   - Value.Block is not kept;
//   - a loop's hint is on its header, since back edges come and go.
//
// Between steps, f.Blocks is in reverse postorder (see prune).
type editor struct {
	f         *ssa.Func
	leaves    map[leaf]*ssa.Value
	forward   []*ssa.Value // by ID: what replaces a value
	variables []variable
}

// leaf identifies a Const, a GlobalAddr or a FuncAddr.
type leaf struct {
	kind   ssa.Kind
	width  uint8
	imm    uint64
	global *ssa.Global
	fn     *ssa.Func
}

func isLeaf(v *ssa.Value) bool {
	return v.Kind == ssa.Const || v.Kind == ssa.GlobalAddr || v.Kind == ssa.FuncAddr
}

// edit copies f.
func edit(f *ssa.Func) *editor {
	e := editSignature(f)
	e.copyBody(f, e.f.Params)
	return e
}

// editSignature copies f without its blocks.
func editSignature(f *ssa.Func) *editor {
	e := &editor{
		f:      &ssa.Func{Name: f.Name, Pos: f.Pos, Address: f.Address, Results: slices.Clone(f.Results)},
		leaves: map[leaf]*ssa.Value{},
	}
	for _, p := range f.Params {
		e.f.Params = append(e.f.Params, e.f.NewValue(*p))
	}
	return e
}

// copyBody adds a copy of the blocks of from, with args for its parameters, and returns them.
func (e *editor) copyBody(from *ssa.Func, args []*ssa.Value) []*ssa.Block {
	values := make([]*ssa.Value, from.NumValues())
	blocks := make([]*ssa.Block, from.NumBlocks())
	for i, p := range from.Params {
		values[p.ID] = args[i]
	}
	for _, b := range from.Blocks {
		blocks[b.ID] = e.f.NewBlock()
		for _, v := range b.Values {
			if !isLeaf(v) {
				values[v.ID] = e.f.Append(blocks[b.ID], *v)
			}
		}
	}
	value := func(v *ssa.Value) *ssa.Value {
		if isLeaf(v) {
			return e.leaf(*v)
		}
		return values[v.ID]
	}
	block := func(b *ssa.Block) *ssa.Block { return blocks[b.ID] }
	for _, b := range from.Blocks {
		c := block(b)
		for _, v := range c.Values {
			v.Args = mapped(v.Args, value)
		}
		c.Exit, c.Controls, c.Cases = b.Exit, mapped(b.Controls, value), slices.Clone(b.Cases)
		c.Succs, c.Preds, c.Pos, c.Loop = mapped(b.Succs, block), mapped(b.Preds, block), b.Pos, b.Loop
	}
	return mapped(from.Blocks, block)
}

func mapped[T, U any](list []T, f func(T) U) []U {
	out := make([]U, len(list))
	for i, x := range list {
		out[i] = f(x)
	}
	return out
}

func (e *editor) leaf(v ssa.Value) *ssa.Value {
	key := leaf{v.Kind, v.Width, v.Imm, v.Global, v.Func}
	if e.leaves[key] == nil {
		e.leaves[key] = e.f.NewValue(ssa.Value{Type: v.Type, Kind: v.Kind, Imm: v.Imm, Global: v.Global, Func: v.Func})
	}
	return e.leaves[key]
}

func (e *editor) constant(width uint8, bits uint64) *ssa.Value {
	return e.leaf(ssa.Value{Type: ssa.Type{Width: width}, Kind: ssa.Const, Imm: bits & op.Mask(width)})
}

// replace makes the uses of old mean v, from the next resolve on.
func (e *editor) replace(old, v *ssa.Value) {
	if old.ID >= len(e.forward) {
		e.forward = append(e.forward, make([]*ssa.Value, e.f.NumValues()-len(e.forward))...)
	}
	e.forward[old.ID] = v
}

func (e *editor) replaced(v *ssa.Value) bool { return v.ID < len(e.forward) && e.forward[v.ID] != nil }

// current returns what v has become.
func (e *editor) current(v *ssa.Value) *ssa.Value {
	last := v
	for e.replaced(last) {
		last = e.forward[last.ID]
	}
	for v != last {
		next := e.forward[v.ID]
		e.forward[v.ID] = last
		v = next
	}
	return last
}

func (e *editor) update(values []*ssa.Value) {
	for i, v := range values {
		values[i] = e.current(v)
	}
}

// resolve carries out the replacements, and drops the values replaced.
func (e *editor) resolve() {
	for _, b := range e.f.Blocks {
		b.Values = slices.DeleteFunc(b.Values, e.replaced)
		for _, v := range b.Values {
			e.update(v.Args)
		}
		e.update(b.Controls)
	}
}

// operands calls visit for each operand of each value and exit, in order.
func (e *editor) operands(visit func(*ssa.Value)) {
	for _, b := range e.f.Blocks {
		for _, v := range b.Values {
			for _, arg := range v.Args {
				visit(arg)
			}
		}
		for _, v := range b.Controls {
			visit(v)
		}
	}
}

// finish returns the function in the ordinary form, with IDs that are dense and in order.
func (e *editor) finish() *ssa.Func {
	var leaves []*ssa.Value
	seen := make([]bool, e.f.NumValues())
	e.operands(func(v *ssa.Value) {
		if isLeaf(v) && !seen[v.ID] {
			seen[v.ID] = true
			v.Pos = e.f.Pos
			leaves = append(leaves, v)
		}
	})
	order := cfg.Order(e.f)
	order[0].Values = append(leaves, order[0].Values...)

	f := &ssa.Func{Name: e.f.Name, Pos: e.f.Pos, Address: e.f.Address, Results: e.f.Results, Params: e.f.Params}
	for _, p := range f.Params {
		*p = *f.NewValue(*p)
	}
	for _, b := range order {
		b.ID = f.NewBlock().ID
		for _, v := range b.Values {
			v.Block = b
			*v = *f.NewValue(*v)
		}
	}
	f.Blocks = order
	return f
}
