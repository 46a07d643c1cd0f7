package host

import (
	"errors"
	"math"

	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

const (
	// A cycle counts as more steps than a circuit sustains, so that the simulator sets the real limit.
	// A node works once a cycle at most, but may stand for several steps.
	stepsPerNode, leastStepsPerCycle, mostStepsPerCycle = 4, 32, 256
	// pollSteps is how often the run looks for cancellation and shows its output.
	pollSteps = 1 << 20
	// watchSteps is how long a call runs on past its budget, to show which loop does not end.
	watchSteps = 1 << 22
)

// ErrSteps ends a run that passes Options.MaxSteps.
var ErrSteps = errors.New("the program takes too many steps")

// budget counts steps. The interpreter's loop only burns fuel, and calls refuel when it runs out.
type budget struct {
	fuel    int64
	given   int64 // all fuel so far
	limited bool
	left    int64 // steps of this call of the top function, beyond fuel; negative once overspent
	suspect *loop // the outermost loop repeated since then
	depth   int   // its call depth
}

// loop is the target of a back edge.
type loop struct {
	pos   source.Pos
	order int // an enclosing loop's is lower
}

func (b *budget) start(cycles uint64, nodes int) {
	stepsPerCycle := int64(mostStepsPerCycle)
	if nodes != 0 {
		stepsPerCycle = min(max(stepsPerNode*int64(nodes), leastStepsPerCycle), mostStepsPerCycle)
	}
	limited := cycles != 0 && cycles < math.MaxInt64/mostStepsPerCycle
	*b = budget{fuel: b.fuel, given: b.given, limited: limited}
	if limited {
		b.left = int64(cycles)*stepsPerCycle - b.fuel
	}
}

// charge counts the work of a step that moves size bytes.
func (b *budget) charge(size uint64) { b.fuel -= int64(size / 16) }

func (m *machine) refuel(next *block) {
	b := &m.budget
	b.left += b.fuel
	if b.limited && b.left < 0 {
		b.fuel = 0
		m.watch(next)
		return
	}
	if b.given += pollSteps - b.fuel; m.options.MaxSteps != 0 && b.given > m.options.MaxSteps {
		stopOn(ErrSteps)
	}
	b.fuel = pollSteps
	b.left -= pollSteps
	stopOn(m.ctx.Err())
	stopOn(m.library.Flush())
}

func (m *machine) watch(next *block) {
	b := &m.budget
	switch {
	case next.loop == nil:
	case b.suspect == nil || m.depth < b.depth:
		b.suspect, b.depth = next.loop, m.depth
	case m.depth == b.depth:
		b.suspect = outer(b.suspect, next.loop)
	}
	if b.left > -watchSteps {
		return
	}
	const advice = "within --max-cycles %d (call %d of '%s'); raise that limit if it only needs longer"
	if b.suspect == nil {
		fail(m.top.Pos, "the recursion does not end "+advice, m.options.MaxCycles, m.calls, m.top.Name)
	}
	fail(b.suspect.pos, "this loop does not end "+advice, m.options.MaxCycles, m.calls, m.top.Name)
}

// outer returns the loop that encloses the other. Either may be nil.
func outer(a, b *loop) *loop {
	if a == nil || b != nil && b.order < a.order {
		return b
	}
	return a
}

// markLoops gives a loop to each block with a back edge, found by depth-first search so that gotos count too.
func markLoops(f *ssa.Func, blocks []*block) {
	order, open := make([]int, f.NumBlocks()), make([]bool, f.NumBlocks())
	visited := 0
	var visit func(b *ssa.Block)
	visit = func(b *ssa.Block) {
		visited++
		order[b.ID], open[b.ID] = visited, true
		for _, next := range b.Succs {
			if order[next.ID] == 0 {
				visit(next)
			} else if open[next.ID] {
				blocks[b.ID].loop = outer(blocks[b.ID].loop, &loop{loopPos(f, b), order[next.ID]})
			}
		}
		open[b.ID] = false
	}
	visit(f.Blocks[0])
}

func loopPos(f *ssa.Func, latch *ssa.Block) source.Pos {
	switch {
	case latch.Loop != nil && latch.Loop.Pos.Known():
		return latch.Loop.Pos
	case latch.Pos.Known():
		return latch.Pos
	}
	return f.Pos
}
