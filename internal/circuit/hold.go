package circuit

import (
	"slices"

	"pegasus/pssa"
)

// hold repeats, for each iteration, the values from outside a loop that are wanted at about one cycle.
// They wait in a buffer, so that the outer loop can go on to the next entry.
type hold struct {
	cycle   int
	buffer  *Unit
	repeat  *Unit // a Hold, or nil if the continue predicate comes too late in its cycle to steer one
	ring    *ring // carries the values instead
	out     *Channel
	values  []*pssa.Node
	signals []*Signal
}

// invariant returns a value from outside f's loop, as an iteration has it at a moment.
func (b *builder) invariant(f *frame, x *pssa.Node, at moment) value {
	cycle := at.cycle - (at.cycle-f.floor.cycle)%f.interval
	i := slices.IndexFunc(f.holds, func(h *hold) bool { return h.cycle == cycle })
	if i < 0 {
		i, f.holds = len(f.holds), append(f.holds, b.newHold(f, cycle))
	}
	h := f.holds[i]
	if !slices.Contains(h.values, x) {
		signal := b.net.result(h.buffer, x.Width, x.Name, x.Pos)
		if h.ring != nil {
			signal = b.circulate(h.ring, signal, x)
		}
		h.values, h.signals = append(h.values, x), append(h.signals, signal)
	}
	h.out.until = max(h.out.until, at.cycle)
	return value{h.signals[slices.Index(h.values, x)], h.out, at}
}

func (b *builder) newHold(f *frame, cycle int) *hold {
	loop := f.region.Loop
	h := &hold{cycle: cycle, buffer: b.net.unit(Unit{Kind: Buffer, Pos: loop.Pos})}
	h.buffer.Out = b.net.channel(h.buffer, cycle+f.trips*f.interval-1)
	if fit(b.ready(loop.Continue(), f.region).steering(), 0, 0, b.Clock).cycle >= cycle+f.interval {
		h.ring = b.newRing(f, h.buffer.Out, cycle)
		h.out = h.ring.merge.Out
		return h
	}
	h.repeat = b.net.unit(Unit{Kind: Hold, In: []*Channel{h.buffer.Out}, Pos: loop.Pos})
	h.repeat.Out = b.net.channel(h.repeat, cycle)
	h.out = h.repeat.Out
	return h
}

func (b *builder) closeHold(f *frame, h *hold) {
	at := fresh(h.cycle + f.interval - 1)
	again := b.use(f, f.region.Loop.Continue(), at)
	if again.channel == nil {
		again.channel = h.out
	}
	if h.ring != nil {
		b.closeBackEdge(f, h.ring, append([]*Signal{again.signal}, h.signals...),
			b.join([]*Channel{again.channel, h.out}, at.cycle), at.cycle)
	} else {
		h.repeat.Data = []*Signal{again.signal}
		h.repeat.take(again.channel)
	}
	entry := later(f.entry, b.operands(f.outer.region, h.values, nil))
	data, in := b.admit(f, h.values, entry)
	h.buffer.Data = data
	h.buffer.take(in)
	b.demand(f.outer, &h.buffer.Slots, h.buffer.Out, entry.cycle, 1)
}
