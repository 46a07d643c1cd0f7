package nest

import (
	"maps"
	"math"
	"slices"
)

// The cost model estimates cycles from the busiest port, the longest recurrence and the cache misses,
// with each size that is known only at run time at a likely value.

// port is what accesses compete for. An array of the nest's own has one to itself while it is on the chip.
type port struct {
	own    *array
	memory int
	writes bool
}

// work is the cycles of something, and the cycles for which it keeps each port busy.
type work struct {
	cycles, runs float64
	ports        map[port]float64
}

func (w *work) add(other work, times float64) {
	w.cycles, w.runs = w.cycles+times*other.cycles, w.runs+times*other.runs
	for p, cycles := range other.ports {
		w.ports[p] += times * cycles
	}
}

func newWork() work { return work{ports: map[port]float64{}} }

func (w work) busiest() float64 {
	return slices.Max(append(slices.Collect(maps.Values(w.ports)), 0))
}

// model is what does not depend on the sizes, of a loop or of a whole sequence.
type model struct {
	loop            *item
	parts           []*model // one for each item of the body; nil for a statement
	latencies       []float64
	after           [][]int // the earlier items that each waits for
	serial          bool    // an iteration waits for all of the one before
	interval        float64
	each, eachEntry work
}

// estimator models one tree. With aliased, it is without the test that finds the arrays apart.
type estimator struct {
	*nest
	aliased bool
	values  map[variable]float64
}

// estimate is some cycles, and the runs of the program's own statements that were counted in them.
type estimate struct{ cycles, runs float64 }

// scaledTo returns the cycles for as many runs as another tree has. Both have the same, but for the error of sampling.
func (e estimate) scaledTo(other estimate) float64 {
	if e.runs <= 0 {
		return other.cycles
	}
	return e.cycles * other.runs / e.runs
}

// estimate returns that of the items, within the loops around them.
func (n *nest) estimate(around, items []*item, aliased bool) estimate {
	e := &estimator{n, aliased, maps.Clone(n.likely)}
	tree := within(around, items)
	w := e.run(e.model(nil, &item{body: tree}))
	return estimate{w.cycles + e.stalls(tree), w.runs}
}

func (e *estimator) model(around []*item, loop *item) *model {
	if e.aliased {
		return e.newModel(around, loop)
	}
	if e.models[loop] == nil {
		e.models[loop] = e.newModel(around, loop)
	}
	return e.models[loop]
}

func (e *estimator) newModel(around []*item, loop *item) *model {
	m := &model{loop: loop, interval: 1, each: newWork(), eachEntry: newWork(), after: make([][]int, len(loop.body))}
	if loop.v == 0 {
		m.interval = 0
	}
	level := len(around)
	around = inside(around, loop)
	sites, owner := sitesOf(around, loop.body), []int{}
	for i, it := range loop.body {
		inner := sitesOf(nil, []*item{it})
		owner = append(owner, slices.Repeat([]int{i}, len(inner))...)
		m.parts = append(m.parts, nil)
		m.latencies = append(m.latencies, slices.Max(append(mapped(inner, func(s site) float64 { return e.latency(s.statement, nil) + 2 }), 0)))
		if it.isLoop() {
			m.parts[i] = e.model(around, it)
		}
	}
	flows := e.order(m, sites, owner, level)
	m.interval = max(m.interval, recurrence(flows, len(sites)))
	e.countAccesses(m, sites, level)
	return m
}

// flow is a value that one statement stores and another loads, some iterations later.
type flow struct {
	from, to         int
	cycles, distance float64 // from the one's store to the other's
}

// order fills in what waits for what in a loop's body, and returns the flows that may close a recurrence.
func (e *estimator) order(m *model, sites []site, owner []int, level int) (flows []flow) {
	for _, a := range sites {
		for _, b := range sites {
			from, to := owner[a.place], owner[b.place]
			if e.confused(a.statement, b.statement) {
				m.wait(from, to, from < to)
				m.wait(from, to, false)
			}
			for _, l := range e.linksOf(a, b, level) {
				c := conflict{first: a, second: b, from: l.from, to: l.to}
				if a.place < b.place && l.within {
					if m.wait(from, to, true); c.isFlow() {
						flows = append(flows, flow{a.place, b.place, e.latency(b.statement, c.to), 0})
					}
				}
				if l.distance == 0 || c.from.array.isRegister() && !c.isFlow() || isLocal(c.from.array, m.loop) {
					continue
				}
				if m.wait(from, to, false); c.isFlow() && isTight(c, level) {
					flows = append(flows, flow{a.place, b.place, e.latency(b.statement, c.to) + e.roundTrip(c, m), float64(l.distance)})
				}
			}
		}
	}
	return flows
}

// isLocal reports whether a register starts afresh in each iteration of a loop, so that the loop carries nothing by it.
func isLocal(a *array, loop *item) bool {
	if !a.isRegister() {
		return false
	}
	for _, s := range sitesOf(nil, loop.body) {
		if slices.ContainsFunc(s.loads, func(x *expr) bool { return x.ref.array == a }) {
			return false
		}
		if s.store.array == a && len(s.loops) == 0 && s.when == nil {
			return true
		}
	}
	return false
}

