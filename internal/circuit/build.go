package circuit

import (
	"fmt"
	"maps"

	"pegasus/internal/arith"
	"pegasus/internal/machine"
	"pegasus/internal/op"
	"pegasus/pssa"
)

// Options are the choices that shape a circuit.
type Options struct {
	Memory    machine.Memory
	Machine   machine.Machine
	Clock     arith.Picos
	Latencies arith.Latencies
	Share     bool   // large operators that are not busy together get one unit
	Jitter    uint64 // the seed of random stalls; 0 is none
	Lanes     Lanes
}

// Build returns the circuit of a graph whose effects have their tokens.
func Build(g *pssa.Graph, o Options) *Netlist {
	var best *Netlist
	known, timing := newFindings(g), &graph{}
	for range mostRebuilds {
		b := build(g, o, known)
		more := b.chooseCuts(b.finish(timing))
		if best == nil || b.net.Path.Delay < best.Path.Delay {
			best = b.net
		}
		if len(more) == 0 {
			break
		}
		if !b.unshare(more, known.alone) {
			maps.Copy(known.cuts, more)
		}
	}
	return best
}

func build(g *pssa.Graph, o Options, known *findings) *builder {
	net := &Netlist{Interface: pins(g), Pos: g.Pos}
	net.Interface.Machine = o.Machine
	p := newPlan(net, g, o, known)
	b := &builder{schedule: newSchedule(net, p), net: net, values: make([]value, g.NumNodes()), issued: make([]value, g.NumNodes()),
		joins: map[string]*Channel{}, buffers: map[bufferKey]*Unit{}, carried: map[carriedKey]*Signal{},
		widened: map[widenedKey]*Signal{}}
	start := net.unit(Unit{Kind: Start, Pos: g.Pos})
	start.Out = net.channel(start, 0)
	b.region(&frame{region: g.Root, loopPlan: p.loops[g.Root], tick: start.Out})
	b.sizeBuffers()
	net.Paces = b.paces()
	net.schedule = b.schedule
	return b
}

// finish trims the netlist and times it. Stalls are no part of its paths.
func (b *builder) finish(timing *graph) *paths {
	b.net.findPrompt()
	b.net.findCircles()
	b.letFlow(newPaths(b.net, timing))
	p := newPaths(b.net, timing)
	b.net.Path = p.longestPath()
	if b.Jitter != 0 {
		b.net.addStalls(b.Jitter)
	}
	return p
}

func pins(g *pssa.Graph) Interface {
	in, names := Interface{Top: g.Name}, identifiers{}
	for i, arg := range g.Args {
		name := arg.Name
		if name == "" {
			name = fmt.Sprint(i)
		}
		in.Args = append(in.Args, Pin{names.unique("arg_" + name), arg.Width})
	}
	for _, result := range g.Return.In {
		in.Results = append(in.Results, Pin{names.unique("result"), result.Width})
	}
	return in
}

// value is a node's result in the circuit. A token has no signal, and what is steady has no channel.
type value struct {
	signal  *Signal
	channel *Channel
	at      moment
}

type builder struct {
	*schedule
	net            *Netlist
	values, issued []value // the results and the tokens of nodes, by ID
	joins          map[string]*Channel
	buffers        map[bufferKey]*Unit
	carried        map[carriedKey]*Signal
	widened        map[widenedKey]*Signal
	demands        []demand
}

func (b *builder) region(f *frame) {
	for _, n := range f.region.Nodes {
		b.net.site, b.net.once = site{node: n}, f.outer == nil && n.Kind != pssa.Loop
		switch n.Kind {
		case pssa.Const:
			b.values[n.ID].signal = b.constant(n.Width, n.Imm)
		case pssa.Arg:
			b.values[n.ID].signal = b.net.signal(Signal{Origin: Argument, Width: n.Width, Imm: n.Imm})
		case pssa.Pure:
			b.pure(f, n)
		case pssa.Mu:
			b.mu(f, n)
		case pssa.Load, pssa.Store:
			b.access(f, n)
		case pssa.Check:
			b.check(f, n)
		case pssa.Loop:
			b.loop(f, n)
		case pssa.Return:
			data, channels := b.gather(f, n.In, nil, b.start[n.ID])
			b.net.unit(Unit{Kind: Finish, In: []*Channel{b.trigger(f, channels, b.start[n.ID])}, Data: data, Pos: n.Pos})
		case pssa.Eta, pssa.Generator: // made with their loop and with their user
		}
	}
}

