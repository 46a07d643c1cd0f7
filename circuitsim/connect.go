package circuitsim

import (
	"slices"

	"pegasus/internal/circuit"
	"pegasus/internal/memsys"
	"pegasus/internal/op"
)

// connect lays the netlist out for simulation.
func (s *simulator) connect() {
	s.units, s.listed = make([]unit, len(s.net.Units)), newSet(len(s.net.Units))
	s.channels = make([]channel, len(s.net.Channels))
	find := func(c *circuit.Channel) *channel {
		if c == nil {
			return nil
		}
		return &s.channels[c.ID]
	}
	for i, c := range s.net.Channels {
		s.channels[i].from = &s.units[c.From.ID]
		for _, link := range c.To {
			s.channels[i].takers = append(s.channels[i].takers, taker{&s.units[link.Unit.ID], link.Input})
		}
	}
	for i, source := range s.net.Units {
		u := &s.units[i]
		*u = unit{source: source, kind: source.Kind, out: find(source.Out), token: find(source.Token),
			offered: make([]bool, len(source.In)), slots: source.Slots, registers: registers{count: source.Initial},
			flows: source.Flows, bypass: source.Bypass, when: source.When}
		for _, in := range source.In {
			u.in = append(u.in, find(in))
		}
		s.allocate(u)
	}
	s.connectMemories()
	s.compileSignals()
	for i := range s.units {
		s.compile(&s.units[i])
	}
}

// count makes a channel count its tokens.
func (s *simulator) count(source *circuit.Channel) {
	c, one := &s.channels[source.ID], uint64(1)
	c.counting = []instr{applying(op.Add, op.Shape{Out: 64}, &c.passed, &c.passed, &one)}
}

// attachProfiler makes the channels that the profiler asks about count their tokens.
func (s *simulator) attachProfiler() {
	for _, l := range s.Profile.All[1:] {
		if len(l.Heads) > 0 {
			s.count(l.Iterations())
			s.count(l.Entries())
		}
	}
	var system *memsys.System
	if s.queue != nil {
		system = s.queue.System
	}
	s.Profile.Attach(view{s}, system)
}

func (s *simulator) allocate(u *unit) {
	switch u.kind {
	case circuit.Join, circuit.Filter, circuit.Merge, circuit.Stall:
		return
	case circuit.Start:
		s.start = u
	case circuit.Finish:
		s.finish = u
		return
	case circuit.Buffer:
		s.list(u)
		s.woken = append(s.woken, u)
	case circuit.Pipe:
		u.slots = u.source.Module.Stages + 1
		u.ring = make([]int, u.slots)
	case circuit.Load:
		u.ring = make([]int, u.slots)
	case circuit.Hold, circuit.Store, circuit.Check:
	}
	s.stateful = append(s.stateful, u)
}

func (s *simulator) connectMemories() {
	s.memories = make([]memory, len(s.net.Memories))
	for i, m := range s.net.Memories {
		s.memories[i] = memory{place: m.Place, bytes: slices.Concat(m.Bytes, make([]byte, padding)), banks: make([]bank, max(1, m.Banks))}
	}
	// A load's token may let a later load ask in the same cycle, so they are served in program order.
	for _, kind := range []circuit.Kind{circuit.Load, circuit.Store} {
		for i := range s.units {
			if u := &s.units[i]; u.kind == kind {
				u.memory, u.priority = &s.memories[u.source.Memory.ID], len(s.accesses)
				s.accesses = append(s.accesses, u)
			}
		}
	}
	s.asking = newSet(len(s.accesses))
}
