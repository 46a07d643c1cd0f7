package circuitsim

import (
	"slices"

	"pegasus/internal/circuit"
)

// connect lays the netlist out for simulation.
func (s *simulator) connect() {
	s.units = make([]unit, len(s.net.Units))
	channels := make([]channel, len(s.net.Channels))
	find := func(c *circuit.Channel) *channel {
		if c == nil {
			return nil
		}
		return &channels[c.ID]
	}
	for i, c := range s.net.Channels {
		channels[i].from = &s.units[c.From.ID]
		for _, link := range c.To {
			channels[i].takers = append(channels[i].takers, taker{&s.units[link.Unit.ID], link.Input})
		}
	}
	for i, source := range s.net.Units {
		u := &s.units[i]
		*u = unit{source: source, kind: source.Kind, out: find(source.Out), token: find(source.Token),
			offered: make([]bool, len(source.In)), data: indexes(source.Data), results: indexes(source.Results),
			slots: source.Slots, count: source.Initial, seed: source.Seed, flows: source.Flows}
		for _, in := range source.In {
			u.in = append(u.in, find(in))
		}
		s.allocate(u)
	}
	s.values = make([]uint64, len(s.net.Signals))
	for _, signal := range s.net.Signals {
		switch {
		case signal.Origin == circuit.Constant:
			s.values[signal.ID] = signal.Imm
		case signal.Origin == circuit.Operator && signal.Channel == nil:
			s.static = append(s.static, compile(signal))
		case signal.Origin == circuit.Operator:
			c := find(signal.Channel)
			c.program = append(c.program, compile(signal))
		}
	}
	s.connectMemories()
}

func indexes(signals []*circuit.Signal) []int32 {
	ids := make([]int32, len(signals))
	for i, signal := range signals {
		ids[i] = int32(signal.ID)
	}
	return ids
}

func (s *simulator) allocate(u *unit) {
	switch u.kind {
	case circuit.Join, circuit.Filter, circuit.Merge, circuit.Stall:
		return
	case circuit.Start:
		s.start = u
	case circuit.Finish:
		s.finish, u.ring = u, make([]uint64, len(u.data))
		return
	case circuit.Buffer:
		u.ring = make([]uint64, u.slots*len(u.data))
		u.tail = u.count % u.slots
		s.woken = append(s.woken, u)
	case circuit.Pipe:
		u.slots = u.source.Module.Stages + 1
		u.ring = make([]uint64, 2*u.slots)
	case circuit.Load, circuit.Check:
		u.ring = make([]uint64, 2*u.slots)
	case circuit.Hold, circuit.Store:
	}
	s.stateful = append(s.stateful, u)
}

func (s *simulator) connectMemories() {
	s.memories = make([]memory, len(s.net.Memories))
	for i, m := range s.net.Memories {
		s.memories[i] = memory{place: m.Place, bytes: slices.Clone(m.Bytes), banks: make([]bank, max(1, m.Banks))}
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
	s.asking = make([]uint64, (len(s.accesses)+63)/64)
}
