package profile

import (
	"math/rand/v2"
	"slices"

	"pegasus/internal/circuit"
	"pegasus/internal/memsys"
	"pegasus/internal/record"
	"pegasus/pssa"
)

const (
	// exactCycles are each looked at. After them a look stands for one part in exactCycles of the run so far.
	exactCycles    = 2048
	timelineSlices = 256
)

// Sampler gathers a profile from looks at a simulator.
type Sampler struct {
	tracer
	net   *circuit.Netlist
	rows  []Loop
	rowOf []int
	order []*circuit.Loop // inner loops first, and otherwise in program order

	// The next look stands for the cycles from covered to covered+weight.
	covered, weight uint64
	due             uint64 // at random among them, so that no period of the circuit hides from it
	random          *rand.Rand

	tallies  []tally // by loop
	stalls   map[*pssa.Node]uint64
	width    uint64     // of a slice of the timeline
	busy     [][]uint64 // by row, and then by slice
	lastSeen []uint64   // by row: where the last look that saw it run ended
	restless int        // the unit last seen not to be at rest
}

// tally is the cycles in which a loop ran, and those of them in which it was held up.
type tally struct {
	cycles  uint64
	reasons map[reason]uint64
	met     []reason // the keys, in the order in which they came
}

// NewSampler returns a sampler for a circuit that has not run yet.
func NewSampler(net *circuit.Netlist) *Sampler {
	loops := net.Loops()
	s := &Sampler{net: net, weight: 1, due: 1, width: 1, random: rand.New(rand.NewPCG(1, 1)),
		tallies: make([]tally, len(loops.All)), stalls: map[*pssa.Node]uint64{}}
	s.tracer = tracer{Loops: loops, objects: newObjects(net.Interface.Machine), running: make([]bool, len(loops.All)),
		seen: make([][2]uint64, len(net.Channels))}
	s.rows, s.rowOf = newRows(loops)
	s.busy, s.lastSeen = make([][]uint64, len(s.rows)), make([]uint64, len(s.rows))
	var open []*circuit.Loop
	for _, l := range append(slices.Clone(loops.All), &circuit.Loop{Parent: loops.All[0]}) {
		for ; len(open) > 0 && open[len(open)-1] != l.Parent; open = open[:len(open)-1] {
			s.order = append(s.order, open[len(open)-1])
		}
		open = append(open, l)
	}
	return s
}

// Attach gives the sampler its simulator. The queue is nil if the circuit has none.
func (s *Sampler) Attach(state State, queue *memsys.System) {
	s.State, s.queue = state, queue
	if queue != nil {
		queue.OnMiss(s.objects.miss)
	}
}

// Begin announces a call.
func (s *Sampler) Begin(call *record.Call) { s.objects.begin(call) }

// Look takes the looks that are due after so many cycles of all calls, and returns when the next one is.
// More than one is due if the simulator has skipped cycles in which nothing moved.
func (s *Sampler) Look(cycles uint64) uint64 {
	for s.due <= cycles {
		s.ago = cycles - s.due
		s.look()
		s.covered += s.weight
		s.weight = max(1, s.covered/exactCycles)
		s.due = s.covered + 1 + s.random.Uint64N(s.weight)
	}
	return s.due
}

func (s *Sampler) look() {
	clear(s.running)
	for _, l := range s.order {
		if !s.running[l.ID] && s.advances(l) {
			s.run(l)
		}
	}
	for _, l := range s.order {
		if !s.running[l.ID] {
			s.begin(l)
			for _, head := range slices.Backward(l.Heads) {
				if s.works(head) {
					s.follow(head.Out)
				}
			}
			s.blame()
		}
	}
	if !s.running[0] {
		s.traceBody()
	}
	s.extendTimeline()
}

// works reports whether a head is within an entry of its loop.
func (s *Sampler) works(head *circuit.Unit) bool {
	if head.Kind == circuit.Hold {
		return s.Waits(circuit.Link{Unit: head})
	}
	back := producer(head.In[0])
	return !s.Offers(back.Out) || s.Offers(head.Out) || s.Again(back)
}

