package circuit

import (
	"fmt"
	"slices"

	"pegasus/internal/arith"
	"pegasus/internal/op"
	"pegasus/pssa"
)

// Dividers and floating-point units that are not busy together are one unit behind a port, like a memory.
// An operation enters with its operands and with room for its result, so the unit never waits and cannot deadlock.

const (
	// mostSharers bounds the multiplexer before a unit.
	mostSharers = 8
	// sharingRounds bounds the schedules that are tried. Each leaves out the operations whose sharing cost time.
	sharingRounds = 3
	// mostTried bounds the groups that one operation is compared with.
	mostTried = 16
)

func isLarge(o op.Op) bool { return o.IsDivision() || o >= op.FAdd && o <= op.FSqrt }

// share groups the large operators, and times the circuit again, as long as no loop gets slower for it.
func (s *schedule) share(net *Netlist, alone map[*pssa.Node]bool) {
	intervals := map[*pssa.Region]int{}
	for r, l := range s.loops {
		intervals[r] = l.interval
	}
	groups := s.groups()
	for round := 1; len(groups) > 0; round++ {
		s.sharers = map[*pssa.Node][]*pssa.Node{}
		for _, group := range groups {
			if group = slices.DeleteFunc(slices.Clone(group), func(n *pssa.Node) bool { return alone[n] }); len(group) > 1 && round <= sharingRounds {
				for _, n := range group {
					s.sharers[n] = group
				}
			}
		}
		s.retime()
		before := len(alone)
		for n, group := range s.sharers {
			if s.slowed(n, intervals) || slices.ContainsFunc(group[:slices.Index(group, n)], func(other *pssa.Node) bool { return s.collide(n, other) }) {
				alone[n] = true
			}
		}
		if len(alone) == before {
			break
		}
	}
	for _, group := range groups {
		for _, n := range group {
			if sharers := s.sharers[n]; sharers != nil && sharers[0] == n {
				s.addShared(net, sharers)
			}
		}
	}
}

// unshare leaves alone the operations on recurrences where a path is too long, since a cut there would cost
// a cycle in each iteration. It reports whether there are any.
func (s *schedule) unshare(cuts map[site]bool, alone map[*pssa.Node]bool) bool {
	late, before := map[*pssa.Region]bool{}, len(alone)
	for cut := range cuts {
		late[cut.node.Region] = true
	}
	for n := range s.sharers {
		if late[n.Region] && s.loops[n.Region].recurrences[n] != 0 {
			alone[n] = true
		}
	}
	return len(alone) > before
}

// slowed reports whether n lies on a recurrence, of its loop or of one around, that has grown longer.
func (s *schedule) slowed(n *pssa.Node, before map[*pssa.Region]int) bool {
	for r := n.Region; r.Loop != nil; r = r.Parent() {
		if l := s.loops[r]; l.interval > before[r] && l.recurrences[r.Holder(n)] != 0 {
			return true
		}
	}
	return false
}

func (s *schedule) groups() [][]*pssa.Node {
	var groups [][]*pssa.Node
	waits := map[*pssa.Region]*pssa.Waits{}
	for n := range s.g.Root.All() {
		if n.Kind != pssa.Pure || !isLarge(n.Op) || s.modules[n.ID].Stages == 0 {
			continue
		}
		tried := 0
		i := slices.IndexFunc(groups, func(group []*pssa.Node) bool {
			if len(group) == mostSharers || !s.alike(n, group[0]) {
				return false
			}
			tried++
			return tried <= mostTried && s.hasSlack(n, group) && !slices.ContainsFunc(group, func(other *pssa.Node) bool { return !s.takeTurns(other, n, waits) })
		})
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], n)
	}
	return slices.DeleteFunc(groups, func(group []*pssa.Node) bool { return len(group) == 1 })
}

// hasSlack reports whether n's loop would leave the unit idle half of the time. Where it waits for
// ports the schedule holds only on average, and a busier unit would delay it.
func (s *schedule) hasSlack(n *pssa.Node, group []*pssa.Node) bool {
	uses := 1
	for _, other := range group {
		if other.Region == n.Region {
			uses++
		}
	}
	return uses == 1 || 2*uses <= s.loops[n.Region].interval
}

