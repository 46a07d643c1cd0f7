package memsys

// Transfer is an access on one lane between the queue and the caches.
type Transfer struct {
	Request // a load's Data is what it read
	Tag     int
}

// Sent appends the accesses that went to the caches in the cycle that Tick has just ended, by lane.
func (s *System) Sent(to []Transfer) []Transfer {
	for _, t := range s.entered {
		to = append(to, Transfer{s.entries[t].Request, int(t)})
	}
	return to
}

// Replied does the same for those that the caches finished.
func (s *System) Replied(to []Transfer) []Transfer {
	for i := s.agenda.head - s.replies; i < s.agenda.head; i++ {
		t := s.agenda.at(i).tag
		to = append(to, Transfer{s.entries[t].Request, int(t)})
	}
	return to
}
