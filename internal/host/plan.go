package host

import (
	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// plan decides which of a function's values need a step, and where each lives. Unoptimised input
// spends most of its values on locals and addresses, and most of those need none:
//
//   - a scalar local whose address is only loaded and stored is a variable, held in a register;
//   - a load of a variable is that register itself, if no store comes before its last use;
//   - a value that is only stored to a variable is computed there;
//   - an access computes its own address, and a branch its own comparison.
type plan struct {
	facts   []facts // by value ID
	results map[*ssa.Value][]*ssa.Value
}

type facts struct {
	position int          // in its block
	variable bool         // Alloca
	needed   bool         // it has an effect, or something needed reads it
	users    []*ssa.Value // the needed values that read it
	controls bool         // a block's exit reads it
	lastUse  int          // the position of the last reader in its block
	distant  bool         // a phi or another block reads it
	kept     bool         // it must outlive a call
	home     *ssa.Value   // the variable whose register it shares
}

func newPlan(f *ssa.Func) *plan {
	p := &plan{facts: make([]facts, f.NumValues()), results: map[*ssa.Value][]*ssa.Value{}}
	p.findVariables(f)
	p.findNeeded(f)
	for _, b := range f.Blocks {
		p.placeLoads(b)
		p.placeStored(b)
	}
	return p
}

func (p *plan) of(v *ssa.Value) *facts { return &p.facts[v.ID] }

func (p *plan) findVariables(f *ssa.Func) {
	for _, v := range f.Blocks[0].Values {
		p.of(v).variable = v.Kind == ssa.Alloca && len(v.Args) == 0
	}
	for _, b := range f.Blocks {
		for position, v := range b.Values {
			p.of(v).position = position
			for i, arg := range v.Args {
				if i != 0 || v.Kind != ssa.Load && v.Kind != ssa.Store || accessSize(v) != arg.Imm {
					p.of(arg).variable = false
				}
			}
		}
		for _, arg := range b.Controls {
			p.of(arg).variable = false
		}
	}
}

func accessSize(v *ssa.Value) uint64 {
	if v.Kind == ssa.Store {
		return uint64(v.Args[1].Width / 8)
	}
	return uint64(v.Width / 8)
}

// variable returns the variable that v loads or stores, or nil.
func (p *plan) variable(v *ssa.Value) *ssa.Value {
	if (v.Kind == ssa.Load || v.Kind == ssa.Store) && p.of(v.Args[0]).variable {
		return v.Args[0]
	}
	return nil
}

// hasEffect counts a possible fault as one.
func (p *plan) hasEffect(v *ssa.Value) bool {
	switch v.Kind {
	case ssa.Store, ssa.Copy, ssa.Fill, ssa.Call, ssa.Unsupported:
		return true
	case ssa.Load:
		return p.variable(v) == nil
	}
	return v.Kind == ssa.Pure && v.Op.IsDivision()
}

func (p *plan) findNeeded(f *ssa.Func) {
	var work []*ssa.Value
	need := func(v *ssa.Value) {
		if !p.of(v).needed {
			p.of(v).needed = true
			work = append(work, v)
		}
	}
	read := func(v *ssa.Value, b *ssa.Block, position int) {
		at := p.of(v)
		at.distant = at.distant || v.Block != b
		at.lastUse = max(at.lastUse, position)
		need(v)
	}
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			if p.hasEffect(v) {
				need(v)
			}
		}
		for _, v := range exitOperands(b) {
			read(bare(v), b, len(b.Values))
			p.of(bare(v)).controls = true
		}
	}
	for len(work) > 0 {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		if v.Kind == ssa.Result {
			p.results[v.Args[0]] = append(p.results[v.Args[0]], v)
		}
		for _, arg := range p.operands(v) {
			arg = bare(arg)
			read(arg, v.Block, p.of(v).position)
			at := p.of(arg)
			at.users, at.distant = append(at.users, v), at.distant || v.Kind == ssa.Phi
		}
	}
}

// operands returns the values that v's step reads.
func (p *plan) operands(v *ssa.Value) []*ssa.Value {
	switch {
	case p.variable(v) != nil:
		return v.Args[1:]
	case v.Kind == ssa.Load || v.Kind == ssa.Store:
		return append(append(splitAddress(v.Args[0]).operands(), root(v.Args[0])), v.Args[1:]...)
	case v.Kind == ssa.Copy:
		return append([]*ssa.Value{root(v.Args[0]), root(v.Args[1])}, v.Args...)
	case v.Kind == ssa.Fill:
		return append([]*ssa.Value{root(v.Args[0])}, v.Args...)
	case isOffset(v):
		return splitAddress(v).operands()
	}
	return v.Args
}

func exitOperands(b *ssa.Block) []*ssa.Value {
	if b.Exit == ssa.If && isComparison(b.Controls[0]) {
		return b.Controls[0].Args
	}
	return b.Controls
}

func isComparison(v *ssa.Value) bool { return v.Kind == ssa.Pure && v.Op >= op.Eq && v.Op <= op.SLE }

// bare looks through zero extensions, which change no bit of a register.
func bare(v *ssa.Value) *ssa.Value {
	for v.Kind == ssa.Pure && v.Op == op.ZExt {
		v = v.Args[0]
	}
	return v
}

// placeLoads walks b backwards, so that it knows the next call, and the next store to each variable.
func (p *plan) placeLoads(b *ssa.Block) {
	nextStore, nextCall := map[*ssa.Value]int{}, len(b.Values)
	for position := len(b.Values) - 1; position >= 0; position-- {
		v := b.Values[position]
		at, variable := p.of(v), p.variable(v)
		at.kept = at.distant || at.lastUse > nextCall
		switch {
		case v.Kind == ssa.Call:
			nextCall = position
			for _, r := range p.results[v] { // the call writes them, however late they stand
				p.of(r).kept = p.of(r).kept || p.of(r).position > position+len(p.results[v])
			}
		case variable != nil && v.Kind == ssa.Store:
			nextStore[variable] = position
		case variable != nil:
			if store, stored := nextStore[variable]; !at.distant && (!stored || at.lastUse <= store) {
				at.home = variable
			}
		}
	}
}

// placeStored moves a value into the variable that the very next step would store it to.
func (p *plan) placeStored(b *ssa.Block) {
	var previous *ssa.Value
	for _, v := range b.Values {
		if !p.hasStep(v) {
			continue
		}
		if variable := p.variable(v); variable != nil && v.Kind == ssa.Store && bare(v.Args[1]) == previous {
			if at := p.of(previous); len(at.users) == 1 && !at.controls {
				at.home = variable
			}
		}
		previous = v
		if v.Kind != ssa.Pure && (v.Kind != ssa.Load || p.variable(v) != nil) {
			previous = nil
		}
	}
}

func (p *plan) hasStep(v *ssa.Value) bool {
	switch v.Kind {
	case ssa.Const, ssa.GlobalAddr, ssa.FuncAddr, ssa.Phi, ssa.Result:
		return false
	case ssa.Load:
		return p.of(v).needed && (p.variable(v) == nil || p.of(v).home == nil)
	}
	return p.of(v).needed
}
