package circuitsim

import "pegasus/internal/memsys"

// queue is the load-store queue, with its outputs as conditions. Data moves as an access enters,
// so an answer only says when a load may offer it.
type queue struct {
	*memsys.System
	room, empty condition
	answers     []condition // by lane: the load's priority plus 1, or 0 after the last
}

func newQueue(system *memsys.System, lanes int) *queue {
	q := &queue{System: system, room: condition{word: new(uint64)}, empty: condition{word: new(uint64)}, answers: make([]condition, lanes)}
	for i := range q.answers {
		q.answers[i].word = new(uint64)
	}
	return q
}

func (q *queue) publish() {
	*q.room.word, *q.empty.word = uint64(q.Room()), bit(q.Empty())
	answers := q.Answers()
	for i := range answers {
		*q.answers[i].word = uint64(answers[i].Asker + 1)
	}
	if len(answers) < len(q.answers) {
		*q.answers[len(answers)].word = 0
	}
}

// tick ends a cycle, and returns how many it skips after that because the circuit only waits for the caches.
func (q *queue) tick(a activity) (skipped uint64) {
	q.Tick()
	q.publish()
	if a == waiting || a == asking && q.Room() == 0 {
		return q.Skip()
	}
	return 0
}

// answer tells loads of this cycle's answers.
func (s *simulator) answer() {
	for i := range s.queue.answers {
		asker := s.decide(&s.queue.answers[i])
		if asker == 0 {
			return
		}
		s.deliver(s.accesses[asker-1])
	}
}

// queueGrants takes one of the cycle's lanes for u, if one is left.
func (s *simulator) queueGrants(u *unit) bool {
	if s.lanesUsed == s.decide(&s.queue.room) || u.source.Fenced && s.decide(&s.queue.empty) == 0 {
		return false
	}
	s.lanesUsed++
	return true
}
