package unroll

import (
	"slices"

	"pegasus/internal/op"
	"pegasus/pssa"
)

// reduction is an integer that a loop only accumulates. Each lane starts from the identity, and a tree
// joins the lanes' parts, so that the recurrence holds one operator however many lanes there are.
type reduction struct {
	mu, identity *pssa.Node
	term         *pssa.Node // an iteration's part, if the mu is the identity
	join         func(a, b *pssa.Node) *pssa.Node
	parts        []*pssa.Node
}

func (s *reduction) total() *pssa.Node {
	parts := s.parts
	for len(parts) > 1 {
		parts = append(parts[2:], s.join(parts[0], parts[1]))
	}
	return s.join(s.mu, parts[0])
}

func findReductions(g *pssa.Graph, r *pssa.Region, etas []*pssa.Node) []*reduction {
	var found []*reduction
	for _, mu := range r.Mus() {
		cone := coneOf(mu)
		escapes := slices.Contains(cone, r.Loop.Continue()) ||
			slices.ContainsFunc(r.Mus(), func(other *pssa.Node) bool { return other != mu && slices.Contains(cone, other.In[1]) }) ||
			slices.ContainsFunc(etas, func(eta *pssa.Node) bool { return eta.In[0] != mu.In[1] && slices.Contains(cone, eta.In[0]) })
		if escapes || !slices.Contains(cone[1:], mu.In[1]) || stepped(g, mu, 1) != nil {
			continue
		}
		if s := accumulation(g, cone); s != nil {
			found = append(found, s)
		} else if s := extremum(g, cone); s != nil {
			found = append(found, s)
		}
	}
	return found
}

// coneOf returns a mu, and then what an iteration computes from it.
func coneOf(mu *pssa.Node) []*pssa.Node {
	cone, holds := []*pssa.Node{mu}, map[*pssa.Node]bool{mu: true}
	for _, n := range mu.Region.Nodes {
		if n.Kind != pssa.Mu && slices.ContainsFunc(n.In, func(x *pssa.Node) bool { return holds[x] }) {
			cone, holds[n] = append(cone, n), true
		}
	}
	return cone
}

var identities = map[op.Op]uint64{op.Add: 0, op.Or: 0, op.Xor: 0, op.Mul: 1, op.And: ^uint64(0)}

// accumulation matches one associative operator, applied any number of times and under any conditions.
func accumulation(g *pssa.Graph, cone []*pssa.Node) *reduction {
	mu, family := cone[0], op.None
	for _, n := range cone[1:] {
		if n.Kind != pssa.Pure {
			return nil
		}
		holds := func(i int) bool { return slices.Contains(cone, n.In[i]) }
		if n.Op == op.Select && !holds(0) && holds(1) && holds(2) {
			continue
		}
		o := n.Op
		if o == op.Sub && holds(0) {
			o = op.Add
		}
		if _, ok := identities[o]; !ok || holds(0) == holds(1) || family != op.None && family != o {
			return nil
		}
		family = o
	}
	if family == op.None {
		return nil
	}
	for _, n := range cone[1:] {
		n.Flags = 0 // a part may wrap where the whole does not
	}
	return &reduction{mu: mu, identity: g.Const(mu.Width, identities[family]), term: mu.In[1],
		join: func(a, b *pssa.Node) *pssa.Node { return g.Binary(family, a, b) }}
}

// extremum matches a running minimum or maximum.
func extremum(g *pssa.Graph, cone []*pssa.Node) *reduction {
	mu, choice := cone[0], cone[0].In[1]
	if len(cone) != 3 || !choice.Is(op.Select) || choice.In[0] != cone[1] || !cone[1].Is(op.SLT) && !cone[1].Is(op.ULT) {
		return nil
	}
	less, low, high := cone[1].Op, cone[1].In[0], cone[1].In[1]
	greatest := choice.In[1] == high && choice.In[2] == low
	if !greatest && (choice.In[1] != low || choice.In[2] != high) {
		return nil
	}
	s := &reduction{mu: mu, term: low}
	if low == mu {
		s.term = high
	}
	var identity uint64
	if less == op.SLT {
		identity = 1 << (mu.Width - 1)
	}
	if !greatest {
		identity = ^identity
	}
	s.identity, s.join = g.Const(mu.Width, identity), func(a, b *pssa.Node) *pssa.Node {
		if greatest {
			return g.Select(g.Pure(less, 1, a, b), b, a)
		}
		return g.Select(g.Pure(less, 1, a, b), a, b)
	}
	return s
}
