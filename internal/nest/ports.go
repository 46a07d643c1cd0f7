package nest

import (
	"slices"
)

// queue is the load-store queue's port, for reads and writes alike.
var queue = port{memory: -1}

func (e *estimator) portOf(a *array, writes bool) port {
	switch {
	case a.own && !a.window.Cached:
		return port{own: a, writes: writes}
	case a.window.Cached:
		return queue
	}
	return port{memory: a.window.Memory, writes: writes}
}

// countAccesses charges the ports for the body's own statements, less what the load and store rewrites will remove.
func (e *estimator) countAccesses(m *model, sites []site, level int) {
	own := filtered(sites, func(s site) bool { return len(s.loops) == level+1 })
	var stores, loads []*ref
	for _, s := range own {
		if s.when != nil && s.when.kind == outer {
			m.each.runs += even
		} else if s.order != nil {
			m.each.runs++
		}
		for _, x := range s.loads {
			if !slices.ContainsFunc(slices.Concat(stores, loads), x.ref.same) {
				loads = append(loads, x.ref)
			}
		}
		if !slices.ContainsFunc(stores, s.store.same) {
			stores = append(stores, s.store)
		}
	}
	for i, r := range slices.Concat(stores, loads) {
		if r.array.isRegister() || !r.array.own && r.array.objects.Constant() && r.array.window.OnChip {
			continue
		}
		isStore, charged := i < len(stores), m.each
		stays := !r.uses(m.loop.v) && !e.disturbed(r, sites, isStore, level)
		reused := !isStore && r.uses(m.loop.v) && slices.ContainsFunc(slices.Concat(stores, loads), next(r, m.loop).same) &&
			!slices.ContainsFunc(sites, func(s site) bool { return e.mayBe(s.store, r) })
		if stays || reused {
			charged = m.eachEntry
		}
		p := e.portOf(r.array, isStore)
		if p == queue {
			charged.ports[p] += 1 / float64(e.Machine.LSQ.Ports)
		} else {
			charged.ports[p]++
		}
	}
}

// disturbed reports whether something else in a loop may touch an invariant element, so that it cannot stay in a register.
func (e *estimator) disturbed(r *ref, sites []site, isStore bool, level int) bool {
	return slices.ContainsFunc(sites, func(s site) bool {
		others := []*ref{s.store}
		if isStore {
			others = s.refs()
		}
		return slices.ContainsFunc(others, func(other *ref) bool {
			if other.array != r.array {
				return e.mayBe(other, r)
			}
			q := e.a.Query(slices.Concat(e.facts, domain(s.loops)))
			for d, subscript := range r.subscripts {
				q = q.WhereZero(subscript.Minus(other.subscripts[d]))
			}
			return (!other.same(r) || len(s.loops) > level+1) && q.Feasible()
		})
	})
}
