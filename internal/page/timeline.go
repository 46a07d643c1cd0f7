package page

import (
	"fmt"
	"strings"

	"pegasus/internal/profile"
)

type timeline struct {
	Slice  uint64  // the cycles of one
	Slices float64 // in the run, whose last may be a part of one
	Tracks []track
	Ticks  []tick
}

// track is a loop's part of each slice, as an outline of one unit a slice and 100 units of height.
type track struct {
	profile.Loop
	Outline string
}

type tick struct {
	Cycle uint64
	At    float64 // as a part of the run
}

func newTimeline(p *profile.Profile) timeline {
	t := timeline{Slice: p.Timeline.Width, Slices: ratio(p.Cycles, p.Timeline.Width), Ticks: ticks(p.Cycles)}
	for i, busy := range p.Timeline.Busy {
		if !isMinor(p, p.Loops[i]) {
			t.Tracks = append(t.Tracks, track{p.Loops[i], outline(busy)})
		}
	}
	return t
}

func outline(busy []float64) string {
	var path strings.Builder
	path.WriteString("M0 100")
	for i, share := range busy {
		if i == 0 || share != busy[i-1] {
			fmt.Fprintf(&path, "H%dV%.0f", i, 100*(1-share))
		}
	}
	fmt.Fprintf(&path, "H%dV100z", len(busy))
	return path.String()
}

// ticks marks a few round numbers, none so late that its label would not fit.
func ticks(cycles uint64) (all []tick) {
	const most, latest = 8, 0.93
	step := uint64(1)
	for i := 0; cycles/step >= most; i++ {
		step = step * [...]uint64{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10
	}
	for cycle := uint64(0); ratio(cycle, cycles) < latest; cycle += step {
		all = append(all, tick{cycle, ratio(cycle, cycles)})
	}
	return all
}
