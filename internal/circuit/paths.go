package circuit

import (
	"slices"

	"pegasus/internal/arith"
	"pegasus/internal/lsq"
)

// paths is the timing graph of a netlist. It follows the Verilog of each unit.
type paths struct {
	*graph
	data, valid, ready []*wire   // by signal and by channel
	offered, accepted  [][]*wire // the valid and the ready of each input, by unit
	request, grant     []*wire   // by unit
}

// newPaths replaces what g holds.
func newPaths(n *Netlist, g *graph) *paths {
	g.empty()
	units := len(n.Units)
	p := &paths{graph: g, offered: make([][]*wire, units), accepted: make([][]*wire, units), request: make([]*wire, units), grant: make([]*wire, units)}
	for _, s := range n.Signals {
		p.signal(s)
	}
	for _, u := range n.Units {
		p.offered[u.ID], p.accepted[u.ID] = make([]*wire, len(u.In)), make([]*wire, len(u.In))
	}
	for _, c := range n.Channels {
		p.channel(c)
	}
	for _, u := range n.Units {
		p.unit(u)
	}
	for _, m := range n.Memories {
		p.memory(n, m)
	}
	done := p.wire(n.Pos, site{})
	done.launch, done.capture = arith.ClockToOut, wide(units)+gate
	return p
}

func (p *paths) signal(s *Signal) {
	w := p.wire(s.Pos, s.site)
	p.data = append(p.data, w)
	if s.Origin == Argument {
		w.launch = 0
	}
	for _, in := range s.In {
		p.connect(w, chainedDelay(s, in), p.data[in.ID])
	}
}

func (p *paths) readyWire(u *Unit) *wire {
	w := p.wire(u.Pos, u.site)
	w.backward = true
	return w
}

func (p *paths) channel(c *Channel) {
	valid, ready := p.wire(c.From.Pos, c.From.site), p.readyWire(c.From)
	p.valid, p.ready = append(p.valid, valid), append(p.ready, ready)
	var fork arith.Picos
	if c.Forks() {
		fork = step
		capture(enable+gate, ready)
	}
	for _, link := range c.To {
		u := link.Unit
		offered, accepted := p.wire(u.Pos, u.site), p.readyWire(u)
		p.offered[u.ID][link.Input], p.accepted[u.ID][link.Input] = offered, accepted
		p.connect(offered, fork, valid)
		if !c.Prompt {
			p.connect(ready, steps(len(c.To)), accepted)
		}
	}
}

func (p *paths) signals(signals []*Signal) []*wire {
	wires := make([]*wire, len(signals))
	for i, s := range signals {
		wires[i] = p.data[s.ID]
	}
	return wires
}

func launch(at arith.Picos, wires ...*wire) {
	for _, w := range wires {
		w.launch = at
	}
}

func (p *paths) unit(u *Unit) {
	in, accepted, data := p.offered[u.ID], p.accepted[u.ID], p.signals(u.Data)
	var valid, ready *wire
	if u.Out != nil {
		valid, ready = p.valid[u.Out.ID], p.ready[u.Out.ID]
	}
	switch u.Kind {
	case Start:
		launch(arith.ClockToOut+gate, valid)
		capture(gate, ready)
	case Finish:
		capture(enable, in...)
		capture(0, data...)
	case Join:
		p.connect(valid, steps(len(in)), in...)
		for _, w := range accepted {
			p.connect(w, step/2, valid, ready)
		}
	case Filter, Merge, Stall:
		p.connect(valid, step, slices.Concat(in, data)...)
		for _, w := range accepted {
			p.connect(w, step, valid, ready)
		}
	case Hold:
		p.connect(valid, step, in[0])
		p.connect(accepted[0], 2*gate, in[0], in[1], data[0], ready)
		launch(arith.ClockToOut, accepted[1])
	case Buffer:
		p.buffer(u, valid, ready)
	case Pipe:
		launch(arith.ClockToOut, valid)
		launch(arith.ClockToOut+u.Module.Out, p.signals(u.Results)...)
		p.connect(accepted[0], step, valid, ready)
		capture(enable, accepted[0], in[0])
		first := p.wire(u.Pos, u.site)
		p.connect(first, u.Module.In, data...)
		capture(0, first)
		p.fixed(u, arith.ClockToOut+u.Module.Between)
	case Check:
		p.connect(valid, matchDelay, data[1])
		p.connect(valid, 2*gate, in[0], in[1], data[0])
		p.connect(accepted[0], step, valid, ready)
		capture(enable, accepted[0])
		capture(0, data[2:]...)
	case Load, Store:
		p.access(u)
	}
	if u.Flows {
		p.connect(p.room(u), step, ready)
	}
}

