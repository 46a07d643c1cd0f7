package nest

import (
	"fmt"
	"slices"

	"pegasus/internal/affine"
)

// Packing follows Rohwedder, Henderson, de Carvalho, Chen and Amaral, "To Pack or Not to Pack". It copies
// the part of an array that a loop reuses, in the order in which the loop reads it, and copies it back if it is written.

// packings offers the candidates for the fourth phase, which takes the one that saves most for its
// footprint, and then judges the rest again beside it.
func (n *nest) packings(offer offer) {
	n.refused = filtered(n.refused, func(s step) bool { return s.name != Pack }) // they were of an earlier tree
	eachLoop(nil, n.current, func(around []*item, loop *item, replace func(...*item) []*item) {
		for _, a := range arraysOf(loop.body) {
			items, made, reason := n.packed(around, loop, a)
			if items == nil || n.exhausted() {
				n.refuse(Pack, loop.at, reason)
				continue
			}
			did := steps{{Pack, loop.at, fmt.Sprintf("%s into %d bytes %s", a.name, made.bytes(), where(made))}}
			if saved := n.savings(around, []*item{loop})(items, did); saved > 0 {
				offer(&change{items, did, saved / float64(made.bytes()+leastFootprint)}, replace)
			} else {
				n.refuse(Pack, loop.at, "the copy of "+a.name+" would cost about what it saves")
			}
		}
	})
}

// leastFootprint is what any memory costs, however few its bytes.
const leastFootprint = 4096

func where(a *array) string {
	if a.window.Cached {
		return "of contiguous memory"
	}
	return "on the chip"
}

// packed returns a loop with an array packed, or the reason why that is no candidate, if there is one to give.
func (n *nest) packed(around []*item, loop *item, a *array) (items []*item, made *array, reason string) {
	r, loops := onlyRef(loop, a)
	if a.own || a.window.OnChip || r == nil || loop.v == 0 {
		return nil, nil, ""
	}
	// The first phase: every iteration touches the same elements.
	kept, conditions := n.copyLoops(around, loop, r, loops)
	if len(kept) == 0 {
		return nil, nil, ""
	}
	made = &array{name: a.name + "_packed", size: a.size, own: true, width: 8 * a.size, written: true}
	copied := &ref{array: made, at: r.at}
	for i, inner := range kept {
		place, count := n.position(slices.Concat(around, kept[:i]), inner)
		if made.extents = append(made.extents, count); count > mostNumber || made.bytes() > mostNumber*16 {
			return nil, nil, "the part of " + a.name + " that the loop reuses has no known bound"
		}
		copied.subscripts = append(copied.subscripts, place)
	}
	body := (&rewrite{ref: func(other *ref) *ref {
		if other.array == a {
			return &ref{made, copied.subscripts, other.at}
		}
		return other
	}}).items([]*item{loop})
	if reason := n.unfit(around, loop, body[0], r, copied); reason != "" {
		return nil, nil, reason
	}
	move := func(to, from *ref) *item {
		return &item{limits: conditions, at: loop.at, body: within(kept, []*item{newStatement(to, &expr{kind: load, width: made.width, ref: from}, nil, nil)})}
	}
	items = append([]*item{move(copied, r)}, body...)
	if slices.ContainsFunc(sitesOf(nil, loop.body), func(s site) bool { return s.store.array == a }) {
		if !isInjective(r, kept) {
			return nil, nil, ""
		}
		items = append(items, move(r, copied))
	}
	return items, made, ""
}

// onlyRef returns the one access that a loop makes to an array, however often, with the inner loops around it.
// It returns nil if there are others, or if it may be skipped.
func onlyRef(loop *item, a *array) (only *ref, loops []*item) {
	always := false
	for _, s := range sitesOf(nil, loop.body) {
		for i, r := range s.refs() {
			if r.array != a {
				continue
			}
			if only != nil && (!r.same(only) || !slices.Equal(s.loops, loops)) {
				return nil, nil
			}
			only, loops = r, s.loops
			always = always || i > 0 && len(s.loads[i-1].in) == 0
		}
	}
	if !always {
		return nil, nil
	}
	return only, loops
}

// copyLoops returns the inner loops that an access moves in, and the conditions on which the others run at all.
// It returns none if what the access touches changes with those others.
func (n *nest) copyLoops(around []*item, loop *item, r *ref, loops []*item) (kept []*item, conditions []sum) {
	loops = append([]*item{loop}, loops...)
	kept = filtered(loops, func(inner *item) bool { return r.uses(inner.v) })
	for _, inner := range slices.Backward(loops) {
		if slices.Contains(kept, inner) {
			continue
		}
		steep := slices.ContainsFunc(inner.limits, func(s sum) bool { return s.Of(inner.v) > 1 }) // its shadow would not be exact
		if steep || slices.ContainsFunc(domain(kept), func(s sum) bool { return s.Uses(inner.v) }) {
			return nil, nil
		}
		conditions = affine.Eliminate(slices.Concat(conditions, inner.limits), inner.v)
	}
	if r.uses(loop.v) || slices.ContainsFunc(kept, func(inner *item) bool {
		return slices.ContainsFunc(conditions, func(s sum) bool { return s.Uses(inner.v) })
	}) {
		return nil, nil
	}
	return kept, n.prune(around, 0, conditions)
}

// isInjective reports whether each iteration of the loops has an element of its own.
func isInjective(r *ref, loops []*item) bool {
	return len(nullSpace(matrix(r, loops), len(loops))) == 0
}

// unfit is the second and third phases: the copy must stay resident, and must reach a goal.
// On the chip it has a port of its own and needs no cache, which is goal enough.
func (n *nest) unfit(around []*item, loop, packed *item, r, copied *ref) string {
	made := copied.array
	if roundUp(made.bytes()) <= n.room() {
		return ""
	}
	name := r.array.name
	if !r.array.window.Cached {
		return "the copy of " + name + " does not fit the chip's RAM (chip.ram)"
	}
	made.window.Cached = true
	e := n.midway(inside(around, loop))
	_, l2, tlb := n.caches()
	all, _ := e.footprint(packed.body, l2)
	if own := float64(made.bytes()) / l2.block; own+2*(all-own) > l2.sets*l2.ways {
		return "the copy of " + name + " would stay neither on the chip nor in the L2"
	}
	pages, fitted := e.footprint(loop.body, tlb)
	fewer, _ := e.footprint(packed.body, tlb)
	_, loops := onlyRef(loop, r.array)
	if innermost := loops[len(loops)-1]; e.step(copied, innermost) >= e.step(r, innermost) && (fitted || fewer >= pages) {
		return "a copy of " + name + " would have no shorter stride and need no fewer pages"
	}
	return ""
}

// step returns the bytes that an access moves in each iteration of a loop.
func (e *estimator) step(r *ref, loop *item) float64 {
	bytes := 0.0
	for d, stride := range e.strides(r.array) {
		bytes += stride * float64(r.subscripts[d].Of(loop.v))
	}
	return max(bytes, -bytes)
}
