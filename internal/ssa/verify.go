package ssa

import (
	"errors"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/graph/flow"
	"gonum.org/v1/gonum/graph/simple"

	"pegasus/internal/op"
)

// Verify returns the first broken invariant of f, or nil.
//
//   - Blocks and values have distinct IDs, and each value knows its block.
//   - Preds and Succs agree, the entry has no predecessor, and each exit has what its kind needs.
//   - Phis come first, with one operand for each predecessor.
//   - Operands have the number and the widths that the kind or the operator asks for.
//   - A definition dominates its uses, in blocks that the entry reaches.
//
// A call need not match its callee: old C allows that.
func (f *Func) Verify() error {
	if len(f.Blocks) == 0 {
		return nil
	}
	c := &verifier{
		f: f, blocks: make([]*Block, f.blocks), values: make([]*Value, f.values), place: make([]int, f.values),
		enter: make([]int, f.blocks), leave: make([]int, f.blocks),
	}
	for _, check := range []func() error{c.index, c.edges, c.operands} {
		if err := check(); err != nil {
			return fmt.Errorf("%s: %w", f.Name, err)
		}
	}
	return nil
}

type verifier struct {
	f            *Func
	blocks       []*Block // by ID
	values       []*Value // by ID
	place        []int    // each value's index in its block
	enter, leave []int    // each block's span in a walk of the dominator tree; 0 if unreachable
}

func (c *verifier) index() error {
	for i, p := range c.f.Params {
		if !c.claim(p) || p.Kind != Param || p.Imm != uint64(i) || p.Width < 1 || p.Width > 64 {
			return fmt.Errorf("%s is not a proper parameter %d", p, i)
		}
	}
	for _, b := range c.f.Blocks {
		if b.ID >= len(c.blocks) || c.blocks[b.ID] != nil {
			return fmt.Errorf("%s: the ID is taken or out of range", b)
		}
		c.blocks[b.ID] = b
		for i, v := range b.Values {
			if !c.claim(v) {
				return fmt.Errorf("%s: the ID is taken or out of range", v)
			}
			if v.Block != b {
				return fmt.Errorf("%s stands in %s but names another block", v, b)
			}
			c.place[v.ID] = i
		}
	}
	return nil
}

func (c *verifier) claim(v *Value) bool {
	if v.ID >= len(c.values) || c.values[v.ID] != nil {
		return false
	}
	c.values[v.ID] = v
	return true
}

func (c *verifier) edges() error {
	if len(c.f.Blocks[0].Preds) > 0 {
		return errors.New("the entry has a predecessor")
	}
	type edge struct{ from, to *Block }
	unlisted := map[edge]bool{}
	for _, b := range c.f.Blocks {
		for _, s := range b.Succs {
			unlisted[edge{b, s}] = true
		}
	}
	for _, b := range c.f.Blocks {
		for _, p := range b.Preds {
			if !unlisted[edge{p, b}] {
				return fmt.Errorf("%s lists predecessor %s twice, or without an edge", b, p)
			}
			delete(unlisted, edge{p, b})
		}
	}
	for _, b := range c.f.Blocks {
		for _, s := range b.Succs {
			if unlisted[edge{b, s}] {
				return fmt.Errorf("%s is not among the predecessors of %s", b, s)
			}
		}
	}
	return nil
}

func (c *verifier) numberDominatorTree() {
	g := simple.NewDirectedGraph()
	for _, b := range c.f.Blocks {
		g.AddNode(simple.Node(b.ID))
	}
	for _, b := range c.f.Blocks {
		for _, s := range b.Succs {
			if s != b {
				g.SetEdge(simple.Edge{F: simple.Node(b.ID), T: simple.Node(s.ID)})
			}
		}
	}
	root := simple.Node(c.f.Blocks[0].ID)
	tree, clock := flow.Dominators(root, g), 0
	var walk func(id int64)
	walk = func(id int64) {
		clock++
		c.enter[id] = clock
		for _, child := range tree.DominatedBy(id) {
			walk(child.ID())
		}
		c.leave[id] = clock
	}
	walk(root.ID())
}

func (c *verifier) operands() error {
	c.numberDominatorTree()
	for _, b := range c.f.Blocks {
		for _, v := range b.Values {
			if err := c.value(v); err != nil {
				return fmt.Errorf("%s: %s: %w", b, v.definition(), err)
			}
		}
		if err := c.exit(b); err != nil {
			return fmt.Errorf("%s: %s: %w", b, b.exitText(), err)
		}
	}
	return nil
}

