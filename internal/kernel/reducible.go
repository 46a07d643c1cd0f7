package kernel

import (
	"math/bits"
	"slices"

	"pegasus/internal/cfg"
	"pegasus/internal/ssa"
)

// makeReducible gives each cycle with several entries one header, which picks the entry by a variable.
// Nothing is copied. Whatever dominated one entry dominated all, so only the entries' phis need repair.
func (e *editor) makeReducible() {
	dom := cfg.NewDominators(e.f)
	if isReducible(e.f, dom) {
		return
	}
	e.reduceRegion(slices.Clone(e.f.Blocks), dom)
	e.buildSSA()
}

// isReducible reports whether every edge against the order of f.Blocks leads to a dominator.
func isReducible(f *ssa.Func, dom *cfg.Dominators) bool {
	passed := make([]bool, f.NumBlocks())
	for _, b := range f.Blocks {
		passed[b.ID] = true
		for _, s := range b.Succs {
			if passed[s.ID] && !dom.Dominates(s, b) {
				return false
			}
		}
	}
	return true
}

func (e *editor) reduceRegion(region []*ssa.Block, dom *cfg.Dominators) {
	for _, cycle := range components(region, func(b *ssa.Block) []*ssa.Block { return b.Succs }) {
		if entries := entriesOf(cycle); len(entries) > 1 {
			e.addDispatcher(entries, dom)
		} else {
			cycle = slices.DeleteFunc(cycle, func(b *ssa.Block) bool { return b == entries[0] })
		}
		e.reduceRegion(cycle, dom)
	}
}

func entriesOf(cycle []*ssa.Block) []*ssa.Block {
	inside := map[*ssa.Block]bool{}
	for _, b := range cycle {
		inside[b] = true
	}
	return slices.DeleteFunc(slices.Clone(cycle), func(b *ssa.Block) bool {
		return !slices.ContainsFunc(b.Preds, func(p *ssa.Block) bool { return !inside[p] })
	})
}

// dispatcher is the header of a cycle with several entries. Its registers stand in for the phis of the entries.
type dispatcher struct {
	*cursor
	slots     []slot
	registers []*ssa.Value // by slot: the get of its variable
}

// addDispatcher leads the edges to entries through one switch, but for the back edges of their own loops.
func (e *editor) addDispatcher(entries []*ssa.Block, dom *cfg.Dominators) {
	d := dispatcher{cursor: e.cursorAt(e.f.NewBlock(), entries[0].Pos)}
	which := e.newVariable(ssa.Type{Width: uint8(bits.Len(uint(len(entries) - 1)))}, "entry", d.pos)
	inputs := mapped(entries, d.assignRegisters)
	for i, entry := range entries {
		phis := entry.Phis()
		for j, p := range entry.Preds {
			if dom.Dominates(entry, p) {
				continue
			}
			way := e.cursorAt(e.f.NewBlock(), p.Pos)
			for _, r := range d.registers { // or else the old contents would seem to be live
				way.set(r.Imm, e.constant(r.Width, 0))
			}
			for k, phi := range phis {
				way.set(inputs[i][k].Imm, phi.Args[j])
			}
			way.set(which, e.constant(e.variables[which].Width, uint64(i)))
			way.jump(d.block)
			redirect(p, entry, way.block)
			if p.Loop != nil { // its promises were about only a part of the new loop
				way.block.Loop, p.Loop = &ssa.LoopHint{Pos: p.Loop.Pos}, nil
			}
		}
		keepPreds(entry, func(p *ssa.Block) bool { return dom.Dominates(entry, p) })
		for k, phi := range phis {
			phi.Args = append(phi.Args, inputs[i][k])
		}
	}
	d.choose(d.get(which), entries)
}

// assignRegisters returns a different register for each phi of entry.
// Addresses share one only with the same variable at other entries.
func (d *dispatcher) assignRegisters(entry *ssa.Block) []*ssa.Value {
	taken := map[int]bool{}
	return mapped(entry.Phis(), func(phi *ssa.Value) *ssa.Value {
		for i, s := range d.slots {
			if r := d.registers[i]; !taken[i] && s.Width == phi.Width && (!s.private || s.name == phi.Name && r.Pos == phi.Pos) {
				taken[i] = true
				return r
			}
		}
		r := d.get(d.newVariable(phi.Type, phi.Name, phi.Pos))
		r.Pos, taken[len(d.slots)] = phi.Pos, true
		d.slots, d.registers = append(d.slots, slot{phi.Type, phi.Name, mayBeAddress(phi)}), append(d.registers, r)
		return r
	})
}
