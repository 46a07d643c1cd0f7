package affine

import (
	"slices"

	"pegasus/internal/linear"
	"pegasus/pssa"
)

// meeting is the pairs of runs of two accesses that touch one byte, within one iteration of a region.
// The Vars that may differ between the two are primed for the second.
type meeting struct {
	Query
	shared *pssa.Region
	second Sum
}

// ofSecond returns s as the second access has it.
func (m meeting) ofSecond(s Sum) Sum {
	return s.Rename(func(v Var) Var {
		if v == largest || m.a.home(v).Encloses(m.shared) {
			return v
		}
		return v | primed
	})
}

// distance returns how many iterations of r the second access runs after the first.
func (m meeting) distance(r *pssa.Region) Sum {
	k := m.a.Counter(r).Sum()
	return m.ofSecond(k).Minus(k)
}

// meet returns where two accesses meet within one iteration of shared, which lies around both.
func (a *Analysis) meet(x, y *pssa.Node, shared *pssa.Region) meeting {
	m := meeting{Query: Query{a: a}, shared: shared, second: a.Address(y)}
	m.given = slices.Concat(a.Facts(x), a.envelope(a.Address(x)))
	for _, fact := range slices.Concat(a.Facts(y), a.envelope(m.second)) {
		m.given = append(m.given, m.ofSecond(fact))
	}
	if wrapping := slices.Concat(a.wrapping(x), a.wrapping(y)); len(wrapping) > 0 {
		m.given = slices.DeleteFunc(m.given, func(fact Sum) bool {
			return fact.Has(func(v Var) bool { return slices.Contains(wrapping, v&^primed) })
		})
	}
	gap := m.ofSecond(m.second).Minus(a.Address(x))
	if x.Size() == y.Size() { // each is aligned
		m.Query = m.subscripts(gap)
	} else {
		m.Query = m.Where(gap.Offset(int64(y.Size())-1), gap.Scale(-1).Offset(int64(x.Size())-1))
	}
	return m
}

// subscripts returns the points at which gap is 0. Where gap is n*rows + rest and rest is smaller
// than a row, as in a[i * n + j], each of the two is 0, and that is linear.
func (q Query) subscripts(gap Sum) Query {
	if n, ok := rowLength(gap); ok {
		rows, rest := gap.Split(n)
		unit := linear.GCD(rows.divisor(), rows.Const)
		row := n.Sum().Scale(unit)
		if q.Proves(row.Minus(rest).Offset(-1)) && q.Proves(row.Plus(rest).Offset(-1)) {
			return q.subscripts(rest).subscripts(rows)
		}
	}
	return q.WhereZero(gap)
}

// rowLength returns the Var that multiplies the most others in s.
func rowLength(s Sum) (best Var, found bool) {
	counts := map[Var]int{}
	for _, t := range s.Terms {
		for _, v := range t.Product.Vars() {
			if t.Product.degree() > 1 && v.reading() != counter && v&primed == 0 {
				if counts[v]++; counts[v] > counts[best] {
					best = v
				}
			}
		}
	}
	return best, best != 0
}

// Common returns the innermost region around two nodes.
func Common(x, y *pssa.Node) *pssa.Region {
	r := x.Region
	for !r.Encloses(y.Region) {
		r = r.Parent()
	}
	return r
}

// MayMeet reports whether two accesses may touch one byte in one iteration of the loops around both.
func (a *Analysis) MayMeet(x, y *pssa.Node) bool { return a.MayMeetWithin(x, y, Common(x, y)) }

// MayMeetWithin reports whether they may do so within one iteration of shared.
func (a *Analysis) MayMeetWithin(x, y *pssa.Node, shared *pssa.Region) bool {
	if x.Part.Apart(y.Part, shared) {
		return false
	}
	if p, q := a.Place(x), a.Place(y); p.Base == q.Base && !x.IsHost() && !y.IsHost() &&
		!a.shapes[p.Base].Has(func(v Var) bool { return !a.home(v).Encloses(shared) }) {
		return overlaps(x, y, p.To(q))
	}
	if a.unrelated(x, y) {
		return true
	}
	_, feasible := a.ask(x, y, shared, nil, func() (Interval, bool) { return anything, a.meet(x, y, shared).Feasible() })
	return feasible
}

// unrelated reports whether the addresses start from different pointers, of which nothing is known.
func (a *Analysis) unrelated(x, y *pssa.Node) bool {
	free := func(s, other Sum) bool {
		return slices.ContainsFunc(s.Terms, func(t Term) bool {
			return t.Times == 1 && a.productRange(t.Product) == anything && !slices.Contains(other.Terms, t)
		})
	}
	s, t := a.Address(x), a.Address(y)
	return x.IsHost() || y.IsHost() || free(s, t) || free(t, s)
}

