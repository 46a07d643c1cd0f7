// Package tokens orders the effects of a graph: within an iteration by token edges, and across
// iterations by generators. It follows Budiu and Goldstein, "Optimizing Memory Accesses for
// Spatial Computation".
//
// An edge says that two effects may conflict and that none lies between them. Leaving the implied
// edges out is sound because an effect waits for its tokens even when its predicate is false.
package tokens

import (
	"slices"

	"pegasus/pssa"
)

// Serial chains the effects of each region in program order. It returns the number of edges.
func Serial(g *pssa.Graph) int {
	edges := 0
	for _, r := range g.Root.Regions() {
		var previous []*pssa.Node
		for _, n := range r.Effects() {
			n.After, edges = previous, edges+len(previous)
			previous = []*pssa.Node{n}
		}
	}
	return edges
}

// Build gives the graph the transitive reduction of its dependences, in place of any earlier
// edges. It returns the number of edges.
func Build(g *pssa.Graph) int {
	edges := 0
	conflicts := newConflicts(g)
	for _, r := range g.Root.Regions() {
		effects := r.Effects()
		before := make([]set, len(effects))
		for j, later := range effects {
			later.After, before[j] = nil, newSet(j+1)
			for i := before[j].lastMissing(j); i >= 0; i = before[j].lastMissing(i) {
				if conflicts.within(effects[i], later) {
					later.After = append(later.After, effects[i])
					before[j].union(before[i])
				}
			}
			before[j].add(j)
			slices.Reverse(later.After)
			edges += len(later.After)
		}
	}
	return edges
}
