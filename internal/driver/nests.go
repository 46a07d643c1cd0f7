package driver

import (
	"slices"
	"strings"

	"pegasus/internal/machine"
	"pegasus/internal/nest"
	"pegasus/internal/unroll"
	"pegasus/memopt"
	"pegasus/tokens"
)

// tidyAccesses runs the rewrites that leave a nest's dependences in memory, where it can see them.
func (s *passState) tidyAccesses() int {
	if s.disabled["memopt"] {
		return 0
	}
	return tally(s, memopt.Run(s.graph, slices.DeleteFunc(enabled(s, memopt.All), func(r memopt.Rewrite) bool {
		return r == memopt.PromoteCells || r == memopt.CarryValues
	})))
}

func (s *passState) nests() int {
	o, c := s.options, s.options.circuit()
	count := tally(s, nest.Run(s.graph, nest.Options{Chosen: enabled(s, nest.All), Machine: o.Machine, Cached: o.Memory == machine.Cached,
		Lanes: o.Unroll, Latency: c.Latency, Windows: c.Windows(s.graph), Place: s.kernel.AddLocal, Explain: o.explain, Force: o.ForceNests}))
	if count > 0 {
		tokens.Build(s.graph)
	}
	return count
}

// flattenBudget bounds the operators that flattening adds to a graph.
const flattenBudget = 6000

// flatten goes on while it finds loops, since removing one loop's accesses may show the next one's trip count.
func (s *passState) flatten() int {
	total, budget := 0, flattenBudget
	for {
		count := unroll.Flatten(s.graph, &budget)
		if count == 0 {
			return total
		}
		total += count
		tokens.Build(s.graph)
		s.tidyAccesses()
	}
}

// Explain returns, for each loop nest, what was found in it and what was done.
func (p *Program) Explain(o Options) (string, error) {
	var texts []string
	o.explain = func(e nest.Explanation) { texts = append(texts, e.String()) }
	c, err := p.Compile(o)
	if err != nil {
		return "", err
	}
	switch {
	case o.Level < MaxLevel || slices.Contains(o.Disable, "nests"):
		return "Loop nests are restructured only at -O3, by the pass nests.\n" + c.explainLanes(), nil
	case len(texts) == 0:
		return p.top + " has no loops.\n", nil
	}
	return strings.Join(texts, "\n") + c.explainLanes(), nil
}
