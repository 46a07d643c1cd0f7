package nest

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"pegasus/internal/linear"
	"pegasus/internal/machine"
)

// cache is one level, in blocks: lines or pages.
type cache struct{ block, sets, ways float64 }

func (n *nest) caches() (l1, l2, tlb cache) {
	m := n.Machine
	lines := func(size, ways int) cache {
		return cache{machine.LineSize, float64(size / ways / machine.LineSize), float64(ways)}
	}
	return lines(m.L1.Size, m.L1.Ways), lines(m.L2.Size, m.L2.Ways), cache{float64(m.TLB.Page), 1, float64(m.TLB.Entries)}
}

// overlap is the share of a miss's time that the work around it does not hide.
const overlap = 0.75

// stalls returns the cycles that a tree loses to misses.
func (e *estimator) stalls(tree []*item) float64 {
	if !e.Cached {
		return 0
	}
	l1, l2, tlb := e.caches()
	m := e.Machine
	fetch := func(interval, latency int) float64 { // as many are in flight as the queue's entries span
		return max(float64(interval), float64(latency)/float64(min(m.L1.Misses, max(1, m.LSQ.Entries/4))))
	}
	return overlap*(e.misses(tree, l1)*fetch(m.L2.Interval, m.L2.Latency)+e.misses(tree, l2)*fetch(m.DRAM.Interval, m.DRAM.Latency)) +
		e.misses(tree, tlb)*fetch(1, m.TLB.Miss)
}

// misses returns those of one run of the items. A loop fetches each block once if one of its iterations fits.
func (e *estimator) misses(items []*item, c cache) float64 {
	if blocks, fits := e.footprint(items, c); fits {
		return blocks
	}
	total := 0.0
	for _, it := range items {
		whole, _ := e.footprint([]*item{it}, c)
		if it.isLoop() {
			low, trips := e.span(it)
			e.values[it.v] = low + math.Floor(trips/2)
			if _, fits := e.footprint(it.body, c); !fits {
				whole = max(whole, trips*e.misses(it.body, c))
			}
		}
		total += whole * e.chance(it)
	}
	return total
}

// interval is the values of a variable or a subscript.
type interval struct{ low, high float64 }

// box is the elements that some accesses with the same F touch.
type box struct {
	ref   *ref
	sides []interval
	most  float64 // the accesses made, which a diagonal has far fewer of than its box has elements
}

// usable is the share of a cache that one loop's data can fill before it evicts itself.
const usable = 0.8

// footprint returns the blocks that one run of the items touches, and whether the cache can hold them all.
func (e *estimator) footprint(items []*item, c cache) (blocks float64, fits bool) {
	fits = true
	for _, b := range e.boxes(items) {
		count, crowded := e.blocks(b, c)
		blocks, fits = blocks+count, fits && !crowded
	}
	return blocks, fits && blocks <= usable*c.sets*c.ways
}

func (e *estimator) boxes(items []*item) []box {
	var boxes []box
	for _, s := range sitesOf(nil, items) {
		for _, r := range s.refs() {
			if !r.array.window.Cached {
				continue
			}
			b := e.box(r, s.loops)
			if i := slices.IndexFunc(boxes, b.touches); i >= 0 {
				boxes[i] = boxes[i].union(b)
			} else {
				boxes = append(boxes, b)
			}
		}
	}
	return boxes
}

func (e *estimator) box(r *ref, loops []*item) box {
	ranges, trips := e.ranges(loops)
	b := box{r, mapped(r.subscripts, func(s sum) interval { return e.bound(s, ranges) }), 1}
	for i, loop := range loops {
		if r.uses(loop.v) || slices.ContainsFunc(domain(loops[i+1:]), func(s sum) bool { return s.Uses(loop.v) }) {
			b.most *= trips[i]
		}
	}
	return b
}

// touches reports whether two boxes of one array meet or nearly do, with shapes so alike that their union is no larger than both.
func (b box) touches(other box) bool {
	return b.ref.array == other.ref.array && b.union(other).volume() <= 1.5*(b.volume()+other.volume())
}

func (b box) volume() float64 {
	volume := 1.0
	for _, side := range b.sides {
		volume *= side.high - side.low + 1
	}
	return volume
}

func (b box) union(other box) box {
	b.sides = slices.Clone(b.sides)
	if b.ref.parallels(other.ref) { // neighbours share their blocks
		b.most = max(b.most, other.most)
	} else {
		b.most += other.most
	}
	for d, side := range other.sides {
		b.sides[d] = interval{min(b.sides[d].low, side.low), max(b.sides[d].high, side.high)}
	}
	return b
}

// ranges returns the values that the loops' variables take, and each loop's iterations in the middle of those around it.
func (e *estimator) ranges(loops []*item) (map[variable]interval, []float64) {
	ranges, middle := map[variable]interval{}, &estimator{e.nest, e.aliased, maps.Clone(e.values)}
	var trips []float64
	for _, loop := range loops {
		low, count := middle.span(loop)
		middle.values[loop.v], trips = low+math.Floor(count/2), append(trips, max(1, count))
		i := interval{math.Inf(-1), math.Inf(1)}
		ranges[loop.v] = interval{}
		for _, s := range loop.limits {
			if step, rest := float64(s.Of(loop.v)), e.bound(s, ranges).high; step > 0 {
				i.low = max(i.low, math.Ceil(-rest/step))
			} else if step < 0 {
				i.high = min(i.high, math.Floor(-rest/step))
			}
		}
		ranges[loop.v] = interval{i.low, max(i.low, i.high)}
	}
	return ranges, trips
}

func (e *estimator) bound(s sum, ranges map[variable]interval) interval {
	i := interval{float64(s.Const), float64(s.Const)}
	for k, t := range s.Terms {
		r, varies := ranges[t.Product[0]]
		if !varies {
			value := e.evaluate(sum{Terms: s.Terms[k : k+1]})
			i = interval{i.low + value, i.high + value}
			continue
		}
		a, b := r.low*float64(t.Times), r.high*float64(t.Times)
		i = interval{i.low + min(a, b), i.high + max(a, b)}
	}
	return i
}

// blocks returns how many a box touches, and whether its stride sends more of them to one set than that has ways.
func (e *estimator) blocks(b box, c cache) (count float64, crowded bool) {
	type side struct{ stride, length float64 }
	sides := make([]side, len(b.sides))
	for d, stride := range e.strides(b.ref.array) {
		sides[d] = side{stride, b.sides[d].high - b.sides[d].low + 1}
	}
	slices.SortStableFunc(sides, func(x, y side) int { return cmp.Compare(x.stride, y.stride) })
	runs, run, sets := 1.0, float64(b.ref.array.size), c.sets
	for _, s := range sides {
		switch {
		case s.length <= 1:
		case runs == 1 && s.stride <= run+c.block/2:
			run += s.stride * (s.length - 1)
		default:
			if step := s.stride / c.block; runs == 1 && step == math.Floor(step) {
				sets /= float64(linear.GCD(int64(step), int64(c.sets)))
			}
			runs *= s.length
		}
	}
	count = min(b.most, runs*(1+(run-float64(b.ref.array.size))/c.block))
	return count, min(runs, b.most) > sets*c.ways
}

func (e *estimator) strides(a *array) []float64 {
	if a.own {
		return mapped(a.ownStrides(), func(stride int64) float64 { return float64(stride) })
	}
	return mapped(a.strides, e.evaluate)
}
