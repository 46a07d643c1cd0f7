package pssa

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"

	"pegasus/internal/op"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// samples holds a value for each of a few sets of arguments.
type samples [6]uint64

// term is a node as the graph folded it, and what the expression gives as it was written.
type term struct {
	node *Node
	want samples
	text string
}

// grower makes random expressions that share their parts.
type grower struct {
	*rand.Rand
	g      *Graph
	widths []uint8
	terms  []term
}

func newGrower(seed uint64) *grower {
	w := &grower{Rand: rand.New(rand.NewPCG(seed, 0)), g: newGraph("f", source.Pos{})}
	w.widths = []uint8{1, uint8(2 + w.IntN(7)), []uint8{8, 16, 32, 33, 64}[w.IntN(5)]}
	for i := range 2 * len(w.widths) {
		arg := w.g.Add(Node{Kind: Arg, Width: w.widths[i/2], Imm: uint64(i), Region: w.g.Root})
		w.g.Args = append(w.g.Args, arg)
		t := term{node: arg, text: "argument"}
		for s := range t.want {
			t.want[s] = w.number(arg.Width)
		}
		w.terms = append(w.terms, t)
	}
	return w
}

// number favours the values at which rules change.
func (w *grower) number(width uint8) uint64 {
	power, small := uint64(1)<<w.IntN(int(width)), w.Uint64N(4)
	choices := []uint64{small, -small, power, -power, power - 1, 1<<(width-1) - small, uint64(width) - small, w.Uint64()}
	return choices[w.IntN(len(choices))] & op.Mask(width)
}

func (w *grower) operand(width uint8) term {
	if w.IntN(3) == 0 {
		c := w.number(width)
		return term{w.g.Const(width, c), samples{c, c, c, c, c, c}, fmt.Sprint(c)}
	}
	for { // recent terms are likelier, which makes expressions deep
		if t := w.terms[max(w.IntN(len(w.terms)), w.IntN(len(w.terms)))]; t.node.Width == width {
			return t
		}
	}
}

func (w *grower) width() uint8 { return w.widths[w.IntN(len(w.widths))] }

func (w *grower) grow() {
	o, width := op.Add+op.Op(w.IntN(int(op.Trunc))), w.width()
	a, b, other := w.operand(width), w.operand(width), w.operand(w.width())
	switch {
	case o.IsCast() && other.node.Width >= width:
		w.apply(op.Trunc, width, other)
	case o.IsCast():
		w.apply(min(o, op.SExt), width, other)
	case o == op.Select || w.IntN(10) == 0:
		w.apply(op.Select, width, w.operand(1), a, b)
	case o.IsShift():
		w.apply(o, width, a, other)
	case o.Info().Resizes:
		w.apply(o, 1, a, b)
	default:
		w.apply(o, width, a, b)
	}
}

func (w *grower) apply(o op.Op, width uint8, operands ...term) {
	var in [3]samples
	var nodes []*Node
	t := term{text: fmt.Sprintf("%s i%d", o, width)}
	for i, x := range operands {
		in[i], nodes = x.want, append(nodes, x.node)
		t.text += fmt.Sprintf(" (%s %s i%d %v)", x.node.Ref(), x.node.Operation(), x.node.Width, x.want)
	}
	shape := op.Shape{Out: width, In: nodes[len(nodes)-1].Width}
	t.node, t.want = w.g.Flagged(o, trueFlags(o, width, in), width, nodes...), evalAll(o, shape, in)
	w.terms = append(w.terms, t)
}

func evalAll(o op.Op, shape op.Shape, in [3]samples) (out samples) {
	for s := range out {
		out[s] = o.Eval(shape, in[0][s], in[1][s], in[2][s])
	}
	return out
}

// trueFlags returns the promises against wrapping that every sample keeps.
func trueFlags(o op.Op, width uint8, in [3]samples) ssa.Flags {
	if o > op.Mul && o != op.Shl {
		return 0
	}
	flags := ssa.NoSignedWrap | ssa.NoUnsignedWrap
	for flag, read := range map[ssa.Flags]func(uint64) *big.Int{
		ssa.NoSignedWrap:   func(v uint64) *big.Int { return big.NewInt(op.Signed(v, width)) },
		ssa.NoUnsignedWrap: func(v uint64) *big.Int { return new(big.Int).SetUint64(v) },
	} {
		for s, result := range evalAll(o, op.Shape{Out: width, In: width}, in) {
			exact, b := read(in[0][s]), read(in[1][s])
			switch o {
			case op.Add:
				exact.Add(exact, b)
			case op.Sub:
				exact.Sub(exact, b)
			case op.Mul:
				exact.Mul(exact, b)
			default:
				exact.Lsh(exact, uint(min(in[1][s], 64)))
			}
			if exact.Cmp(read(result)) != 0 {
				flags &^= flag
			}
		}
	}
	return flags
}

