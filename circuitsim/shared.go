package circuitsim

// flight is an operation inside a shared arithmetic unit.
type flight struct {
	asker  *unit
	result uint64
	cycles int // until it comes out
}

func (s *simulator) performShared(u *unit) {
	m := u.source.Memory
	a, b := s.values[u.data[1]], s.values[u.data[len(u.data)-1]]
	s.flights = append(s.flights, flight{u, m.Op.Eval(u.source.Shape(), a, b, 0), m.Module.Stages})
	s.issue(u, awaited, 0)
}

// land moves the shared units on by a cycle.
func (s *simulator) land() {
	flying := s.flights[:0]
	for _, f := range s.flights {
		if f.cycles--; f.cycles > 0 {
			flying = append(flying, f)
		} else {
			s.deliver(f.asker, f.result)
		}
	}
	s.flights = flying
}
