package profile

import (
	"cmp"
	"slices"

	"pegasus/internal/circuit"
	"pegasus/internal/memsys"
	"pegasus/pssa"
)

// State is a simulator between two cycles. A token that reached a register in the last cycle is not offered yet.
type State interface {
	// Offers reports whether a token stands on c, which some taker has not accepted.
	Offers(c *circuit.Channel) bool
	// Waits reports whether a token stands at an input.
	Waits(input circuit.Link) bool
	// Holds returns the values in a unit, and the tokens that an access has yet to give.
	Holds(u *circuit.Unit) (values, tokens int)
	// Again reports whether the oldest token of a back edge asks for another iteration.
	Again(backEdge *circuit.Unit) bool
	// Collides reports whether the access that waits at a check matches a posted address.
	Collides(check *circuit.Unit) bool
	// Asks reports whether an access was refused by its port.
	Asks(access *circuit.Unit) bool
	// Awaits reports whether the oldest answer of a load has not come, and by what number the queue knows the load.
	Awaits(load *circuit.Unit) (asker int, awaits bool)
	// Passed returns the tokens that have gone through the Iterations or the Entries of a loop.
	Passed(c *circuit.Channel) uint64
}

// finding is where a chain of waits ends.
type finding struct {
	reason
	rank  rank
	root  *circuit.Unit // nil for the load-store queue
	order reason        // the token edge or check on the way, if any
}

// rank says which finding is believed, when a unit waits for several things.
type rank uint8

const (
	nothing   rank = iota
	moving         // a free slot is on its way back
	computing      // a token is on its way
	elsewhere      // a loop that is known to run
	ordered        // a token is on its way, before an order
	refused        // by a port
	missed
)

// searchBudget is the units that a trace visits before it settles for what it has found.
const searchBudget = 200

// tracer follows who waits for whom.
type tracer struct {
	State
	*circuit.Loops
	queue   *memsys.System
	objects *objects
	running []bool // by loop: it is known to run in this cycle
	ago     uint64

	from    *circuit.Loop
	seen    [][2]uint64 // by channel: the last traces that came to it and that looked beyond it
	traces  uint64
	visited int
	path    []*circuit.Unit
	best    finding
}

func (t *tracer) begin(from *circuit.Loop) {
	t.traces++
	t.from, t.visited, t.best = from, 0, finding{}
}

func (t *tracer) first(c *circuit.Channel, visit int) bool {
	if t.seen[c.ID][visit] == t.traces || t.best.rank == missed || t.visited > searchBudget && t.best.rank > moving {
		return false
	}
	t.seen[c.ID][visit] = t.traces
	t.visited++
	return true
}

// follow finds why no token passes through c.
func (t *tracer) follow(c *circuit.Channel) {
	if !t.first(c, 0) {
		return
	}
	if !t.Offers(c) {
		t.visit(c.From, func() { t.starved(c) })
		return
	}
	for _, link := range c.To {
		if t.Waits(link) {
			t.visit(link.Unit, func() { t.stuck(link.Unit) })
		}
	}
}

func (t *tracer) visit(u *circuit.Unit, look func()) {
	if l := t.OfUnit[u.ID]; t.running[l.ID] && !l.Region.Encloses(t.from.Region) {
		t.found(u, elsewhere, reason{})
		return
	}
	t.path = append(t.path, u)
	look()
	t.path = t.path[:len(t.path)-1]
}

// starved finds why c's unit offers nothing.
func (t *tracer) starved(c *circuit.Channel) {
	u := c.From
	values, tokens := t.Holds(u)
	switch {
	case u.Kind == circuit.Start && values == 0: // it has given its one token, so no loop will be entered from here
	case c == u.Token && tokens > 0:
		t.found(u, computing, reason{})
	case c == u.Out && values > 0 && u.Kind != circuit.Check:
		t.inFlight(u)
	case t.Waits(circuit.Link{Unit: u}) && u.Kind != circuit.Join:
		t.stuck(u)
	default:
		t.inputs(u)
	}
}

// inputs follows those that u lacks.
func (t *tracer) inputs(u *circuit.Unit) {
	lacks := false
	for i, in := range u.In {
		if !t.Waits(circuit.Link{Unit: u, Input: i}) && (u.Kind == circuit.Join || !lacks) {
			lacks = true
			t.follow(in)
		}
	}
	if !lacks {
		t.found(u, computing, reason{})
	}
}

// stuck finds why u does not take a token.
func (t *tracer) stuck(u *circuit.Unit) {
	_, tokens := t.Holds(u)
	switch {
	case u.Memory != nil && t.Asks(u):
		t.refusal(u)
	case u.Token != nil && tokens == u.TokenSlots && t.Offers(u.Token):
		t.follow(u.Token)
	case u.Out != nil && t.Offers(u.Out):
		t.follow(u.Out)
	case u.Kind == circuit.Check && t.Waits(circuit.Link{Unit: u}):
		t.found(u, computing, reason{})
		t.follow(u.In[1])
	case u.Kind == circuit.Load && t.isAwaiting(u):
		t.inFlight(u)
	case u.Kind == circuit.Buffer, u.Kind == circuit.Pipe, u.Memory != nil:
		t.found(u, moving, reason{})
		t.beyond(u.Out)
		t.beyond(u.Token)
	default:
		t.inputs(u)
	}
}

