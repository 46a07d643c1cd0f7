package nest

import (
	"cmp"
	"iter"
	"slices"

	"pegasus/internal/affine"
)

// conflict is the pairs of runs in which two statements touch one element, at least one of them writing it.
// The second's variables are primed.
type conflict struct {
	affine.Query
	first, second site
	from, to      *ref
}

// conflicts yields those from a to b within one iteration of the first loops around them, as many as level.
func (n *nest) conflicts(a, b site, level int) iter.Seq[conflict] {
	return func(yield func(conflict) bool) {
		var given []sum
		var seen [][2]*ref
		for i, from := range a.refs() {
			for j, to := range b.refs() {
				if from.array != to.array || i > 0 && j > 0 || slices.ContainsFunc(seen, func(p [2]*ref) bool {
					return p[0].same(from) && p[1].same(to) && (p[0] == a.store) == (i == 0) && (p[1] == b.store) == (j == 0)
				}) {
					continue
				}
				if seen = append(seen, [2]*ref{from, to}); given == nil {
					given = slices.Concat(n.facts, domain(a.loops), mapped(domain(b.loops), sum.Primed))
				}
				c := conflict{n.a.Query(given), a, b, from, to}
				for _, loop := range a.loops[:level] {
					c.Query = c.WhereZero(distance(loop))
				}
				for d, s := range from.subscripts {
					c.Query = c.WhereZero(to.subscripts[d].Primed().Minus(s))
				}
				if n.effort++; c.Feasible() && !yield(c) {
					return
				}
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

// linkKey holds all that links depend on, since no transformation changes the points at which a statement runs.
type linkKey struct {
	first, second *statement
	loops         [4 * mostDepth]variable
}

// linksOf returns those of the loop at a level.
func (n *nest) linksOf(a, b site, level int) []link {
	key := linkKey{first: a.statement, second: b.statement}
	copy(key.loops[:], mapped(a.loops[:level+1], func(loop *item) variable { return cmp.Or(loop.v, -1) }))
	links, ok := n.links[key]
	if ok && level < len(key.loops) {
		return links
	}
	links = nil
	for c := range n.conflicts(a, b, level) {
		d := distance(a.loops[level])
		l := link{c.from, c.to, c.WhereZero(d).Feasible(), 0}
		if i, feasible := c.Where(d.Offset(-1)).Range(d); feasible {
			l.distance = max(1, i.Low)
		}
		links = append(links, l)
	}
	n.links[key] = links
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
