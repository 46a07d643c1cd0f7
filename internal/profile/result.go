package profile

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"pegasus/internal/circuit"
	"pegasus/pssa"
)

// Result returns the profile of a run that has ended.
func (s *Sampler) Result(run Run) *Profile {
	p := &Profile{Measured: true, Cycles: run.Cycles}
	iterations := s.count(run.Calls)
	for _, l := range s.All[1:] {
		s.acquitPorts(l, iterations[l.ID])
	}
	s.dropIdleRows()
	label(s.rows)
	within := make([][]*circuit.Loop, len(s.rows))
	for _, l := range s.All[1:] {
		if row := s.rowOf[l.ID]; row >= 0 {
			within[row] = append(within[row], l)
		}
	}
	for i := range s.rows {
		s.measure(&s.rows[i], within[i], s.busy[i], run.Cycles)
	}
	p.Loops = s.rows
	p.Outside = slices.DeleteFunc(s.limits(s.All[:1], s.covered, run.Cycles), func(l Limit) bool { return l.Kind == InnerLoop })
	p.Nodes, p.Lines = s.activity(iterations, run.Cycles)
	p.Timeline, p.Arrays = s.timeline(run.Cycles), s.missedArrays()
	p.Advice = s.advise(run)
	return p
}

// count fills in the exact figures, and returns the iterations of each loop of the circuit.
func (s *Sampler) count(calls int) []uint64 {
	iterations := make([]uint64, len(s.All))
	iterations[0] = uint64(calls)
	for _, l := range s.All[1:] {
		row := &s.rows[s.rowOf[l.ID]]
		if len(l.Heads) == 0 || s.Passed(l.Iterations()) == 0 {
			row.Copies--
			continue
		}
		iterations[l.ID] = s.Passed(l.Iterations())
		row.Iterations += iterations[l.ID]
		row.Entries += s.Passed(l.Entries())
	}
	return iterations
}

// acquitPorts charges a recurrence with the waits at ports, if the loop ran as fast as that recurrence allows in spite of them.
func (s *Sampler) acquitPorts(l *circuit.Loop, iterations uint64) {
	const slack = 1.05
	t := &s.tallies[l.ID]
	bound, bounded := staticReason(l)
	if !bounded || bound.kind == Port || ratio(t.cycles, iterations) > slack*l.Least {
		return
	}
	for _, r := range slices.Clone(t.met) {
		if r.kind == Port {
			t.add(bound, t.reasons[r])
			t.met = slices.DeleteFunc(t.met, func(other reason) bool { return other == r })
		}
	}
}

func (s *Sampler) dropIdleRows() {
	kept, moved := 0, map[int]int{-1: -1}
	for i, row := range s.rows {
		if moved[i] = -1; row.Iterations > 0 {
			row.Parent = moved[row.Parent]
			s.rows[kept], s.busy[kept], moved[i] = row, s.busy[i], kept
			kept++
		}
	}
	s.rows, s.busy = s.rows[:kept], s.busy[:kept]
	for id, row := range s.rowOf {
		s.rowOf[id] = moved[row]
	}
}

// scale turns the cycles that looks stood for into cycles of the run, which may end within the last look's.
func (s *Sampler) scale(seen, cycles uint64) uint64 {
	return uint64(math.Round(ratio(seen, s.covered) * float64(cycles)))
}

func ratio(part, whole uint64) float64 { return float64(part) / float64(max(whole, 1)) }

func round(x float64) float64 { return math.Round(x*1e4) / 1e4 }

func (s *Sampler) measure(row *Loop, copies []*circuit.Loop, busy []uint64, cycles uint64) {
	var together, apart uint64
	for _, seen := range busy {
		together += seen
	}
	for _, l := range copies {
		apart += s.tallies[l.ID].cycles
	}
	// The looks may all but miss a loop that is brief. Even so, no iteration takes less than a cycle.
	row.Cycles = min(cycles, max(s.scale(together, cycles), row.Iterations/uint64(row.Copies)))
	row.Share = round(ratio(row.Cycles, cycles))
	row.Reached = round(max(1, ratio(s.scale(apart, cycles), row.Iterations)))
	row.Limits = s.limits(copies, apart, cycles)
}

// limits merges the reasons of loops that read alike.
func (s *Sampler) limits(loops []*circuit.Loop, whole, cycles uint64) []Limit {
	var limits []Limit
	places := map[string]int{}
	for _, l := range loops {
		t := s.tallies[l.ID]
		for _, r := range t.met {
			cause := describe(s.Loops, l, r, s.arms)
			if r.kind == InnerLoop {
				if cause.Text = "inner loop"; s.rowOf[r.inner.ID] >= 0 {
					cause.Text += " " + s.rows[s.rowOf[r.inner.ID]].Label
				}
			}
			key := cause.Text
			if r.kind == Recurrence { // copies may meet the arms of one variable's recurrence in different orders
				key = cmp.Or(carried(r.recurrence), key)
			}
			if _, known := places[key]; !known {
				places[key], limits = len(limits), append(limits, Limit{Cause: cause})
			}
			limits[places[key]].Cycles += t.reasons[r]
		}
	}
	slices.SortStableFunc(limits, func(a, b Limit) int { return cmp.Compare(b.Cycles, a.Cycles) })
	for i := range limits {
		limits[i].Share, limits[i].Cycles = round(ratio(limits[i].Cycles, whole)), s.scale(limits[i].Cycles, cycles)
	}
	return limits
}

func (s *Sampler) activity(iterations []uint64, cycles uint64) ([]Node, []Line) {
	nodes, stalls := make([]Node, len(s.Memories)), map[Place]uint64{}
	for n := range s.All[0].Region.All() {
		nodes[n.ID] = Node{Runs: iterations[s.OfRegion[n.Region].ID], Stalls: s.scale(s.stalls[n], cycles)}
		place := Place(n.Pos)
		if n.Kind == pssa.Loop {
			place = loopPlace(s.OfRegion[n.Body])
		}
		if nodes[n.ID].Stalls > 0 && place.Line > 0 {
			stalls[place] += nodes[n.ID].Stalls
		}
	}
	var lines []Line
	for _, place := range slices.SortedFunc(maps.Keys(stalls), func(a, b Place) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) }) {
		lines = append(lines, Line{place, stalls[place]})
	}
	return nodes, lines
}

func (s *Sampler) timeline(cycles uint64) Timeline {
	t := Timeline{Width: s.width, Busy: make([][]float64, len(s.rows))}
	end := min(cycles, s.covered)
	for row, busy := range s.busy {
		t.Busy[row] = make([]float64, (end+s.width-1)/s.width)
		for i := range min(len(busy), len(t.Busy[row])) {
			t.Busy[row][i] = round(ratio(busy[i], min(s.width, s.covered-uint64(i)*s.width)))
		}
	}
	return t
}

func (s *Sampler) missedArrays() []Array {
	var arrays []Array
	for _, a := range s.objects.arrays {
		if *a != (Array{Name: a.Name}) {
			arrays = append(arrays, *a)
		}
	}
	slices.SortFunc(arrays, func(a, b Array) int { return cmp.Or(cmp.Compare(b.L1Misses, a.L1Misses), cmp.Compare(a.Name, b.Name)) })
	return arrays
}
