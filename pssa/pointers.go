package pssa

import (
	"slices"

	"pegasus/internal/alias"
	"pegasus/internal/op"
)

// Reach returns n and all that it is computed from, by the operands that next gives.
func (n *Node) Reach(next func(*Node) []*Node) []*Node {
	found, seen := []*Node{n}, map[*Node]bool{n: true}
	for i := 0; i < len(found); i++ {
		for _, x := range next(found[i]) {
			if !seen[x] {
				found, seen[x] = append(found, x), true
			}
		}
	}
	return found
}

// IsPlain reports whether an access goes through a pointer that may reach any memory outside.
func (n *Node) IsPlain() bool { return n.Objects[0].Kind == alias.Outside }

// Pointers returns the plain pointer arguments that an access's address is an offset from.
func (n *Node) Pointers() []*Node {
	if !n.IsPlain() {
		return nil
	}
	bases := n.Address().Reach(func(n *Node) []*Node {
		switch {
		case n.Is(op.Select):
			return n.In[1:]
		case n.Is(op.Sub):
			return n.In[:1]
		case n.Kind == Mu, n.Kind == Eta, n.Is(op.Add), n.Is(op.Trunc), n.Is(op.ZExt):
			return n.In
		}
		return nil
	})
	const pointerWidth = 64
	return slices.DeleteFunc(bases, func(n *Node) bool { return n.Kind != Arg || n.Width != pointerWidth })
}
