package kernel

import (
	"slices"

	"pegasus/internal/cfg"
	"pegasus/internal/ssa"
)

// siteCost is about how many instructions it takes to enter and leave a shared circuit from one more place.
const siteCost = 8

// instructions counts the values of f that are no constants, and its branches.
func instructions(f *ssa.Func) (n int) {
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			if !isLeaf(v) {
				n++
			}
		}
		if len(b.Succs) > 1 {
			n++
		}
	}
	return n
}

// usage is what inlining would make of a template. Counts may grow exponentially, so they are floats.
type usage struct {
	*template
	own   float64 // instructions
	calls []use

	expanded float64 // instructions of one copy, with what is inlined into it
	sites    float64 // calls of it in the kernel
	loops    float64 // the sum over those of the loops around them
}

// use is a call, inside so many loops of its function.
type use struct {
	callee *usage
	loops  float64
}

// chooseShared marks templates as shared until the kernel is within its budget, or sharing would gain no more.
// It returns the instructions that the kernel will then have, before folding.
//
// A site costs cycles, and joins the loops around it to those around the other sites. So the next
// function is the one that saves the most instructions for each site and each such loop.
func (p *program) chooseShared() float64 {
	all, budget := p.usages(), float64(p.options.InlineBudget)
	var chosen []*usage
	for estimate(all) > budget {
		best := worthiest(all)
		if best == nil {
			break
		}
		best.shared, chosen = true, append(chosen, best)
	}
	// A function may have been large only through a callee that was shared after it.
	const slack = 1.02
	for _, u := range chosen {
		size := estimate(all)
		if u.shared = false; estimate(all) > max(size, min(size*slack, budget)) {
			u.shared = true
		}
	}
	return estimate(all)
}

func worthiest(all []*usage) (best *usage) {
	var most float64
	for _, u := range all {
		saved := (u.sites-1)*u.expanded - u.sites*siteCost
		if worth := saved / (u.sites + u.loops); !u.shared && worth > most {
			best, most = u, worth
		}
	}
	return best
}

func (p *program) usages() []*usage {
	known := map[*ssa.Func]*usage{}
	return mapped(p.order, func(t *template) *usage {
		u := &usage{template: t, own: float64(instructions(t.Func))}
		loops := cfg.NewLoops(t.Func, cfg.NewDominators(t.Func))
		for _, b := range t.Blocks {
			depth := 0
			if l := loops.Of(b); l != nil {
				depth = l.Depth
			}
			for _, v := range b.Values {
				if callee := definedCallee(v); callee != nil {
					u.calls = append(u.calls, use{known[callee], float64(depth)})
				}
			}
		}
		known[t.origin] = u
		return u
	})
}

// estimate fills in all, in which callees come first and the top function last, and returns the kernel's size.
func estimate(all []*usage) (total float64) {
	const most = 1e30 // keeps products finite
	for _, u := range all {
		u.expanded, u.sites, u.loops = u.own, 0, 0
		for _, call := range u.calls {
			if !call.callee.shared {
				u.expanded = min(u.expanded+call.callee.expanded, most)
			}
		}
	}
	all[len(all)-1].sites = 1
	for _, u := range slices.Backward(all) {
		copies, loops := u.sites, u.loops
		if u.shared {
			total += u.sites * siteCost
			copies, loops = 1, u.loops/u.sites
		}
		total += copies * u.own
		for _, call := range u.calls {
			call.callee.sites = min(call.callee.sites+copies, most)
			call.callee.loops = min(call.callee.loops+loops+copies*call.loops, most)
		}
	}
	return total
}
