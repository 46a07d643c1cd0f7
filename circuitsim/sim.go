// Package circuitsim runs a netlist cycle by cycle, to the same cycle as its Verilog.
//
// A token stays on its channel until all have taken it, and valid never depends on ready. So a
// cycle is a cascade of events, each of which happens at most once: a channel offers a token, and
// its takers accept it. Units that wait cost nothing, and neither do cycles in which all of them do.
// A cycle that comes again is replayed without its handshakes; see remember.go.
package circuitsim

import (
	"cmp"
	"context"
	"math"
	"time"

	"pegasus/internal/circuit"
	"pegasus/internal/memsys"
	"pegasus/internal/op"
	"pegasus/internal/profile"
	"pegasus/internal/progress"
	"pegasus/internal/record"
	"pegasus/internal/wave"
)

// Options are the settings of a simulation.
type Options struct {
	MaxCycles uint64                // for each call; 0 is no limit
	Jitter    uint64                // the seed of the caches' random delays; 0 is none
	Host      []record.HostFunction // by number
	Profile   *profile.Sampler      // may be nil
	Waves     *wave.Dump            // may be nil
	Method    Method
}

// checkEvery is the number of simulated cycles between two looks at the context.
const checkEvery = 1 << 14

type simulator struct {
	Options
	ctx context.Context
	net *circuit.Netlist

	meter func(cycles uint64) // takes the cycles so far, at each look at the context

	values        []condition // by signal
	static        []instr     // computed as a call starts
	units         []unit
	channels      []channel
	stateful      []*unit
	start, finish *unit
	args, results []uint64
	waves         *waves // nil without Options.Waves
	ports
	memo

	// A unit whose registers change is touched. It is updated as the cycle ends, and woken in the next.
	touched, woken []*unit
	listed         set    // the units that may hold or be offered anything
	restless       int    // the stateful unit last seen not to be at rest
	cycle          uint64 // of the call
	counts         record.Counts
	elapsed        time.Duration
	nextLook       uint64 // the cycle of this call after which the profiler wants to see the state
}

// New returns an engine that has just been reset.
func New(ctx context.Context, net *circuit.Netlist, o Options) record.Engine {
	s := &simulator{Options: o, ctx: ctx, net: net, memo: memo{states: map[string]*state{}, pause: firstPause}}
	s.meter = progress.Of(ctx).Meter()
	s.space = memsys.NewSpace()
	if net.Interface.Cached {
		s.queue = newQueue(memsys.New(net.Interface.Machine, s.space, o.Jitter), net.Interface.Machine.LSQ.Ports)
	}
	s.connect()
	if o.Profile != nil {
		s.attachProfiler()
	}
	if s.args = make([]uint64, len(net.Interface.Args)); o.Waves != nil {
		s.waves = newWaves(s)
	}
	return s
}

func (s *simulator) Replay(call *record.Call) error {
	began := time.Now()
	if s.waves != nil && !s.waves.begun {
		s.waves.rest(false)
	}
	s.args = call.Args
	s.space.Load(call.Before)
	s.host.replay = call.NewHost(s.Host, s.space)
	if s.queue != nil {
		s.queue.Chill()
		s.queue.publish()
	}
	for _, signal := range s.net.Signals {
		if signal.Origin == circuit.Argument {
			*s.word(signal) = call.Args[signal.Imm] & op.Mask(signal.Width)
		}
	}
	if s.Profile != nil {
		s.Profile.Begin(call)
	}
	s.placeSRAMs(call.Args)
	execute(s.static)
	err := s.run()
	s.counts.Cycles += s.cycle
	s.elapsed += time.Since(began)
	if err := cmp.Or(err, s.host.replay.End()); err != nil {
		return err
	}
	return call.Check(record.Outcome{Results: s.results, Written: s.space.TakeWritten()})
}

func (s *simulator) Finish() (record.Counts, float64, error) {
	if s.queue != nil {
		s.counts.L1, s.counts.L2, s.counts.TLB = s.queue.Traffic()
	}
	return s.counts, s.elapsed.Seconds(), nil
}

// run simulates one call.
func (s *simulator) run() error {
	s.start.count, s.cycle, s.nextLook = 1, 0, 1
	s.list(s.start)
	s.woken = append(s.woken, s.start)
	limit := cmp.Or(s.MaxCycles, math.MaxUint64)
	for check := uint64(0); !s.done(); {
		if s.cycle >= s.nextLook {
			s.look(s.cycle)
		}
		if s.cycle >= limit {
			return s.overrun()
		}
		if s.cycle >= check {
			s.meter(s.counts.Cycles + s.cycle)
			if check = s.cycle + checkEvery; s.ctx.Err() != nil {
				return context.Cause(s.ctx)
			}
		}
		stuck := s.advance(min(limit, check, s.nextLook))
		if s.host.err != nil {
			return s.host.err
		}
		if s.waves != nil && s.waves.Err() != nil {
			return s.waves.Err()
		}
		if stuck && !s.done() {
			return s.deadlock()
		}
	}
	s.look(s.cycle)
	s.finish.count = 0
	if s.waves != nil {
		s.waves.rest(true)
		s.waves.rest(false)
	}
	return nil
}

// advance runs one cycle or more, and begins none from until on. It reports whether nothing can ever move again.
func (s *simulator) advance(until uint64) (stuck bool) {
	if s.waves != nil {
		return s.waves.step()
	}
	if s.remembering(until - s.cycle) {
		return s.replay(until)
	}
	s.settle()
	s.clock()
	return s.endCycle(s.activity())
}

// settle moves all the tokens that can move in this cycle.
func (s *simulator) settle() {
	if s.queue != nil {
		s.answer()
	}
	if len(s.flights) > 0 {
		s.land()
	}
	for _, u := range s.woken {
		s.try(u)
	}
	if s.askers > 0 {
		s.arbitrate()
	}
}

// clock is the edge that ends the cycle.
func (s *simulator) clock() {
	s.woken, s.touched = s.touched, s.woken[:0]
	for _, u := range s.woken {
		s.update(u)
	}
}

// activity is what the units do or wait for after a cycle.
type activity uint8

const (
	moving  activity = iota
	hosting          // only the port to the host is busy
	asking           // some access waits for a port
	waiting
)

func (s *simulator) activity() activity {
	switch {
	case len(s.woken) > 0 || len(s.flights) > 0:
		return moving
	case s.host.phase != hostIdle:
		return hosting
	case s.askers > 0:
		return asking
	}
	return waiting
}

// endCycle moves time on, past all the cycles in which nothing will move. It reports whether nothing ever can.
func (s *simulator) endCycle(a activity) (stuck bool) {
	s.cycle++
	if s.queue == nil {
		return a == waiting
	}
	s.cycle += s.queue.tick(a)
	return a == waiting && s.queue.Empty()
}

func (s *simulator) drained() bool { return s.queue == nil || s.queue.Empty() }

// done reports whether the results are there and the circuit is as the call found it.
func (s *simulator) done() bool {
	return s.finish.count > 0 && s.drained() && s.resting((*unit).atRest)
}

func (s *simulator) resting(rests func(*unit) bool) bool {
	if s.finish.count == 0 {
		return false
	}
	for range s.stateful {
		if !rests(s.stateful[s.restless]) {
			return false
		}
		if s.restless++; s.restless == len(s.stateful) {
			s.restless = 0
		}
	}
	return true
}
