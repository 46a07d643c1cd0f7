package circuit

import (
	"fmt"
	"slices"

	"pegasus/internal/source"
	"pegasus/pssa"
)

// Pace is how fast the schedule runs a loop that has lanes.
type Pace struct {
	Pos    source.Pos
	Lanes  int
	Cycles int     // for one iteration of each lane
	Limits []error // what keeps Cycles above 1, or may at run time, each with its line
}

func (s *schedule) paces() []Pace {
	var paces []Pace
	for _, r := range s.g.Root.Regions() {
		if lanes := s.Lanes.loops[r]; lanes > 0 {
			paces = append(paces, s.pace(r, lanes))
		}
	}
	return paces
}

func (s *schedule) pace(r *pssa.Region, lanes int) Pace {
	uses, last := map[port]int{}, map[port]*pssa.Node{}
	for _, n := range r.Effects() {
		uses[s.portOf(n)]++
		last[s.portOf(n)] = n
	}
	busiest := s.busiest(uses)
	p := Pace{Pos: r.Hint.Pos, Lanes: lanes, Cycles: max(busiest, s.loops[r].interval)}
	limit := func(n *pssa.Node, cause string) {
		p.Limits = append(p.Limits, n.Pos.Errorf("%d lanes take %d cycles, not 1: %s", lanes, p.Cycles, cause))
	}
	if p.Cycles > busiest {
		limit(s.slowestRecurrence(r))
		return p
	}
	for _, n := range r.Effects() {
		if at := s.portOf(n); last[at] == n && busiest > 1 && s.busiest(map[port]int{at: uses[at]}) == busiest {
			limit(n, s.crowding(at.memory, uses[at]))
			return p
		}
	}
	if n := s.gambler(r); n != nil {
		p.Limits = append(p.Limits, n.Pos.Errorf("%d lanes may take more than 1 cycle: this access and another meet in a bank of %s for some addresses",
			lanes, s.memories[n.ID].Name))
	}
	return p
}

func (s *schedule) crowding(m *Memory, uses int) string {
	switch m.Place {
	case Queue:
		return fmt.Sprintf("they make %d accesses, and the load-store queue has %d ports; raise lsq.ports, or use --memory sram", uses, s.Machine.LSQ.Ports)
	case Host:
		return "the host takes one word at a time"
	}
	return fmt.Sprintf("%d of their accesses conflict in one bank of %s", uses, m.Name)
}

// slowestRecurrence returns the last node of the recurrence that spans the most cycles, and what it waits for.
func (s *schedule) slowestRecurrence(r *pssa.Region) (*pssa.Node, string) {
	recurrences, first := s.loops[r].recurrences, map[int]int{}
	end, longest := r.Loop, -1
	for _, n := range r.Nodes {
		id := recurrences[n]
		if id == 0 || n.Kind == pssa.Generator {
			continue
		}
		if _, ok := first[id]; !ok {
			first[id] = s.start[n.ID].cycle
		}
		if length := max(s.done[n.ID].cycle, s.token[n.ID].cycle) - first[id]; length >= longest {
			end, longest = n, length
		}
	}
	if end.IsAccess() || longest <= 0 && slices.ContainsFunc(r.Nodes, func(n *pssa.Node) bool { return n.Kind == pssa.Generator }) {
		return end, "a recurrence through memory keeps them in order; if they are independent, say so with restrict or #pragma omp simd, at -O2 or -O3"
	}
	return end, "a recurrence makes each wait for the value of the one before"
}

// gambler returns an access whose bank may or may not be that of an earlier one, or nil.
func (s *schedule) gambler(r *pssa.Region) *pssa.Node {
	accesses := r.Effects()
	for i, n := range accesses {
		m := s.memories[n.ID]
		if m.Banks > 0 && slices.ContainsFunc(accesses[:i], func(other *pssa.Node) bool {
			return s.memories[other.ID] == m && other.Kind == n.Kind && banksMeet(m.bankOf(n), m.bankOf(other)) &&
				s.Lanes.places[n].Base != s.Lanes.places[other].Base
		}) {
			return n
		}
	}
	return nil
}
