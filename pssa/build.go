package pssa

import (
	"slices"

	"pegasus/hyperblock"
	"pegasus/internal/alias"
	"pegasus/internal/ssa"
)

// Build returns the graph of a function that has no calls, with its effects in program order and no token edges.
func Build(f *ssa.Func, body *hyperblock.Hyperblock, objects func(*ssa.Value) alias.Set) *Graph {
	g := newGraph(f.Name, f.Pos)
	g.ordered = true
	b := builder{g: g, objects: objects, values: make([]*Node, f.NumValues()),
		runs: map[*hyperblock.Part]*Node{}, local: map[*hyperblock.Part]*Node{}, taken: map[*hyperblock.Part]map[branch]*Node{}}
	for i, param := range f.Params {
		arg := g.Add(Node{Kind: Arg, Width: param.Width, Imm: uint64(i), Region: g.Root, Name: param.Name, Pos: f.Pos})
		g.Args = append(g.Args, arg)
		b.values[param.ID] = arg
	}
	g.Return = g.Add(Node{Kind: Return, Region: g.Root, Pos: f.Pos})
	for _, result := range f.Results { // for a function that never returns
		g.Return.In = append(g.Return.In, g.Const(result.Width, 0))
	}
	b.parts(g.Root, body)
	g.Simplify()
	return g
}

type builder struct {
	g       *Graph
	objects func(*ssa.Value) alias.Set
	values  []*Node
	runs    map[*hyperblock.Part]*Node            // that a part runs in this iteration
	local   map[*hyperblock.Part]*Node            // that it runs, given that its dominator does
	taken   map[*hyperblock.Part]map[branch]*Node // that it leaves by a branch, given that it runs
}

func (b *builder) parts(r *Region, h *hyperblock.Hyperblock) {
	for _, part := range h.Parts {
		b.runs[part] = b.g.Bool(true)
		if part.Dominator != nil {
			conditions := b.conditions(part.In, part.Dominator)
			b.local[part] = b.anyOf(conditions)
			b.runs[part] = b.g.And(b.runs[part.Dominator], b.local[part])
			for _, phi := range part.Block.Phis() {
				b.define(phi, b.merge(r, phi, part.In, conditions))
			}
		}
		if part.Inner != nil {
			b.loop(r, part)
		} else {
			b.block(r, part)
		}
	}
}

func (b *builder) loop(r *Region, part *hyperblock.Part) {
	h, phis := part.Inner, part.Block.Phis()
	loop := b.g.NewLoop(r, b.runs[part], h.Hint)
	r.Nodes = append(r.Nodes, loop)
	for _, phi := range phis {
		b.values[phi.ID] = b.g.NewMu(loop.Body, b.values[phi.ID], phi.Name)
	}
	b.parts(loop.Body, h)
	b.g.At(loop.Pos)
	loop.In[1] = b.anyOf(b.conditions(h.Back, h.Parts[0]))
	conditions := b.conditions(h.Back, hyperblock.Dominator(h.Back))
	for _, phi := range phis {
		b.values[phi.ID].In[1] = b.merge(loop.Body, phi, h.Back, conditions)
	}
	b.taken[part] = b.exits(r, h)
}

func (b *builder) block(r *Region, part *hyperblock.Part) {
	for _, v := range part.Block.Values {
		if v.Kind != ssa.Phi {
			b.g.At(v.Pos)
			b.define(v, b.value(r, v, b.runs[part]))
		}
	}
	b.g.At(part.Block.Pos)
	controls := b.operands(r, part.Block.Controls)
	if part.Block.Exit == ssa.Return {
		b.g.Return.In = controls
	}
	b.taken[part] = b.branches(part.Block, controls)
}

func (b *builder) value(r *Region, v *ssa.Value, runs *Node) *Node {
	in := b.operands(r, v.Args)
	switch v.Kind {
	case ssa.Const:
		return b.g.Const(v.Width, v.Imm)
	case ssa.GlobalAddr:
		return b.g.Const(v.Width, v.Global.Address)
	case ssa.FuncAddr:
		return b.g.Const(v.Width, v.Func.Address)
	case ssa.Pure:
		return b.g.Flagged(v.Op, v.Flags&^ssa.Offset, v.Width, in...)
	case ssa.Load, ssa.Store:
		access := b.g.Add(Node{Kind: Load, Width: v.Width, Flags: v.Flags & (ssa.Volatile | ssa.Host), Region: r, Pos: v.Pos,
			In: []*Node{runs, b.g.Resize(in[0], AddressWidth)}, Objects: b.objects(v)})
		if v.Kind == ssa.Store {
			access.Kind, access.Width, access.In = Store, 0, append(access.In, in[1])
		}
		r.Nodes = append(r.Nodes, access)
		return access
	default:
		panic("pssa: the kernel holds a value that has no node")
	}
}

func (b *builder) define(v *ssa.Value, n *Node) {
	b.values[v.ID] = n
	if n.Name == "" && n.Kind != Const {
		n.Name = v.Name
	}
}

func (b *builder) operands(r *Region, values []*ssa.Value) []*Node {
	nodes := make([]*Node, len(values))
	for i, v := range values {
		nodes[i] = b.g.Leave(b.values[v.ID], r)
	}
	return nodes
}

// merge returns phi's value, given that one of the edges is taken.
func (b *builder) merge(r *Region, phi *ssa.Value, edges []hyperblock.Edge, conditions []*Node) *Node {
	if phi.Pos.Known() {
		b.g.At(phi.Pos)
	}
	var values []*Node
	when := map[*Node][]*Node{}
	for i, edge := range edges {
		if conditions[i].IsConst(0) && (len(values) > 0 || i+1 < len(edges)) {
			continue
		}
		value := b.g.Leave(b.values[phi.Args[slices.Index(phi.Block.Preds, edge.Source)].ID], r)
		if when[value] == nil {
			values = append(values, value)
		}
		when[value] = append(when[value], conditions[i])
	}
	// The commonest value goes last, where its condition is never computed.
	slices.SortStableFunc(values, func(x, y *Node) int { return len(when[x]) - len(when[y]) })
	return b.choose(values, when)
}

// choose builds a balanced tree of multiplexers over values whose conditions exclude each other.
func (b *builder) choose(values []*Node, when map[*Node][]*Node) *Node {
	if len(values) == 1 {
		return values[0]
	}
	left, right := values[:len(values)/2], values[len(values)/2:]
	var conditions []*Node
	for _, value := range left {
		conditions = append(conditions, when[value]...)
	}
	return b.g.Select(b.anyOf(conditions), b.choose(left, when), b.choose(right, when))
}
