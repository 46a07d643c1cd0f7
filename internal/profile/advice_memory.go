package profile

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"pegasus/internal/circuit"
	"pegasus/internal/lsq"
	"pegasus/internal/machine"
	"pegasus/internal/record"
	"pegasus/internal/size"
)

func (a *adviser) forPort(l *circuit.Loop, r reason) Hint {
	if r.kind != Port {
		return Hint{}
	}
	rivals := a.Rivals(r.node)
	if a.Memories[r.node.ID].Place != circuit.Queue {
		return a.restrict(l, rivals)
	}
	ports := min(len(rivals), mostPorts)
	if ports <= a.Options.Machine.LSQ.Ports || l.Port == nil || a.rowOf[l.ID] < 0 || a.rows[a.rowOf[l.ID]].Reached > 1.5*float64(l.Interval) {
		return Hint{}
	}
	m := a.Options.Machine
	m.LSQ.Ports = ports
	return withFlags(fmt.Sprint("--set lsq.ports=", ports), "lets more accesses into the queue in one cycle"+a.caveat(m))
}

// caveat says what a larger queue costs, if it misses the clock.
func (a *adviser) caveat(m machine.Machine) string {
	if path := lsq.Path(m); path > a.Options.Clock {
		return fmt.Sprintf(", but it then needs a clock of %.1f ns", math.Ceil(float64(path)/100)/10)
	}
	return ""
}

// longerQueue proposes the most entries that meet the clock, if those are enough to matter.
func (a *adviser) longerQueue() Hint {
	const step = 16
	m := a.Options.Machine
	least := m.LSQ.Entries * 3 / 2
	for m.LSQ.Entries = mostEntries; lsq.Path(m) > a.Options.Clock && m.LSQ.Entries > step; {
		m.LSQ.Entries -= step
	}
	if m.LSQ.Entries < least {
		m.LSQ.Entries = mostEntries
	}
	return withFlags(fmt.Sprint("--set lsq.entries=", m.LSQ.Entries), "keeps more accesses under way while one misses"+a.caveat(m))
}

// The largest values that advice proposes.
const (
	mostPorts, mostEntries, mostPages = 8, 128, 4096
	mostL2                            = 16 << 20
)

func powerOfTwo(least uint64) int { return 1 << bits.Len64(max(least, 1)-1) }

// forMiss proposes a cache that holds what was fetched again and again, or else a queue that overlaps more misses.
func (a *adviser) forMiss(l *circuit.Loop, r reason) Hint {
	m, lines, pages := a.Options.Machine, a.objects.lines, a.objects.pages
	room, level := powerOfTwo(lines.most*machine.LineSize), r.kind
	if level == FullQueue {
		level = r.behind
	}
	// The share of the time in which lines come from DRAM or the L2. Near 1, no queue helps.
	busy := ratio(max(a.L2.Misses*uint64(m.DRAM.Interval), a.L1.Misses*uint64(m.L2.Interval)), a.Cycles)
	const holds = "holds the %d KiB that a call touches, so that no line is fetched twice"
	kib := (lines.most*machine.LineSize + 1023) / 1024
	switch {
	case level == TLBMiss && again(a.TLB, pages) && int(pages.most) > m.TLB.Entries && pages.most <= mostPages:
		return withFlags(fmt.Sprint("--set tlb.entries=", powerOfTwo(pages.most)), fmt.Sprintf("holds the %d pages that a call touches", pages.most))
	case level == L1Miss && again(a.L1, lines) && room > m.L1.Size && room <= m.L2.Size && room%(m.L1.Ways*machine.LineSize) == 0:
		return withFlags(fmt.Sprint("--set l1.size=", size.Bytes(room)), fmt.Sprintf(holds, kib))
	case level == L2Miss && again(a.L2, lines) && room > m.L2.Size && room <= mostL2 && room%(m.L2.Ways*machine.LineSize) == 0:
		return withFlags(fmt.Sprint("--set l2.size=", size.Bytes(room)), fmt.Sprintf(holds, kib))
	case r.crowded && busy < 0.7 && m.LSQ.Entries < mostEntries && a.streams(l):
		return a.longerQueue()
	}
	return Hint{}
}

// again reports whether most misses were of what had been fetched before.
func again(t record.Traffic, first footprint) bool { return t.Misses > 2*first.sum }

// forFirstMiss is for the misses that no cache can save.
func (a *adviser) forFirstMiss(r reason) Hint {
	if r.kind != L2Miss && r.behind != L2Miss || again(a.L2, a.objects.lines) {
		return Hint{}
	}
	return withFlags("--memory sram", "keeps the arrays beside the circuit; no larger L2 helps, since most lines miss only once")
}

// streams reports whether l makes enough accesses in a call to fill a larger queue, and so to reach the next miss.
func (a *adviser) streams(l *circuit.Loop) bool {
	if a.rowOf[l.ID] < 0 || slices.ContainsFunc(l.Region.Nodes, isGenerator) && l.Interval > 2 {
		return false
	}
	return a.rows[a.rowOf[l.ID]].Iterations >= uint64(a.Calls*mostEntries) && a.L1.Misses >= uint64(8*a.Calls)
}
