package pssa

import (
	"slices"
	"strings"
	"testing"

	"pegasus/internal/op"
)

// moveBefore relists n, in next's region.
func moveBefore(n, next *Node) {
	n.Region.Nodes = slices.DeleteFunc(n.Region.Nodes, func(other *Node) bool { return other == n })
	n.Region = next.Region
	InsertBefore(n, next)
}

func TestCheckNamesEachBrokenRule(t *testing.T) {
	type nodes = map[int]*Node
	cases := []struct {
		node, rule string
		damage     func(*Graph, nodes)
	}{
		{"the graph", "ends", func(_ *Graph, n nodes) { moveBefore(n[30], n[17]) }},
		{"the graph", "ends", func(g *Graph, _ nodes) { slices.Reverse(g.Args) }},
		{"%5", "listing", func(_ *Graph, n nodes) { InsertBefore(n[5], n[7]) }},
		{"%5", "listing", func(_ *Graph, n nodes) { n[5].Region = n[8].Body }},
		{"%5", "listing", func(g *Graph, n nodes) { g.Replace(n[5], n[4]) }},
		{"%16", "listing", func(_ *Graph, n nodes) { n[16].Body.Depth = 1 }},
		{"%14", "shape", func(_ *Graph, n nodes) { n[14].In = n[14].In[:1] }},
		{"%14", "shape", func(g *Graph, n nodes) { n[14].In[1] = g.Const(32, 7) }},
		{"%14", "shape", func(_ *Graph, n nodes) { n[14].Op = op.None }},
		{"%14", "width", func(_ *Graph, n nodes) { n[14].In[1] = n[1] }},
		{"%6", "width", func(_ *Graph, n nodes) { n[6].Op = op.ZExt }},
		{"%7", "width", func(_ *Graph, n nodes) { n[7].Width = 24 }},
		{"%3", "width", func(_ *Graph, n nodes) { n[3].Imm = 2 }},
		{"%30", "width", func(_ *Graph, n nodes) { n[30].In[0] = n[8] }},
		{"%30", "scope", func(_ *Graph, n nodes) { n[30].In[0] = n[11] }},
		{"%9", "scope", func(_ *Graph, n nodes) { n[9].In[0] = n[14] }},
		{"%17", "scope", func(_ *Graph, n nodes) { n[17].In[0] = n[7] }},
		{"%15", "order", func(_ *Graph, n nodes) { moveBefore(n[15], n[14]) }},
		{"%9", "order", func(_ *Graph, n nodes) { moveBefore(n[10], n[9]) }},
		{"%17", "order", func(_ *Graph, n nodes) { moveBefore(n[17], n[8]) }},
		{"%11", "order", func(_ *Graph, n nodes) { n[11].After = []*Node{n[13]} }},
		{"%15", "home", func(_ *Graph, n nodes) { n[15].In[0] = n[5] }},
		{"%11", "tokens", func(_ *Graph, n nodes) { n[11].After = []*Node{n[7]} }},
		{"%11", "tokens", func(_ *Graph, n nodes) { n[11].After = []*Node{n[9]} }},
		{"%11", "tokens", func(_ *Graph, n nodes) { n[11].After = []*Node{n[10], n[10]} }},
		{"%14", "tokens", func(_ *Graph, n nodes) { n[14].After = []*Node{n[11]} }},
		{"%10", "tokens", func(_ *Graph, n nodes) { n[10].Imm = 0 }},
		{"%10", "tokens", func(_ *Graph, n nodes) { n[10].After = nil }},
		{"%12", "tokens", func(_ *Graph, n nodes) { n[12].In[3] = n[14] }},
		{"%11", "objects", func(_ *Graph, n nodes) { n[11].Objects = nil }},
		{"%13", "objects", func(_ *Graph, n nodes) { slices.Reverse(n[13].Objects) }},
	}
	broken := map[string]bool{}
	for i, c := range cases {
		g := mustParse(t, everyKind)
		c.damage(g, byID(g))
		err := g.Check()
		if err == nil || !strings.HasPrefix(err.Error(), c.node+" ") || !strings.Contains(err.Error(), "'"+c.rule+"'") {
			t.Errorf("case %d: got %v, want %s to break %s", i, err, c.node, c.rule)
		}
		broken[c.rule] = true
	}
	for _, invariant := range invariants {
		if !broken[invariant.name] {
			t.Errorf("no case breaks %s", invariant.name)
		}
	}
}
