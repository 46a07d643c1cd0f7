package circuit

import (
	"maps"

	"pegasus/internal/arith"
	"pegasus/pssa"
)

// schedule gives each node of the first iteration the earliest moment at which its operands are
// there and its logic fits the clock, while what one iteration hands to the next comes in time.
// Slices are by node ID. A loop's start is that of the filter for its token.
type schedule struct {
	*plan
	start, done, token []moment
	// top is the loop being timed on its own, to find its interval. All outside it counts as there.
	top     *pssa.Region
	lags    []lags
	sharers map[*pssa.Node][]*pssa.Node // of an operation: all that use its unit
	// isolated holds top's recurrences while each is timed on its own, and current is the node of top being timed.
	isolated map[*pssa.Node]int
	current  *pssa.Node
}

func newSchedule(net *Netlist, p *plan) *schedule {
	size := p.g.NumNodes()
	s := &schedule{plan: p, start: make([]moment, size), done: make([]moment, size), token: make([]moment, size),
		lags: make([]lags, size)}
	s.retime()
	if p.Share {
		s.share(net, maps.Clone(p.alone))
	}
	s.dropImpliedTokens()
	return s
}

func (s *schedule) retime() {
	clear(s.lags)
	s.chooseIntervals(s.g.Root)
	s.solve(s.g.Root, 1)
}

// solve times r from scratch, and reports whether the times settled within the rounds.
func (s *schedule) solve(r *pssa.Region, rounds int) bool {
	s.top = r
	s.loops[r].entry, s.loops[r].floor = fresh(0), fresh(0)
	for n := range r.All() {
		s.start[n.ID], s.done[n.ID], s.token[n.ID] = fresh(0), fresh(0), fresh(0)
		if n.Kind == pssa.Loop {
			s.loops[n.Body].floor = fresh(0)
		}
	}
	for range rounds {
		if s.pass(r) {
			return true
		}
	}
	return false
}

// pass times r's nodes once, and reports whether what it hands to the next iteration is in time.
func (s *schedule) pass(r *pssa.Region) bool {
	l := s.loops[r]
	if r.Loop != nil {
		l.floor = later(l.floor, moment{l.entry.cycle, arith.ClockToOut, l.entry.control + arith.LUT})
	}
	for _, n := range r.Nodes {
		if r == s.top {
			s.current = n
		}
		s.time(n)
	}
	if r.Loop == nil {
		return true
	}
	settled := true
	raise := func(m *moment, cycle int) {
		if cycle > m.cycle {
			*m, settled = fresh(cycle), false
		}
	}
	raise(&l.floor, s.ready(r.Loop.Continue(), r).cycle+1-l.interval)
	for _, n := range r.Nodes {
		switch n.Kind {
		case pssa.Mu:
			raise(&s.start[n.ID], s.ready(n.In[1], r).cycle+1-l.interval)
		case pssa.Generator:
			raise(&s.token[n.ID], s.returned(n.After[0])-int(n.Imm)*l.interval)
		default:
		}
	}
	return settled
}

// returned is the cycle in which an effect's token has passed a register.
func (s *schedule) returned(effect *pssa.Node) int {
	if effect.Kind == pssa.Store {
		return s.token[effect.ID].cycle
	}
	return s.token[effect.ID].cycle + 1
}

// ready returns when r can use x.
func (s *schedule) ready(x *pssa.Node, r *pssa.Region) moment {
	l := s.loops[r]
	switch {
	case s.steady(x, r) || x.Region == r && s.apart(x):
		return l.floor
	case x.Region == r:
		return s.done[x.ID]
	case r == s.top:
		return l.floor.plus(arith.LUT, 0)
	}
	buffered := max(l.entry.cycle, s.ready(x, r.Parent()).cycle) + 1
	return later(l.floor, fresh(buffered)).plus(arith.LUT, 0)
}

// operands returns when r has all the values and tokens.
func (s *schedule) operands(r *pssa.Region, values, tokens []*pssa.Node) moment {
	m := s.loops[r].floor
	for _, x := range values {
		m = later(m, s.ready(x, r))
	}
	for _, from := range tokens {
		if !s.apart(from) {
			m = later(m, s.token[from.ID])
		}
	}
	return m
}

// steer adds to m a condition that the handshake depends on.
func (s *schedule) steer(m moment, condition *pssa.Node, r *pssa.Region) moment {
	return later(m, s.ready(condition, r).steering())
}

