package kernel

import (
	"slices"

	"pegasus/internal/ssa"
)

// isolate makes blocks safe to copy and to connect anew: their values reach other blocks only through
// variables, and neither they nor their successors have phis. buildSSA ends that state.
func (e *editor) isolate(blocks []*ssa.Block) {
	for _, b := range blocks {
		e.demotePhis(b)
		for _, s := range b.Succs {
			e.demotePhis(s)
		}
	}
	home := make([]*ssa.Block, e.f.NumValues())
	for _, b := range blocks {
		for _, v := range b.Values {
			home[v.ID] = b
		}
	}
	e.demoteDistantUses(home)
}

// demotePhis turns each phi of b into a get of a variable that the predecessors set.
func (e *editor) demotePhis(b *ssa.Block) {
	for _, phi := range b.Phis() {
		x := e.newVariable(phi.Type, phi.Name, phi.Pos)
		for i, p := range b.Preds {
			(&cursor{editor: e, block: p}).set(x, phi.Args[i])
		}
		phi.Kind, phi.Imm, phi.Args = getVariable, x, nil
	}
}

// demoteDistantUses passes each value that has a home, by ID, to its uses in other blocks through a variable.
// It returns those variables.
func (e *editor) demoteDistantUses(home []*ssa.Block) map[*ssa.Value]uint64 {
	carriers := map[*ssa.Value]uint64{}
	var carried []*ssa.Value
	fetch := func(b *ssa.Block, v *ssa.Value) *ssa.Value {
		if v.ID >= len(home) || home[v.ID] == nil || home[v.ID] == b {
			return v
		}
		if _, ok := carriers[v]; !ok {
			carriers[v] = e.newVariable(v.Type, v.Name, v.Pos)
			carried = append(carried, v)
		}
		return (&cursor{editor: e, block: b}).get(carriers[v])
	}
	e.rewrite(func(c *cursor, v *ssa.Value) bool {
		if v.Kind != ssa.Phi {
			for i, arg := range v.Args {
				v.Args[i] = fetch(c.block, arg)
			}
		}
		return false
	})
	for _, b := range e.f.Blocks {
		for i, v := range b.Controls {
			b.Controls[i] = fetch(b, v)
		}
		for _, phi := range b.Phis() {
			for i, arg := range phi.Args {
				phi.Args[i] = fetch(b.Preds[i], arg)
			}
		}
	}
	for _, v := range carried {
		(&cursor{editor: e, block: home[v.ID]}).set(carriers[v], v)
	}
	return carriers
}

// copyValues returns a new block with the code of the isolated block b, and its exit but for the edges.
func (e *editor) copyValues(b *ssa.Block) *ssa.Block {
	twin := e.f.NewBlock()
	copies := map[*ssa.Value]*ssa.Value{}
	value := func(v *ssa.Value) *ssa.Value {
		if c := copies[v]; c != nil {
			return c
		}
		return v
	}
	for _, v := range b.Values {
		copies[v] = e.f.Append(twin, *v)
		copies[v].Args = mapped(v.Args, value)
	}
	twin.Exit, twin.Controls, twin.Cases, twin.Pos = b.Exit, mapped(b.Controls, value), slices.Clone(b.Cases), b.Pos
	return twin
}
