// Package circuitsim runs a netlist cycle by cycle, to the same cycle as its Verilog.
//
// A token stays on its channel until all have taken it, and valid never depends on ready. So a
// cycle is a cascade of events, each of which happens at most once: a channel offers a token, and
// its takers accept it. Units that wait cost nothing, and neither do cycles in which all of them do.
package circuitsim

import (
	"cmp"
	"context"
	"time"

	"pegasus/internal/circuit"
	"pegasus/internal/memsys"
	"pegasus/internal/op"
	"pegasus/internal/profile"
	"pegasus/internal/record"
)

// Options are the settings of a simulation.
type Options struct {
	MaxCycles uint64                // for each call; 0 is no limit
	Jitter    uint64                // the seed of the caches' random delays; 0 is none
	Host      []record.HostFunction // by number
	Profile   *profile.Sampler      // may be nil
}

// checkEvery is the number of simulated cycles between two looks at the context.
const checkEvery = 1 << 14

type simulator struct {
	Options
	ctx context.Context
	net *circuit.Netlist

	values        []uint64 // by signal
	static        []step   // computed as a call starts
	units         []unit
	stateful      []*unit
	start, finish *unit
	ports

	// A unit whose registers change is touched. It is updated as the cycle ends, and woken in the next.
	touched, woken []*unit
	restless       int // the stateful unit last seen not to be at rest
	counts         record.Counts
	elapsed        time.Duration
	nextLook       uint64 // the cycle of this call after which the profiler wants to see the state
}

// New returns an engine that has just been reset.
func New(ctx context.Context, net *circuit.Netlist, o Options) record.Engine {
	s := &simulator{Options: o, ctx: ctx, net: net}
	s.connect()
	s.space = memsys.NewSpace()
	if net.Interface.Cached {
		s.queue = memsys.New(net.Interface.Machine, s.space, o.Jitter)
	}
	if o.Profile != nil {
		o.Profile.Attach(view{s}, s.queue)
	}
	return s
}

func (s *simulator) Replay(call *record.Call) error {
	began := time.Now()
	s.space.Load(call.Before)
	s.host.replay = call.NewHost(s.Host, s.space)
	if s.queue != nil {
		s.queue.Chill()
	}
	for _, signal := range s.net.Signals {
		if signal.Origin == circuit.Argument {
			s.values[signal.ID] = call.Args[signal.Imm] & op.Mask(signal.Width)
		}
	}
	if s.Profile != nil {
		s.Profile.Begin(call)
	}
	s.placeSRAMs(call.Args)
	s.evaluate(s.static)
	cycles, err := s.run()
	s.counts.Cycles += cycles
	s.elapsed += time.Since(began)
	if err := cmp.Or(err, s.host.replay.End()); err != nil {
		return err
	}
	return call.Check(record.Outcome{Results: s.finish.ring, Written: s.space.TakeWritten()})
}

func (s *simulator) Finish() (record.Counts, float64, error) {
	if s.queue != nil {
		s.counts.L1, s.counts.L2, s.counts.TLB = s.queue.Traffic()
	}
	return s.counts, s.elapsed.Seconds(), nil
}

// run simulates one call, and returns its cycles.
func (s *simulator) run() (uint64, error) {
	s.start.count = 1
	s.woken = append(s.woken, s.start)
	var cycle uint64
	s.nextLook = 1
	for steps := 0; !s.done(); steps++ {
		if cycle >= s.nextLook {
			s.look(cycle)
		}
		if s.MaxCycles != 0 && cycle >= s.MaxCycles {
			return cycle, s.overrun()
		}
		if steps%checkEvery == 0 && s.ctx.Err() != nil {
			return cycle, context.Cause(s.ctx)
		}
		if s.step(); s.host.err != nil {
			return cycle, s.host.err
		}
		cycle++
		if len(s.woken) > 0 {
			continue
		}
		skipped, stuck := s.idle()
		if stuck && !s.done() {
			return cycle, s.deadlock(cycle)
		}
		cycle += skipped
	}
	s.look(cycle)
	s.finish.count = 0
	return cycle, nil
}

func (s *simulator) step() {
	if s.queue != nil {
		s.answer()
	}
	if len(s.flights) > 0 {
		s.land()
	}
	for _, u := range s.woken {
		s.try(u)
	}
	s.arbitrate()
	s.commit()
	s.woken, s.touched = s.touched, s.woken[:0]
	for _, u := range s.woken {
		u.update()
	}
	if s.queue != nil {
		s.queue.Tick()
	}
}

// done reports whether the results are there and the circuit is as the call found it.
func (s *simulator) done() bool {
	if s.finish.count == 0 || s.queue != nil && !s.queue.Empty() {
		return false
	}
	for range s.stateful {
		if !s.stateful[s.restless].atRest() {
			return false
		}
		if s.restless++; s.restless == len(s.stateful) {
			s.restless = 0
		}
	}
	return true
}
