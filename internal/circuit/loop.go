package circuit

import (
	"slices"

	"pegasus/internal/op"
	"pegasus/pssa"
)

// frame is a region that is being built.
type frame struct {
	*loopPlan
	region    *pssa.Region
	outer     *frame
	entered   value                  // the loop's predicate, once its tokens have come
	registers map[*pssa.Node]*Signal // the settled values of the function's body
	tick      *Channel               // has a token for each iteration
	regular   bool
	rings     []*ring
	holds     []*hold
	closing   []func() // connects what comes from later in the iteration
}

// ring carries the mus of one cycle from each iteration to the next. Its buffer holds the continue
// predicate too, and starts with one token that says "no": that token lets the next entry in.
type ring struct {
	cycle       int
	back, merge *Unit
	mus         []*pssa.Node
}

func (b *builder) loop(outer *frame, loop *pssa.Node) {
	f := &frame{loopPlan: b.loops[loop.Body], region: loop.Body, outer: outer, registers: outer.registers,
		regular: b.regular(loop.Body)}
	defer b.noteLoop(f, len(b.net.Units))
	b.enter(f, loop)
	b.region(f)
	b.net.site = site{loop, true}
	b.exits(f, loop)
	b.net.site = site{}
	for _, connect := range f.closing {
		connect()
	}
	for i := 0; i < len(f.rings); i++ { // closing one may add a ring or a hold
		b.closeRing(f, f.rings[i])
	}
	for i := 0; i < len(f.holds); i++ {
		b.closeHold(f, f.holds[i])
	}
}

func (b *builder) enter(f *frame, loop *pssa.Node) {
	if len(f.settled) == 0 {
		data, operands := b.gather(f.outer, loop.In[:1], nil, f.entry)
		f.entered = value{data[0], b.await(f.outer, loop, operands, f.entry), f.entry}
		return
	}
	// The registers must hold their values for the whole call, so this buffer has one slot.
	before := moment{f.entry.cycle - 1, b.Clock, b.Clock}
	data, operands := b.gather(f.outer, append(loop.In[:1:1], f.settled...), nil, before)
	u := b.net.unit(Unit{Kind: Buffer, In: []*Channel{b.await(f.outer, loop, operands, before)}, Slots: 1, Pos: loop.Pos})
	u.Out = b.net.channel(u, f.entry.cycle)
	f.entered = value{b.through(u, data[0]), u.Out, f.entry}
	f.registers = map[*pssa.Node]*Signal{}
	for i, x := range f.settled {
		f.registers[x] = b.through(u, data[i+1])
	}
}

// admit brings values to a loop's entry, and drops them if the loop is skipped.
func (b *builder) admit(f *frame, values []*pssa.Node, at moment) ([]*Signal, *Channel) {
	data, channels := b.gather(f.outer, values, nil, at)
	entered := b.carry(f.outer, f.entered, at)
	in := b.join(append(channels, entered.channel), at.cycle)
	if f.region.Loop.Pred().IsConst(1) {
		return data, in
	}
	u := b.net.unit(Unit{Kind: Filter, In: []*Channel{in}, Data: []*Signal{entered.signal}, When: true, Pos: f.region.Loop.Pos})
	u.Out = b.net.channel(u, at.cycle)
	return data, u.Out
}

func (b *builder) tick(f *frame) *Channel {
	if f.tick == nil {
		f.tick = b.ring(f, f.floor.cycle).merge.Out
	}
	return f.tick
}

// ring returns the ring of a cycle, with the entry of all its mus connected.
func (b *builder) ring(f *frame, cycle int) *ring {
	if i := slices.IndexFunc(f.rings, func(r *ring) bool { return r.cycle == cycle }); i >= 0 {
		return f.rings[i]
	}
	at := later(fresh(cycle), f.entry)
	var mus, entries []*pssa.Node
	for _, n := range f.region.Nodes {
		if n.Kind == pssa.Mu && b.start[n.ID].cycle == cycle {
			mus, entries = append(mus, n), append(entries, n.In[0])
		}
	}
	data, in := b.admit(f, entries, at)
	r := b.newRing(f, in, cycle)
	r.mus = mus
	for i, mu := range mus {
		b.values[mu.ID] = value{b.circulate(r, data[i], mu), r.merge.Out, b.done[mu.ID]}
	}
	f.rings = append(f.rings, r)
	return r
}

