package pssa

import (
	"slices"

	"pegasus/internal/op"
)

// Simplify carries out replacements, folds constants, merges equal values, moves invariants out of
// loops, removes what is dead and puts each region back in order. It reports whether nodes were folded.
//
// Each round that calls for another has removed a mu or an effect.
func (g *Graph) Simplify() bool {
	changed := false
	g.ordered = true
	for {
		g.sort()
		g.forget()
		s := simplifier{g: g}
		s.region(g.Root)
		changed = changed || s.changed
		if !s.again {
			g.sort()
			g.ordered = false
			return changed
		}
	}
}

type simplifier struct {
	g              *Graph
	changed, again bool
}

func (s *simplifier) region(r *Region) {
	for _, n := range r.Nodes {
		for i, in := range n.In {
			n.In[i] = in.Current()
		}
		s.g.At(n.Pos)
		switch n.Kind {
		case Const:
			s.replace(n, s.g.intern(*n, n))
		case Pure:
			s.replace(n, s.g.pure(*n, n))
		case Eta:
			s.replace(n, s.eta(n))
		case Load:
			if n.Pred().IsConst(0) && !s.g.pipelined {
				s.replace(n, s.g.Const(n.Width, 0))
			}
		case Loop:
			s.loop(n)
		default:
		}
	}
}

func (s *simplifier) replace(old, replacement *Node) {
	if replacement != old {
		s.g.Replace(old, replacement)
		s.changed = true
	}
}

func (s *simplifier) eta(n *Node) *Node {
	x := n.In[0]
	switch {
	case x.Region.Encloses(n.Region):
		return x
	case x.Region.Loop.Pred().IsConst(0):
		return s.g.Const(n.Width, 0)
	}
	return s.g.intern(*n, n)
}

// loop simplifies a loop's body, and then the mus that never change or that repeat another.
func (s *simplifier) loop(loop *Node) {
	s.region(loop.Body)
	once := loop.Continue().Current().IsConst(0)
	seen := map[[2]*Node]*Node{}
	for _, mu := range loop.Body.Nodes {
		if mu.Kind != Mu {
			break
		}
		entry, next := mu.In[0].Current(), mu.In[1].Current()
		switch twin := seen[[2]*Node{entry, next}]; {
		case once || unchanged(mu, next):
			s.replace(mu, entry)
			s.again = true
		case twin != nil:
			s.replace(mu, twin)
			s.again = true
		default:
			seen[[2]*Node{entry, next}] = mu
		}
	}
	if once {
		loop.Body.Hint.MustEnd = true
	}
}

// unchanged reports whether next is a mu's own value, its value on entry, or a choice between those.
func unchanged(mu, next *Node) bool {
	same := func(x *Node) bool { return x.Current() == mu || x.Current() == mu.In[0].Current() }
	return same(next) || next.Is(op.Select) && same(next.In[1]) && same(next.In[2])
}

// InsertBefore lists a new effect just before an effect of the same region.
func InsertBefore(effect, next *Node) {
	r := next.Region
	r.Nodes = slices.Insert(r.Nodes, slices.Index(r.Nodes, next), effect)
}

// InsertAfter lists a new effect just after an effect of the same region.
func InsertAfter(effect, previous *Node) {
	r := previous.Region
	r.Nodes = slices.Insert(r.Nodes, slices.Index(r.Nodes, previous)+1, effect)
}
