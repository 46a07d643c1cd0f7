package circuit

import (
	"math"
	"slices"

	"pegasus/pssa"
)

// Loop is the part of a circuit that one region of the graph became.
type Loop struct {
	ID     int
	Region *pssa.Region
	Parent *Loop // nil for the function's body
	// Heads holds the Merge of each ring, early in the iteration first, or else a Hold.
	Heads []*Unit
	// Interval is the cycles between iterations that the schedule allows. It is 0 where inner loops decide.
	Interval int
	// Least is the same before it is rounded up, as for three accesses at two ports. A circuit may come near it.
	Least float64
	Lanes int // 0 without any
	// Port holds the accesses that every iteration makes at its busiest port, if they need the whole Interval.
	Port []*pssa.Node
	// Recurrences holds the cycles through the iterations, the longest first.
	Recurrences []*Recurrence
}

// Iterations returns a channel that has a token for each iteration.
func (l *Loop) Iterations() *Channel { return l.Heads[0].Out }

// Entries returns a channel that has a token for each entry that is not skipped.
func (l *Loop) Entries() *Channel {
	if head := l.Heads[0]; head.Kind == Merge {
		return head.In[1]
	}
	return l.Heads[0].In[0]
}

// Loops relates a netlist to its graph.
type Loops struct {
	All      []*Loop // the function's body, and then each loop before those within it
	OfRegion map[*pssa.Region]*Loop
	OfUnit   []*Loop   // by unit ID
	Memories []*Memory // of each access and shared operation, by node ID

	schedule *schedule
}

// builtLoop is a loop's frame, and the IDs of the units that were made while it was open.
type builtLoop struct {
	*frame
	first, end int
}

func (b *builder) noteLoop(f *frame, first int) {
	b.net.loops = append(b.net.loops, builtLoop{f, first, len(b.net.Units)})
}

// Node returns the node that u was made for. It is nil for some of the units that close a loop.
func (u *Unit) Node() *pssa.Node { return u.site.node }

// IsExit reports whether u leads values or the token out of the loop that is its Node.
func (u *Unit) IsExit() bool { return u.site.exit }

// IsGenerator reports whether u counts the credits of a token generator. Its Node is the effect that waits.
func (u *Unit) IsGenerator() bool { return u.Kind == Buffer && u.Initial > 0 && len(u.Results) == 0 }

// Loops works out the loops of n, and what bounds each.
func (n *Netlist) Loops() *Loops {
	s := n.schedule
	byRegion := map[*pssa.Region]*Loop{}
	loops := &Loops{OfRegion: byRegion, OfUnit: make([]*Loop, len(n.Units)), Memories: s.memories, schedule: s}
	for i, r := range s.g.Root.Regions() {
		l := &Loop{ID: i, Region: r, Parent: byRegion[r.Parent()], Lanes: s.Lanes.loops[r]}
		if r.Loop != nil {
			loops.bound(l)
		}
		loops.All, byRegion[r] = append(loops.All, l), l
	}
	for _, u := range n.Units {
		if node := u.Node(); node != nil {
			loops.OfUnit[u.ID] = byRegion[node.Region]
		}
	}
	for _, built := range n.loops { // inner loops were closed first
		loops.claim(byRegion[built.region], built, n.Units)
	}
	for _, u := range n.Units {
		switch {
		case u.Kind == Stall:
			loops.OfUnit[u.ID] = loops.OfUnit[u.Out.To[0].Unit.ID]
		case loops.OfUnit[u.ID] == nil:
			loops.OfUnit[u.ID] = loops.All[0]
		}
	}
	return loops
}

// claim gives a loop its heads, and the units that no node accounts for.
func (loops *Loops) claim(l *Loop, built builtLoop, units []*Unit) {
	for id := built.first; id < built.end; id++ {
		if loops.OfUnit[id] == nil {
			loops.OfUnit[id] = l
		}
	}
	for _, u := range units[built.first:built.end] {
		if u.IsExit() && u.Node() == l.Region.Loop && u.Kind == Filter && !u.When {
			loops.claimBefore(l, u)
		}
	}
	rings := slices.Clone(built.rings)
	for _, h := range built.holds {
		if h.ring != nil {
			rings = append(rings, h.ring)
		}
	}
	slices.SortStableFunc(rings, func(a, b *ring) int { return a.cycle - b.cycle })
	for _, r := range rings {
		l.Heads, loops.OfUnit[r.merge.ID], loops.OfUnit[r.back.ID] = append(l.Heads, r.merge), l, l
	}
	if len(rings) == 0 && len(built.holds) > 0 {
		l.Heads = []*Unit{built.holds[0].repeat}
	}
}

// claimBefore gives a loop the units that lead to an exit. They were made for it, but every iteration passes through them.
func (loops *Loops) claimBefore(l *Loop, u *Unit) {
	for _, in := range u.In {
		if from := in.From; from.Kind == Stall || from.site == (site{l.Region.Loop, true}) && loops.OfUnit[from.ID] != l {
			loops.OfUnit[from.ID] = l
			loops.claimBefore(l, from)
		}
	}
}

func (loops *Loops) bound(l *Loop) {
	r, s := l.Region, loops.schedule
	l.Recurrences = s.recurrencesOf(r)
	if slices.ContainsFunc(r.Nodes, func(n *pssa.Node) bool { return n.Kind == pssa.Loop }) {
		return
	}
	l.Interval = s.loops[r].interval
	sure := map[port][]*pssa.Node{}
	for _, n := range r.Effects() {
		if p := s.portOf(n); n.Pred().IsConst(1) {
			sure[p] = append(sure[p], n)
		}
	}
	l.Least = s.least(l, sure)
	for _, n := range r.Effects() {
		if p := s.portOf(n); l.Interval > 1 && s.busiest(map[port]int{p: len(sure[p])}) >= l.Interval {
			l.Port = sure[p]
			return
		}
	}
}

// least is the Interval itself where something other than a port or a recurrence set that, such as a shared unit.
func (s *schedule) least(l *Loop, sure map[port][]*pssa.Node) float64 {
	least := 1.0
	if len(l.Recurrences) > 0 {
		least = max(least, l.Recurrences[0].Cycles)
	}
	for p, accesses := range sure {
		cycles := float64(len(accesses))
		if p.memory.Place == Queue {
			cycles /= float64(s.Machine.LSQ.Ports)
		}
		least = max(least, cycles)
	}
	if int(math.Ceil(least)) != l.Interval {
		return float64(l.Interval)
	}
	return least
}

// Rivals returns n, and the other nodes of its region that may ask for the same port or shared unit.
func (loops *Loops) Rivals(n *pssa.Node) []*pssa.Node {
	p := loops.schedule.portOf(n)
	return slices.DeleteFunc(slices.Clone(n.Region.Nodes), func(other *pssa.Node) bool {
		if loops.Memories[other.ID] != p.memory {
			return true
		}
		q := loops.schedule.portOf(other)
		return q.writes != p.writes || q.bank != p.bank && q.bank != AnyBank && p.bank != AnyBank
	})
}
