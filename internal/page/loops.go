package page

import (
	"slices"

	"pegasus/internal/profile"
)

const (
	// A loop with less than this share of all cycles is shown on demand, and a limit with less of its loop's is left out.
	leastLoop, leastLimit = 0.01, 0.05
	// A table of so few rows is always shown whole.
	fewRows = 12
)

type loopTable struct {
	Rows  []loopRow
	Minor int
}

type loopRow struct {
	profile.Loop
	Main  []profile.Limit
	Minor bool
}

func isMinor(p *profile.Profile, l profile.Loop) bool {
	return p.Measured && len(p.Loops) > fewRows && l.Share < leastLoop
}

func newLoopTable(p *profile.Profile) (t loopTable) {
	loops := p.Loops
	if rest := p.Rest(); rest.Share >= leastLoop {
		loops = append(slices.Clone(loops), rest)
	}
	for _, l := range loops {
		row := loopRow{l, l.MainLimits(leastLimit), isMinor(p, l)}
		if t.Rows = append(t.Rows, row); row.Minor {
			t.Minor++
		}
	}
	return t
}

// arrayRow is an array, and its misses at each level.
type arrayRow struct {
	Name   string
	Misses []bar
}

// bar is a count, and its length as a part of the longest in its column.
type bar struct {
	Count  uint64
	Length float64
}

func arrayRows(p *profile.Profile) (rows []arrayRow) {
	var most profile.Array
	for _, a := range p.Arrays {
		most.L1Misses, most.L2Misses, most.TLBMisses = max(most.L1Misses, a.L1Misses), max(most.L2Misses, a.L2Misses), max(most.TLBMisses, a.TLBMisses)
	}
	of := func(count, most uint64) bar { return bar{count, ratio(count, most)} }
	for _, a := range p.Arrays {
		rows = append(rows, arrayRow{a.Name, []bar{of(a.L1Misses, most.L1Misses), of(a.L2Misses, most.L2Misses), of(a.TLBMisses, most.TLBMisses)}})
	}
	return rows
}
