package memsys

import "pegasus/internal/machine"

// Level is what an access has missed.
type Level uint8

// The levels.
const (
	Hit Level = iota
	TLB
	L1
	L2
)

// OnMiss has f called for each page or line that is fetched, with an address in it.
func (s *System) OnMiss(f func(Level, uint32)) { s.caches.onMiss = f }

// Full reports whether the queue lacks entries, and not only ports.
func (s *System) Full() bool { return s.room < s.ports }

// AnyAsker stands for all accesses, the stores too.
const AnyAsker = -1

// Delay returns the fetch that held up an asker's loads some cycles ago, and the address that needs it. Of several it
// is the one that ends first. No access may have entered or finished since.
func (s *System) Delay(asker int, ago uint64) (level Level, address uint32) {
	first := ^uint64(0)
	for i := range s.entries {
		e := &s.entries[i]
		if !e.pending || asker != AnyAsker && (e.Write || e.Asker != asker) {
			continue
		}
		if missed, end := s.caches.fetching(e.Address, s.now-ago); missed != Hit && end < first {
			level, address, first = missed, e.Address, end
		}
	}
	return level, address
}

// fetching returns the level from which an address is on its way in a cycle, and when it arrives.
func (h *hierarchy) fetching(address uint32, now uint64) (Level, uint64) {
	if page, found := h.tlb.find(address >> h.pageBits); found && page.ready >= now {
		return TLB, page.ready
	}
	line, found := h.l1.find(address / machine.LineSize)
	if found && line.ready < now {
		return Hit, 0
	}
	if below, inL2 := h.l2.find(address / machine.LineSize); inL2 && below.ready >= now {
		return L2, below.ready
	}
	if !found { // evicted on its way
		return L1, ^uint64(0) - 1
	}
	return L1, line.ready
}

func (h *hierarchy) missed(level Level, address uint32) {
	if h.onMiss != nil {
		h.onMiss(level, address)
	}
}
