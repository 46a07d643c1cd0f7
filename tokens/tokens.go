// Package tokens orders the effects of a graph: within an iteration by token edges, and across
// iterations by generators. It follows Budiu and Goldstein, "Optimizing Memory Accesses for
// Spatial Computation".
//
// An edge says that two effects may conflict and that none lies between them. Leaving the implied
// edges out is sound because an effect waits for its tokens even when its predicate is false.
package tokens

import (
	"slices"

	"pegasus/internal/affine"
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
func Build(g *pssa.Graph) int { return Rebuild(g, affine.New()) }

// Rebuild is Build for a caller that has an analysis of the graph.
func Rebuild(g *pssa.Graph, addresses *affine.Analysis) int {
	edges := 0
	conflicts := newConflicts(g, addresses)
	for _, r := range g.Root.Regions() {
		b := builder{conflicts: conflicts, effects: r.Effects(), users: newUsers(conflicts), hub: -1}
		for j, later := range b.effects {
			later.After = nil
			for _, i := range slices.Backward(b.sources(j)) {
				later.After = append(later.After, b.effects[i])
			}
			edges += len(later.After)
		}
	}
	return edges
}

const (
	// mostApart bounds the accesses to its objects that an effect is compared with and found apart from.
	// One that exceeds it becomes a barrier to them all, so time and edges grow in step with the accesses.
	// They share a port in any case, so this costs about a cycle.
	mostApart = 96
	// mostSources is the number of tokens past which an effect looks for a hub.
	mostSources = 8
)

// builder orders the effects of one region. It knows each by its place in the list.
type builder struct {
	*conflicts
	effects  []*pssa.Node
	users    *users
	before   []set // itself, and those that its tokens put before it
	barriers []bool
	hub      int // the last access that takes many tokens
}

// sources returns the effects whose tokens the one at j takes, the last first.
func (b *builder) sources(j int) []int {
	later := b.effects[j]
	sources, apart := b.nearest(j, func(i int) bool { return b.barriers[i] || b.within(b.effects[i], later) })
	barrier := apart > mostApart
	if barrier {
		sources, _ = b.nearest(j, func(int) bool { return true })
	}
	if len(sources) > mostSources {
		sources = b.share(j, sources)
	}
	before := newSet(j + 1)
	before.add(j)
	for _, i := range sources {
		before.union(b.before[i])
	}
	b.before, b.barriers = append(b.before, before), append(b.barriers, barrier)
	b.users.add(j, later, barrier)
	return sources
}

// nearest returns the conflicting effects that no other puts before the one at j, and how many it found apart.
func (b *builder) nearest(j int, conflicts func(i int) bool) (sources []int, apart int) {
	settled := b.users.strangers(b.effects[j], j)
	for i := settled.lastMissing(j); i >= 0 && apart <= mostApart; i = settled.lastMissing(i) {
		if conflicts(i) {
			sources = append(sources, i)
			settled.union(b.before[i])
		} else {
			apart++
		}
	}
	return sources, apart
}

// share lets one token stand for most of the sources, if an earlier access takes them too. Otherwise
// n loads after n stores would need n*n edges.
func (b *builder) share(j int, sources []int) []int {
	if hub := b.hub; hub >= 0 && !slices.ContainsFunc(sources, func(i int) bool { return b.before[i].has(hub) }) {
		if rest := slices.DeleteFunc(slices.Clone(sources), b.before[hub].has); len(rest) < len(sources)/2 {
			return append(rest, hub)
		}
	}
	if b.effects[j].IsAccess() {
		b.hub = j
	}
	return sources
}
