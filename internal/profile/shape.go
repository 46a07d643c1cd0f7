package profile

import (
	"cmp"
	"slices"

	"pegasus/internal/alias"
	"pegasus/internal/circuit"
	"pegasus/internal/op"
	"pegasus/pssa"
)

// reach returns n and all that it is computed from, by the operands that next gives.
func reach(n *pssa.Node, next func(*pssa.Node) []*pssa.Node) []*pssa.Node {
	found, seen := []*pssa.Node{n}, map[*pssa.Node]bool{n: true}
	for i := 0; i < len(found); i++ {
		for _, x := range next(found[i]) {
			if !seen[x] {
				found, seen[x] = append(found, x), true
			}
		}
	}
	return found
}

// isPlain reports whether an access goes through a pointer that may reach any memory outside.
func isPlain(access *pssa.Node) bool { return access.Objects[0].Kind == alias.Outside }

// pointers returns the plain pointer arguments that an access's address is an offset from.
func pointers(access *pssa.Node) []*pssa.Node {
	if !isPlain(access) {
		return nil
	}
	bases := reach(access.Address(), func(n *pssa.Node) []*pssa.Node {
		switch {
		case n.Is(op.Select):
			return n.In[1:]
		case n.Is(op.Sub):
			return n.In[:1]
		case n.Kind == pssa.Mu, n.Kind == pssa.Eta, n.Is(op.Add), n.Is(op.Trunc), n.Is(op.ZExt):
			return n.In
		}
		return nil
	})
	const pointerWidth = 64
	return slices.DeleteFunc(bases, func(n *pssa.Node) bool { return n.Kind != pssa.Arg || n.Width != pointerWidth })
}

// plainPointers returns the pointers of all the accesses, in the order of the parameters.
func plainPointers(accesses []*pssa.Node) []*pssa.Node {
	var args []*pssa.Node
	for _, n := range accesses {
		args = append(args, pointers(n)...)
	}
	slices.SortFunc(args, func(x, y *pssa.Node) int { return cmp.Compare(x.Imm, y.Imm) })
	return slices.Compact(args)
}

// isIndirect reports whether x depends on what a loop's iterations load.
func isIndirect(x *pssa.Node, r *pssa.Region) bool {
	within := func(n *pssa.Node) []*pssa.Node {
		if !r.Encloses(n.Region) {
			return nil
		}
		return n.In
	}
	return slices.ContainsFunc(reach(x, within), func(n *pssa.Node) bool { return n.Kind == pssa.Load && r.Encloses(n.Region) })
}

// isCounted reports whether l is a loop whose end does not depend on what it loads.
func isCounted(l *circuit.Loop) bool {
	return l.Parent != nil && !isIndirect(l.Region.Loop.Continue(), l.Region)
}

// needsOrder reports whether c is more than a counter or a sum of integers, which lanes can share out.
func needsOrder(c *circuit.Recurrence) bool {
	for n := range c.Members {
		if n.Kind != pssa.Mu && !n.Is(op.Add) && !n.Is(op.Sub) && (n.Kind != pssa.Pure || n.Width > 1 && !n.Op.IsCast()) {
			return true
		}
	}
	return false
}
