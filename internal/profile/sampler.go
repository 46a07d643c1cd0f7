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

	tallies  []tally                              // by loop
	arms     map[*circuit.Recurrence][]*pssa.Node // the slow members off its Path that were waited for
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
	checks  []*circuit.Unit
	suspect reason
	owed    uint64 // the cycles that it has yet to be charged
}

func (t *tally) add(r reason, cycles uint64) {
	if t.reasons == nil {
		t.reasons = map[reason]uint64{}
	}
	if t.reasons[r] == 0 {
		t.met = append(t.met, r)
	}
	t.reasons[r] += cycles
}

// NewSampler returns a sampler for a circuit that has not run yet.
func NewSampler(net *circuit.Netlist) *Sampler {
	loops := net.Loops()
	s := &Sampler{net: net, weight: 1, due: 1, width: 1, random: rand.New(rand.NewPCG(1, 1)),
		tallies: make([]tally, len(loops.All)), stalls: map[*pssa.Node]uint64{}, arms: map[*circuit.Recurrence][]*pssa.Node{}}
	s.tracer = tracer{Loops: loops, objects: newObjects(net.Interface.Machine), running: make([]bool, len(loops.All)),
		seen: make([][2]uint64, len(net.Channels))}
	for _, u := range net.Units {
		if t := &s.tallies[loops.OfUnit[u.ID].ID]; u.Kind == circuit.Check {
			t.checks = append(t.checks, u)
		}
	}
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
