package unroll

import (
	"cmp"
	"slices"

	"pegasus/internal/affine"
	"pegasus/internal/ssa"
	"pegasus/pssa"
)

const (
	// MostLanes bounds the iterations of a loop that run side by side.
	MostLanes = 64
	// mostNodes bounds what a flag or a pragma makes of one loop.
	mostNodes = 20_000
)

// Result is what Lanes did, and what it could not do.
type Result struct {
	Lanes    map[*pssa.Region]int // of the loops that have several
	Refusals []error              // each with its line
}

// Asked reports whether Lanes has anything to look at.
func Asked(g *pssa.Graph, lanes int) bool {
	return slices.ContainsFunc(g.Root.Regions()[1:], func(r *pssa.Region) bool { return cmp.Or(r.Hint.Unroll, lanes) > 1 })
}

// Lanes makes each innermost loop do several iterations in one: as many as its pragma says, or else lanes.
// A lane runs under the predicate that its iteration exists, so no second loop is needed for the remainder.
// The token edges are left to be built again.
func Lanes(g *pssa.Graph, lanes int) Result {
	result := Result{Lanes: map[*pssa.Region]int{}}
	a, leaving := affine.New(), map[*pssa.Region][]*pssa.Node{}
	for n := range g.Root.All() {
		if n.Kind == pssa.Eta {
			leaving[n.In[0].Region] = append(leaving[n.In[0].Region], n)
		}
	}
	var chosen []*widener
	for _, r := range g.Root.Regions()[1:] {
		if n := result.choose(a, r, lanes); n > 1 {
			w := &widener{g: g, r: r, lanes: n, etas: leaving[r]}
			if w.control = newControl(g, a, r, n); w.control == nil {
				result.refuse(r, "the loop keeps one lane: its exit depends on data, so an iteration must wait to know that it exists")
				continue
			}
			chosen, result.Lanes[r] = append(chosen, w), n
		}
	}
	for _, w := range chosen {
		w.widen()
	}
	g.Simplify()
	for _, w := range chosen {
		w.unmarkShared()
	}
	return result
}

func (result *Result) refuse(r *pssa.Region, format string, args ...any) {
	result.Refusals = append(result.Refusals, r.Hint.Pos.Errorf(format, args...))
}

// FlattenAsked flattens the loops whose pragmas ask for that, and returns their number. The token edges are left to be built again.
func FlattenAsked(g *pssa.Graph) (count int) {
	for flattenOne(g) {
		count++
	}
	return count
}

// flattenOne flattens the last loop whose pragma asks for that, if there is one that can be.
func flattenOne(g *pssa.Graph) bool {
	a := affine.New()
	for _, r := range slices.Backward(g.Root.Regions()[1:]) {
		if r.Hint.Unroll != ssa.UnrollFully {
			continue
		}
		if trips, ok := constantTrips(a, r); ok && trips*len(slices.Collect(r.All())) <= mostNodes {
			flatten(g, r.Loop, trips)
			g.Simplify()
			return true
		}
	}
	return false
}

func constantTrips(a *affine.Analysis, r *pssa.Region) (int, bool) {
	trips, known := a.Trips(r)
	return int(trips.Const), known && trips.IsConst() && trips.Const > 0
}

// choose returns the lanes that r can have by its size and its place.
func (result *Result) choose(a *affine.Analysis, r *pssa.Region, lanes int) int {
	if lanes = cmp.Or(r.Hint.Unroll, lanes); lanes <= 1 || r.Hint.Unroll == 0 && hasLoop(r) {
		return 1
	}
	trips, constant := constantTrips(a, r)
	if constant && lanes != ssa.UnrollFully {
		lanes = min(lanes, trips)
	}
	switch {
	case lanes == ssa.UnrollFully && constant:
		result.refuse(r, "the loop is not flattened: its %d iterations have more than %d operators; give the pragma a count", trips, mostNodes)
	case lanes == ssa.UnrollFully:
		result.refuse(r, "the loop is not flattened: its trip count is not a constant; give the pragma a count")
	case hasLoop(r):
		result.refuse(r, "the loop keeps one lane: only an innermost loop can have more")
	case lanes > MostLanes:
		result.refuse(r, "the loop keeps one lane: its pragma asks for %d, and the limit is %d", r.Hint.Unroll, MostLanes)
	case lanes*len(r.Nodes) > mostNodes:
		result.refuse(r, "the loop keeps one lane: %d would have more than %d operators", lanes, mostNodes)
	default:
		return lanes
	}
	return 1
}

// widener gives one loop its lanes.
type widener struct {
	g       *pssa.Graph
	r       *pssa.Region
	lanes   int
	etas    []*pssa.Node
	control control
}

func (w *widener) widen() {
	g, r, c := w.g, w.r, w.g.NewCopier()
	mus, reductions := r.Mus(), findReductions(g, r, w.etas)
	values, last := slices.Clone(mus), make([]*pssa.Node, len(w.etas))
	var effects []*pssa.Node
	runs := g.Bool(true)
	for lane := range w.lanes {
		for _, sum := range reductions {
			values[slices.Index(mus, sum.mu)] = sum.identity
		}
		effects = append(effects, w.mark(c.Iteration(r, r, runs, values), lane)...)
		g.At(r.Hint.Pos)
		for i, eta := range w.etas {
			last[i] = g.Select(runs, c.Of(eta.In[0]), cmp.Or(last[i], c.Of(eta.In[0])))
		}
		for _, sum := range reductions {
			sum.parts = append(sum.parts, g.Select(runs, c.Of(sum.term), sum.identity))
		}
		for i, mu := range mus {
			values[i] = cmp.Or(stepped(g, mu, lane+1), c.Of(mu.In[1]))
		}
		runs = w.control(lane+1, runs, c)
	}
	for _, sum := range reductions {
		total := sum.total()
		values[slices.Index(mus, sum.mu)] = total
		for i, eta := range w.etas {
			if eta.In[0] == sum.mu.In[1] {
				last[i] = total
			}
		}
	}
	for i, eta := range w.etas {
		eta.In[0] = last[i]
	}
	for i, mu := range mus {
		mu.In[1] = values[i]
	}
	r.Loop.In[1], r.Nodes = runs, effects
}

// mark says of a lane's accesses that they meet no other lane's, if the loop promises so.
func (w *widener) mark(accesses []*pssa.Node, lane int) []*pssa.Node {
	for _, n := range accesses {
		if w.r.Hint.Independent && n.Has(ssa.Promised) {
			n.Part = pssa.Part{Test: int32(w.r.Loop.ID + 1), Array: int32(lane), Depth: int32(w.r.Depth)}
		}
	}
	return accesses
}

// unmarkShared takes the mark from accesses of two lanes to one place, since a rewrite may make one access of them.
func (w *widener) unmarkShared() {
	if !w.r.Hint.Independent {
		return
	}
	a, accesses := affine.New(), w.r.Effects()
	var shared []*pssa.Node
	for _, x := range accesses {
		if slices.ContainsFunc(accesses, func(y *pssa.Node) bool {
			p, q := a.Place(x), a.Place(y)
			return x.Part != y.Part && p.Base == q.Base && -int64(y.Size()) < p.To(q) && p.To(q) < int64(x.Size())
		}) {
			shared = append(shared, x)
		}
	}
	for _, n := range shared {
		n.Part = pssa.Part{}
	}
}
