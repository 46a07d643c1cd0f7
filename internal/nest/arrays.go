package nest

import (
	"cmp"
	"slices"

	"pegasus/internal/affine"
	"pegasus/internal/linear"
	"pegasus/pssa"
)

// access is a load or a store whose subscripts are yet to be found.
type access struct {
	node    *pssa.Node
	address sum // and then its offset in its array
	loops   []*item
}

const (
	// largestSize bounds the 64-bit values in limits and subscripts, so that no Sum overflows.
	largestSize = 1 << 32
	// shortestRow is the least length of a row that a test at run time is likely to confirm.
	shortestRow = 4
)

// findArrays groups the accesses by the pointer that they start from, and gives each its subscripts.
func (n *nest) findArrays(accesses []access, limits []sum, refs map[*pssa.Node]*ref) *refusal {
	sizes := n.sizes(accesses, limits)
	var arrays []*array
	members := map[*array][]access{}
	for _, x := range accesses {
		base := sum{Terms: filtered(x.address.Terms, func(t affine.Term) bool {
			return !slices.ContainsFunc(t.Product.Vars(), func(v variable) bool { return v.IsFresh() || sizes[v] })
		})}
		objects := x.node.Objects
		if len(objects) == 1 && objects[0].Storage != nil && x.address.Const >= int64(objects[0].Storage.Address)/2 {
			base.Const = int64(objects[0].Storage.Address)
		}
		i := slices.IndexFunc(arrays, func(a *array) bool { return a.base.Equal(base) && slices.Equal(a.objects, objects) })
		if i < 0 {
			i, arrays = len(arrays), append(arrays, &array{name: n.nameOf(base, x.node), size: x.node.Size(), base: base,
				objects: objects, window: n.Windows(x.node)})
		}
		x.address = x.address.Minus(base)
		arrays[i].written = arrays[i].written || x.node.Kind == pssa.Store
		members[arrays[i]] = append(members[arrays[i]], x)
	}
	for _, a := range arrays {
		if !n.findSubscripts(a, members[a], refs) {
			return &refusal{members[a][0].node.Pos, "the accesses to " + a.name + " have no common shape of rows and elements"}
		}
	}
	n.findOverlaps(arrays, members, refs)
	return nil
}

// sizes returns the Vars that bound a loop or scale its counter, and assumes that the wide ones are small.
func (n *nest) sizes(accesses []access, limits []sum) map[variable]bool {
	sizes := map[variable]bool{}
	note := func(vars []variable) {
		for _, v := range vars {
			if !v.IsFresh() && !sizes[v] && !v.IsCounter() && n.a.Node(v).Width > 32 {
				n.assume(v.Sum().Offset(largestSize), v.Sum().Scale(-1).Offset(largestSize))
			}
			sizes[v] = !v.IsFresh()
		}
	}
	for _, limit := range limits {
		for _, t := range limit.Terms {
			note(t.Product.Vars())
		}
	}
	for _, x := range accesses {
		for _, t := range x.address.Terms {
			if slices.ContainsFunc(t.Product.Vars(), variable.IsFresh) {
				note(t.Product.Vars())
			}
		}
	}
	return sizes
}

func (n *nest) nameOf(base sum, x *pssa.Node) string {
	for _, t := range base.Terms {
		if pointer := n.a.Node(t.Product[0]); t.Times == 1 && pointer.Width == 64 && pointer.Name != "" {
			return pointer.Name
		}
	}
	return x.Objects[0].Name
}

// assume adds facts that the nest's test will check, unless they are known.
func (n *nest) assume(facts ...sum) {
	for _, fact := range facts {
		if fact = fact.Tightened(); !n.a.Query(n.facts).Proves(fact) {
			n.facts, n.assumed = append(n.facts, fact), append(n.assumed, fact)
		}
	}
}

// dropImplied leaves out of the test what its other parts imply. A bound on one size gives way only to another such,
// since it keeps the sums of the rest from overflowing.
func (n *nest) dropImplied() {
	for i := len(n.assumed) - 1; i >= 0; i-- {
		fact, rest := n.assumed[i], slices.Delete(slices.Clone(n.assumed), i, i+1)
		known := filtered(rest, func(s sum) bool { return len(fact.Terms) > 1 || len(s.Terms) == 1 })
		if n.a.Query(slices.Concat(n.a.Around(n.region), known)).Proves(fact) {
			n.assumed = rest
		}
	}
}

// findSubscripts takes as many of the counters' strides for rows as keep every subscript within its row.
func (n *nest) findSubscripts(a *array, members []access, refs map[*pssa.Node]*ref) bool {
	for a.strides = strides(a.size, members); ; {
		assumed, failed := n.tryStrides(a, members, refs)
		switch {
		case failed < 0:
			n.assume(assumed...)
			return true
		case failed == len(a.strides)-1 || !a.strides[failed].IsConst():
			return false
		}
		a.strides = slices.Delete(a.strides, failed, failed+1)
	}
}