// room returns the wire that says that a Buffer or a Load can take a token.
func (p *paths) room(u *Unit) *wire {
	if u.Kind == Load {
		return p.request[u.ID]
	}
	return p.accepted[u.ID][0]
}

// fixed adds a path that lies within a unit.
func (p *paths) fixed(u *Unit, delay arith.Picos) {
	w := p.wire(u.Pos, site{})
	w.launch, w.capture = delay, 0
}

func (p *paths) buffer(u *Unit, valid, ready *wire) {
	in, data := p.offered[u.ID][0], p.signals(u.Data)
	launch(arith.ClockToOut, append(p.signals(u.Results), valid, p.accepted[u.ID][0])...)
	capture(enable+gate, in, ready)
	switch {
	case u.Bypass:
		p.connect(valid, step, in)
	case u.Slots == 1 || u.Circles:
		capture(0, data...)
	case u.Slots == 2:
		capture(multiplexer, data...)
	default:
		capture(lutRAMSetup, data...)
	}
}

func (p *paths) access(u *Unit) {
	request, grant, issued := p.wire(u.Pos, u.site), p.readyWire(u), p.accepted[u.ID][0]
	p.request[u.ID], p.grant[u.ID] = request, grant
	p.connect(request, step, p.offered[u.ID][0], p.data[u.Data[0].ID])
	p.connect(issued, step/2, grant)
	if u.Token != nil {
		launch(arith.ClockToOut, p.valid[u.Token.ID])
		capture(enable, issued, p.ready[u.Token.ID])
	}
	if u.Kind == Store {
		return
	}
	if u.Token != nil {
		p.connect(p.valid[u.Token.ID], step/2, issued)
	}
	launch(arith.ClockToOut+2*gate, p.valid[u.Out.ID])
	capture(enable+gate, issued, p.ready[u.Out.ID])
	launch(answerDelay(u), p.data[u.Results[0].ID])
}

func (p *paths) memory(n *Netlist, m *Memory) {
	if m.Banks > 0 {
		p.banks(n, m)
		return
	}
	switch m.Place {
	case Queue:
		config, accesses := n.Interface.Machine.LSQ, slices.Concat(m.Loads, m.Stores)
		p.port(accesses, config.Ports, lsq.EntryDelay)
		p.fixed(accesses[0], lsq.Path(n.Interface.Machine))
	case Shared:
		p.shared(m)
	case External, Host:
		p.port(m.Loads, 1, 0)
		p.port(m.Stores, 1, 0)
	case RAM, ROM:
		read := blockSetup
		if !m.IsBlock() {
			read = wide(len(m.Bytes)/int(m.Word)) + gate
		}
		p.port(m.Loads, 1, read)
		p.port(m.Stores, 1, blockSetup)
	}
}

// port adds an arbiter, whose grants depend on earlier requests only, and the multiplexer that it steers.
func (p *paths) port(accesses []*Unit, lanes int, setup arith.Picos) {
	var earlier []*wire
	for i, u := range accesses {
		asked := p.wire(u.Pos, site{})
		asked.junction = true
		p.connect(asked, 0, append(earlier, p.request[u.ID])...)
		earlier = []*wire{asked}
		p.connect(p.grant[u.ID], arith.Picos(min(lanes, i+1))*wide(i+1), asked)
		capture(setup+wide(len(accesses))*3/2, append(p.signals(u.Data[1:]), p.grant[u.ID])...)
	}
}
