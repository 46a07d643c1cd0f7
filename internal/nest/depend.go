package nest

import (
	"iter"
	"math"
	"slices"
	"unique"

	"pegasus/internal/affine"
)

// conflict is the pairs of runs in which two statements touch one element, at least one of them writing it.
// The second's variables are primed.
type conflict struct {
	affine.Query
	first, second site
	from, to      *ref
}

// pairs yields the accesses of two statements to one array, at least one of each pair a store, and no pair twice.
func pairs(a, b site) iter.Seq2[*ref, *ref] {
	return func(yield func(from, to *ref) bool) {
		if a.store.array == b.store.array && !yield(a.store, b.store) {
			return
		}
		for _, to := range b.loadsOf(a.store.array) {
			if !yield(a.store, to) {
				return
			}
		}
		for _, from := range a.loadsOf(b.store.array) {
			if !yield(from, b.store) {
				return
			}
		}
	}
}

// loadsOf returns the statement's different loads of an array.
func (s *statement) loadsOf(a *array) (refs []*ref) {
	for _, x := range s.loads {
		if x.ref.array == a && !slices.ContainsFunc(refs, x.ref.same) {
			refs = append(refs, x.ref)
		}
	}
	return refs
}

// conflict returns that of two accesses within one iteration of the first loops around them, as many as level.
func (n *nest) conflict(a, b site, from, to *ref, level int) conflict {
	n.effort++
	q := n.a.Query(slices.Concat(n.facts, domain(a.loops), mapped(domain(b.loops), sum.Primed)))
	for _, loop := range a.loops[:level] {
		q = q.WhereZero(distance(loop))
	}
	for d, s := range from.subscripts {
		q = q.WhereZero(to.subscripts[d].Primed().Minus(s))
	}
	return conflict{q, a, b, from, to}
}

// conflicts yields all those from a to b that may happen.
func (n *nest) conflicts(a, b site, level int) iter.Seq[conflict] {
	return func(yield func(conflict) bool) {
		for from, to := range pairs(a, b) {
			if c := n.conflict(a, b, from, to, level); c.Feasible() && !yield(c) {
				return
			}
		}
	}
}

// distance returns how many iterations of a loop the second of two runs comes after the first.
func distance(loop *item) sum {
	if loop.v == 0 {
		return sum{}
	}
	return loop.v.Sum().Primed().Minus(loop.v.Sum())
}

func (c conflict) isFlow() bool { return c.from == c.first.store && c.to != c.second.store }

// shared returns how many loops lie around both statements.
func (c conflict) shared() int {
	count := 0
	for count < min(len(c.first.loops), len(c.second.loops)) && c.first.loops[count] == c.second.loops[count] {
		count++
	}
	return count
}

// dependences yields the parts of c in which the first run comes first, each with the level of the loop that
// carries it. That is shared() for one within an iteration.
func (c conflict) dependences(level int) iter.Seq2[int, affine.Query] {
	return func(yield func(int, affine.Query) bool) {
		q := c.Query
		for ; level < c.shared(); level++ {
			d := distance(c.first.loops[level])
			if carried := q.Where(d.Offset(-1)); carried.Feasible() && !yield(level, carried) {
				return
			}
			q = q.WhereZero(d)
		}
		if c.first.place < c.second.place && q.Feasible() {
			yield(level, q)
		}
	}
}

// link is what one loop around two statements sees of a conflict between them.
type link struct {
	from, to *ref
	within   bool  // they may meet in one iteration
	distance int64 // the fewest iterations after which the second may meet the first, or 0
}

// gap is the iterations of a loop by which one access may meet another.
type gap struct {
	affine.Interval
	meets bool
}

// gapKey holds all that a gap depends on: each access's subscripts and the limits around it, as bytes.
type gapKey struct {
	from, to accessKey
	level    int
}

type accessKey struct {
	scope      scopeKey
	subscripts string
}

// scopeKey stands for the limits around the statements of one body. They share it, and the first to need it fills it in.
type scopeKey = unique.Handle[string]

func (s site) keyOf(r *ref) accessKey {
	var room [128]byte
	if *s.scope == (scopeKey{}) {
		key := room[:0]
		for _, loop := range s.loops {
			key = affine.AppendKey(affine.AppendKey(key, loop.v.Sum()), loop.limits...)
		}
		*s.scope = unique.Make(string(key))
	}
	return accessKey{*s.scope, string(affine.AppendKey(room[:0], r.subscripts...))}
}

// linksOf returns those of the loop at a level.
func (n *nest) linksOf(a, b site, level int) (links []link) {
	for from, to := range pairs(a, b) {
		key := gapKey{a.keyOf(from), b.keyOf(to), level}
		g, ok := n.gaps[key]
		if !ok {
			g.Interval, g.meets = n.conflict(a, b, from, to, level).Range(distance(a.loops[level]))
			n.gaps[gapKey{key.to, key.from, level}] = gap{affine.Interval{Low: -g.High, High: -max(g.Low, -math.MaxInt64)}, g.meets}
			n.gaps[key] = g
		}
		if g.meets && g.High >= 0 {
			links = append(links, link{from, to, g.Low <= 0, min(max(1, g.Low), g.High)})
		}
	}
	return links
}

// depends reports whether some run of b must follow one of a, within one entry of the loop at a level.
func (n *nest) depends(a, b site, level int) bool {
	return slices.ContainsFunc(n.linksOf(a, b, level), func(l link) bool { return l.distance > 0 || l.within && a.place < b.place })
}

// violation returns two runs that conflict, and that the items make in the other order than the program as
// written. Every transformation is judged by this one test.
func (n *nest) violation(around, items []*item) *conflict {
	sites := sitesOf(around, items)
	for _, a := range sites {
		for _, b := range sites {
			if keepsOrder(a, b) {
				continue
			}
			for c := range n.conflicts(a, b, len(around)) {
				for _, q := range c.dependences(len(around)) {
					if n.effort++; mayPrecede(q, mapped(b.order, sum.Primed), a.order) {
						return &c
					}
				}
			}
		}
	}
	return nil
}

// keepsOrder reports whether every run of a came before every run of b as written.
func keepsOrder(a, b site) bool { return a.order[0].Const < b.order[0].Const }

// mayPrecede reports whether one order is less than another at some point of q.
func mayPrecede(q affine.Query, order, other []sum) bool {
	for i := range min(len(order), len(other)) {
		gap := other[i].Minus(order[i])
		if gap.IsConst() && gap.Const < 0 {
			return false
		}
		if !gap.Equal(sum{}) && q.Where(gap.Offset(-1)).Feasible() {
			return true
		}
		if gap.IsConst() && gap.Const > 0 {
			return false
		}
		q = q.WhereZero(gap)
	}
	return false
}

// prune returns a loop's limits without those that the rest imply, given the facts and the loops around.
// It leaves v a limit on each side.
func (n *nest) prune(around []*item, v variable, limits []sum) []sum {
	limits = mapped(limits, sum.Tightened)
	known := slices.Concat(n.facts, domain(around))
	for i := 0; i < len(limits); i++ {
		rest, side := slices.Delete(slices.Clone(limits), i, i+1), limits[i].Of(v)
		if (side == 0 || slices.ContainsFunc(rest, func(s sum) bool { return s.Of(v)*side > 0 })) &&
			n.a.Query(slices.Concat(known, rest)).Proves(limits[i]) {
			limits, i = rest, i-1
		}
	}
	return limits
}
