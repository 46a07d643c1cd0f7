package circuitsim

import (
	"encoding/binary"
	"iter"
	"math/bits"
	"slices"

	"pegasus/internal/circuit"
)

// A state is written as a list of numbers. It names only the units that hold or are offered
// something, so its cost does not grow with the idle part of the circuit.

// set holds small numbers.
type set []uint64

func newSet(size int) set    { return make(set, (size+63)/64) }
func (s set) add(i int)      { s[i>>6] |= 1 << (i & 63) }
func (s set) remove(i int)   { s[i>>6] &^= 1 << (i & 63) }
func (s set) has(i int) bool { return s[i>>6]>>(i&63)&1 != 0 }

func (s set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// list notes that u may be part of the state.
func (s *simulator) list(u *unit) {
	if !u.listed {
		u.listed = true
		s.listed.add(u.source.ID)
	}
}

func (s *simulator) unlist(u *unit) {
	u.listed = false
	s.listed.remove(u.source.ID)
}

// The flags of a unit in a state. The bits above them hold a Stall's wait.
const (
	sentFlag = 1 << iota
	toldFlag
	againFlag
	askingFlag
	waitUnit
)

func (s *simulator) flags(u *unit) uint64 {
	return bit(u.sent)*sentFlag | bit(u.told)*toldFlag | bit(u.told && u.again)*againFlag |
		bit(u.memory != nil && s.asking.has(u.priority))*askingFlag | uint64(u.wait)*waitUnit
}

// encode appends the state of the handshakes to key.
func (s *simulator) encode(key []byte) []byte {
	put := func(n int) { key = binary.AppendUvarint(key, uint64(n)) }
	put(int(s.host.phase))
	put(len(s.flights))
	for _, f := range s.flights {
		put(f.asker.priority)
		put(f.cycles)
	}
	for id := range s.listed.all() {
		u := &s.units[id]
		flags := s.flags(u)
		if u.count == 0 && u.tokens == 0 && flags == 0 && !slices.Contains(u.offered, true) {
			s.unlist(u)
			continue
		}
		put(id)
		put(int(flags))
		put(u.count)
		put(u.tokens)
		for _, offered := range u.offered {
			put(int(bit(offered)))
		}
		for i, slot := 0, u.head; u.ring != nil && i < u.count; i, slot = i+1, u.next(slot) {
			put(u.ring[slot] - u.clock)
		}
	}
	return key
}

// reader takes numbers from a key.
type reader []byte

func (r *reader) next() int {
	n, size := binary.Uvarint(*r)
	*r = (*r)[size:]
	return int(n)
}

// restore makes the units hold a state. It wakes all that can act by themselves, so that the
// order of the next cycle's events depends on the state alone.
func (s *simulator) restore(to *state) {
	for id := range s.listed.all() {
		s.empty(&s.units[id])
	}
	clear(s.asking)
	s.askers, s.flights, s.woken = 0, s.flights[:0], s.woken[:0]
	s.key = append(s.key[:0], to.key...)
	r := reader(s.key)
	s.host.phase = hostPhase(r.next())
	for range r.next() {
		s.flights = append(s.flights, flight{s.accesses[r.next()], r.next()})
	}
	for len(r) > 0 {
		u := &s.units[r.next()]
		s.decode(u, &r)
		if u.kind != circuit.Join && u.kind != circuit.Filter && u.kind != circuit.Merge {
			s.woken = append(s.woken, u)
		}
	}
}

func (s *simulator) empty(u *unit) {
	s.unlist(u)
	u.registers = registers{}
	for i, c := range u.in {
		u.offered[i], c.valid, c.owed = false, false, 0
	}
}

func (s *simulator) decode(u *unit, r *reader) {
	s.list(u)
	flags := r.next()
	u.registers = registers{sent: flags&sentFlag != 0, told: flags&toldFlag != 0, again: flags&againFlag != 0,
		wait: uint8(flags / waitUnit), count: r.next(), tokens: r.next()}
	if flags&askingFlag != 0 {
		s.ask(u)
	}
	for i, c := range u.in {
		if r.next() != 0 {
			u.offered[i], c.valid = true, true
			c.owed++
		}
	}
	for i := 0; u.ring != nil && i < u.count; i++ {
		u.ring[i], u.tail = r.next(), u.next(i)
	}
	u.blocked = u.isDue()
}