// wait notes that one item of the body waits for another, in the same iteration or for the one before.
func (m *model) wait(from, to int, within bool) {
	switch {
	case from == to:
	case within && !slices.Contains(m.after[to], from):
		m.after[to] = append(m.after[to], from)
	case !within && from > to && (m.parts[from] != nil || m.parts[to] != nil):
		m.serial = true
	}
}

// isTight reports whether a flow is between statements that the hardware orders one by one, and not as whole loops.
func isTight(c conflict, level int) bool {
	return c.shared() > level+1 || len(c.first.loops) == level+1 && len(c.second.loops) == level+1
}

// roundTrip returns the cycles that a value spends in memory. One for the very next iteration stays in a register,
// unless another array may hold it too.
func (e *estimator) roundTrip(c conflict, m *model) float64 {
	shared := e.aliased && slices.ContainsFunc(sitesOf(nil, m.loop.body), func(s site) bool { return e.mayBe(s.store, c.to) })
	if c.from.array.isRegister() || !shared && c.first.loops[len(c.first.loops)-1] == m.loop && next(c.to, m.loop).same(c.from) {
		return 1
	}
	if e.portOf(c.from.array, false) == queue {
		return 1 + float64(e.Machine.L1.Latency+1)
	}
	return 2
}

// next returns what an access is in a loop's next iteration.
func next(r *ref, loop *item) *ref {
	return &ref{array: r.array, subscripts: mapped(r.subscripts, func(s sum) sum { return s.Offset(s.Of(loop.v)) })}
}

// confused reports whether, without the test, two statements may conflict through different arrays.
func (e *estimator) confused(a, b *statement) bool {
	meets := func(store *ref, refs []*ref) bool {
		return slices.ContainsFunc(refs, func(r *ref) bool { return e.mayBe(r, store) })
	}
	return e.aliased && (meets(a.store, b.refs()) || meets(b.store, a.refs()))
}

func (e *estimator) mayBe(r, other *ref) bool {
	return e.aliased && r.array != other.array && r.array.objects.Overlaps(other.array.objects)
}

// latency returns the cycles from a load, or with nil from any, to a statement's store.
func (e *estimator) latency(s *statement, from *ref) float64 {
	known := map[*expr]float64{nil: math.Inf(-1)}
	var path func(x *expr) float64
	path = func(x *expr) float64 {
		cycles, ok := known[x]
		if !ok {
			cycles = slices.Max(append(mapped(x.in, path), math.Inf(-1)))
			if x.kind == apply {
				cycles += e.latencyOf(x.node)
			} else if x.kind == load && (from == nil || x.ref.same(from)) {
				cycles = max(cycles, 0)
			}
			known[x] = cycles
		}
		return cycles
	}
	return math.Floor(max(0, path(s.value), path(s.when)))
}

// recurrence returns the greatest cycles an iteration of the cycles that have one carried flow.
func recurrence(flows []flow, statements int) float64 {
	interval := 0.0
	for _, back := range flows {
		if back.distance == 0 {
			continue
		}
		reach := slices.Repeat([]float64{math.Inf(-1)}, statements)
		reach[back.to] = back.cycles
		for _, f := range flows { // by rising source, and each leads forwards
			if f.distance == 0 {
				reach[f.to] = max(reach[f.to], reach[f.from]+f.cycles)
			}
		}
		interval = max(interval, reach[back.from]/back.distance)
	}
	return interval
}

// even is the chance of a condition from outside the nest.
const even = 0.5

// run returns the work of one entry of a loop.
func (e *estimator) run(m *model) work {
	total := newWork()
	low, trips := e.span(m.loop)
	if trips <= 0 {
		return total
	}
	points := []sample{{math.Floor(trips / 2), trips}}
	if slices.ContainsFunc(sitesOf(nil, m.loop.body), func(s site) bool {
		return slices.ContainsFunc(domain(s.loops), func(limit sum) bool { return limit.Uses(m.loop.v) })
	}) {
		points = samples(trips)
	}
	for _, point := range points {
		e.values[m.loop.v] = low + point.iteration
		total.add(e.iteration(m), point.weight)
	}
	total.add(m.eachEntry, 1)
	expected := newWork()
	expected.add(total, e.chance(m.loop))
	return expected
}

// chance returns that of a loop's running at all.
func (n *nest) chance(loop *item) float64 {
	if slices.ContainsFunc(loop.limits, func(s sum) bool { return n.condition(s) != nil }) {
		return even
	}
	return 1
}

func (e *estimator) iteration(m *model) work {
	w, longest := newWork(), 0.0
	w.add(m.each, 1)
	ends := make([]float64, len(m.parts))
	for i, part := range m.parts {
		inner := newWork()
		if part != nil {
			inner = e.run(part)
		}
		for _, earlier := range m.after[i] {
			ends[i] = max(ends[i], ends[earlier])
		}
		ends[i] += inner.cycles + m.latencies[i]
		longest = max(longest, inner.cycles)
		w.add(inner, 1)
	}
	if m.serial || m.loop.v == 0 && len(m.parts) > 1 {
		longest = slices.Max(ends)
	}
	w.cycles = max(m.interval, longest, w.busiest())
	return w
}
