package circuit

import (
	"math"
	"slices"

	"pegasus/pssa"
)

const (
	// endless is the interval of the function's body, which runs once a call.
	endless = 1 << 50
	// Assuming few trips errs towards more slots around a loop, which costs no time.
	unknownTrips, mostTrips = 4, 8
	// settlingRounds bounds the search for a schedule. An interval that needs more counts as too short.
	settlingRounds = 24
	// A long interval is found to one part in so many, since it only sizes buffers.
	precision = 16
)

// port is what accesses compete for.
type port struct {
	memory *Memory
	writes bool
	bank   int
}

func (s *schedule) portOf(access *pssa.Node) port {
	m := s.memories[access.ID]
	return port{m, access.Kind == pssa.Store && m.Place != Queue, m.seats[access].bank}
}

// chooseIntervals gives each loop within r, inner first, the shortest interval that its ports,
// inner loops and recurrences allow. It returns how often an iteration is sure to use each port.
func (s *schedule) chooseIntervals(r *pssa.Region) map[port]int {
	l := s.loops[r]
	sure, possible, least := map[port]int{}, map[port]int{}, 1
	for _, n := range r.Effects() {
		uses := map[port]int{}
		if n.Kind == pssa.Loop {
			inner := s.chooseIntervals(n.Body)
			trips := s.loops[n.Body].trips
			least = max(least, trips*s.loops[n.Body].interval)
			for p, count := range inner {
				uses[p] = count * trips
			}
		} else {
			p := s.portOf(n)
			uses[p] = 1
			possible[p]++
		}
		if n.Pred().IsConst(1) {
			for p, count := range uses {
				sure[p] += count
			}
		}
	}
	if r.Loop == nil {
		l.interval = endless
		return sure
	}
	s.findLags(r)
	l.interval = s.intervalOf(r, max(least, s.busiest(sure)))
	l.spare = min(s.busiest(possible)-1, l.interval)
	l.trips = s.assumedTrips(r, l.interval)
	return sure
}

// busiest returns the cycles that the busiest port needs, at least 1.
func (s *schedule) busiest(uses map[port]int) int {
	cycles := 1
	for p, count := range uses {
		if p.memory.Place == Queue {
			count = (count + s.Machine.LSQ.Ports - 1) / s.Machine.LSQ.Ports
		}
		cycles = max(cycles, count)
	}
	return cycles
}

// intervalOf searches again only if r has new cuts, or shares a unit.
func (s *schedule) intervalOf(r *pssa.Region, least int) int {
	key := cutLoop{region: r}
	for n := range r.All() {
		if s.sharers[n] != nil {
			return s.shortestInterval(r, least)
		}
		for _, at := range []site{{n, false}, {n, true}} {
			if s.cut[n.ID] && s.cuts[at] {
				key.cuts++
			}
		}
	}
	if s.intervals[key] == 0 {
		s.intervals[key] = s.shortestInterval(r, least)
	}
	return s.intervals[key]
}

func (s *schedule) shortestInterval(r *pssa.Region, least int) int {
	rounds := 3
	for _, n := range r.Nodes {
		if n.Kind == pssa.Mu || n.Kind == pssa.Generator {
			rounds++
		}
	}
	fits := func(interval int) bool {
		s.loops[r].interval = interval
		return s.solve(r, min(rounds, settlingRounds))
	}
	if fits(least) {
		return least
	}
	fits(endless)
	length := least
	for _, n := range r.Nodes {
		length = max(length, s.done[n.ID].cycle+1, s.token[n.ID].cycle+1)
	}
	short, enough := least, length+1
	for enough-short > 1+short/precision {
		if middle := max(short+1, int(math.Sqrt(float64(short)*float64(enough)))); fits(middle) {
			enough = middle
		} else {
			short = middle
		}
	}
	return enough
}

func (s *schedule) assumedTrips(r *pssa.Region, interval int) int {
	trips := unknownTrips
	if known, ok := s.addresses.Trips(r); ok && known.IsConst() {
		trips = int(max(1, min(known.Const, mostTrips)))
	}
	switch { // keeps the times of deep nests small
	case interval > 1<<20 || onData(r.Loop.Pred(), 0):
		return 1
	case interval > 64:
		return min(trips, 2)
	}
	return trips
}

// onData reports whether a predicate is near to what was loaded or what a loop gave in this
// iteration. A loop under it may seldom run, and the loop outside must then keep its pace.
func onData(x *pssa.Node, depth int) bool {
	const deepest = 5
	if x.Region.Loop == nil || x.Kind == pssa.Mu {
		return false
	}
	return x.Kind != pssa.Pure || depth == deepest || slices.ContainsFunc(x.In, func(in *pssa.Node) bool { return onData(in, depth+1) })
}