func (b *builder) newRing(f *frame, entry *Channel, cycle int) *ring {
	pos := f.region.Loop.Pos
	back := b.net.unit(Unit{Kind: Buffer, Initial: 1, Pos: pos})
	back.Out = b.net.channel(back, cycle)
	again := b.net.result(back, 1, "again", pos)
	merge := b.net.unit(Unit{Kind: Merge, In: []*Channel{back.Out, entry}, Data: []*Signal{again}, Pos: pos})
	merge.Out = b.net.channel(merge, cycle)
	return &ring{cycle: cycle, back: back, merge: merge}
}

// circulate adds to a ring the value n, which starts as entry.
func (b *builder) circulate(r *ring, entry *Signal, n *pssa.Node) *Signal {
	carried := b.net.result(r.back, n.Width, n.Name, n.Pos)
	return b.net.signal(Signal{Origin: Operator, Op: op.Select, Width: n.Width, Channel: r.merge.Out,
		In: []*Signal{r.back.Results[0], carried, entry}, Name: n.Name, Pos: n.Pos})
}

func (b *builder) mu(f *frame, n *pssa.Node) {
	b.net.site = site{node: f.region.Loop}
	b.ring(f, b.start[n.ID].cycle)
}

func (b *builder) closeRing(f *frame, r *ring) {
	next := []*pssa.Node{f.region.Loop.Continue()}
	for _, mu := range r.mus {
		next = append(next, mu.In[1])
	}
	at := b.operands(f.region, next, nil)
	at.data = b.Clock
	data, channels := b.gather(f, next, nil, at)
	if len(channels) == 0 {
		channels = append(channels, r.merge.Out)
	}
	b.closeBackEdge(f, r, data, b.join(channels, at.cycle), at.cycle)
}

// closeBackEdge gives the buffer a slot beyond its token: with one, the ring would deadlock.
func (b *builder) closeBackEdge(f *frame, r *ring, data []*Signal, in *Channel, cycle int) {
	r.back.Data = data
	r.back.take(in)
	b.demand(f, &r.back.Slots, r.merge.Out, cycle-f.interval+f.spare, 2)
}

// exits builds the loop's etas and its token. Those of one cycle leave together.
func (b *builder) exits(f *frame, loop *pssa.Node) {
	leaving := slices.Clone(f.etas)
	if b.awaited[loop.ID] {
		leaving = append(leaving, loop)
	}
	slices.SortStableFunc(leaving, func(x, y *pssa.Node) int { return b.start[x.ID].cycle - b.start[y.ID].cycle })
	for len(leaving) > 0 {
		count := 1
		for count < len(leaving) && b.start[leaving[count].ID].cycle == b.start[leaving[0].ID].cycle {
			count++
		}
		b.exit(f, loop, leaving[:count])
		leaving = leaving[count:]
	}
}

func (b *builder) exit(f *frame, loop *pssa.Node, leaving []*pssa.Node) {
	at := fresh(b.start[leaving[0].ID].cycle)
	values := []*pssa.Node{loop.Continue()}
	var tokens []*pssa.Node
	for _, n := range leaving {
		if n == loop {
			tokens = f.terminal
		} else {
			values = append(values, n.In[0])
		}
	}
	data, channels := b.gather(f, values, tokens, at)
	last := b.net.unit(Unit{Kind: Filter, In: []*Channel{b.trigger(f, channels, at)}, Data: data[:1], Pos: loop.Pos})
	last.Out = b.passing(f.outer, last)
	out, results := last.Out, data[1:]
	if !loop.Pred().IsConst(1) {
		out, results = b.skip(f, out, results, fresh(at.cycle+(f.trips-1)*f.interval))
	}
	for i, n := range leaving {
		if n == loop {
			b.issued[n.ID] = value{channel: out, at: b.token[n.ID]}
		} else {
			b.values[n.ID] = value{results[i], out, b.done[n.ID]}
		}
	}
}

// skip adds zeros for each skipped entry, in its turn, to what leaves a loop.
func (b *builder) skip(f *frame, last *Channel, data []*Signal, at moment) (*Channel, []*Signal) {
	entered := b.carry(f.outer, f.entered, at)
	u := b.net.unit(Unit{Kind: Merge, In: []*Channel{entered.channel, last}, Data: []*Signal{entered.signal},
		When: true, Pos: f.region.Loop.Pos})
	u.Out = b.passing(f.outer, u)
	results := make([]*Signal, len(data))
	for i, s := range data {
		results[i] = b.net.signal(Signal{Origin: Operator, Op: op.Select, Width: s.Width, Channel: u.Out,
			In: []*Signal{entered.signal, s, b.constant(s.Width, 0)}, Name: s.Name, Pos: s.Pos})
	}
	return u.Out, results
}
