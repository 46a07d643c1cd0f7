package scalar

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pegasus/internal/alias"
	"pegasus/internal/op"
	"pegasus/internal/ssa"
	"pegasus/pssa"
)

var graphs = flag.Uint64("graphs", 600, "how many random graphs to try")

// grower makes a random graph of nested loops, in which every value has a meaning for all arguments.
type grower struct {
	*rand.Rand
	g      *pssa.Graph
	widths []uint8
	values []*pssa.Node // those in scope
	table  alias.Set
}

func grow(t *testing.T, seed uint64) *pssa.Graph {
	t.Helper()
	w := grower{Rand: rand.New(rand.NewPCG(seed, 0))}
	w.widths = []uint8{1, uint8(2 + w.IntN(11)), uint8(8 + w.IntN(57)), []uint8{8, 16, 32, 64}[w.IntN(4)]}
	text := ""
	for i := range 2 * len(w.widths) {
		text += fmt.Sprintf("%%%d = arg i%d %d\n", i, w.widths[i/2], i)
	}
	w.g = parse(t, text+"%8 = return")
	w.values, w.table = slices.Clone(w.g.Args), w.newTable()
	w.body(w.g.Root)
	for range 3 {
		w.g.Return.In = append(w.g.Return.In, w.g.Resize(w.recent(), w.width()))
	}
	w.g.Simplify()
	return w.g
}

func (w *grower) newTable() alias.Set {
	s := &ssa.Global{Name: "table", Address: 0x100000 + 8*w.Uint64N(64), Size: 1 << windowBits, Align: 8}
	spread, lowest := 1<<w.IntN(9), -w.IntN(2)*w.IntN(8)
	for range s.Size {
		s.Init = append(s.Init, byte(lowest+w.IntN(spread)))
	}
	return alias.Set{{Kind: alias.Global, Name: s.Name, Constant: true, Storage: s}}
}

func (w *grower) width() uint8 { return w.widths[w.IntN(len(w.widths))] }

// recent favours the later values, which makes expressions deep.
func (w *grower) recent() *pssa.Node {
	return w.values[len(w.values)-1-w.IntN(1+w.IntN(len(w.values)))]
}

func (w *grower) operand(width uint8) *pssa.Node {
	switch w.IntN(5) {
	case 0:
		return w.g.Const(width, edge(w.Rand, width))
	case 1, 2:
		return w.g.ResizeSigned(w.recent(), width)
	}
	return w.g.Resize(w.recent(), width)
}

func (w *grower) body(r *pssa.Region) {
	for range 4 + w.IntN(12) {
		switch choice := w.IntN(16); {
		case choice < 2 && r.Depth < 2:
			w.loop(r)
		case choice == 2:
			w.values = append(w.values, w.access(r, pssa.Load, 8<<w.IntN(2)))
		case choice == 3:
			w.access(r, pssa.Store, 0, w.operand(8<<w.IntN(4)))
		default:
			w.values = append(w.values, w.pure())
		}
	}
}

func (w *grower) access(r *pssa.Region, kind pssa.Kind, width uint8, data ...*pssa.Node) *pssa.Node {
	address := w.g.Resize(w.g.WithConst(op.Add, w.operand(64), w.table[0].Storage.Address), pssa.AddressWidth)
	n := w.g.Add(pssa.Node{Kind: kind, Width: width, Region: r, Objects: w.table,
		In: append([]*pssa.Node{w.g.Or(w.operand(1), w.operand(1)), address}, data...)})
	r.Nodes = append(r.Nodes, n)
	return n
}

func (w *grower) pure() *pssa.Node {
	o, width := op.Add+op.Op(w.IntN(int(op.Select))), w.width()
	if w.IntN(3) == 0 {
		o = op.Add + op.Op(w.IntN(3))
	}
	a, b := w.operand(width), w.operand(width)
	switch {
	case o == op.Select:
		return w.g.Select(w.operand(1), a, b)
	case o.IsShift():
		b = w.operand(w.width())
	case o.IsDivision(): // by anything but zero
		b = w.g.Select(w.g.Pure(op.Eq, 1, b, w.g.Const(width, 0)), w.g.Const(width, 1), b)
	case o.Info().Resizes:
		width = 1
	}
	return w.g.Pure(o, width, a, b)
}

