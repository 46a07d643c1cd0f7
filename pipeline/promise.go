package pipeline

import (
	"slices"

	"pegasus/internal/alias"
	"pegasus/internal/ssa"
	"pegasus/pssa"
)

// NotePromises flags the accesses that a pragma's promise of independence covers, and returns their number.
// It must see the graph as built, since the promise says nothing of accesses that passes add.
func NotePromises(g *pssa.Graph) int {
	private := func(o *alias.Object) bool { return o.Storage != nil && o.Storage.Private }
	count := 0
	for _, r := range g.Root.Regions()[1:] {
		if !r.Hint.Independent {
			continue
		}
		for _, n := range r.Loop.Accesses() {
			if !n.Has(ssa.Volatile|ssa.Promised) && !slices.ContainsFunc(n.Objects, private) {
				n.Flags |= ssa.Promised
				count++
			}
		}
	}
	return count
}

// promised reports whether a pragma says that two accesses never meet in different iterations of one entry of r.
func promised(a, b *pssa.Node, r *pssa.Region) bool {
	return r.Hint.Independent && a.Has(ssa.Promised) && b.Has(ssa.Promised)
}
