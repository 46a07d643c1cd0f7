package alias

import (
	"slices"

	"pegasus/internal/ssa"
)

// reach returns what the pointer operands of a host access point into.
func (s *solver) reach(pointers []*ssa.Value) setID {
	set := empty
	for _, p := range pointers {
		set = s.sets.union(set, s.points[p.ID])
	}
	return set
}

// hostResult returns what a call's result may point into: an argument's object, or the host's own memory.
func (s *solver) hostResult(load *ssa.Value) setID {
	if load.Class != ssa.Pointer {
		return empty
	}
	return s.sets.union(s.outside, s.reach(load.Args[1:]))
}

// hostCall keeps what a call may touch as the points of its Store. One that moves pointers may follow
// any that it finds, and leave any that it knows.
func (s *solver) hostCall(store *ssa.Value) {
	reached := s.reach(store.Args[2:])
	if store.Has(ssa.MovesPointers) {
		reached = s.sets.union(reached, s.points[store.ID])
		for before := empty; before != reached; {
			before, reached = reached, s.sets.union(reached, s.contents(store, reached))
		}
		s.put(reached, s.sets.union(reached, s.outside))
	}
	s.points[store.ID] = reached
}

// hostObjects returns the mailbox, which orders all host accesses, and what a call may touch.
func (s *solver) hostObjects(access *ssa.Value) Set {
	var set Set
	if reached := s.points[access.ID]; access.Kind == ssa.Store && reached != empty {
		set = s.expand(s.sets.members(reached))
	}
	for _, o := range set {
		o.Escapes = o.Kind == Local
	}
	if s.mailbox == nil {
		s.mailbox = s.add(Object{Name: "host", Kind: Mailbox})
	}
	return slices.Clip(append(set, s.mailbox))
}
