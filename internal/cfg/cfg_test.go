package cfg

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

func graph(blocks int, edges ...[2]int) *ssa.Func {
	f := &ssa.Func{Pos: source.Pos{File: "f.c", Line: 1}}
	for range blocks {
		f.NewBlock()
	}
	for _, e := range edges {
		f.Blocks[e[0]].AddEdge(f.Blocks[e[1]])
	}
	return f
}

func randomGraph(seed uint64) *ssa.Func {
	r := rand.New(rand.NewPCG(seed, 0))
	n := 2 + r.IntN(12)
	var edges [][2]int
	for range n + r.IntN(n+1) {
		edges = append(edges, [2]int{r.IntN(n), 1 + r.IntN(n-1)})
	}
	return graph(n, append(edges, [2]int{0, 1})...)
}

// reaches reports whether a path leads from one block to another without touching avoid.
func reaches(from, to, avoid *ssa.Block) bool {
	seen := map[*ssa.Block]bool{avoid: true}
	var visit func(*ssa.Block) bool
	visit = func(b *ssa.Block) bool {
		if seen[b] {
			return false
		}
		seen[b] = true
		return b == to || slices.ContainsFunc(b.Succs, visit)
	}
	return visit(from)
}

func TestDominatorsMatchTheDefinition(t *testing.T) {
	for seed := range uint64(2000) {
		f := randomGraph(seed)
		dom, order, entry := NewDominators(f), Order(f), f.Blocks[0]
		for _, a := range f.Blocks {
			for _, b := range f.Blocks {
				want := reaches(entry, b, nil) && !reaches(entry, b, a)
				if dom.Dominates(a, b) != want {
					t.Fatalf("seed %d: Dominates(%d, %d) is not %v", seed, a.ID, b.ID, want)
				}
				if want && slices.Index(order, a) > slices.Index(order, b) {
					t.Fatalf("seed %d: %d comes after %d, which it dominates", seed, a.ID, b.ID)
				}
			}
		}
	}
}

func TestLoopsMatchTheDefinition(t *testing.T) {
	for seed := range uint64(2000) {
		f := randomGraph(seed)
		dom := NewDominators(f)
		loops := NewLoops(f, dom)
		for _, h := range f.Blocks {
			latches := slices.DeleteFunc(slices.Clone(h.Preds), func(p *ssa.Block) bool { return !dom.Dominates(h, p) })
			l := loops.Of(h)
			if isHeader := l != nil && l.Header == h; isHeader != (len(latches) > 0) {
				t.Fatalf("seed %d: block %d has %d latches, but header is %v", seed, h.ID, len(latches), isHeader)
			}
			if len(latches) == 0 {
				continue
			}
			for _, b := range Order(f) {
				want := b == h || slices.ContainsFunc(latches, func(p *ssa.Block) bool { return reaches(b, p, h) })
				if l.Contains(b) != want || slices.Contains(l.Blocks, b) != want {
					t.Fatalf("seed %d: whether loop %d holds %d is not %v", seed, h.ID, b.ID, want)
				}
			}
			if p := l.Parent; loops.All[l.ID] != l || p != nil && (p.ID >= l.ID || p.Depth != l.Depth-1) {
				t.Fatalf("seed %d: loop %d is misplaced in the tree", seed, h.ID)
			}
		}
	}
}

func TestHint(t *testing.T) {
	promise := ssa.LoopHint{Pos: source.Pos{File: "f.c", Line: 7}, MustEnd: true, Independent: true, Unroll: 2}
	tests := map[string]struct {
		edges [][2]int
		want  ssa.LoopHint
	}{
		"one latch":             {[][2]int{{0, 1}, {1, 2}, {2, 1}}, promise},
		"a latch with no hint":  {[][2]int{{0, 1}, {1, 2}, {2, 1}, {1, 1}}, ssa.LoopHint{Pos: promise.Pos, Unroll: 2}},
		"an inner loop's latch": {[][2]int{{0, 1}, {1, 2}, {2, 1}, {2, 2}}, ssa.LoopHint{Pos: source.Pos{File: "f.c", Line: 1}}},
	}
	for name, test := range tests {
		f := graph(3, test.edges...)
		f.Blocks[2].Loop = &promise
		if got := NewLoops(f, NewDominators(f)).All[0].Hint(); got != test.want {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}
