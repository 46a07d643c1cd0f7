package kernel

import (
	"pegasus/internal/cfg"
	"pegasus/internal/ssa"
)

// checkSize refuses a kernel of so many instructions, if they are past the limit.
func (o Options) checkSize(top *ssa.Func, count float64) error {
	if o.MaxInstructions == 0 || count <= float64(o.MaxInstructions) {
		return nil
	}
	advice := "raise that limit, or make a smaller function the top one"
	if o.InlineBudget > o.MaxInstructions {
		advice = "raise that limit, or lower --inline-budget"
	}
	return top.Pos.Errorf("%s has %.0f instructions with all that it calls, which is more than --max-instructions %d; %s",
		top.Name, count, o.MaxInstructions, advice)
}

// checkLimits refuses a kernel on which the later stages would take too long.
func (o Options) checkLimits(f *ssa.Func) error {
	for _, loop := range cfg.NewLoops(f, cfg.NewDominators(f)).All {
		if o.MaxDepth != 0 && uint64(loop.Depth) > o.MaxDepth {
			return loop.Hint().Pos.Errorf("this loop is %d deep, with the loops of its callers, which is more than --max-depth %d; raise that limit",
				loop.Depth, o.MaxDepth)
		}
	}
	return o.checkSize(f, float64(instructions(f)))
}
