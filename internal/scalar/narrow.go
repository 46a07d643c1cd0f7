// Package scalar makes the arithmetic of a graph small and short, once its effects are ordered.
//
// Its passes compute modulo the width, so they hold for every value, and they drop the promises
// that C makes about overflow. None changes floating-point arithmetic.
package scalar

import (
	"pegasus/internal/op"
	"pegasus/pssa"
)

// Trim cuts each value to the low bits that are used. It returns how many it cut.
func Trim(g *pssa.Graph, windows Windows) int {
	spans := make(known, g.NumNodes())
	for n := range g.Root.All() {
		if n.Width > 0 {
			spans[n.ID] = whole(n.Width)
		}
	}
	return narrow(g, spans, windows)
}

// Narrow also cuts each value to the bits that its range needs.
func Narrow(g *pssa.Graph, windows Windows) int { return narrow(g, findKnown(g), windows) }

func narrow(g *pssa.Graph, spans known, windows Windows) int {
	n := narrower{g: g, known: spans, demands: findDemands(g, windows), windows: windows, cuts: make([]cut, g.NumNodes())}
	n.region(g.Root)
	g.Simplify()
	return n.count
}

// cut stands for a value: extended, it has all of that value's demanded bits.
type cut struct {
	node   *pssa.Node
	signed bool
}

// narrower builds new pure nodes beside the old ones, which keep their meaning for any who share them.
type narrower struct {
	g       *pssa.Graph
	known   known
	demands demands
	windows Windows
	cuts    []cut
	count   int
}

// at returns an old value at a width.
func (n *narrower) at(x *pssa.Node, width uint8) *pssa.Node {
	if c := n.cuts[x.ID]; c.signed {
		return n.g.ResizeSigned(c.node, width)
	}
	return n.g.Resize(n.cuts[x.ID].node, width)
}

func (n *narrower) region(r *pssa.Region) {
	for _, x := range r.Nodes {
		n.g.At(x.Pos)
		switch {
		case x.Kind == pssa.Loop:
			x.In[0] = n.at(x.Pred(), 1)
			n.region(x.Body)
			x.In[1] = n.at(x.Continue(), 1)
		case isRoot(x):
			for i, in := range x.In {
				x.In[i] = n.g.Resize(n.at(in, operandBits(x, i, n.windows)), in.Width)
			}
		default:
		}
		if x.Width > 0 {
			n.cuts[x.ID] = n.value(x)
		}
	}
	for _, mu := range r.Nodes {
		if mu.Kind != pssa.Mu {
			break
		}
		if c := n.cuts[mu.ID].node; c.Kind == pssa.Mu {
			c.In[1] = n.at(mu.In[1], c.Width)
		}
	}
}

func (n *narrower) value(x *pssa.Node) cut {
	s := n.known[x.ID]
	width, signed := s.bits()
	if demanded := max(1, n.demands[x.ID]); demanded < width {
		width, signed = demanded, false
	}
	var made *pssa.Node
	switch {
	case s.low == s.high && x.Kind != pssa.Load:
		made = n.g.Const(width, uint64(s.low))
	case x.Kind == pssa.Pure:
		made = n.pure(x, width)
	case x.Kind == pssa.Eta:
		made = n.g.Leave(n.at(x.In[0], width), x.Region)
	case x.Kind == pssa.Mu:
		made = n.g.NewMu(x.Region, n.at(x.In[0], width), x.Name)
	default:
		return cut{n.g.Resize(x, width), signed}
	}
	if made.Name == "" && made.Kind != pssa.Const {
		made.Name = x.Name
	}
	if width < x.Width && x.Kind != pssa.Const && !x.Op.IsCast() {
		n.count++
	}
	return cut{made, signed}
}

func (n *narrower) pure(x *pssa.Node, width uint8) *pssa.Node {
	g, a, b := n.g, x.In[0], x.In[len(x.In)-1]
	switch {
	case lowFromLow(x.Op):
		return g.Binary(x.Op, n.at(a, width), n.at(b, width))
	case x.Op == op.Select:
		return g.Select(n.at(a, 1), n.at(x.In[1], width), n.at(b, width))
	case x.Op == op.ZExt:
		return g.Resize(n.at(a, min(width, a.Width)), width)
	case x.Op == op.SExt:
		return g.ResizeSigned(n.at(a, min(width, a.Width)), width)
	case x.Op == op.Trunc:
		return n.at(a, width)
	case x.Op.IsShift():
		return n.shift(x, width)
	case x.Op.IsFloat():
		in := make([]*pssa.Node, len(x.In))
		for i, operand := range x.In {
			in[i] = n.at(operand, operand.Width)
		}
		return g.Resize(g.Pure(x.Op, x.Width, in...), width)
	}
	return n.whole(x, width)
}

func (n *narrower) shift(x *pssa.Node, width uint8) *pssa.Node {
	a, by := x.In[0], x.In[1]
	amount := n.at(by, by.Width)
	if bits, signed := n.known[by.ID].bits(); !signed && by.Kind != pssa.Const {
		amount = n.at(by, bits)
	}
	if x.Op == op.Shl {
		return n.g.Binary(op.Shl, n.at(a, width), amount)
	}
	o, read := x.Op, min(a.Width, through(x, 0, width))
	switch bits, signed := n.known[a.ID].bits(); {
	case !signed:
		o, read = op.LShr, min(read, bits)
	case o == op.AShr:
		return n.g.ResizeSigned(n.g.Binary(o, n.at(a, min(read, bits)), amount), width)
	}
	return n.g.Resize(n.g.Binary(o, n.at(a, read), amount), width)
}

var unsignedTwin = map[op.Op]op.Op{op.SLT: op.ULT, op.SDiv: op.UDiv, op.SRem: op.URem}

// whole rebuilds a comparison or a division, which reads all of its operands, at the width that holds both.
func (n *narrower) whole(x *pssa.Node, width uint8) *pssa.Node {
	a, b, o := x.In[0], x.In[1], x.Op
	read, signed := n.known[a.ID].union(n.known[b.ID]).bits()
	switch {
	case !signed && unsignedTwin[o] != op.None:
		o = unsignedTwin[o]
	case signed && o == op.SDiv: // the most negative dividend has a quotient one bit longer
		read = min(a.Width, read+1)
	case signed && (o == op.UDiv || o == op.URem):
		read = a.Width
	}
	if !o.IsDivision() {
		return n.g.Pure(o, 1, n.at(a, read), n.at(b, read))
	}
	result := n.g.Binary(o, n.at(a, read), n.at(b, read))
	if o == op.SDiv || o == op.SRem {
		return n.g.ResizeSigned(result, width)
	}
	return n.g.Resize(result, width)
}
