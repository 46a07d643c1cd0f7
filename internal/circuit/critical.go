package circuit

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"pegasus/pssa"
)

// Recurrence is a set of nodes that all wait for each other, across iterations.
type Recurrence struct {
	Members map[*pssa.Node]bool
	// Path is the cycle among them that the schedule finds tightest, in the order in which it runs.
	Path []*pssa.Node
	// Cycles is the time round the Path, for each iteration that it spans. Logic is the part that a longer clock could save.
	Cycles, Logic float64
}

// dependence is one thing that a node waits for.
type dependence struct {
	from            *pssa.Node
	there           moment // in the schedule of the node's iteration
	cost, iteration int    // the cycles from the start of from, and the iterations that it goes back
}

// dependences returns those of each node of r. An inner loop counts as one node.
func (s *schedule) dependences(r *pssa.Region) map[*pssa.Node][]dependence {
	all, interval := map[*pssa.Node][]dependence{}, s.loops[r].interval
	add := func(user, from *pssa.Node, there moment, later, back int) {
		cost := there.cycle + later - s.start[from.ID].cycle
		there.cycle += later - back*interval
		all[user] = append(all[user], dependence{from, there, cost, back})
	}
	for n := range r.All() {
		user := r.Holder(n)
		if n == user && n.Kind == pssa.Mu {
			for _, x := range []*pssa.Node{n.In[1], r.Loop.Continue()} {
				if x.Region == r {
					add(n, x, s.done[x.ID], 1, 1)
				}
			}
			continue
		}
		for i, x := range n.In {
			if from := r.Holder(x); from != nil && from != user {
				add(user, from, s.done[x.ID], -s.lags[n.ID][min(i, len(lags{})-1)], 0)
			}
		}
		for _, from := range n.After {
			switch {
			case n != user || n.Kind == pssa.Check:
			case n.Kind == pssa.Generator:
				add(n, from, fresh(s.returned(from)), 0, int(n.Imm))
			case from.Kind == pssa.Generator:
				all[n] = append(all[n], dependence{from: from, there: s.token[from.ID]})
			default:
				add(n, from, s.token[from.ID], 0, 0)
			}
		}
	}
	return all
}

func (s *schedule) recurrencesOf(r *pssa.Region) []*Recurrence {
	all := s.dependences(r)
	waits, byID := simple.NewDirectedGraph(), map[int64]*pssa.Node{}
	for _, n := range r.Nodes {
		byID[int64(n.ID)] = n
		for _, d := range all[n] {
			if d.from != n {
				waits.SetEdge(simple.Edge{F: simple.Node(d.from.ID), T: simple.Node(n.ID)})
			}
		}
	}
	var found []*Recurrence
	for _, component := range topo.TarjanSCC(waits) {
		if len(component) > 1 {
			c := &Recurrence{Members: map[*pssa.Node]bool{}}
			for _, vertex := range component {
				c.Members[byID[vertex.ID()]] = true
			}
			s.findPath(c, r, all)
			found = append(found, c)
		}
	}
	slices.SortFunc(found, func(a, b *Recurrence) int { return cmp.Or(cmp.Compare(b.Cycles, a.Cycles), a.Path[0].ID-b.Path[0].ID) })
	return found
}

// findPath goes back from each member to the one that it waits for longest, and keeps the slowest cycle that this closes.
func (s *schedule) findPath(c *Recurrence, r *pssa.Region, all map[*pssa.Node][]dependence) {
	last := map[*pssa.Node]dependence{}
	for _, n := range r.Nodes {
		var walk []*pssa.Node
		for ; c.Members[n] && last[n].from == nil; n = last[n].from {
			last[n], walk = s.latest(n, all[n], c), append(walk, n)
		}
		closed := slices.Index(walk, n)
		if closed < 0 {
			continue
		}
		path, cost, logic, iterations := walk[closed:], 0, 0, 0
		for _, member := range path {
			d := last[member]
			if cost, iterations = cost+d.cost, iterations+d.iteration; d.from.Kind == pssa.Pure {
				logic += d.cost - d.iteration
			}
		}
		if cycles := float64(cost) / float64(iterations); c.Path == nil || cycles > c.Cycles {
			slices.Reverse(path)
			first := slices.IndexFunc(path, func(n *pssa.Node) bool { return last[n].iteration > 0 })
			c.Path, c.Cycles, c.Logic = slices.Concat(path[first:], path[:first]), cycles, float64(logic)/float64(iterations)
		}
	}
}

// latest returns the member that n waits for longest. Its cost includes the register that the clock may put between them.
func (s *schedule) latest(n *pssa.Node, all []dependence, c *Recurrence) dependence {
	var best dependence
	ready := 0
	for _, d := range all {
		ready = max(ready, d.there.cycle)
		if c.Members[d.from] && (best.from == nil || cmp.Or(d.there.cycle-best.there.cycle, int(d.there.data-best.there.data)) > 0) {
			best = d
		}
	}
	if best.iteration == 0 && best.there.cycle == ready && s.start[n.ID].cycle > ready {
		best.cost++
	}
	return best
}
