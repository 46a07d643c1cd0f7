package memsys

import (
	"math/bits"
	"slices"

	"pegasus/internal/machine"
)

// lookupCycles is the time that the queue needs to compare an access with the others. That runs
// beside the L1, which therefore never finishes sooner.
const lookupCycles = 2

// HitLatency returns the cycles from Enter to the answer of a load that hits the TLB and the L1.
func HitLatency(m machine.Machine) int { return max(m.L1.Latency, lookupCycles) + 1 }

// MissLatency is HitLatency for a lone load that hits the TLB and misses both caches.
func MissLatency(m machine.Machine) int {
	return max(m.L1.Latency+m.L2.Latency+m.DRAM.Latency, lookupCycles) + 1
}

// hierarchy times the TLB, the caches and DRAM. It settles when an access will finish as soon as
// it arrives, by booking each resource in order of arrival. The test bench's pegasus_caches.v is
// the same model, step for step.
type hierarchy struct {
	m                machine.Machine
	tlb, l1, l2      tags
	pageBits         int
	missFree         []uint64 // when each of the L1's miss registers is next free
	l2Free, dramFree uint64
	random           uint64 // 0 without jitter
	onMiss           func(Level, uint32)
}

func newHierarchy(m machine.Machine, jitterSeed uint64) *hierarchy {
	return &hierarchy{
		m:        m,
		tlb:      newTags(m.TLB.Entries, m.TLB.Entries),
		l1:       newTags(m.L1.Size/machine.LineSize, m.L1.Ways),
		l2:       newTags(m.L2.Size/machine.LineSize, m.L2.Ways),
		pageBits: bits.TrailingZeros(uint(m.TLB.Page)),
		missFree: make([]uint64, m.L1.Misses),
		random:   jitterSeed * 0x9e3779b97f4a7c15, // odd, so only 0 gives 0
	}
}

func (h *hierarchy) chill() {
	h.tlb.chill()
	h.l1.chill()
	h.l2.chill()
	clear(h.missFree)
	h.l2Free, h.dramFree = 0, 0
}

// access returns the cycle in which an access that arrives now is finished.
func (h *hierarchy) access(now uint64, addr uint32, write bool) uint64 {
	page, hit, _ := h.tlb.use(addr >> h.pageBits)
	if !hit {
		h.missed(TLB, addr)
		page.ready = now + uint64(h.m.TLB.Miss)
	}
	at := max(now, page.ready) + uint64(h.m.L1.Latency)
	line, hit, evicted := h.l1.use(addr / machine.LineSize)
	if !hit {
		h.missed(L1, addr)
		register := slices.Index(h.missFree, slices.Min(h.missFree))
		line.ready = h.fetch(max(at, h.missFree[register]), addr)
		h.missFree[register] = line.ready
		if evicted.dirty {
			h.writeBack(evicted.number)
		}
	}
	line.dirty = line.dirty || write
	return max(at, line.ready, now+lookupCycles) + h.jitter()
}

// fetch returns when a line, asked of the L2 in cycle at, reaches the L1.
func (h *hierarchy) fetch(at uint64, addr uint32) uint64 {
	at = book(&h.l2Free, at, h.m.L2.Interval) + uint64(h.m.L2.Latency)
	line, hit, evicted := h.l2.use(addr / machine.LineSize)
	if !hit {
		h.missed(L2, addr)
		line.ready = book(&h.dramFree, at, h.m.DRAM.Interval) + uint64(h.m.DRAM.Latency)
		if evicted.dirty {
			book(&h.dramFree, at, h.m.DRAM.Interval)
		}
	}
	return max(at, line.ready)
}

// writeBack sends a line of the L1 to the L2, or on to DRAM if the L2 has dropped it.
func (h *hierarchy) writeBack(number uint32) {
	at := book(&h.l2Free, 0, h.m.L2.Interval)
	if line, hit := h.l2.find(number); hit {
		line.dirty = true
	} else {
		book(&h.dramFree, at, h.m.DRAM.Interval)
	}
}

// book takes the next turn at a resource, no sooner than at, and returns when it starts.
func book(free *uint64, at uint64, interval int) uint64 {
	start := max(at, *free)
	*free = start + uint64(interval)
	return start
}

// jitter delays one access in four by up to 15 cycles.
func (h *hierarchy) jitter() uint64 {
	if h.random == 0 {
		return 0
	}
	h.random ^= h.random << 13
	h.random ^= h.random >> 7
	h.random ^= h.random << 17
	if h.random>>62 != 0 {
		return 0
	}
	return h.random >> 58 & 15
}
