// Package memsys simulates memory: the flat address space, and the load-store queue, TLB, caches
// and DRAM before it, to the same cycle as their Verilog.
//
// The caches perform accesses in the order in which they arrive, and only finish them out of
// order. So data moves as an access enters, and all the rest of this package is about time.
package memsys

import (
	"pegasus/internal/machine"
	"pegasus/internal/record"
)

// Request is a load or a store.
type Request struct {
	Write   bool
	Address uint32 // a multiple of Size
	Size    uint8  // bytes: 1, 2, 4 or 8
	Data    uint64 // of a store, right-aligned; the bits above Size do not matter
	Asker   int    // of a load: a small number, from 0
}

// Answer is the data of a load, right-aligned and zero-extended. A store has no answer.
type Answer struct {
	Asker int
	Data  uint64
}

// entry is an access in the queue. It leaves once it is neither pending nor unanswered.
type entry struct {
	Request
	pending    bool // the caches have not finished it
	unanswered bool
	hasData    bool
	blocked    bool // an earlier load of its asker is unanswered
	next       tag  // the load that it blocks
}

// System is the load-store queue and all that lies behind it. In each cycle, read Room, Empty and
// Answers, which stay the same until Tick; call Enter up to Room times; then call Tick.
type System struct {
	space  *Space
	caches *hierarchy
	agenda agenda
	now    uint64
	ports  int

	entries        []entry
	free, eligible tagSet
	lastLoad       []tag // by asker: its youngest unanswered load
	stores         latestStores
	// The accesses that entered in this cycle and in the one before.
	entering, entered []tag
	forwarded, picked []tag // within Tick
	replies           int   // of the caches, in the last cycle

	room    int
	empty   bool
	answers []Answer
}

// New returns an idle, cold system. A jitterSeed other than 0 delays accesses at random.
func New(m machine.Machine, space *Space, jitterSeed uint64) *System {
	n := m.LSQ.Entries
	s := &System{
		space: space, caches: newHierarchy(m, jitterSeed), agenda: newAgenda(n), ports: m.LSQ.Ports,
		entries: make([]entry, n), free: newTagSet(n), eligible: newTagSet(n),
		room: min(m.LSQ.Ports, n), empty: true,
	}
	for t := range tag(n) {
		s.free.add(t)
	}
	return s
}

// Room returns how many accesses may enter in this cycle.
func (s *System) Room() int { return s.room }

// Empty reports whether every access of earlier cycles is finished, and answered before this cycle.
func (s *System) Empty() bool { return s.empty }

// Answers returns this cycle's answers by lane: at most one for an asker, and each asker's in order.
// The slice is valid until Tick.
func (s *System) Answers() []Answer { return s.answers }

// Enter adds an access, which is younger than all before it. It returns the data that a load will be answered with.
func (s *System) Enter(r Request) uint64 {
	if len(s.entering) == s.room {
		panic("memsys: an access entered without room")
	}
	if r.Address&uint32(r.Size-1) != 0 {
		panic("memsys: an access is not aligned")
	}
	if r.Write {
		s.space.Write(r.Address, r.Size, r.Data)
	} else {
		r.Data = s.space.Read(r.Address, r.Size)
	}
	t := s.free.takeLowest()
	s.entries[t] = entry{Request: r, pending: true, unanswered: !r.Write, next: none}
	s.entering = append(s.entering, t)
	s.agenda.add(booking{s.caches.access(s.now, r.Address, r.Write), t})
	return r.Data
}

// Tick ends the cycle.
func (s *System) Tick() {
	s.room = min(s.ports, s.free.size) // an entry freed in this cycle counts from the next
	for _, t := range s.entered {
		s.lookUp(t)
	}
	for s.replies = 0; s.replies < s.ports && !s.agenda.empty() && s.agenda.nextDue() <= s.now; s.replies++ {
		s.finish(s.agenda.take())
	}
	s.answer()
	for _, t := range s.forwarded {
		s.supply(t)
	}
	s.forwarded = s.forwarded[:0]
	s.entered, s.entering = s.entering, s.entered[:0]
	s.empty = s.free.size == len(s.entries) && len(s.answers) == 0
	s.now++
}

// lookUp compares an access with the older ones, in the cycle after it entered.
func (s *System) lookUp(t tag) {
	e := &s.entries[t]
	if e.Write {
		s.stores.add(store{t, e.Address, e.Size})
		return
	}
	if s.stores.supplies(e.Address, e.Size) {
		s.forwarded = append(s.forwarded, t)
	}
	for e.Asker >= len(s.lastLoad) {
		s.lastLoad = append(s.lastLoad, none)
	}
	if before := s.lastLoad[e.Asker]; before != none {
		s.entries[before].next, e.blocked = t, true
	}
	s.lastLoad[e.Asker] = t
}

// finish takes the caches' reply.
func (s *System) finish(t tag) {
	e := &s.entries[t]
	e.pending = false
	if e.Write {
		s.stores.remove(t, e.Address)
	}
	if e.unanswered {
		s.supply(t)
	} else {
		s.free.add(t)
	}
}

// supply notes that a load has its data, from the caches or from a store.
func (s *System) supply(t tag) {
	e := &s.entries[t]
	if !e.hasData && !e.blocked {
		s.eligible.add(t)
	}
	e.hasData = true
}

// answer picks the next cycle's answers, and then lets the loads behind them go.
func (s *System) answer() {
	s.answers, s.picked = s.answers[:0], s.picked[:0]
	for len(s.picked) < s.ports && s.eligible.size > 0 {
		s.picked = append(s.picked, s.eligible.takeLowest())
	}
	for _, t := range s.picked {
		e := &s.entries[t]
		s.answers = append(s.answers, Answer{e.Asker, e.Data})
		e.unanswered = false
		if !e.pending {
			s.free.add(t)
		}
		if e.next == none {
			s.lastLoad[e.Asker] = none
			continue
		}
		next := &s.entries[e.next]
		next.blocked = false
		if next.hasData {
			s.eligible.add(e.next)
		}
	}
}

// Skip, called between cycles, stands for as many Ticks as are sure to leave Room, Empty and
// Answers as they are now, and returns that number. It is 0 if the queue is waiting for nothing.
func (s *System) Skip() uint64 {
	busy := len(s.answers)+len(s.entering)+len(s.entered)+s.eligible.size > 0
	if busy || s.room != min(s.ports, s.free.size) || s.agenda.empty() || s.agenda.nextDue() <= s.now {
		return 0
	}
	skipped := s.agenda.nextDue() - s.now
	s.now += skipped
	return skipped
}

// Chill prepares for a call: the TLB and the caches forget all, and the queue offers all its room,
// as it does after the idle cycles that the test bench leaves between calls.
func (s *System) Chill() {
	s.caches.chill()
	s.room = min(s.ports, s.free.size)
	if s.free.size == len(s.entries) {
		s.answers, s.empty = s.answers[:0], true
	}
}

// Traffic returns the counts since New.
func (s *System) Traffic() (l1, l2, tlb record.Traffic) {
	return s.caches.l1.Traffic, s.caches.l2.Traffic, s.caches.tlb.Traffic
}
