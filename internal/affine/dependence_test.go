package affine_test

import (
	"math/rand/v2"
	"testing"

	"pegasus/internal/affine"
	"pegasus/internal/op"
	"pegasus/internal/ssa"
	"pegasus/pssa"
)

// point is one iteration of a nest of three loops: their counts from 0, the outermost first.
type point [3]int64

// level is a loop whose index takes trips values, or for a triangle one more for each earlier outer iteration.
type level struct {
	start, step, trips int64
	triangle           bool
}

// access is a store at size * (offset + the indices times their factors).
type access struct {
	size, offset int64
	factors      point
	wraps        bool  // the subscript is cut to 4 bits
	below        int64 // it runs when the innermost index is less
}

type nest struct {
	levels   [3]level
	accesses [2]access
	flags    ssa.Flags // of its arithmetic
}

func randomNest(rng *rand.Rand) nest {
	pick := func(choices ...int64) int64 { return choices[rng.IntN(len(choices))] }
	n := nest{flags: []ssa.Flags{0, ssa.NoSignedWrap}[rng.IntN(2)]}
	for d := range n.levels {
		n.levels[d] = level{pick(0, 0, 1, 5), pick(1, 1, 1, 2, -1), pick(2, 3, 4), d > 0 && rng.IntN(5) == 0}
	}
	for i := range n.accesses {
		a := access{pick(4, 4, 4, 4, 2), rng.Int64N(9), point{pick(0, 1, 8, 16), pick(0, 1, 4, -3), pick(0, 1, 1, 2, -1)},
			rng.IntN(8) == 0, pick(99, 99, 99, 2)}
		if i == 1 && rng.IntN(3) > 0 {
			a.factors = n.accesses[0].factors
		}
		n.accesses[i] = a
	}
	return n
}

// stores returns the nest's two accesses, in a graph.
func (n nest) stores(t *testing.T) (stores []*pssa.Node) {
	t.Helper()
	g, err := pssa.Parse("nest", "pssa 1\ngraph \"f\" at \"f.c\":1\n%0 = return\n")
	if err != nil {
		t.Fatal(err)
	}
	constant := func(c int64) *pssa.Node { return g.Const(32, uint64(c)) }
	apply := func(o op.Op, x, y *pssa.Node) *pssa.Node { return g.Flagged(o, n.flags, 32, x, y) }
	r := g.Root
	induction := func(start, step int64) *pssa.Node {
		mu := g.NewMu(r, constant(start), "")
		mu.In[1] = apply(op.Add, mu, constant(step))
		return mu
	}
	var indices []*pssa.Node
	var count *pssa.Node
	for _, l := range n.levels {
		limit := constant(l.trips)
		if l.triangle {
			limit = apply(op.Add, count, limit)
		}
		r = g.NewLoop(r, g.Bool(true), ssa.LoopHint{}).Body
		indices, count = append(indices, induction(l.start, l.step)), induction(0, 1)
		r.Loop.In[1] = g.Pure(op.SLT, 1, count.In[1], limit)
	}
	for _, a := range n.accesses {
		x := constant(a.offset)
		for d, factor := range a.factors {
			x = apply(op.Add, apply(op.Mul, indices[d], constant(factor)), x)
		}
		if a.wraps {
			x = g.Resize(g.Resize(x, 4), 32)
		}
		address := apply(op.Add, apply(op.Mul, x, constant(a.size)), constant(0x100000))
		stores = append(stores, g.Add(pssa.Node{Kind: pssa.Store, Region: r,
			In: []*pssa.Node{g.Pure(op.SLT, 1, indices[2], constant(a.below)), address, g.Const(uint8(8*a.size), 0)}}))
	}
	return stores
}

// points lists the iterations in order.
func (n nest) points() (all []point) {
	trips := func(d int, outer int64) int64 {
		if n.levels[d].triangle {
			return n.levels[d].trips + outer
		}
		return n.levels[d].trips
	}
	for i := range n.levels[0].trips {
		for j := range trips(1, i) {
			for k := range trips(2, j) {
				all = append(all, point{i, j, k})
			}
		}
	}
	return all
}

// bytes returns the range that an access touches at a point. It is empty if the access does not run.
func (n nest) bytes(a access, p point) (from, to int64) {
	subscript, index := a.offset, int64(0)
	for d, l := range n.levels {
		index = l.start + l.step*p[d]
		subscript += a.factors[d] * index
	}
	if a.wraps {
		subscript &= 15
	}
	if index >= a.below {
		return 0, 0
	}
	return a.size * subscript, a.size * (subscript + 1)
}

// distances returns the fewest innermost iterations from the first access to a meeting with the second,
// by the loop that carries it. The last is for a meeting within an iteration.
func (n nest) distances() [4]int64 {
	least, points := [4]int64{affine.Never, affine.Never, affine.Never, affine.Never}, n.points()
	for i, p := range points {
		from, to := n.bytes(n.accesses[0], p)
		for apart, q := range points[i:] {
			if otherFrom, otherTo := n.bytes(n.accesses[1], q); max(from, otherFrom) < min(to, otherTo) {
				carrier := 0
				for carrier < len(p) && p[carrier] == q[carrier] {
					carrier++
				}
				least[carrier] = min(least[carrier], int64(apart))
			}
		}
	}
	return least
}

// A distance that is too short costs cycles. One that is too long gives a wrong circuit.
func TestDistancesAgainstEnumeration(t *testing.T) {
	const nests, limit = 1000, 1000
	questions := [4]struct {
		name               string
		exactPercent       int
		exact, dependences int
	}{
		{name: "StreamDistance over two loops", exactPercent: 75},
		{name: "StreamDistance over one loop", exactPercent: 80},
		{name: "Distance", exactPercent: 85},
		{name: "MayMeet", exactPercent: 85},
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for range nests {
		n := randomNest(rng)
		stores, a := n.stores(t), affine.New()
		x, y, r := stores[0], stores[1], stores[0].Region
		got := [4]int64{a.StreamDistance(x, y, r, r.Parent().Parent(), limit), a.StreamDistance(x, y, r, r.Parent(), limit), a.Distance(x, y, r, limit), 0}
		if !a.MayMeet(x, y) {
			got[3] = affine.Never
		}
		for i, want := range n.distances() {
			q := &questions[i]
			if got[i] > want {
				t.Fatalf("%s is %d, but they meet at %d: %+v", q.name, got[i], want, n)
			} else if got[i] == want {
				q.exact++
			}
			if want != affine.Never {
				q.dependences++
			}
		}
	}
	for _, q := range questions {
		t.Logf("%s: %d of %d exact, %d with a dependence", q.name, q.exact, nests, q.dependences)
		if q.exact*100 < nests*q.exactPercent || q.dependences < nests/20 {
			t.Errorf("%s: want %d%% exact, and 5%% with a dependence", q.name, q.exactPercent)
		}
	}
}