// strides returns those of the counters, the longest first, each a multiple of the next.
func strides(size uint8, members []access) []sum {
	var found []affine.Term
	for _, x := range members {
		for _, t := range x.address.Terms {
			if i := slices.IndexFunc(t.Product.Vars(), variable.IsFresh); i >= 0 {
				step, _ := sum{Terms: []affine.Term{t}}.Split(t.Product[i])
				found = append(found, monomial(step))
				found[len(found)-1].Times = linear.Abs(t.Times)
			}
		}
	}
	slices.SortFunc(found, func(s, t affine.Term) int {
		return cmp.Or(len(s.Product.Vars())-len(t.Product.Vars()), cmp.Compare(s.Times, t.Times), slices.Compare(s.Product[:], t.Product[:]))
	})
	chain := []sum{affine.Constant(int64(size))}
	for _, t := range found {
		stride := sum{Terms: []affine.Term{t}}
		if t.Product[0] == 0 {
			stride = affine.Constant(t.Times)
		}
		if length, rest := divide(stride, chain[0]); rest.Equal(sum{}) && !length.Equal(affine.Constant(1)) {
			chain = slices.Insert(chain, 0, stride)
		}
	}
	return chain
}

func monomial(s sum) affine.Term {
	if s.IsConst() {
		return affine.Term{Times: s.Const}
	}
	return s.Terms[0]
}

// divide returns the nearest quotient of s by a stride, term by term, and the rest.
func divide(s, stride sum) (quotient, rest sum) {
	by, multiples := monomial(stride), s
	for _, v := range by.Product.Vars() {
		multiples, _ = multiples.Split(v)
	}
	nearest := func(n int64) int64 { return (n + (by.Times-1)/2*int64(cmp.Compare(n, 0))) / by.Times }
	quotient = affine.Constant(nearest(multiples.Const))
	for _, t := range multiples.Terms {
		quotient = quotient.Plus(sum{Terms: []affine.Term{{Product: t.Product, Times: 1}}}.Scale(nearest(t.Times)))
	}
	whole, _ := quotient.Times(stride)
	return quotient, s.Minus(whole)
}

// tryStrides gives each access its subscripts. It returns what must hold for them to lie within their
// rows, or the stride that is no row's.
func (n *nest) tryStrides(a *array, members []access, refs map[*pssa.Node]*ref) (assumed []sum, failed int) {
	last := len(a.strides) - 1
	for _, x := range members {
		subscripts, rest := make([]sum, len(a.strides)), x.address
		for d, stride := range a.strides {
			subscripts[d], rest = divide(rest, stride)
		}
		if !rest.Equal(sum{}) || x.node.Size() != a.size || slices.ContainsFunc(subscripts, isCurved) {
			return nil, last
		}
		q := n.a.Query(slices.Concat(n.facts, domain(x.loops)))
		for d := last; d > 0; d-- {
			length, _ := divide(a.strides[d-1], a.strides[d])
			if low := extreme(subscripts[d], x.loops, -1); low.IsConst() && low.Const < 0 && !q.Proves(subscripts[d]) || q.Proves(subscripts[d].Scale(-1).Offset(-1)) {
				subscripts[d-1], subscripts[d] = subscripts[d-1].Offset(-1), subscripts[d].Plus(length)
			}
			for _, margin := range []sum{subscripts[d], length.Minus(subscripts[d]).Offset(-1)} {
				if q.Proves(margin) {
					continue
				}
				least := extreme(margin, x.loops, -1)
				if least.Has(variable.IsFresh) || length.IsConst() && length.Const < shortestRow || !q.Where(assumed...).Where(least).Feasible() {
					return nil, d - 1
				}
				assumed = append(assumed, least)
			}
		}
		refs[x.node] = &ref{a, subscripts, x.node.Pos}
	}
	return assumed, -1
}

// isCurved reports whether s multiplies a loop's variable by more than a constant.
func isCurved(s sum) bool {
	return slices.ContainsFunc(s.Terms, func(t affine.Term) bool {
		return t.Product[1] != 0 && slices.ContainsFunc(t.Product.Vars(), variable.IsFresh)
	})
}

// extreme bounds s over the loops, from above if sign is 1 and from below if it is -1. A variable
// whose limits do not divide its number is left in.
func extreme(s sum, loops []*item, sign int64) sum {
	for _, loop := range slices.Backward(loops) {
		times := s.Of(loop.v)
		i := slices.IndexFunc(loop.limits, func(limit sum) bool { return limit.Of(loop.v)*times*sign < 0 && times%limit.Of(loop.v) == 0 })
		if i >= 0 {
			s = s.Minus(loop.limits[i].Scale(times / loop.limits[i].Of(loop.v)))
		}
	}
	return s
}
