package kernel

import (
	"slices"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// addressTaken returns the functions that a pointer may lead to, in the order of p.
func addressTaken(p *ssa.Program) []*ssa.Func {
	taken := map[*ssa.Func]bool{}
	note := func(values []*ssa.Value) {
		for _, v := range values {
			taken[v.Func] = true
		}
	}
	for _, g := range p.Globals {
		for _, f := range g.FuncRefs {
			taken[f] = true
		}
	}
	for _, f := range p.Funcs {
		for _, b := range f.Blocks {
			note(b.Controls)
			for _, v := range b.Values {
				if v.Kind == ssa.Call {
					note(v.Args[1:])
				} else {
					note(v.Args)
				}
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(p.Funcs), func(f *ssa.Func) bool { return !taken[f] })
}

// resolveIndirectCalls turns each call through a pointer into a switch among direct calls.
// Where inlining shows the pointer, the switch folds.
func (p *program) resolveIndirectCalls(e *editor) {
	results := e.callResults()
	e.rewrite(func(c *cursor, v *ssa.Value) bool {
		if v.Kind != ssa.Call || v.Callee() != nil {
			return false
		}
		targets := slices.DeleteFunc(p.pointees(v.Args[0]), func(f *ssa.Func) bool { return !f.Fits(v, results[v]) })
		if len(targets) == 0 && p.Func("main") == nil {
			return false // the function is in a file that we lack
		}
		c.chooseCallee(v, results[v], targets)
		return true
	})
	e.prune()
}

// callResults returns the Result values of each call.
func (e *editor) callResults() map[*ssa.Value][]*ssa.Value {
	results := map[*ssa.Value][]*ssa.Value{}
	for _, b := range e.f.Blocks {
		for _, v := range b.Values {
			if v.Kind == ssa.Result {
				results[v.Args[0]] = append(results[v.Args[0]], v)
			}
		}
	}
	return results
}

// pointees returns the functions that pointer may hold: those that it is chosen from, or read from constant
// tables, and otherwise all whose address is taken.
func (p *program) pointees(pointer *ssa.Value) []*ssa.Func {
	possible, all := map[*ssa.Func]bool{}, slices.Clone(p.taken)
	for _, v := range origins(pointer) {
		switch v.Kind {
		case ssa.Const:
		case ssa.FuncAddr:
			possible[v.Func] = true
		case ssa.Load:
			for _, table := range origins(v.Args[0]) {
				if table.Kind != ssa.GlobalAddr || !table.Global.Constant || table.Global.Extern {
					return all
				}
				for _, f := range table.Global.FuncRefs {
					possible[f] = true
				}
			}
		default:
			return all
		}
	}
	return slices.DeleteFunc(all, func(f *ssa.Func) bool { return !possible[f] })
}

// origins returns the values from which pointer derives by choices and offsets.
func origins(pointer *ssa.Value) (found []*ssa.Value) {
	seen := map[*ssa.Value]bool{}
	for work := []*ssa.Value{pointer}; len(work) > 0; work = work[1:] {
		switch v := work[0]; {
		case seen[v]:
		case v.Kind == ssa.Phi:
			work = append(work, v.Args...)
		case isPure(v, op.Select):
			work = append(work, v.Args[1:]...)
		case isPure(v, op.Add) && v.Has(ssa.Offset) && v.Args[0].Kind != ssa.Const:
			work = append(work, v.Args[0])
		default:
			found = append(found, v)
		}
		seen[work[0]] = true
	}
	return found
}

// chooseCallee emits a direct call for each target. The first takes all other addresses, which the reference refuses.
func (c *cursor) chooseCallee(call *ssa.Value, results []*ssa.Value, targets []*ssa.Func) {
	join := &cursor{editor: c.editor, block: c.f.NewBlock(), pos: c.pos}
	phis := mapped(results, func(r *ssa.Value) *ssa.Value {
		phi := join.emit(ssa.Value{Type: r.Type, Kind: ssa.Phi, Name: r.Name})
		c.replace(r, phi)
		return phi
	})
	arms := mapped(targets, func(f *ssa.Func) *ssa.Block {
		arm := &cursor{editor: c.editor, block: c.f.NewBlock(), pos: c.pos}
		direct := arm.call(f, call.Args[1:]...)
		for i, r := range results {
			phis[i].Args = append(phis[i].Args, arm.emit(ssa.Value{Type: r.Type, Kind: ssa.Result, Imm: r.Imm, Args: []*ssa.Value{direct}}))
		}
		arm.jump(join.block)
		return arm.block
	})
	if len(targets) == 0 {
		c.leave(ssa.Unreachable, nil)
	} else {
		c.leave(ssa.Switch, []*ssa.Value{call.Args[0]}, arms...)
		c.block.Cases = mapped(targets[1:], func(f *ssa.Func) uint64 { return f.Address })
	}
	c.block = join.block
}