// advances reports whether an innermost loop has just finished an iteration, by the last of its heads that works.
func (s *Sampler) advances(l *circuit.Loop) bool {
	if l.Interval == 0 {
		return false
	}
	for _, head := range slices.Backward(l.Heads) {
		if head.Kind == circuit.Merge && s.works(head) {
			back := producer(head.In[0])
			values, _ := s.Holds(back)
			return values > 0 && !s.Offers(back.Out)
		}
	}
	return false
}

// run gives the cycle to l, and to the loops around it, which wait for it.
func (s *Sampler) run(l *circuit.Loop) {
	s.running[l.ID] = true
	s.tallies[l.ID].cycles += s.weight
	if l.Parent != nil && !s.running[l.Parent.ID] {
		s.charge(l.Parent, reason{kind: InnerLoop, inner: l})
	}
}

func (s *Sampler) charge(l *circuit.Loop, r reason) {
	t := &s.tallies[l.ID]
	if t.reasons == nil {
		t.reasons = map[reason]uint64{}
	}
	if t.reasons[r] == 0 {
		t.met = append(t.met, r)
	}
	t.reasons[r] += s.weight
	s.run(l)
}

// blame gives the cycle to the loop that holds the root of the last trace.
func (s *Sampler) blame() {
	f := s.best
	if f.rank == nothing || f.rank == elsewhere {
		return
	}
	l, culprit, r := s.OfUnit[f.root.ID], f.root.Node(), f.reason
	switch {
	case f.rank == ordered:
		l, culprit, r = s.OfRegion[f.order.node.Region], f.order.node, f.order
	case f.rank == missed && f.order.node != nil:
		r.node, r.other, r.crowded = f.order.node, f.order.other, r.kind == FullQueue
	case f.rank <= computing:
		r = s.ownPace(l, f.root)
	}
	if culprit == nil || culprit.Region != l.Region {
		culprit = l.Region.Loop
	}
	if !s.running[l.ID] {
		s.stalls[culprit] += s.weight
		s.charge(l, r)
	}
}

// ownPace says why a loop waits for a token that is merely on its way.
func (s *Sampler) ownPace(l *circuit.Loop, root *circuit.Unit) reason {
	if !slices.ContainsFunc(l.Heads, s.works) {
		return reason{}
	}
	n := root.Node()
	bound, bounded := staticReason(l)
	c := recurrenceOf(l, n)
	switch {
	case c != nil && (root.Kind == circuit.Pipe || root.Kind == circuit.Load) && !slices.Contains(c.Path, n):
		return reason{kind: Recurrence, node: c.Path[0], other: n, recurrence: c}
	case bounded:
		return bound
	case c != nil && c.Cycles > 1:
		return recurrenceReason(c)
	}
	return reason{}
}

// traceBody finds what the call waits for while no loop has work: its results, a unit that is not at rest, or its last stores.
func (s *Sampler) traceBody() {
	s.begin(s.All[0])
	for range s.net.Units {
		u := s.net.Units[s.restless]
		values, tokens := s.Holds(u)
		switch {
		case u.Kind == circuit.Finish && values == 0:
			s.follow(u.In[0])
		case tokens > 0:
			s.follow(u.Token)
		case values > u.Initial && u.Out != nil:
			s.follow(u.Out)
		}
		if s.best.rank != nothing {
			s.blame()
			break
		}
		s.restless = (s.restless + 1) % len(s.net.Units)
	}
	switch {
	case s.running[0]:
	case s.queue != nil:
		s.charge(s.All[0], s.miss(memsys.AnyAsker))
	default:
		s.charge(s.All[0], reason{})
	}
}

func (s *Sampler) extendTimeline() {
	for s.covered+s.weight > s.width*timelineSlices {
		s.width *= 2
		for _, busy := range s.busy {
			for i := range len(busy) / 2 {
				busy[i] = busy[2*i] + busy[2*i+1]
			}
			clear(busy[len(busy)/2:])
		}
	}
	end := s.covered + s.weight
	for id, row := range s.rowOf {
		if row < 0 || !s.running[id] || s.lastSeen[row] == end {
			continue
		}
		if s.lastSeen[row] = end; s.busy[row] == nil {
			s.busy[row] = make([]uint64, timelineSlices)
		}
		slice := s.covered / s.width
		within := min(end, (slice+1)*s.width) - s.covered
		if s.busy[row][slice] += within; within < s.weight {
			s.busy[row][slice+1] += s.weight - within
		}
	}
}