func (s *schedule) time(n *pssa.Node) {
	r := n.Region
	switch n.Kind {
	case pssa.Pure:
		s.timePure(n)
	case pssa.Mu:
		start := later(s.start[n.ID], later(s.loops[r].entry, fresh(s.loops[r].floor.cycle)))
		if r != s.top {
			start = later(start, s.ready(n.In[0], r.Parent()))
		}
		s.start[n.ID] = fit(start, arith.LUT, arith.LUT, s.Clock)
		s.done[n.ID] = s.start[n.ID].plus(arith.LUT, arith.LUT)
	case pssa.Load, pssa.Store:
		s.timeAccess(n)
	case pssa.Check:
		start := s.operands(r, n.In, nil)
		s.start[n.ID] = fit(start, matchDelay+controlTail-dataTail, arith.LUT, s.limit(site{node: n}))
		s.token[n.ID] = s.start[n.ID].plus(matchDelay, arith.LUT).steering()
		s.token[n.ID].data = arith.ClockToOut
	case pssa.Loop:
		s.timeLoop(n)
	case pssa.Return:
		s.start[n.ID] = s.operands(r, n.In, nil)
	default:
	}
}

// matchDelay is that of comparing an address with a queue of them.
const matchDelay = 4 * arith.LUT

func (s *schedule) timePure(n *pssa.Node) {
	var start moment
	module := s.modules[n.ID]
	switch {
	case s.sharers[n] != nil:
		s.timeShared(n)
		return
	case module == nil:
		start = s.begin(n, delay(n), 0)
		s.done[n.ID] = start.plus(delay(n), 0)
	case module.Stages == 0:
		start = s.begin(n, module.In, 0)
		s.done[n.ID] = start.plus(module.In, 0)
	default:
		start = s.begin(n, module.In-arith.LUT, 0)
		s.done[n.ID] = fresh(start.cycle+module.Stages).plus(module.Out, 0)
	}
	s.start[n.ID] = start
}

func (s *schedule) timeAccess(n *pssa.Node) {
	m := s.memories[n.ID]
	rivals := m.rivals(n)
	start := s.begin(n, treeDelay(rivals), treeDelay(rivals))
	s.start[n.ID] = start
	if n.Kind == pssa.Store {
		s.token[n.ID] = fresh(start.cycle + 1)
		return
	}
	s.token[n.ID] = moment{start.cycle, arith.ClockToOut, start.control + treeDelay(rivals) + arith.LUT}
	answer := fresh(start.cycle+s.latency[n.ID]).plus(arith.LUT, arith.LUT)
	if m.IsBlock() {
		answer.data += arith.MemoryRead - arith.ClockToOut
	}
	if m.Word > n.Size() || m.Place == Queue {
		answer.data += arith.LUT
	}
	if m.bankOf(n) == AnyBank {
		answer.data += treeDelay(m.Banks)
	}
	s.done[n.ID] = answer
}

// rivals returns how many accesses share a port with one. Choosing a bank counts as more of them.
func (m *Memory) rivals(access *pssa.Node) int {
	switch kind := access.Kind; {
	case m.bankOf(access) == AnyBank:
		return m.seated(kind, AnyBank) * m.Banks
	case m.Banks > 0:
		return m.seated(kind, m.bankOf(access))
	case m.Place == Queue:
		return m.loads + m.stores
	case kind == pssa.Load:
		return m.loads
	}
	return m.stores
}

func (s *schedule) timeLoop(loop *pssa.Node) {
	r, l := loop.Body, s.loops[loop.Body]
	entry := s.steer(s.operands(loop.Region, l.settled, s.tokens[loop.ID]), loop.Pred(), loop.Region)
	if len(l.settled) > 0 {
		entry = fresh(entry.cycle + 1)
	}
	l.entry = fit(entry, 0, 3*arith.LUT, s.limit(site{node: loop}))
	l.entry.data = arith.ClockToOut
	// The interval was found for the loop alone. Should it not hold here, the times would rise for ever.
	for round := 0; !s.pass(r); round++ {
		if round > settlingRounds+len(r.Nodes) {
			l.interval += 1 + l.interval/precision
		}
	}
	for _, eta := range l.etas {
		s.start[eta.ID], s.done[eta.ID] = s.leave(r, s.ready(eta.In[0], r))
	}
	s.start[loop.ID], s.token[loop.ID] = s.leave(r, s.operands(r, nil, l.terminal))
	s.token[loop.ID].data = arith.ClockToOut
}

// leave returns when something that an iteration has at m is tested for being the last, and when it is outside.
func (s *schedule) leave(r *pssa.Region, m moment) (tested, outside moment) {
	l := s.loops[r]
	var zeroing arith.Picos
	if !r.Loop.Pred().IsConst(1) {
		zeroing = arith.LUT
	}
	condition := s.ready(r.Loop.Continue(), r).steering()
	condition.data = arith.ClockToOut
	tested = fit(later(later(m, l.floor), condition), zeroing, arith.LUT, s.limit(site{r.Loop, true}))
	outside = tested.plus(zeroing, arith.LUT)
	outside.cycle += (l.trips - 1) * l.interval
	if s.isolated != nil && !r.Loop.Pred().IsConst(1) && outside.cycle > l.entry.cycle { // a skipped loop is quick in any case
		outside = fresh(l.entry.cycle + 1)
	}
	return tested, outside
}