func (c *verifier) value(v *Value) error {
	b, place := v.Block, c.place[v.ID]
	if v.Kind == Phi && place > 0 && b.Values[place-1].Kind != Phi {
		return errors.New("a phi follows another kind of value")
	}
	if v.Kind == Phi && len(v.Args) != len(b.Preds) {
		return errors.New("a phi needs one operand for each predecessor")
	}
	for i, a := range v.Args {
		if v.Kind == Phi {
			b, place = v.Block.Preds[i], len(v.Block.Preds[i].Values)
		}
		if err := c.use(a, b, place); err != nil {
			return err
		}
		if a.Width == 0 && v.Kind != Result {
			return fmt.Errorf("%s has no value", a)
		}
	}
	if !v.wellFormed() {
		return errors.New("wrong operands, widths or fields")
	}
	return nil
}

// use checks that a is available before the value at the given place of b.
func (c *verifier) use(a *Value, b *Block, place int) error {
	if a == nil || a.ID >= len(c.values) || c.values[a.ID] != a {
		return fmt.Errorf("operand %s is not in the function", a)
	}
	at := c.enter[b.ID]
	switch {
	case a.Kind == Param, at == 0:
	case a.Block == b && c.place[a.ID] < place:
	case a.Block != b && c.enter[a.Block.ID] < at && at <= c.leave[a.Block.ID]:
	default:
		return fmt.Errorf("%s does not dominate its use", a)
	}
	return nil
}

func (c *verifier) exit(b *Block) error {
	for _, a := range b.Controls {
		if err := c.use(a, b, len(b.Values)); err != nil {
			return err
		}
	}
	var ok bool
	switch b.Exit {
	case Unreachable:
		ok = len(b.Succs) == 0 && len(b.Controls) == 0
	case Jump:
		ok = len(b.Succs) == 1 && len(b.Controls) == 0
	case If:
		ok = len(b.Succs) == 2 && haveWidths(b.Controls, 1)
	case Switch:
		ok = len(b.Succs) == 1+len(b.Cases) && len(b.Controls) == 1 && b.Controls[0].Width > 0
	case Return:
		ok = len(b.Succs) == 0 && slices.EqualFunc(b.Controls, c.f.Results, func(v *Value, t Type) bool { return v.Width == t.Width })
	}
	if !ok {
		return errors.New("wrong controls or successors")
	}
	return nil
}

func (v *Value) wellFormed() bool {
	switch v.Kind {
	case Store:
		return (len(v.Args) == 2 || len(v.Args) > 2 && v.Has(Host)) && v.Args[0].Width == 64 && isAccessWidth(v.Args[1].Width) && v.Align > 0
	case Copy:
		return haveWidths(v.Args, 64, 64, 64) && v.Align > 0
	case Fill:
		return haveWidths(v.Args, 64, 8, 64) && v.Align > 0
	case Call:
		return len(v.Args) > 0 && v.Args[0].Width == 64
	case Unsupported:
		return v.Name != ""
	}
	return v.Width >= 1 && v.Width <= 64 && v.wellFormedResult()
}

func (v *Value) wellFormedResult() bool {
	switch v.Kind {
	case Const:
		return len(v.Args) == 0 && v.Imm <= op.Mask(v.Width)
	case GlobalAddr:
		return v.Width == 64 && v.Global != nil
	case FuncAddr:
		return v.Width == 64 && v.Func != nil
	case Pure:
		return v.Op != op.None && len(v.Args) == v.Op.Info().Arity && v.fitsOperator()
	case Phi:
		return !slices.ContainsFunc(v.Args, func(a *Value) bool { return a.Width != v.Width })
	case Alloca:
		return v.Width == 64 && len(v.Args) <= 1 && v.Align > 0
	case Load:
		return (haveWidths(v.Args, 64) || len(v.Args) > 1 && v.Has(Host)) && isAccessWidth(v.Width) && v.Align > 0
	case Result:
		return len(v.Args) == 1 && v.Args[0].Kind == Call && v.Args[0].Block == v.Block
	}
	return false
}

func (v *Value) fitsOperator() bool {
	out, in := v.Width, v.Args[0].Width
	isFloat := func(width uint8) bool { return width == 32 || width == 64 }
	switch v.Op {
	case op.Select:
		return haveWidths(v.Args, 1, out, out)
	case op.Shl, op.LShr, op.AShr:
		return out == in
	case op.ZExt, op.SExt:
		return out > in
	case op.Trunc:
		return out < in
	case op.FToS, op.FToU:
		return isFloat(in)
	case op.SToF, op.UToF:
		return isFloat(out)
	case op.FResize:
		return isFloat(in) && isFloat(out) && in != out
	}
	if v.Shape().In != in || v.Op.IsFloat() && !isFloat(in) {
		return false
	}
	if v.Op.Info().Resizes {
		return out == 1
	}
	return out == in
}

func haveWidths(values []*Value, widths ...uint8) bool {
	return slices.EqualFunc(values, widths, func(v *Value, width uint8) bool { return v.Width == width })
}

func isAccessWidth(width uint8) bool { return width == 8 || width == 16 || width == 32 || width == 64 }