// evaluate runs a simplified graph, and checks the promise of each flag in it.
func (w *grower) evaluate() (map[*Node]samples, error) {
	values := map[*Node]samples{}
	for _, n := range w.g.Root.Nodes {
		var in [3]samples
		switch n.Kind {
		case Arg:
			values[n] = w.terms[n.Imm].want
		case Const:
			values[n] = samples{n.Imm, n.Imm, n.Imm, n.Imm, n.Imm, n.Imm}
		case Pure:
			for i, x := range n.In {
				in[i] = values[x]
			}
			values[n] = evalAll(n.Op, n.Shape(), in)
			if n.Flags&^trueFlags(n.Op, n.Width, in) != 0 {
				return nil, fmt.Errorf("%s wraps on %v, against its flags", n.Ref(), in[:2])
			}
		default:
		}
	}
	return values, w.g.Check()
}

func (w *grower) compare() error {
	w.g.Return = w.g.Add(Node{Kind: Return, Region: w.g.Root})
	for _, t := range w.terms {
		w.g.Return.In = append(w.g.Return.In, t.node)
	}
	w.g.Simplify()
	values, err := w.evaluate()
	if err != nil {
		return err
	}
	for i, t := range w.terms {
		if n := w.g.Return.In[i]; values[n] != t.want {
			return fmt.Errorf("%s is %v, but it became %s, which is %v", t.text, t.want, n.Ref(), values[n])
		}
	}
	return w.compareLogic(values)
}

func (w *grower) compareLogic(values map[*Node]samples) error {
	for _, p := range w.g.Return.In {
		for _, q := range w.g.Return.In {
			if p.Width != 1 || q.Width != 1 {
				continue
			}
			for s, holds := range values[p] {
				if both := values[q][s] == 1; holds == 1 && (both && w.g.Excludes(p, q) || !both && w.g.Implies(p, q)) {
					return fmt.Errorf("sample %d refutes what is known of %s and %s", s, p.Ref(), q.Ref())
				}
			}
		}
	}
	return nil
}

func TestFoldingKeepsValuesAndFlagsTrue(t *testing.T) {
	for seed := range uint64(8000) {
		w := newGrower(seed)
		for range 30 {
			w.grow()
		}
		if err := w.compare(); err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, w.g)
		}
	}
}

func TestFoldingFindsTheSimplerNode(t *testing.T) {
	g := newGraph("f", source.Pos{})
	arg := func(width uint8) *Node { return g.Add(Node{Kind: Arg, Width: width, Region: g.Root}) }
	x, y, p, q, b := arg(32), arg(32), arg(1), arg(1), arg(8)
	equals := func(c uint64) *Node { return g.Pure(op.Eq, 1, x, g.Const(32, c)) }
	for rule, pair := range map[string][2]*Node{
		"x + y = y + x":          {g.Binary(op.Add, x, y), g.Binary(op.Add, y, x)},
		"x + 3 - 3 = x":          {g.WithConst(op.Sub, g.WithConst(op.Add, x, 3), 3), x},
		"x + y - x = y":          {g.Binary(op.Sub, g.Binary(op.Add, x, y), x), y},
		"x * 8 = x << 3":         {g.WithConst(op.Mul, x, 8), g.WithConst(op.Shl, x, 3)},
		"x % 8 = x & 7":          {g.WithConst(op.URem, x, 8), g.WithConst(op.And, x, 7)},
		"x <= y = !(y < x)":      {g.Pure(op.SLE, 1, x, y), g.Not(g.Pure(op.SLT, 1, y, x))},
		"pq + p!q = p":           {g.Or(g.And(p, q), g.And(p, g.Not(q))), p},
		"x == 1 and x == 2":      {g.And(equals(1), equals(2)), g.Bool(false)},
		"!p ? x : y = p ? y : x": {g.Select(g.Not(p), x, y), g.Select(p, y, x)},
		"trunc(sext b) = b":      {g.Resize(g.ResizeSigned(b, 64), 8), b},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s: the sides are different nodes", rule)
		}
	}
}
