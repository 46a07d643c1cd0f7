package circuitsim

// flight is an operation inside a shared arithmetic unit.
type flight struct {
	asker  *unit
	cycles int // until it comes out
}

// land moves the shared units on by a cycle.
func (s *simulator) land() {
	flying := s.flights[:0]
	for _, f := range s.flights {
		if f.cycles--; f.cycles > 0 {
			flying = append(flying, f)
		} else {
			s.deliver(f.asker)
		}
	}
	s.flights = flying
}
