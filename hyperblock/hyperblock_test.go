package hyperblock

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pegasus/internal/cfg"
	"pegasus/internal/ssa"
)

func function(blocks int, edges ...[2]int) *ssa.Func {
	f := &ssa.Func{}
	for range blocks {
		f.NewBlock()
	}
	for _, e := range edges {
		f.Blocks[e[0]].AddEdge(f.Blocks[e[1]])
	}
	return f
}

// outline gives each part's block, with "^" and its dominator's, and each loop in brackets.
func outline(h *Hyperblock) string {
	var words []string
	for _, part := range h.Parts {
		word := fmt.Sprint(part.Block.ID)
		if part.Inner != nil {
			word = "[" + outline(part.Inner) + "]"
		}
		if part.Dominator != nil {
			word += fmt.Sprint("^", part.Dominator.Block.ID)
		}
		words = append(words, word)
	}
	for _, e := range h.Back {
		words = append(words, fmt.Sprint("back:", e.Source.ID))
	}
	for _, e := range h.Exits {
		words = append(words, fmt.Sprintf("exit:%d>%d", e.Source.ID, e.Target.ID))
	}
	return strings.Join(words, " ")
}

func TestForm(t *testing.T) {
	type e = [2]int
	for name, c := range map[string]struct {
		f    *ssa.Func
		want string
	}{
		"diamond":      {function(4, e{0, 1}, e{0, 2}, e{1, 3}, e{2, 3}), "0 1^0 2^0 3^0"},
		"repeated":     {function(2, e{0, 1}, e{0, 1}), "0 1^0"},
		"endless loop": {function(2, e{0, 1}, e{1, 1}), "0 [1 back:1]^0"},
		"two latches":  {function(4, e{0, 1}, e{1, 2}, e{1, 1}, e{2, 1}, e{2, 3}), "0 [1 2^1 back:1 back:2 exit:2>3]^0 3^1"},
		"exit from two loops": {function(5, e{0, 1}, e{1, 2}, e{2, 2}, e{2, 3}, e{2, 4}, e{3, 1}),
			"0 [1 [2 back:2 exit:2>3 exit:2>4]^1 3^2 back:3 exit:2>4]^0 4^1"},
	} {
		if got := outline(Form(c.f)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

// randomReducible adds, to an acyclic graph, edges from blocks to their dominators.
func randomReducible(seed uint64) *ssa.Func {
	r := rand.New(rand.NewPCG(seed, 0))
	f := function(3 + r.IntN(12))
	for i, b := range f.Blocks[1:] {
		f.Blocks[max(0, i-r.IntN(2))].AddEdge(b)
		if r.IntN(3) == 0 {
			f.Blocks[r.IntN(i+1)].AddEdge(b)
		}
	}
	dom := cfg.NewDominators(f)
	for range len(f.Blocks) {
		if from, to := f.Blocks[r.IntN(len(f.Blocks))], f.Blocks[1+r.IntN(len(f.Blocks)-1)]; dom.Dominates(to, from) {
			from.AddEdge(to)
		}
	}
	return f
}

func holds(p *Part, b *ssa.Block) bool {
	if p.Inner == nil {
		return p.Block == b
	}
	return slices.ContainsFunc(p.Inner.Parts, func(inner *Part) bool { return holds(inner, b) })
}

// audit checks h and its loops, and counts each block and each edge at the place where it ends.
func audit(h *Hyperblock, dom *cfg.Dominators, blocks map[*ssa.Block]int, edges map[[2]*ssa.Block]int) error {
	for i, part := range h.Parts {
		arriving := part.In
		if i == 0 {
			arriving = slices.Concat(part.In, h.Back)
		} else if !holds(part.Dominator, dom.Parent(part.Block)) {
			return fmt.Errorf("block %d has the wrong dominator", part.Block.ID)
		}
		for _, e := range arriving {
			if from := slices.Index(h.Parts, e.From); from < 0 || i > 0 && from >= i || e.Target != part.Block || !holds(e.From, e.Source) {
				return fmt.Errorf("the edge from %d to %d is misplaced", e.Source.ID, e.Target.ID)
			}
			edges[[2]*ssa.Block{e.Source, e.Target}]++
		}
		if part.Inner == nil {
			blocks[part.Block]++
		} else if err := audit(part.Inner, dom, blocks, edges); err != nil {
			return err
		}
	}
	return nil
}

func TestEveryBlockAndEdgeHasOnePlace(t *testing.T) {
	for seed := range uint64(3000) {
		f := randomReducible(seed)
		h, blocks, edges := Form(f), map[*ssa.Block]int{}, map[[2]*ssa.Block]int{}
		if err := audit(h, cfg.NewDominators(f), blocks, edges); err != nil || len(h.Back)+len(h.Exits) > 0 {
			t.Fatalf("seed %d: %v in %s", seed, err, outline(h))
		}
		for _, b := range f.Blocks {
			if blocks[b] != 1 || slices.ContainsFunc(b.Succs, func(to *ssa.Block) bool { return edges[[2]*ssa.Block{b, to}] != 1 }) {
				t.Fatalf("seed %d: block %d, or an edge from it, does not appear once in %s", seed, b.ID, outline(h))
			}
		}
	}
}
