package pssa

import (
	"pegasus/hyperblock"
	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// branch is an edge of the function.
type branch struct{ source, target *ssa.Block }

// conditions returns for each edge that it is taken, given that a part that dominates them all runs.
// Leaving that part's own predicate out keeps multiplexers off the paths of earlier branches.
func (b *builder) conditions(edges []hyperblock.Edge, given *hyperblock.Part) []*Node {
	reached := map[*hyperblock.Part]*Node{given: b.g.Bool(true)}
	var reach func(*hyperblock.Part) *Node
	reach = func(part *hyperblock.Part) *Node {
		if reached[part] == nil {
			reached[part] = b.g.And(reach(part.Dominator), b.local[part])
		}
		return reached[part]
	}
	conditions := make([]*Node, len(edges))
	for i, edge := range edges {
		conditions[i] = b.g.And(reach(edge.From), b.taken[edge.From][branch{edge.Source, edge.Target}])
	}
	return conditions
}

// branches returns for each edge of a block that it is taken, given that the block runs.
func (b *builder) branches(block *ssa.Block, controls []*Node) map[branch]*Node {
	var conditions []*Node
	switch block.Exit {
	case ssa.Jump:
		conditions = []*Node{b.g.Bool(true)}
	case ssa.If:
		conditions = []*Node{controls[0], b.g.Not(controls[0])}
	case ssa.Switch:
		for _, value := range block.Cases {
			conditions = append(conditions, b.g.Pure(op.Eq, 1, controls[0], b.g.Const(controls[0].Width, value)))
		}
		conditions = append([]*Node{b.g.Not(b.anyOf(conditions))}, conditions...)
	default:
	}
	byTarget := map[*ssa.Block][]*Node{}
	for i, target := range block.Succs {
		byTarget[target] = append(byTarget[target], conditions[i])
	}
	taken := map[branch]*Node{}
	for _, target := range block.Succs {
		if taken[branch{block, target}] == nil {
			taken[branch{block, target}] = b.anyOf(byTarget[target])
		}
	}
	return taken
}

// exits returns for each exit of a loop that it was taken, as r sees it. Each is built to exclude
// those before it and the last takes what is left, so the algebra knows that exactly one holds.
func (b *builder) exits(r *Region, h *hyperblock.Hyperblock) map[branch]*Node {
	taken := map[branch]*Node{}
	none := b.g.Bool(true)
	for i, condition := range b.conditions(h.Exits, h.Parts[0]) {
		this := b.g.Bool(true)
		if i+1 < len(h.Exits) {
			this = b.g.Leave(condition, r)
		}
		taken[branch{h.Exits[i].Source, h.Exits[i].Target}] = b.g.And(none, this)
		none = b.g.And(none, b.g.Not(this))
	}
	return taken
}

// anyOf returns the disjunction of the conditions, as a balanced tree.
func (b *builder) anyOf(conditions []*Node) *Node {
	switch len(conditions) {
	case 0:
		return b.g.Bool(false)
	case 1:
		return conditions[0]
	}
	half := len(conditions) / 2
	return b.g.Or(b.anyOf(conditions[:half]), b.anyOf(conditions[half:]))
}
