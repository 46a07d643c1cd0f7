package memsys

import "slices"

// latestStores holds the unfinished stores that no later store overlaps, hashed by their word.
type latestStores [256][]store

type store struct {
	tag     tag
	address uint32
	size    uint8
}

func (l *latestStores) bucket(address uint32) *[]store { return &l[address/8%uint32(len(l))] }

func (l *latestStores) add(s store) {
	b := l.bucket(s.address)
	*b = append(slices.DeleteFunc(*b, s.overlaps), s)
}

func (l *latestStores) remove(t tag, address uint32) {
	b := l.bucket(address)
	*b = slices.DeleteFunc(*b, func(s store) bool { return s.tag == t })
}

// supplies reports whether a store has just the bytes that a load wants.
func (l *latestStores) supplies(address uint32, size uint8) bool {
	return slices.ContainsFunc(*l.bucket(address), func(s store) bool { return s.address == address && s.size == size })
}

// overlaps relies on natural alignment: two accesses meet only if one lies within the other.
func (s store) overlaps(other store) bool {
	return s.address^other.address < uint32(max(s.size, other.size))
}
