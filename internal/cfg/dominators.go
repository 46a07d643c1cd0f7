package cfg

import (
	"slices"

	"pegasus/internal/ssa"
)

// Dominators is a function's dominator tree.
type Dominators struct {
	parent  []*ssa.Block // by block ID, like the others
	subtree []span
}

// span is a subtree as a range of preorder numbers. It is empty for an unreachable block.
type span struct{ first, size int }

func (s span) holds(t span) bool {
	return t.size > 0 && s.first <= t.first && t.first < s.first+s.size
}

// NewDominators finds the dominators of f, by the method of Lengauer and Tarjan.
func NewDominators(f *ssa.Func) *Dominators {
	n := f.NumBlocks()
	d := &Dominators{parent: make([]*ssa.Block, n), subtree: make([]span, n)}
	t := newSearchTree(f)
	for i, parent := range t.dominators() {
		if i > 0 {
			d.parent[t.blocks[i].ID] = t.blocks[parent]
		}
	}
	d.number(Order(f))
	return d
}

// number fills subtree. In order, a block follows its dominators.
func (d *Dominators) number(order []*ssa.Block) {
	for _, b := range slices.Backward(order) {
		d.subtree[b.ID].size++
		if p := d.parent[b.ID]; p != nil {
			d.subtree[p.ID].size += d.subtree[b.ID].size
		}
	}
	used := make([]int, len(d.parent))
	for _, b := range order {
		if p := d.parent[b.ID]; p != nil {
			d.subtree[b.ID].first = d.subtree[p.ID].first + 1 + used[p.ID]
			used[p.ID] += d.subtree[b.ID].size
		}
	}
}

// Parent returns the immediate dominator of b: nil for the entry and for an unreachable block.
func (d *Dominators) Parent(b *ssa.Block) *ssa.Block { return d.parent[b.ID] }

// Dominates reports whether b is reachable and every path to it passes a. A block dominates itself.
func (d *Dominators) Dominates(a, b *ssa.Block) bool { return d.subtree[a.ID].holds(d.subtree[b.ID]) }

// searchTree is a depth-first spanning tree. Its vertices are preorder numbers.
type searchTree struct {
	blocks []*ssa.Block
	vertex []int // by block ID; none if unreachable
	parent []int

	semi     []int
	ancestor []int // the forest of vertices already handled, with compressed paths
	best     []int // the vertex of least semi on the path to ancestor
	path     []int
}

const none = -1

func newSearchTree(f *ssa.Func) *searchTree {
	t := &searchTree{vertex: slices.Repeat([]int{none}, f.NumBlocks())}
	search(f, func(b, parent *ssa.Block) {
		v, p := len(t.blocks), none
		if parent != nil {
			p = t.vertex[parent.ID]
		}
		t.vertex[b.ID] = v
		t.blocks = append(t.blocks, b)
		t.parent = append(t.parent, p)
		t.semi = append(t.semi, v)
	}, func(*ssa.Block) {})
	t.best = slices.Clone(t.semi)
	t.ancestor = slices.Repeat([]int{none}, len(t.blocks))
	return t
}

// dominators returns each vertex's immediate dominator.
func (t *searchTree) dominators() []int {
	idom := make([]int, len(t.blocks))
	waiting := make([][]int, len(t.blocks)) // by semidominator
	for w := len(t.blocks) - 1; w > 0; w-- {
		for _, pred := range t.blocks[w].Preds {
			if v := t.vertex[pred.ID]; v != none {
				t.semi[w] = min(t.semi[w], t.semi[t.least(v)])
			}
		}
		waiting[t.semi[w]] = append(waiting[t.semi[w]], w)
		p := t.parent[w]
		t.ancestor[w] = p
		for _, v := range waiting[p] {
			idom[v] = p
			if u := t.least(v); t.semi[u] < t.semi[v] {
				idom[v] = u
			}
		}
		waiting[p] = nil
	}
	for w := 1; w < len(idom); w++ {
		if idom[w] != t.semi[w] {
			idom[w] = idom[idom[w]]
		}
	}
	return idom
}

// least returns the vertex of least semidominator on the path from v to just below its root in the forest.
func (t *searchTree) least(v int) int {
	t.path = t.path[:0]
	for u := v; t.ancestor[u] != none && t.ancestor[t.ancestor[u]] != none; u = t.ancestor[u] {
		t.path = append(t.path, u)
	}
	for _, u := range slices.Backward(t.path) {
		a := t.ancestor[u]
		if t.semi[t.best[a]] < t.semi[t.best[u]] {
			t.best[u] = t.best[a]
		}
		t.ancestor[u] = t.ancestor[a]
	}
	return t.best[v]
}
