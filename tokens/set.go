package tokens

import (
	"iter"
	"math/bits"
)

// set holds small numbers: places in a region's list of effects, or object IDs.
type set []uint64

func newSet(size int) set { return make(set, (size+63)/64) }

func (s set) add(i int) { s[i/64] |= 1 << (i % 64) }

func (s set) has(i int) bool { return i/64 < len(s) && s[i/64]&(1<<(i%64)) != 0 }

// union adds the members of t, which is no longer than s.
func (s set) union(t set) {
	for i, word := range t {
		s[i] |= word
	}
}

func (s set) meets(t set) bool {
	for i := range min(len(s), len(t)) {
		if s[i]&t[i] != 0 {
			return true
		}
	}
	return false
}

// lastMissing returns the greatest number below limit that s lacks, or -1.
func (s set) lastMissing(limit int) int {
	for i := limit - 1; i >= 0; i = i/64*64 - 1 {
		if missing := ^s[i/64] << (63 - i%64); missing != 0 {
			return i - bits.LeadingZeros64(missing)
		}
	}
	return -1
}

// grown returns s with i added, and with room for it.
func (s set) grown(i int) set {
	for len(s) <= i/64 {
		s = append(s, 0)
	}
	s.add(i)
	return s
}

func (s set) members() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