func (s *schedule) alike(n, other *pssa.Node) bool {
	a, b := s.modules[n.ID], s.modules[other.ID]
	return n.Op == other.Op && n.Shape() == other.Shape() && a.Module == b.Module && slices.Equal(a.Params, b.Params)
}

// takeTurns reports whether two operations, in program order, are not expected to ask in one cycle, or do so once a call at most.
func (s *schedule) takeTurns(first, second *pssa.Node, waits map[*pssa.Region]*pssa.Waits) bool {
	r := first.Region
	for !r.Encloses(second.Region) {
		r = r.Parent()
	}
	a, b := r.Holder(first), r.Holder(second)
	loops := a.Kind == pssa.Loop && b.Kind == pssa.Loop
	switch {
	case r.Loop == nil && !loops:
		return true
	case a == first && b == second:
		return !s.collide(first, second)
	case loops && (r.Loop == nil || a.Pred().Region != r && b.Pred().Region != r) && s.g.Excludes(a.Pred(), b.Pred()):
		return true
	}
	if waits[r] == nil {
		waits[r] = pssa.NewWaits(r)
	}
	recurrences := s.loops[r].recurrences
	return (r.Loop == nil || recurrences[a] != 0 && recurrences[a] == recurrences[b]) && waits[r].MayWait(a, b)
}

// collide reports whether two operations of one loop start in the same cycle of its interval.
func (s *schedule) collide(n, other *pssa.Node) bool {
	r := n.Region
	return r == other.Region && r.Loop != nil && (s.start[n.ID].cycle-s.start[other.ID].cycle)%s.loops[r].interval == 0
}

func (s *schedule) addShared(net *Netlist, group []*pssa.Node) {
	m := &Memory{ID: len(net.Memories), Name: fmt.Sprintf("shared%d_%v", len(net.Memories), group[0].Op), Place: Shared,
		Op: group[0].Op, Module: s.modules[group[0].ID]}
	net.Memories = append(net.Memories, m)
	for _, n := range group {
		s.memories[n.ID] = m
	}
}

func (s *schedule) timeShared(n *pssa.Node) {
	module, choice := s.modules[n.ID], treeDelay(len(s.sharers[n]))
	// The grant steers the operands into the unit, so its logic follows the handshake.
	start := s.begin(n, module.In+choice-arith.LUT, max(0, module.In+2*choice+dataTail-controlTail))
	s.start[n.ID], s.done[n.ID] = start, fresh(start.cycle+module.Stages).plus(module.Out+arith.LUT, arith.LUT)
}

// ask makes the Load by which an operation uses its shared unit.
func (b *builder) ask(f *frame, n *pssa.Node, operands []*Signal, in *Channel) {
	m := b.memories[n.ID]
	u := b.net.unit(Unit{Kind: Load, In: []*Channel{in}, Data: append([]*Signal{b.constant(1, 1)}, operands...), Memory: m, Pos: n.Pos})
	m.Loads = append(m.Loads, u)
	u.Out = b.net.channel(u, b.done[n.ID].cycle)
	b.values[n.ID] = value{b.net.result(u, n.Width, n.Name, n.Pos), u.Out, b.done[n.ID]}
	b.demand(f, &u.Slots, u.Out, b.start[n.ID].cycle, 1)
}

// shared adds a shared unit, and the arbiter and the multiplexers before it.
func (p *paths) shared(m *Memory) {
	p.port(m.Loads, 1, m.Module.In)
	p.fixed(m.Loads[0], arith.ClockToOut+m.Module.Between)
}

// UnitsSaved returns how many arithmetic units sharing has removed.
func (n *Netlist) UnitsSaved() int {
	saved := 0
	for _, m := range n.Memories {
		if m.Place == Shared {
			saved += len(m.Loads) - 1
		}
	}
	return saved
}
