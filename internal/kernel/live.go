package kernel

import (
	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// slot is a place that holds one value during a call. Values that no site keeps together may use the same.
type slot struct {
	ssa.Type
	name    string
	private bool // it is for one value
}

// kept is a value that is live across a site.
type kept struct {
	variable uint64 // its uses read this
	slot     int
}

// keepLiveValues finds what is live across each site, but for the values that survive a call by themselves.
// It passes those values through variables, and returns the slots that they need.
func (l *linker) keepLiveValues(survives func(v *ssa.Value, home *ssa.Block) bool) (slots []slot) {
	home := make([]*ssa.Block, l.f.NumValues())
	for _, b := range l.f.Blocks {
		for _, v := range b.Values {
			if v.Width > 0 && !survives(v, b) {
				home[v.ID] = b
			}
		}
	}
	values, across := l.liveAcross(home)
	for id := range home {
		if across[id] == nil {
			home[id] = nil
		}
	}
	carriers := l.demoteDistantUses(home)
	for _, v := range values {
		sites := across[v.ID]
		i := freeSlot(slots, v, sites)
		if i == len(slots) {
			slots = append(slots, slot{v.Type, v.Name, mayBeAddress(v)})
		}
		for _, s := range sites {
			s.kept = append(s.kept, kept{carriers[v], i})
		}
	}
	return slots
}

// freeSlot returns the first slot that suits v at all the sites, or len(slots).
// Addresses keep apart, since alias analysis would confuse all that meet in a slot.
func freeSlot(slots []slot, v *ssa.Value, sites []*site) int {
	if mayBeAddress(v) {
		return len(slots)
	}
	busy := make([]bool, len(slots))
	for _, s := range sites {
		for _, k := range s.kept {
			busy[k.slot] = true
		}
	}
	for i, s := range slots {
		if !busy[i] && !s.private && s.Width == v.Width {
			return i
		}
	}
	return len(slots)
}

// mayBeAddress is a guess. A wrong one costs a slot or some precision.
func mayBeAddress(v *ssa.Value) bool {
	switch {
	case v.Width != 64:
		return false
	case v.Kind == ssa.Pure:
		return v.Has(ssa.Offset) || v.Op == op.Select
	}
	return v.Kind != ssa.Load || v.Class == ssa.Pointer
}

// liveAcross returns those values with a home that are live across a site, and by ID those sites.
// It walks back from each use to the home.
func (l *linker) liveAcross(home []*ssa.Block) (values []*ssa.Value, across [][]*site) {
	siteAt := make([]*site, l.f.NumBlocks())
	for _, s := range l.sites {
		siteAt[s.in.ID] = s
	}
	uses := l.usingBlocks(home)
	across = make([][]*site, len(home))
	visited := make([]*ssa.Value, l.f.NumBlocks())
	for _, b := range l.f.Blocks {
		for _, v := range b.Values {
			for work := uses[v.ID]; len(work) > 0; {
				at := work[len(work)-1]
				if work = work[:len(work)-1]; at == b || visited[at.ID] == v {
					continue
				}
				visited[at.ID], work = v, append(work, at.Preds...)
				if s := siteAt[at.ID]; s != nil {
					across[v.ID] = append(across[v.ID], s)
				}
			}
			if across[v.ID] != nil {
				values = append(values, v)
			}
		}
	}
	return values, across
}

// usingBlocks returns, by ID, the blocks that use each value with a home. A phi uses its operand in the predecessor.
func (e *editor) usingBlocks(home []*ssa.Block) [][]*ssa.Block {
	uses := make([][]*ssa.Block, len(home))
	note := func(v *ssa.Value, b *ssa.Block) {
		if home[v.ID] != nil {
			uses[v.ID] = append(uses[v.ID], b)
		}
	}
	for _, b := range e.f.Blocks {
		phis := b.Phis()
		for _, phi := range phis {
			for i, arg := range phi.Args {
				note(arg, b.Preds[i])
			}
		}
		for _, v := range b.Values[len(phis):] {
			for _, arg := range v.Args {
				note(arg, b)
			}
		}
		for _, v := range b.Controls {
			note(v, b)
		}
	}
	return uses
}
