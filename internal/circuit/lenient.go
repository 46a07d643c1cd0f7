package circuit

import (
	"pegasus/internal/arith"
	"pegasus/internal/op"
	"pegasus/pssa"
)

// A slow operand on a recurrence is not waited for in the iterations that do not need it. It is still
// computed, from the start, and a filter drops it. So those that need it lose nothing.

// leastLag is the cycles that leniency must save to be worth its filter and its queue of conditions.
const leastLag = 2

// lags holds, for each operand of a node, how many cycles after the node's start it may come. 0 is not lenient.
type lags [3]int

// guard returns the condition that n needs an operand under, and the value that the condition then has.
func guard(n *pssa.Node, operand int) (condition *pssa.Node, when bool) {
	switch {
	case n.Is(op.Select) && operand > 0:
		condition, when = n.In[0], operand == 1
	case n.Width == 1 && (n.Is(op.And) || n.Is(op.Or)):
		condition, when = n.In[1-operand], n.Op == op.And
	case n.IsAccess() && operand > 0:
		condition, when = n.Pred(), true
	}
	if condition == nil || condition.Kind == pssa.Const {
		return nil, false
	}
	return condition, when
}

// findLags times each recurrence of r on its own, as if all that feeds it were there.
func (s *schedule) findLags(r *pssa.Region) {
	l := s.loops[r]
	l.interval, s.isolated = endless, l.recurrences
	s.solve(r, 1)
	s.isolated = nil
}

// apart reports whether x counts as there, because it is not on the recurrence that is being timed.
func (s *schedule) apart(x *pssa.Node) bool {
	return s.isolated != nil && x.Region == s.top && s.isolated[x] != s.isolated[s.current]
}

// chooseLags makes lenient the operands of n that come well after the rest.
func (s *schedule) chooseLags(n *pssa.Node) {
	if s.isolated == nil || n.Region != s.top || s.isolated[n] == 0 {
		return
	}
	r := n.Region
	needed := s.operands(r, n.In[:1], s.tokens[n.ID]).cycle
	if n.Kind == pssa.Pure {
		first, last := s.ready(n.In[max(0, len(n.In)-2)], r).cycle, s.ready(n.In[len(n.In)-1], r).cycle
		if n.Op != op.Select {
			needed = 0
		}
		needed = max(needed, min(first, last))
	}
	for i, x := range n.In {
		if condition, _ := guard(n, i); condition != nil && s.ready(x, r).cycle-needed >= leastLag {
			s.lags[n.ID][i] = s.unhurried(n, x).cycle - needed
		}
	}
}

// unhurried returns when the lenient operand x reaches n: after a register, if it would leave the rest of the cycle too little time.
func (s *schedule) unhurried(n, x *pssa.Node) moment {
	m := s.ready(x, n.Region)
	if s.cuts[site{node: n}] || 5*m.data > 2*s.Clock || m.control+4*arith.LUT+controlTail > s.Clock {
		return fresh(m.cycle + 1)
	}
	return m
}

// begin returns when n starts, given the delays of its own logic.
func (s *schedule) begin(n *pssa.Node, data, control arith.Picos) moment {
	s.chooseLags(n)
	r := n.Region
	m, late := s.operands(r, nil, s.tokens[n.ID]), fresh(0)
	if n.IsAccess() {
		m = s.steer(m, n.Pred(), r)
	}
	for i, x := range n.In {
		lag := s.lags[n.ID][i]
		if lag == 0 {
			m = later(m, s.ready(x, r))
			continue
		}
		condition, _ := guard(n, i)
		slow := s.unhurried(n, x)
		m = later(s.steer(m, condition, r), fresh(slow.cycle-lag))
		slow.cycle = 0
		late = later(late, slow.plus(0, arith.LUT))
	}
	if s.lags[n.ID] == (lags{}) {
		return fit(m, data, control, s.limit(site{node: n}))
	}
	m = fit(m, data, control+arith.LUT, s.limit(site{node: n}))
	late.cycle = m.cycle
	return later(m, late).plus(0, arith.LUT)
}

// arguments brings n's operands to its start. It returns their signals and their channels.
func (b *builder) arguments(f *frame, n *pssa.Node) (data []*Signal, channels []*Channel) {
	start := b.start[n.ID]
	for i, x := range n.In {
		var v value
		if b.lags[n.ID][i] > 0 && b.ready(x, f.region).cycle >= start.cycle {
			v = b.steered(f, n, i)
		} else {
			v = b.use(f, x, start)
		}
		if data = append(data, v.signal); v.channel != nil {
			channels = append(channels, v.channel)
		}
	}
	return data, channels
}

// steered returns an operand on a channel that waits for it only when n needs it.
func (b *builder) steered(f *frame, n *pssa.Node, operand int) value {
	condition, when := guard(n, operand)
	start, at := b.start[n.ID], b.unhurried(n, n.In[operand])
	late, channels := b.gather(f, []*pssa.Node{condition, n.In[operand]}, nil, at)
	needed := b.net.unit(Unit{Kind: Filter, In: []*Channel{b.trigger(f, channels, at)}, Data: late[:1], When: when, Pos: n.Pos})
	needed.Out = b.passing(f, needed)
	early, channels := b.gather(f, []*pssa.Node{condition}, nil, start)
	u := b.net.unit(Unit{Kind: Merge, In: []*Channel{b.trigger(f, channels, start), needed.Out}, Data: early, When: when, Pos: n.Pos})
	u.Out = b.passing(f, u)
	return value{late[1], u.Out, start}
}

// dropImpliedTokens leaves out the token of a load that an access waits for in any case, by its value.
func (s *schedule) dropImpliedTokens() {
	strict := func(n *pssa.Node, operand int) bool { return s.lags[n.ID][operand] == 0 }
	for n := range s.g.Root.All() {
		var kept []*pssa.Node
		for _, from := range s.tokens[n.ID] {
			if from.Kind != pssa.Load || !n.ConsumesBy(from, strict) {
				kept, s.awaited[from.ID] = append(kept, from), true
			}
		}
		s.tokens[n.ID] = kept
	}
}
