package pssa

import (
	"slices"

	"pegasus/internal/ssa"
)

// sorter finds the live nodes, and lists them in their regions in a topological order that keeps
// the effects as near their old order as it can.
type sorter struct {
	g            *Graph
	live, placed []bool
	old          map[*Region][]*Node
	mus, leaving map[*Region][]*Node
}

func (g *Graph) sort() {
	s := sorter{g: g, live: make([]bool, g.nodes), placed: make([]bool, g.nodes),
		old: map[*Region][]*Node{}, mus: map[*Region][]*Node{}, leaving: map[*Region][]*Node{}}
	s.markEffects(g.Root)
	s.mark(g.Return)
	s.placeEffects(g.Root)
	s.place(g.Return)
}

func (s *sorter) markEffects(r *Region) {
	s.old[r], r.Nodes = r.Effects(), nil
	for _, n := range s.old[r] {
		never := n.Pred().Current().IsConst(0)
		if s.g.pipelined || !never && (n.Kind == Store || n.Has(ssa.Volatile) || n.Kind == Loop && !n.Body.Hint.MustEnd) {
			s.mark(n)
		}
		if n.Kind == Loop && (!never || s.g.pipelined) {
			s.markEffects(n.Body)
		}
	}
}

func (s *sorter) mark(n *Node) {
	if s.live[n.ID] {
		return
	}
	s.live[n.ID] = true
	if n.Region.Loop != nil {
		s.mark(n.Region.Loop)
	}
	for i, in := range n.In {
		n.In[i] = in.Current()
		s.mark(n.In[i])
	}
	for _, token := range n.After {
		if !token.IsEffect() {
			s.mark(token)
		}
	}
	switch n.Kind {
	case Mu:
		s.mus[n.Region] = append(s.mus[n.Region], n)
	case Eta:
		s.leaving[n.In[0].Region] = append(s.leaving[n.In[0].Region], n.In[0])
	default:
	}
}

func (s *sorter) placeEffects(r *Region) {
	for _, n := range s.old[r] {
		if s.live[n.ID] {
			s.place(n)
		}
	}
}

func (s *sorter) place(n *Node) {
	if s.placed[n.ID] {
		return
	}
	s.placed[n.ID] = true
	if n.IsEffect() {
		n.After = s.liveTokens(n.After)
		for _, token := range n.After {
			s.place(token)
		}
	}
	switch n.Kind {
	case Loop:
		s.place(n.Pred())
		s.placeBody(n.Body)
	case Mu:
		s.place(n.In[0])
	case Eta:
		if inner := n.In[0].Region; !inner.Encloses(n.Region) {
			s.place(inner.Loop)
		}
		s.place(n.In[0])
	default:
		for _, in := range n.In {
			s.place(in)
		}
	}
	n.Region.Nodes = append(n.Region.Nodes, n)
}

func (s *sorter) placeBody(r *Region) {
	mus := s.mus[r]
	slices.SortFunc(mus, func(a, b *Node) int { return a.ID - b.ID })
	for _, mu := range mus {
		s.place(mu)
	}
	s.placeEffects(r)
	s.place(r.Loop.Continue())
	for _, mu := range mus {
		s.place(mu.In[1])
	}
	for _, n := range s.leaving[r] {
		s.place(n)
	}
}

// liveTokens replaces each dead effect by those that it waited for, which keeps the order of the rest.
func (s *sorter) liveTokens(tokens []*Node) []*Node {
	if !slices.ContainsFunc(tokens, func(n *Node) bool { return !s.live[n.ID] }) {
		return tokens
	}
	var live []*Node
	for _, token := range tokens {
		if s.live[token.ID] {
			live = append(live, token)
			continue
		}
		token.After = s.liveTokens(token.After)
		live = append(live, token.After...)
	}
	slices.SortFunc(live, func(a, b *Node) int { return a.ID - b.ID })
	return slices.Compact(live)
}
