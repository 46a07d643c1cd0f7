package pssa

import (
	"slices"

	"pegasus/internal/op"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// valueKey identifies a node that has no effect, so that equal ones are made once.
type valueKey struct {
	imm   uint64
	in    [3]int32 // the operands' IDs
	kind  Kind
	op    op.Op
	width uint16 // leaves no padding, so the key is hashed in one piece
}

func (g *Graph) forget() {
	clear(g.values)
	g.logic.newRound()
}

// Add gives n an ID. An effect must also be put in its region's list, at its place in the program.
func (g *Graph) Add(n Node) *Node {
	n.ID = g.nodes
	g.nodes++
	return &n
}

// At sets the source line of the pure nodes made from now on.
func (g *Graph) At(pos source.Pos) { g.at = pos }

// Const returns the constant, cut to the width.
func (g *Graph) Const(width uint8, value uint64) *Node {
	return g.intern(Node{Kind: Const, Width: width, Imm: value & op.Mask(width), Region: g.Root}, nil)
}

// Pure returns the simplest known node for an operation.
func (g *Graph) Pure(o op.Op, width uint8, in ...*Node) *Node { return g.Flagged(o, 0, width, in...) }

// Flagged is Pure for an operation with facts about its operands.
func (g *Graph) Flagged(o op.Op, flags ssa.Flags, width uint8, in ...*Node) *Node {
	return g.pure(Node{Kind: Pure, Op: o, Flags: flags, Width: width, In: in, Pos: g.at}, nil)
}

// pure simplifies n. If n is new to the graph it goes into reuse, which keeps its ID.
func (g *Graph) pure(n Node, reuse *Node) *Node {
	if reuse == nil {
		n.In = slices.Clone(n.In)
	}
	n.Region = g.Root
	for i, in := range n.In {
		n.In[i] = in.Current()
		if n.In[i].Region.Depth > n.Region.Depth {
			n.Region = n.In[i].Region
		}
	}
	if simpler := g.fold(&n); simpler != nil {
		return simpler
	}
	if !isLogic(&n) {
		return g.intern(n, reuse)
	}
	return g.internLogic(n, reuse)
}

func (g *Graph) intern(n Node, reuse *Node) *Node {
	key := valueKey{kind: n.Kind, op: n.Op, width: uint16(n.Width), imm: n.Imm}
	for i, in := range n.In {
		key.in[i] = int32(in.ID)
	}
	if known := g.values[key]; known != nil {
		known.Flags &= n.Flags
		return known.Current()
	}
	if reuse == nil {
		reuse = g.Add(n)
	} else {
		*reuse = n
	}
	g.values[key] = reuse
	return reuse
}

// Resize returns the low bits of x, or x extended with zeros.
func (g *Graph) Resize(x *Node, width uint8) *Node { return g.extend(op.ZExt, x, width) }

// ResizeSigned returns the low bits of x, or x extended with its sign.
func (g *Graph) ResizeSigned(x *Node, width uint8) *Node { return g.extend(op.SExt, x, width) }

func (g *Graph) extend(o op.Op, x *Node, width uint8) *Node {
	if width < x.Width {
		o = op.Trunc
	}
	return g.Pure(o, width, x)
}

// Binary returns an operation whose result is as wide as a.
func (g *Graph) Binary(o op.Op, a, b *Node) *Node { return g.Pure(o, a.Width, a, b) }

// WithConst returns an operation on x and a constant.
func (g *Graph) WithConst(o op.Op, x *Node, value uint64) *Node {
	return g.Binary(o, x, g.Const(x.Width, value))
}

// Not returns x with every bit inverted.
func (g *Graph) Not(x *Node) *Node { return g.WithConst(op.Xor, x, ^uint64(0)) }

// And returns the conjunction of two predicates.
func (g *Graph) And(p, q *Node) *Node { return g.Binary(op.And, p, q) }

// Or returns the disjunction of two predicates.
func (g *Graph) Or(p, q *Node) *Node { return g.Binary(op.Or, p, q) }

// Select returns a multiplexer.
func (g *Graph) Select(p, then, otherwise *Node) *Node {
	return g.Pure(op.Select, then.Width, p, then, otherwise)
}

// Bool returns a constant predicate.
func (g *Graph) Bool(value bool) *Node {
	if value {
		return g.Const(1, 1)
	}
	return g.Const(1, 0)
}

// NewLoop returns a loop of r with an empty body. The caller sets In[1] and lists the loop.
func (g *Graph) NewLoop(r *Region, pred *Node, hint ssa.LoopHint) *Node {
	loop := g.Add(Node{Kind: Loop, In: []*Node{pred, g.Bool(false)}, Region: r, Pos: hint.Pos})
	loop.Body = &Region{Loop: loop, Depth: r.Depth + 1, Hint: hint}
	return loop
}

// NewMu returns a value that r carries. The caller sets In[1].
func (g *Graph) NewMu(r *Region, entry *Node, name string) *Node {
	return g.Add(Node{Kind: Mu, Width: entry.Width, In: []*Node{entry, entry}, Region: r, Name: name, Pos: r.Loop.Pos})
}

// Leave returns x as r sees it: through an Eta for each finished loop that x lies in.
func (g *Graph) Leave(x *Node, r *Region) *Node {
	for x = x.Current(); !x.Region.Encloses(r); {
		x = g.intern(Node{Kind: Eta, Width: x.Width, In: []*Node{x}, Region: x.Region.Parent(),
			Name: x.Name, Pos: x.Region.Loop.Pos}, nil)
	}
	return x
}

// NewGenerator returns a node that lets its users run at most distance iterations ahead of from.
// From then on no effect is removed, since the order of others may rest on it.
func (g *Graph) NewGenerator(from *Node, distance int) *Node {
	g.pipelined = true
	return g.Add(Node{Kind: Generator, Imm: uint64(distance), After: []*Node{from}, Region: from.Region, Pos: from.Pos})
}

// NewCheck returns a node that gives waiter a token once no earlier iteration of earlier has yet
// to touch waiter's address. The predicate must hold whenever earlier's does. Imm is the number of
// low address bits that it ignores.
func (g *Graph) NewCheck(waiter, earlier, pred *Node) *Node {
	g.pipelined = true
	return g.Add(Node{Kind: Check, Imm: uint64(log2(uint64(max(waiter.Size(), earlier.Size())))),
		In:    []*Node{waiter.Pred(), waiter.Address(), pred, earlier.Address()},
		After: []*Node{earlier}, Region: waiter.Region, Pos: waiter.Pos})
}

// Replace makes the users of old use its replacement, from the next Simplify on.
func (g *Graph) Replace(old, replacement *Node) {
	if replacement = replacement.Current(); replacement == old {
		return
	}
	old.replacement = replacement
	if replacement.Name == "" && replacement.Kind != Const {
		replacement.Name = old.Name
	}
}

// Current returns n, or what has replaced it.
func (n *Node) Current() *Node {
	for n.replacement != nil {
		n = n.replacement
	}
	return n
}
