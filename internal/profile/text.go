package profile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const (
	mostRows = 10
	// A loop or a limit with less than these shares is left out of the text.
	leastLoop, leastLimit = 0.01, 0.1
	mostLimits            = 3
)

// Table returns the loops that matter most, and the advice. It is empty if there is nothing to say.
func (p *Profile) Table() string {
	shown := p.chosen()
	if len(shown) == 0 && !slices.ContainsFunc(p.Outside, func(l Limit) bool { return l.Kind != Latency && l.Share >= leastLimit }) {
		return ""
	}
	rows := [][]string{{"loop", "II possible", "limited by"}}
	if p.Measured {
		rows = [][]string{{"loop", "entries", "iterations", "cycles", "II", "possible", "limited by"}}
	}
	for _, i := range shown {
		rows = append(rows, p.cells(p.Loops[i], shown)...)
	}
	rows = append(rows, p.outsideCells()...)
	var text strings.Builder
	text.WriteString("\n" + align(rows))
	if hidden := len(p.Loops) - len(shown); hidden > 0 {
		fmt.Fprintf(&text, "and %d more; --html and --report list every loop\n", hidden)
	}
	if !p.Measured {
		text.WriteString("Entries, cycles and what really limits each loop need --engine go.\n")
	}
	for _, hint := range p.Advice {
		text.WriteString("hint: " + hint.Text + "\n")
	}
	return text.String()
}

// chosen returns the loops that themselves take the most cycles, with those around them, in order.
// Without a run it returns the innermost ones with the longest intervals.
func (p *Profile) chosen() []int {
	var ranked, shown []int
	for i, l := range p.Loops {
		if p.Measured && l.Share >= leastLoop || !p.Measured && l.Possible > 0 {
			ranked = append(ranked, i)
		}
	}
	slices.SortStableFunc(ranked, func(a, b int) int {
		return cmp.Or(cmp.Compare(p.Loops[b].own(), p.Loops[a].own()), cmp.Compare(p.Loops[b].Possible, p.Loops[a].Possible))
	})
	for _, i := range ranked {
		if len(shown) < mostRows && (!p.Measured || p.Loops[i].own() >= leastLoop) {
			shown = append(shown, i)
		}
	}
	for k := 0; k < len(shown) && len(shown) < mostRows; k++ {
		if parent := p.Loops[shown[k]].Parent; parent >= 0 && !slices.Contains(shown, parent) {
			shown = append(shown, parent)
		}
	}
	slices.Sort(shown)
	return shown
}

// own returns the share of all cycles that l takes outside its inner loops.
func (l Loop) own() float64 {
	own := l.Share
	for _, limit := range l.Limits {
		if limit.Kind == InnerLoop {
			own -= l.Share * limit.Share
		}
	}
	return own
}

func (p *Profile) cells(l Loop, shown []int) [][]string {
	name, possible := l.Label, "-"
	for outer := l.Parent; outer >= 0; outer = p.Loops[outer].Parent {
		if slices.Contains(shown, outer) {
			name = "  " + name
		}
	}
	if l.Copies > 1 {
		name += fmt.Sprintf(" x%d", l.Copies)
	}
	if l.Lanes > 1 {
		name += fmt.Sprintf(", %d lanes", l.Lanes)
	}
	if l.Possible > 0 {
		possible = fmt.Sprintf("%.1f", l.Possible)
	}
	if p.Measured {
		return withLimits([]string{name, fmt.Sprint(l.Entries), fmt.Sprint(l.Iterations), percent(l.Share),
			fmt.Sprintf("%.1f", l.Reached), possible}, l)
	}
	bound := ""
	if l.Bound != nil {
		bound = l.Bound.Text
	}
	return [][]string{{name, possible, bound}}
}

// Rest returns the cycles outside all loops, as if they were those of one more.
func (p *Profile) Rest() Loop {
	rest := Loop{Label: "outside loops", Parent: -1, Depth: 1, Limits: slices.Clone(p.Outside)}
	for _, limit := range p.Outside {
		rest.Cycles += limit.Cycles
	}
	rest.Share = ratio(rest.Cycles, p.Cycles)
	for i, limit := range rest.Limits {
		rest.Limits[i].Share = ratio(limit.Cycles, rest.Cycles)
	}
	return rest
}

func (p *Profile) outsideCells() [][]string {
	rest := p.Rest()
	if rest.Share < leastLimit {
		return nil
	}
	return withLimits([]string{rest.Label, "", "", percent(rest.Share), "", ""}, rest)
}

// MainLimits returns the limits that have at least a given share, the greatest first. The lesser ones of a kind
// count as one, and so do all inner loops, which have rows of their own.
func (l Loop) MainLimits(least float64) (limits []Limit) {
	var pools [len(kindNames)][]Limit
	for _, limit := range l.Limits {
		if limit.Share >= least && limit.Kind != InnerLoop {
			limits = append(limits, limit)
		} else {
			pools[limit.Kind] = append(pools[limit.Kind], limit)
		}
	}
	for _, pool := range pools {
		if len(pool) > 0 {
			limits = append(limits, pooled(pool))
		}
	}
	slices.SortStableFunc(limits, func(a, b Limit) int { return cmp.Compare(b.Share, a.Share) })
	return slices.DeleteFunc(limits, func(l Limit) bool { return l.Share < least })
}

func pooled(alike []Limit) Limit {
	sum := alike[0]
	for _, limit := range alike[1:] {
		sum.Share, sum.Cycles = sum.Share+limit.Share, sum.Cycles+limit.Cycles
	}
	if sum.Text += fmt.Sprintf("; and %d like it", len(alike)-1); sum.Kind == InnerLoop {
		sum.Text = "inner loops"
	}
	return sum
}

// withLimits gives a row one line for each of its main limits.
func withLimits(cells []string, l Loop) [][]string {
	limits := l.MainLimits(leastLimit)
	var rows [][]string
	for _, limit := range limits[:min(len(limits), mostLimits)] {
		rows = append(rows, append(cells, fmt.Sprintf("%4s %s", percent(limit.Share), limit.Text)))
		cells = make([]string, len(cells))
	}
	if rows == nil {
		return [][]string{append(cells, l.Verdict())}
	}
	return rows
}

// Verdict stands in for the limits of a loop that has none worth naming.
func (l Loop) Verdict() string {
	held := 0.0
	for _, limit := range l.Limits {
		held += limit.Share
	}
	if held < leastLimit {
		return "nothing: an iteration in each cycle"
	}
	return "many small causes"
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// align sets the first and the last column to the left, and the numbers between them to the right.
func align(rows [][]string) string {
	last := len(rows[0]) - 1
	widths := make([]int, last)
	for _, row := range rows {
		for i, cell := range row[:last] {
			widths[i] = max(widths[i], len([]rune(cell)))
		}
	}
	widths[0] = -widths[0]
	var text strings.Builder
	for _, row := range rows {
		line := ""
		for i, cell := range row[:last] {
			line += fmt.Sprintf("%*s  ", widths[i], cell)
		}
		text.WriteString(strings.TrimRight(line+row[last], " ") + "\n")
	}
	return text.String()
}