// Never is the distance between accesses that do not meet.
const Never = linear.NoUpper

// distance returns the fewest iterations, at least 1, after which later may touch what earlier did in
// the same entry of the loop r. Any distance from limit up, short of Never, may be given as limit.
func (a *Analysis) Distance(earlier, later *pssa.Node, r *pssa.Region, limit int64) int64 {
	if earlier.Part.Apart(later.Part, r.Parent()) {
		return Never
	}
	if a.unrelated(earlier, later) {
		return 1
	}
	distances, feasible := a.ask(earlier, later, r.Parent(), r, func() (Interval, bool) {
		m := a.carried(earlier, later, r)
		return m.Range(m.distance(r))
	})
	if !feasible {
		return Never
	}
	least := max(1, distances.Low)
	for ; least < limit; least++ { // holds even for an index that wraps
		if gap, known := a.gapAfter(earlier, later, r, least); !known || overlaps(earlier, later, gap) {
			break
		}
	}
	return min(least, limit)
}

// gapAfter returns how many bytes beyond earlier the access later lies, some iterations on, if that is constant.
func (a *Analysis) gapAfter(earlier, later *pssa.Node, r *pssa.Region, iterations int64) (int64, bool) {
	p, q := a.Place(earlier), a.Place(later)
	stride, even := a.Stride(later, r)
	q.Offset += uint32(iterations * stride)
	return p.To(q), even && p.Base == q.Base
}

// AlwaysMeet reports whether two accesses run in every iteration of r but perhaps the last, and meet at the distance.
func (a *Analysis) AlwaysMeet(earlier, later *pssa.Node, r *pssa.Region, distance int64) bool {
	gap, known := a.gapAfter(earlier, later, r, distance)
	return known && overlaps(earlier, later, gap) && a.steady(earlier.Pred(), r) && a.steady(later.Pred(), r)
}

// steady reports whether a predicate keeps its value in r, or holds whenever another iteration follows, as a lane's does.
func (a *Analysis) steady(pred *pssa.Node, r *pssa.Region) bool {
	if pred.Region != r {
		return true
	}
	bound, exact := a.Bound(r)
	if _, whole := conjuncts(pred); !exact || !whole || len(a.guard(pred)) == 0 {
		return false
	}
	followed := append(slices.Clip(a.facts(r)), bound.Offset(bound.Of(a.Counter(r))))
	return !slices.ContainsFunc(a.guard(pred), func(fact Sum) bool { return !a.proves(followed, fact) })
}

// carried returns where later meets an earlier iteration of r. A mu that only rises, or only falls, has then moved.
func (a *Analysis) carried(earlier, later *pssa.Node, r *pssa.Region) meeting {
	m := a.meet(earlier, later, r.Parent())
	distance := m.distance(r)
	m.Query = m.Where(distance.Offset(-1))
	for v, step := range a.drifts(m.second) {
		if a.Node(v).Region != r {
			continue
		}
		moved := m.ofSecond(v.Sum()).Minus(v.Sum())
		if step.Low >= 0 {
			m.Query = m.Where(moved.Minus(distance.Scale(step.Low)))
		} else if step.High <= 0 {
			m.Query = m.Where(distance.Scale(step.High).Minus(moved))
		}
	}
	return m
}

// StreamDistance is Distance for a dependence that outer carries, counted in the iterations of
// the loop r within it, over all its entries.
func (a *Analysis) StreamDistance(earlier, later *pssa.Node, r, outer *pssa.Region, limit int64) int64 {
	if earlier.Part.Apart(later.Part, outer.Parent()) {
		return Never
	}
	if a.unrelated(earlier, later) {
		return 1
	}
	m := a.carried(earlier, later, outer)
	// What is left of the first run's entry of each loop, and what the second run's entry has done.
	apart, weight := Constant(1), int64(1)
	for inner := r; inner != outer; inner = inner.Parent() {
		k := a.Counter(inner).Sum()
		trips, known := a.Trips(inner)
		apart = apart.Plus(m.ofSecond(k).Scale(weight))
		if known {
			apart = apart.Plus(trips.Minus(k).Offset(-1).Scale(weight))
		}
		if !known || !trips.IsConst() || !inner.Loop.Pred().IsConst(1) || weight*trips.Const >= limit {
			break
		}
		if weight *= trips.Const; inner.Parent() == outer {
			apart = apart.Plus(m.distance(outer).Offset(-1).Scale(weight))
		}
	}
	distances, feasible := m.Range(apart)
	if !feasible {
		return Never
	}
	return min(max(1, distances.Low), limit)
}
