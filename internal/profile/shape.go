package profile

import (
	"cmp"
	"slices"

	"pegasus/internal/circuit"
	"pegasus/internal/op"
	"pegasus/pssa"
)

// plainPointers returns the pointers of all the accesses, in the order of the parameters.
func plainPointers(accesses []*pssa.Node) []*pssa.Node {
	var args []*pssa.Node
	for _, n := range accesses {
		args = append(args, n.Pointers()...)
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
	return slices.ContainsFunc(x.Reach(within), func(n *pssa.Node) bool { return n.Kind == pssa.Load && r.Encloses(n.Region) })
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

// isFloatSum reports whether c does nothing but add floats to a variable.
func isFloatSum(c *circuit.Recurrence) bool {
	return !slices.ContainsFunc(c.Path, func(n *pssa.Node) bool { return n.Kind != pssa.Mu && !n.Is(op.FAdd) && !n.Is(op.FSub) })
}
