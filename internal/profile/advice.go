package profile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pegasus/internal/affine"
	"pegasus/internal/arith"
	"pegasus/internal/circuit"
	"pegasus/internal/machine"
	"pegasus/internal/record"
	"pegasus/pssa"
)

// Run is what advice must know of a run.
type Run struct {
	record.Counts
	Calls   int
	Options circuit.Options
	Level   int
}

const (
	// leastGain is the share of all cycles that a hint must bear on.
	leastGain = 0.2
	mostHints = 3
	// pipelinedLevel is the first at which iterations overlap.
	pipelinedLevel = 2
)

// adviser finds the changes that remove a reason. It keeps quiet where the run shows that one would not help.
type adviser struct {
	*Sampler
	Run
	addresses *affine.Analysis
	hints     []Hint
	gains     map[string]uint64 // by text
}

func (s *Sampler) advise(run Run) []Hint {
	a := adviser{Sampler: s, Run: run, addresses: affine.New(), gains: map[string]uint64{}}
	for _, l := range s.All {
		t := s.tallies[l.ID]
		if ratio(t.cycles, s.covered) < leastLoop {
			continue
		}
		for _, r := range t.met {
			a.add(l, t.reasons[r], a.remedies(l, r)...)
		}
		a.add(l, t.cycles/2, a.forLanes(l))
	}
	hints := slices.DeleteFunc(a.hints, func(h Hint) bool { return ratio(a.gains[h.Text], s.covered) < leastGain })
	slices.SortStableFunc(hints, func(x, y Hint) int { return cmp.Compare(a.gains[y.Text], a.gains[x.Text]) })
	return hints[:min(len(hints), mostHints)]
}

func (a *adviser) remedies(l *circuit.Loop, r reason) []Hint {
	if h := a.forOrder(l, r); h.Text != "" {
		return []Hint{h}
	}
	return []Hint{a.forPort(l, r), a.forMiss(l, r), a.forFirstMiss(r), a.forState(l, r), a.forOrderedRecurrence(l, r),
		forRecurrence(l, r), a.forLatency(l, r)}
}

func (a *adviser) add(l *circuit.Loop, cycles uint64, hints ...Hint) {
	for _, h := range hints {
		if h.Text == "" {
			continue
		}
		i := slices.IndexFunc(a.hints, func(known Hint) bool { return known.Text == h.Text })
		if i < 0 {
			h.Loops = []int{}
			i, a.hints = len(a.hints), append(a.hints, h)
		}
		if row := a.rowOf[l.ID]; row >= 0 && !slices.Contains(a.hints[i].Loops, row) {
			a.hints[i].Loops = append(a.hints[i].Loops, row)
		}
		a.gains[h.Text] += cycles
	}
}

// withFlags returns a hint that starts with its flags.
func withFlags(flags, effect string) Hint {
	return Hint{Text: flags + " " + effect, Flags: strings.Fields(flags)}
}

// forRecurrence says what to do in the source about a variable that each iteration computes from its last value.
func forRecurrence(l *circuit.Loop, r reason) Hint {
	c := r.recurrence
	if c == nil || !isCounted(l) || carried(c) == "" || !needsOrder(c) || slices.ContainsFunc(c.Path, (*pssa.Node).IsEffect) {
		return Hint{}
	}
	if isFloatSum(c) {
		return Hint{Text: fmt.Sprintf("if its rounding may change, split %s into %d partial sums that take turns; C fixes the order of one sum",
			carried(c), l.Interval)}
	}
	return Hint{Text: fmt.Sprintf("each iteration waits for %s from the one before; move what can wait out of that recurrence", carried(c))}
}

// forLatency shortens a recurrence that is mostly logic.
func (a *adviser) forLatency(l *circuit.Loop, r reason) Hint {
	c := r.recurrence
	if r.kind == Generator {
		c = recurrenceOf(l, r.node)
	}
	if c == nil || l.Interval <= 1 || 2*(c.Logic+1) < c.Cycles || c.Logic < 1 {
		return Hint{}
	}
	for _, u := range a.net.Units {
		if u.Kind == circuit.Pipe && slices.Contains(c.Path, u.Node()) {
			if family, fixed := a.Options.Latencies.Family(u.Op); fixed {
				return withFlags(fmt.Sprintf("--latency %s=%d", family, u.Module.Stages/2), "shortens the recurrence, if the unit still meets the clock")
			}
		}
	}
	const slowest arith.Picos = 20_000
	if a.Options.Clock > slowest {
		return Hint{}
	}
	return withFlags(fmt.Sprintf("--clock %g", 2*float64(a.Options.Clock)/1000), "puts fewer registers into the recurrence: fewer cycles, but longer ones")
}

// forLanes widens a loop that already starts an iteration in each cycle, and whose iterations are independent.
func (a *adviser) forLanes(l *circuit.Loop) Hint {
	const lanes = 4
	if a.rowOf[l.ID] < 0 || l.Interval != 1 || a.Options.Memory != machine.SRAM || a.Level < pipelinedLevel || len(a.net.Paces) > 0 || !isCounted(l) {
		return Hint{}
	}
	row := a.rows[a.rowOf[l.ID]]
	if row.Reached > 1.2 || row.Iterations < 4*lanes*row.Entries || slices.ContainsFunc(l.Recurrences, needsOrder) {
		return Hint{}
	}
	accesses := l.Region.Effects()
	if len(accesses) == 0 || slices.ContainsFunc(accesses, func(n *pssa.Node) bool { return isIndirect(n.Address(), l.Region) }) ||
		slices.ContainsFunc(l.Region.Nodes, func(n *pssa.Node) bool { return isGenerator(n) || n.Kind == pssa.Check }) {
		return Hint{}
	}
	return withFlags(fmt.Sprint("--unroll ", lanes), "runs up to four iterations in each cycle, for more area")
}
