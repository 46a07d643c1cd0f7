package kernel

import (
	"slices"

	"pegasus/internal/cfg"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// Two kinds of value that exist only between a step and its call of buildSSA. Imm is the variable's index.
const (
	getVariable ssa.Kind = 0x80 + iota
	setVariable          // the new value
)

// variable is a register that may be set many times. It starts as 0.
type variable struct {
	ssa.Type
	name string
	pos  source.Pos
}

func (e *editor) newVariable(t ssa.Type, name string, pos source.Pos) uint64 {
	e.variables = append(e.variables, variable{t, name, pos})
	return uint64(len(e.variables) - 1)
}

func (c *cursor) get(x uint64) *ssa.Value {
	return c.emit(ssa.Value{Type: c.variables[x].Type, Kind: getVariable, Imm: x})
}

func (c *cursor) set(x uint64, v *ssa.Value) {
	c.emit(ssa.Value{Kind: setVariable, Imm: x, Args: []*ssa.Value{v}})
}

// placed is a value and a block: what a variable holds at the block's end, or a get or phi at its start.
type placed struct {
	block *ssa.Block
	value *ssa.Value
}

// buildSSA replaces every get and set by values and phis.
//
// Phis may stand on the iterated dominance frontier of a variable's sets (Cytron et al.), but one is made
// only when a get needs it, so a variable costs no more than the blocks in which it is live.
func (e *editor) buildSSA() {
	e.prune()
	n := e.f.NumBlocks()
	r := renamer{editor: e, dom: cfg.NewDominators(e.f), state: make([]blockState, n), phis: make([][]*ssa.Value, n)}
	r.findFrontiers()
	sets, gets := e.renameWithinBlocks()
	for x := range e.variables {
		if len(gets[x]) > 0 {
			r.rename(&e.variables[x], sets[x], gets[x])
		}
	}
	for _, b := range e.f.Blocks {
		b.Values = append(r.phis[b.ID], b.Values...)
	}
	e.variables = nil
	e.resolve()
}

// renameWithinBlocks answers each get that follows a set in its block, and drops the sets.
// For each variable it returns the last set of each block, and the gets that are left.
func (e *editor) renameWithinBlocks() (sets, gets [][]placed) {
	sets, gets = make([][]placed, len(e.variables)), make([][]placed, len(e.variables))
	for _, b := range e.f.Blocks {
		for _, v := range b.Values {
			if v.Kind != getVariable && v.Kind != setVariable {
				continue
			}
			x, last := v.Imm, len(sets[v.Imm])-1
			switch setHere := last >= 0 && sets[x][last].block == b; {
			case v.Kind == getVariable && setHere:
				e.replace(v, sets[x][last].value)
			case v.Kind == getVariable:
				gets[x] = append(gets[x], placed{b, v})
			case setHere:
				sets[x][last].value = v.Args[0]
			default:
				sets[x] = append(sets[x], placed{b, v.Args[0]})
			}
		}
		b.Values = slices.DeleteFunc(b.Values, func(v *ssa.Value) bool { return v.Kind == setVariable })
	}
	return sets, gets
}

// renamer connects gets to sets in other blocks, one variable at a time.
type renamer struct {
	*editor
	dom       *cfg.Dominators
	frontiers [][]*ssa.Block // by block ID, like the next two
	phis      [][]*ssa.Value
	state     []blockState
	variable  *variable
	open      []placed // phis with no operands yet
}

// blockState is what is known about one variable in one block.
type blockState struct {
	variable   *variable
	start, end *ssa.Value // end is nil unless the block sets it
	joins      bool       // different sets meet here
}

func (r *renamer) at(b *ssa.Block) *blockState {
	s := &r.state[b.ID]
	if s.variable != r.variable {
		*s = blockState{variable: r.variable}
	}
	return s
}

func (r *renamer) findFrontiers() {
	r.frontiers = make([][]*ssa.Block, r.f.NumBlocks())
	for _, join := range r.f.Blocks {
		for _, b := range join.Preds {
			for ; b != r.dom.Parent(join); b = r.dom.Parent(b) {
				known := r.frontiers[b.ID]
				if len(known) > 0 && known[len(known)-1] == join {
					break
				}
				r.frontiers[b.ID] = append(known, join)
			}
		}
	}
}

func (r *renamer) rename(x *variable, sets, gets []placed) {
	r.variable = x
	r.markJoins(sets)
	for _, get := range gets {
		r.replace(get.value, r.atStart(get.block))
	}
	for len(r.open) > 0 {
		phi := r.open[len(r.open)-1]
		r.open = r.open[:len(r.open)-1]
		phi.value.Args = mapped(phi.block.Preds, r.atEnd)
	}
}

func (r *renamer) markJoins(sets []placed) {
	var work []*ssa.Block
	for _, set := range sets {
		r.at(set.block).end = set.value
		work = append(work, set.block)
	}
	for i := 0; i < len(work); i++ {
		for _, b := range r.frontiers[work[i].ID] {
			if s := r.at(b); !s.joins {
				s.joins = true
				work = append(work, b)
			}
		}
	}
}

func (r *renamer) atEnd(b *ssa.Block) *ssa.Value {
	if v := r.at(b).end; v != nil {
		return v
	}
	return r.atStart(b)
}

// atStart climbs the dominator tree to the nearest set or join, and remembers the answer on the way.
func (r *renamer) atStart(b *ssa.Block) *ssa.Value {
	top := b
	for r.at(top).start == nil {
		switch parent := r.dom.Parent(top); {
		case r.at(top).joins:
			r.at(top).start = r.newPhi(top)
		case parent == nil:
			r.at(top).start = r.constant(r.variable.Width, 0)
		case r.at(parent).end != nil:
			r.at(top).start = r.at(parent).end
		default:
			top = parent
		}
	}
	for ; b != top; b = r.dom.Parent(b) {
		r.at(b).start = r.at(top).start
	}
	return r.at(top).start
}

func (r *renamer) newPhi(b *ssa.Block) *ssa.Value {
	phi := r.f.NewValue(ssa.Value{Type: r.variable.Type, Kind: ssa.Phi, Name: r.variable.name, Pos: r.variable.pos})
	if !phi.Pos.Known() {
		phi.Pos = b.Pos
	}
	r.phis[b.ID] = append(r.phis[b.ID], phi)
	r.open = append(r.open, placed{b, phi})
	return phi
}