func (b *builder) constant(width uint8, imm uint64) *Signal {
	return b.net.signal(Signal{Origin: Constant, Width: width, Imm: imm})
}

// gather brings values and tokens to a moment. It returns the values' signals and all the channels.
func (b *builder) gather(f *frame, values, tokens []*pssa.Node, at moment) (data []*Signal, channels []*Channel) {
	add := func(v value) {
		if v.channel != nil {
			channels = append(channels, v.channel)
		}
	}
	for _, x := range values {
		v := b.use(f, x, at)
		data = append(data, v.signal)
		add(v)
	}
	for _, from := range tokens {
		if from.Kind != pssa.Generator {
			add(b.carry(f, b.issued[from.ID], at))
		}
	}
	return data, channels
}

// use returns x as f's region has it at a moment.
func (b *builder) use(f *frame, x *pssa.Node, at moment) value {
	switch {
	case b.static[x.ID]:
		return b.values[x.ID]
	case b.steady(x, f.region):
		return value{signal: f.registers[x]}
	case b.widens(x):
		return b.widen(f, x, at)
	case x.Region == f.region:
		return b.carry(f, b.values[x.ID], at)
	}
	return b.invariant(f, x, at)
}

// widens reports whether n is wiring that adds bits. Each user wires those in, so that no buffer holds them.
func (b *builder) widens(n *pssa.Node) bool {
	return !b.static[n.ID] && (n.Is(op.ZExt) || n.Is(op.SExt) || n.Is(op.Shl) && isWiring(n))
}

func (b *builder) widen(f *frame, n *pssa.Node, at moment) value {
	v := b.use(f, n.In[0], at)
	key := widenedKey{n, v.signal, v.channel}
	if b.widened[key] == nil {
		in := []*Signal{v.signal}
		if n.Op == op.Shl {
			in = append(in, b.values[n.In[1].ID].signal)
		}
		b.widened[key] = b.net.signal(Signal{Origin: Operator, Width: n.Width, Op: n.Op, In: in, Channel: v.channel, Name: n.Name, Pos: n.Pos})
	}
	v.signal = b.widened[key]
	return v
}

type widenedKey struct {
	node    *pssa.Node
	signal  *Signal
	channel *Channel
}

// trigger joins the channels into one that has a token for each iteration, even if there are none.
func (b *builder) trigger(f *frame, channels []*Channel, at moment) *Channel {
	if len(channels) == 0 {
		channels = []*Channel{b.carry(f, value{channel: b.tick(f), at: f.floor}, at).channel}
	}
	return b.join(channels, at.cycle)
}

// await returns the channel that says that an effect's operands and all its tokens are there.
func (b *builder) await(f *frame, n *pssa.Node, operands []*Channel, at moment) *Channel {
	_, channels := b.gather(f, nil, b.tokens[n.ID], at)
	channels = []*Channel{b.trigger(f, append(channels, operands...), at)}
	for _, from := range b.tokens[n.ID] {
		if from.Kind == pssa.Generator {
			channels = append(channels, b.generator(f, from, at.cycle))
		}
	}
	return b.join(channels, at.cycle)
}

func (b *builder) pure(f *frame, n *pssa.Node) {
	if b.widens(n) {
		return
	}
	start, module := b.start[n.ID], b.modules[n.ID]
	data, channels := b.arguments(f, n)
	var in *Channel
	if !b.static[n.ID] {
		in = b.trigger(f, channels, start)
	}
	if b.sharers[n] != nil {
		b.ask(f, n, data, in)
		return
	}
	if module == nil || module.Stages == 0 {
		signal := b.net.signal(Signal{Origin: Operator, Width: n.Width, Op: n.Op, In: data, Module: module,
			Channel: in, Name: n.Name, Pos: n.Pos})
		b.values[n.ID] = value{signal, in, b.done[n.ID]}
		return
	}
	pipe := b.net.unit(Unit{Kind: Pipe, In: []*Channel{in}, Data: data, Op: n.Op, Module: module, Pos: n.Pos})
	pipe.Out = b.passing(f, pipe)
	b.values[n.ID] = value{b.net.result(pipe, n.Width, n.Name, n.Pos), pipe.Out, b.done[n.ID]}
}
