package circuit

import (
	"encoding/binary"
	"slices"

	"pegasus/pssa"
)

const (
	// mostJoined bounds what a join remembers of the channels behind it.
	mostJoined = 48
	// mostSlots bounds a buffer whose slack comes from guessed trip counts.
	mostSlots = 256
)

type bufferKey struct {
	from         *Channel
	cycle, since int
}

type carriedKey struct {
	buffer *Unit
	signal *Signal
}

// demand asks for enough slots that tokens entering at a cycle can stay until the channel lets them go.
type demand struct {
	frame          *frame
	slots          *int
	out            *Channel
	entered, least int
}

func (b *builder) demand(f *frame, slots *int, out *Channel, entered, least int) {
	b.demands = append(b.demands, demand{f, slots, out, entered, least})
}

func (b *builder) sizeBuffers() {
	for _, u := range slices.Backward(b.net.Units) {
		if u.Kind == Join {
			for _, in := range u.In {
				in.until = max(in.until, u.Out.until)
			}
		}
	}
	for _, d := range b.demands {
		*d.slots = max(d.least, min(mostSlots, (d.out.until-d.entered+d.frame.spare)/d.frame.interval+1))
		d.out.steady = d.out.until-d.entered == d.frame.interval && d.frame.regular
	}
}

// regular reports whether every iteration of r keeps to the schedule, so that a spare slot would stay empty.
func (b *builder) regular(r *pssa.Region) bool {
	sure := r.Parent().Loop == nil || r.Loop.Pred().IsConst(1)
	return sure && b.loops[r].spare == 0 && !slices.ContainsFunc(r.Nodes, func(n *pssa.Node) bool {
		return n.Kind == pssa.Loop || n.Kind == pssa.Check || b.lags[n.ID] != lags{} || n.IsAccess() && b.memories[n.ID].Place == Queue
	})
}

// window is for how many cycles a token may stand on a channel without delaying the next iteration's.
func (f *frame) window() int { return max(1, f.interval-f.spare) }

// passing returns an output of u on which no token may wait, as that would stop others behind it.
func (b *builder) passing(f *frame, u *Unit) *Channel {
	if f.region.Loop == nil {
		return b.net.channel(u, 0)
	}
	return b.net.channel(u, -endless)
}

// carry brings v to a moment. It stays where it is if that delays nothing, or else goes into a
// buffer, which it shares with all on its channel that are wanted at about that time.
func (b *builder) carry(f *frame, v value, at moment) value {
	c := v.channel
	if c == nil {
		return v
	}
	quiet := !b.cuts[b.net.site] && v.at.data <= at.data && v.at.control <= at.control+quietControl
	if v.at.cycle >= at.cycle || quiet && at.cycle-c.since < f.window() {
		c.until = max(c.until, at.cycle)
		return v
	}
	wait := at.cycle - v.at.cycle - 1
	key := bufferKey{c, v.at.cycle, at.cycle - wait%f.window()}
	u := b.buffers[key]
	if u == nil {
		u = b.net.unit(Unit{Kind: Buffer, In: []*Channel{c}, Pos: c.From.Pos})
		u.Out = b.net.channel(u, key.since)
		b.demand(f, &u.Slots, u.Out, v.at.cycle, 1)
		b.buffers[key], c.until = u, max(c.until, v.at.cycle)
	}
	u.Out.until = max(u.Out.until, at.cycle)
	return value{b.through(u, v.signal), u.Out, fresh(at.cycle)}
}

// through returns s as it comes out of a buffer.
func (b *builder) through(u *Unit, s *Signal) *Signal {
	if s == nil || s.Origin == Constant {
		return s
	}
	key := carriedKey{u, s}
	if b.carried[key] == nil {
		u.Data = append(u.Data, s)
		b.carried[key] = b.net.result(u, s.Width, s.Name, s.Pos)
	}
	return b.carried[key]
}

// join returns a channel that has a token when all the channels do.
func (b *builder) join(channels []*Channel, cycle int) *Channel {
	byID := func(x, y *Channel) int { return x.ID - y.ID }
	slices.SortFunc(channels, byID)
	var needed, implied []*Channel
	for _, c := range slices.Backward(slices.Compact(channels)) {
		if !slices.Contains(implied, c) {
			needed, implied = append(needed, c), append(implied, c.joined...)
			implied = implied[:min(len(implied), 4*mostJoined)]
		}
	}
	joined := needed[0]
	if len(needed) > 1 {
		joined = b.newJoin(needed, implied)
	}
	joined.until = max(joined.until, cycle)
	return joined
}

func (b *builder) newJoin(channels, implied []*Channel) *Channel {
	var key []byte
	since := endless
	for _, c := range channels {
		key, since = binary.AppendUvarint(key, uint64(c.ID)), min(since, c.since)
	}
	if b.joins[string(key)] == nil {
		u := b.net.unit(Unit{Kind: Join, In: channels, Pos: channels[0].From.Pos})
		u.Out = b.net.channel(u, since)
		all := slices.Concat(channels, implied)
		u.Out.joined = all[:min(len(all), mostJoined)]
		b.joins[string(key)] = u.Out
	}
	return b.joins[string(key)]
}