// loop adds a loop with a counter that ends it, some that may wrap, and some values of any kind.
func (w *grower) loop(r *pssa.Region) {
	g, outside := w.g, len(w.values)
	loop := g.NewLoop(r, g.Bool(true), ssa.LoopHint{MustEnd: true})
	r.Nodes = append(r.Nodes, loop)
	mus := []*pssa.Node{w.counter(loop)}
	for range w.IntN(4) {
		mu := g.NewMu(loop.Body, w.operand(w.width()), "")
		mu.In[1], mus = g.Binary(op.Add, mu, w.operand(mu.Width)), append(mus, mu)
	}
	w.values = append(w.values, mus...)
	w.body(loop.Body)
	for _, mu := range mus[1:] {
		if w.IntN(2) == 0 {
			mu.In[1] = w.operand(mu.Width)
		}
	}
	if w.IntN(3) == 0 {
		loop.In[1] = g.And(loop.In[1], w.operand(1))
	}
	left := []*pssa.Node{g.Leave(mus[w.IntN(len(mus))], r), g.Leave(w.recent(), r), g.Leave(w.recent(), r)}
	w.values = append(w.values[:outside], left...)
}

// counter returns a mu that meets its limit within 8 iterations, and lets its test continue the loop.
func (w *grower) counter(loop *pssa.Node) *pssa.Node {
	g, width := w.g, max(4, w.width())
	first, trips, step := w.operand(width), g.Const(width, 1+w.Uint64N(8)), []uint64{1, 1, 2, 3, ^uint64(0)}[w.IntN(5)]
	if w.IntN(2) == 0 {
		first = g.Const(width, edge(w.Rand, width))
	}
	if w.IntN(2) == 0 {
		trips = g.WithConst(op.Add, g.Resize(w.operand(3), width), 1)
	}
	mu, limit := g.NewMu(loop.Body, first, ""), g.Binary(op.Add, first, g.WithConst(op.Mul, trips, step))
	mu.In[1] = g.WithConst(op.Add, mu, step)
	test := []op.Op{op.Ne, op.ULT, op.SLT}[w.IntN(3)]
	if int64(step) < 0 {
		loop.In[1] = g.Pure(test, 1, limit, mu.In[1])
	} else {
		loop.In[1] = g.Pure(test, 1, mu.In[1], limit)
	}
	return mu
}

var passes = []struct {
	name string
	run  func(*pssa.Graph) int
}{
	{"rebase", func(g *pssa.Graph) int { return Rebase(g, windows) }},
	{"trim", func(g *pssa.Graph) int { return Trim(g, windows) }},
	{"reduce-strength", ReduceStrength},
	{"share-counters", ShareCounters},
	{"reassociate", func(g *pssa.Graph) int { return Reassociate(g, func(*pssa.Node) float64 { return 1 }) }},
	{"narrow", func(g *pssa.Graph) int { return Narrow(g, windows) }},
	{"expand-constants", ExpandConstants},
	{"narrow again", func(g *pssa.Graph) int { return Narrow(g, windows) }},
}

func TestPassesKeepWhatAGraphDoes(t *testing.T) {
	fired := map[string]int{}
	for seed := range *graphs {
		g, random := grow(t, seed), rand.New(rand.NewPCG(seed, 1))
		var inputs, wants [16][]uint64
		for i := range inputs {
			for _, arg := range g.Args {
				inputs[i] = append(inputs[i], edge(random, arg.Width))
			}
			wants[i] = interpret(g, inputs[i]...)
		}
		for _, p := range passes {
			if random.IntN(4) == 0 { // any may be disabled
				continue
			}
			fired[p.name] += p.run(g)
			if err := g.Check(); err != nil {
				t.Fatalf("seed %d, after %s: %v", seed, p.name, err)
			}
			for i, args := range inputs {
				if got := interpret(g, args...); !slices.Equal(got, wants[i]) {
					t.Fatalf("seed %d, after %s, on %#x: got %#x, want %#x\n%v\nbecame\n%v", seed, p.name, args, got, wants[i], grow(t, seed), g)
				}
			}
		}
	}
	for _, p := range passes {
		if fired[p.name] == 0 {
			t.Errorf("%s changed no graph", p.name)
		}
	}
}