// beyond passes a unit that has just made room, to find what lets the tokens before it through so slowly.
func (t *tracer) beyond(c *circuit.Channel) {
	if c == nil {
		return
	}
	if t.Offers(c) {
		t.follow(c)
		return
	}
	if !t.first(c, 1) {
		return
	}
	for _, link := range c.To {
		u := link.Unit
		if values, _ := t.Holds(u); values+1 >= u.Slots && u.Initial == 0 {
			t.visit(u, func() { t.beyond(u.Out) })
		}
	}
}

func (t *tracer) isAwaiting(load *circuit.Unit) bool {
	_, awaits := t.Awaits(load)
	return awaits
}

// inFlight is the end of a chain, at a unit that will offer a token by itself.
func (t *tracer) inFlight(u *circuit.Unit) {
	if u.Kind == circuit.Load && u.Memory.Place == circuit.Queue {
		if asker, awaits := t.Awaits(u); awaits {
			if r := t.miss(asker); r.kind != Latency {
				values, _ := t.Holds(u)
				r.crowded = values == u.Slots && recurrenceOf(t.OfUnit[u.ID], u.Node()) == nil
				t.found(u, missed, r)
				return
			}
		}
	}
	t.found(u, computing, reason{})
}

var missKinds = [...]Kind{memsys.Hit: Latency, memsys.TLB: TLBMiss, memsys.L1: L1Miss, memsys.L2: L2Miss}

func (t *tracer) miss(asker int) reason {
	level, address := t.queue.Delay(asker, t.ago)
	if level == memsys.Hit {
		return reason{}
	}
	return reason{kind: missKinds[level], array: t.objects.at(address).Name}
}

func (t *tracer) refusal(u *circuit.Unit) {
	switch place := u.Memory.Place; {
	case place == circuit.Host:
		t.found(u, refused, reason{kind: Host})
	case place == circuit.Shared:
		t.found(u, refused, reason{kind: SharedUnit, node: u.Node()})
	case place == circuit.Queue && u.Fenced:
		t.found(u, refused, cmp.Or(t.miss(memsys.AnyAsker), reason{kind: Fence, node: u.Node()}))
	case place == circuit.Queue && t.queue.Full():
		r := t.miss(memsys.AnyAsker)
		t.found(u, missed, reason{kind: FullQueue, behind: r.kind, array: r.array, crowded: true})
	default:
		t.found(u, refused, reason{kind: Port, node: u.Node()})
	}
}

func (t *tracer) found(u *circuit.Unit, how rank, r reason) {
	if how != computing && how <= t.best.rank || t.best.rank >= ordered && how < t.best.rank {
		return
	}
	f := finding{reason: r, rank: how, root: u}
	if how == computing || how == missed {
		f.order = t.order()
	}
	if how == computing && f.order.node != nil {
		f.rank = ordered
	}
	if f.rank > t.best.rank || f.rank == computing && t.best.rank == computing && isSlow(u) && !isSlow(t.best.root) {
		t.best = f
	}
}

// isSlow reports whether u holds its tokens in order to work on them. A buffer beside it only keeps them company.
func isSlow(u *circuit.Unit) bool { return u.Kind == circuit.Pipe || u.Kind == circuit.Load }

// order returns the first generator or check on the path, or else its last token edge within a loop.
func (t *tracer) order() (edge reason) {
	for i, u := range t.path {
		n := u.Node()
		switch {
		case n == nil:
		case u.IsGenerator() && !t.Offers(u.Out):
			return reason{kind: Generator, node: n, other: producer(u.In[0]).Node()}
		case u.Kind == circuit.Check && t.holdsBack(u):
			return t.checkReason(u)
		case n.Region.Loop != nil && (u.Kind == circuit.Store || u.IsExit()):
			for _, before := range t.path[:i] {
				if m := before.Node(); m != nil && m.IsEffect() && slices.Contains(m.After, n) {
					edge = reason{kind: Token, node: m, other: n}
				}
			}
		}
	}
	return edge
}

// holdsBack reports whether an access waits at a check.
func (t *tracer) holdsBack(check *circuit.Unit) bool {
	return t.Waits(circuit.Link{Unit: check}) && !t.Offers(check.Out)
}

func (t *tracer) checkReason(check *circuit.Unit) reason {
	n := check.Node()
	r := reason{kind: FullCheck, node: waiter(n.Region.Nodes, n), other: n.After[0]}
	if t.Collides(check) {
		r.kind = Collision
	}
	return r
}

// producer returns the unit whose tokens c carries, past any random stall.
func producer(c *circuit.Channel) *circuit.Unit {
	if c.From.Kind == circuit.Stall {
		return c.From.In[0].From
	}
	return c.From
}

func waiter(nodes []*pssa.Node, check *pssa.Node) *pssa.Node {
	return nodes[slices.IndexFunc(nodes, func(n *pssa.Node) bool { return slices.Contains(n.After, check) })]
}

// recurrenceOf returns the recurrence that n lies on, or nil.
func recurrenceOf(l *circuit.Loop, n *pssa.Node) *circuit.Recurrence {
	for _, c := range l.Recurrences {
		if c.Members[n] {
			return c
		}
	}
	return nil
}
