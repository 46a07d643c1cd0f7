package nest

import (
	"slices"

	"pegasus/pssa"
)

// findOvertaken marks the loads of a region, and of those within it, that a store may overwrite before their last use.
func (r *reader) findOvertaken(region *pssa.Region) {
	effects := region.Effects()
	lastUse := map[*pssa.Node]int{} // in half steps: a store's operands come before it, and a loop's after
	var use func(x *pssa.Node, when int)
	use = func(x *pssa.Node, when int) {
		if x.Region == region && lastUse[x] < when && (x.Kind == pssa.Pure || x.Kind == pssa.Load) {
			lastUse[x] = when
			for _, in := range x.In {
				use(in, when)
			}
		}
	}
	for _, x := range region.Nodes {
		if x.Kind == pssa.Mu {
			use(x.In[1], 2*len(effects)+1)
		}
	}
	for _, eta := range r.etas[region] {
		use(eta.In[0], 2*len(effects)+1)
	}
	for i, x := range slices.Backward(effects) {
		if x.Kind == pssa.Loop {
			r.findOvertaken(x.Body)
			r.usesWithin(x, func(in *pssa.Node, onEntry bool) {
				if onEntry {
					use(in, 2*i+1)
				} else {
					use(in, 2*i+3)
				}
			})
		}
		for _, in := range x.In {
			use(in, 2*i+1)
		}
	}
	for i, x := range effects {
		for j := i + 1; x.Kind == pssa.Load && j < len(effects) && 2*j+2 < lastUse[x]; j++ {
			r.overtaken[x] = r.overtaken[x] || slices.ContainsFunc(effects[j].Accesses(), func(store *pssa.Node) bool {
				return store.Kind == pssa.Store && r.refs[store].array == r.refs[x].array && r.mayOverwrite(store, x)
			})
		}
	}
}

func (r *reader) usesWithin(loop *pssa.Node, use func(in *pssa.Node, onEntry bool)) {
	for x := range loop.Body.All() {
		for i, in := range x.In {
			use(in, x.Kind == pssa.Mu && x.Region == loop.Body && i == 0 && !r.isCounter(x))
		}
	}
}

// mayOverwrite reports whether a store may meet a load of its array, in one iteration of the load's loop.
func (r *reader) mayOverwrite(store, x *pssa.Node) bool {
	q := r.a.Query(slices.Concat(r.facts, mapped(r.a.Around(store.Region), r.recount)))
	for d, s := range r.refs[store].subscripts {
		q = q.WhereZero(s.Minus(r.refs[x].subscripts[d]))
	}
	return q.Feasible()
}
