package memsys

import "math/bits"

// tag names an entry of the queue.
type tag int32

const none tag = -1

// tagSet is a set of entries that gives up its lowest first, as the queue's priority encoders do.
type tagSet struct {
	words []uint64
	size  int
}

func newTagSet(entries int) tagSet { return tagSet{words: make([]uint64, (entries+63)/64)} }

func (s *tagSet) add(t tag) {
	s.words[t>>6] |= 1 << (t & 63)
	s.size++
}

func (s *tagSet) takeLowest() tag {
	for i, word := range s.words {
		if word != 0 {
			s.words[i] &= word - 1
			s.size--
			return tag(i<<6 + bits.TrailingZeros64(word))
		}
	}
	panic("memsys: no entry to take")
}

// agenda holds the accesses that the caches are working on, by finishing time and then by age.
type agenda struct {
	ring       []booking // its length is a power of two
	head, tail int
}

type booking struct {
	due uint64
	tag tag
}

func newAgenda(entries int) agenda {
	return agenda{ring: make([]booking, 1<<bits.Len(uint(entries)))}
}

func (a *agenda) at(i int) *booking { return &a.ring[i&(len(a.ring)-1)] }

func (a *agenda) empty() bool { return a.head == a.tail }

func (a *agenda) nextDue() uint64 { return a.at(a.head).due }

func (a *agenda) add(b booking) {
	i := a.tail
	for ; i > a.head && a.at(i-1).due > b.due; i-- {
		*a.at(i) = *a.at(i - 1)
	}
	*a.at(i) = b
	a.tail++
}

func (a *agenda) take() tag {
	a.head++
	return a.at(a.head - 1).tag
}
