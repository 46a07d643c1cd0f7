package alias

import (
	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// usage is what the whole program does with one global.
type usage struct {
	taken    bool // its address is used for more than direct access
	written  bool // directly
	volatile bool
}

func survey(p *ssa.Program) map[*ssa.Global]usage {
	uses := map[*ssa.Global]usage{}
	for _, g := range p.Globals {
		for _, ref := range g.Refs {
			uses[ref] = usage{taken: true}
		}
	}
	for _, f := range p.Funcs {
		surveyFunc(f, uses)
	}
	return uses
}

// derived is a value that may point into a global.
type derived struct {
	value  *ssa.Value
	global *ssa.Global
}

// surveyFunc follows each global's address through offsets and choices, to the places where it ends up.
func surveyFunc(f *ssa.Func, uses map[*ssa.Global]usage) {
	users := usersOf(f)
	returned := map[*ssa.Value]bool{}
	var work []derived
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			if v.Kind == ssa.GlobalAddr {
				work = append(work, derived{v, v.Global})
			}
		}
		for _, v := range b.Controls {
			returned[v] = true
		}
	}
	seen := map[derived]bool{}
	for len(work) > 0 {
		d := work[len(work)-1]
		work = work[:len(work)-1]
		u := uses[d.global]
		u.taken = u.taken || returned[d.value]
		for _, user := range users[d.value.ID] {
			if next := (derived{user, d.global}); !passesOn(user, d.value) {
				u.note(user, d.value)
			} else if !seen[next] {
				seen[next] = true
				work = append(work, next)
			}
		}
		uses[d.global] = u
	}
}

// passesOn reports whether v points into the same object as its operand address, if it depends on it.
func passesOn(v, address *ssa.Value) bool {
	return v.Kind == ssa.Phi || isPure(v, op.Select) || isOffset(v) && v.Args[1] != address
}

// note records that v has address among its operands.
func (u *usage) note(v, address *ssa.Value) {
	u.volatile = u.volatile || v.Has(ssa.Volatile) && (v.Kind != ssa.Store || v.Args[0] == address)
	for i, arg := range v.Args {
		switch {
		case arg != address, isComparison(v), v.Kind == ssa.Load, v.Kind == ssa.Copy && i == 1:
		case i == 0 && (v.Kind == ssa.Store || v.Kind == ssa.Copy || v.Kind == ssa.Fill):
			u.written = true
		default:
			u.taken = true
		}
	}
}

// usersOf returns, by ID, the values that have each value of f as an operand.
func usersOf(f *ssa.Func) [][]*ssa.Value {
	users := make([][]*ssa.Value, f.NumValues())
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			for _, arg := range v.Args {
				if known := users[arg.ID]; len(known) == 0 || known[len(known)-1] != v {
					users[arg.ID] = append(known, v)
				}
			}
		}
	}
	return users
}

func isPure(v *ssa.Value, o op.Op) bool { return v.Kind == ssa.Pure && v.Op == o }

func isOffset(v *ssa.Value) bool { return isPure(v, op.Add) && v.Has(ssa.Offset) }

func isComparison(v *ssa.Value) bool { return v.Kind == ssa.Pure && v.Op >= op.Eq && v.Op <= op.SLE }
