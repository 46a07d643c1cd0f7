package driver

import (
	"fmt"
	"slices"
	"strings"

	"pegasus/internal/circuit"
	"pegasus/internal/unroll"
	"pegasus/tokens"
)

// lanes first moves what it can into registers, where counters and reductions can be seen.
func (s *passState) lanes() int {
	if !unroll.Asked(s.graph, s.options.Unroll) {
		return 0
	}
	flattened := unroll.FlattenAsked(s.graph)
	if flattened > 0 {
		tokens.Build(s.graph)
	}
	if !s.disabled["memopt"] {
		s.memopt()
	}
	s.unrolled = unroll.Lanes(s.graph, s.options.Unroll)
	tokens.Build(s.graph)
	return len(s.unrolled.Lanes) + flattened
}

// banks notes what the circuit needs to bank the memories, and returns for how many loops.
func (s *passState) banks() int {
	s.banking = circuit.NewLanes(s.graph, s.unrolled.Lanes)
	return len(s.unrolled.Lanes)
}

// Warnings says, by source line, where a loop will not run as many iterations a cycle as were asked for.
func (c *Circuit) Warnings() []string {
	causes := slices.Clone(c.refusals)
	for _, pace := range c.netlist.Paces {
		causes = append(causes, pace.Limits...)
	}
	var texts []string
	if c.options.Level == 0 && c.options.Unroll > 1 {
		texts = append(texts, "--unroll has no effect at -O0")
	}
	for _, cause := range causes {
		if !slices.Contains(texts, cause.Error()) {
			texts = append(texts, cause.Error())
		}
	}
	return texts
}

// explainLanes returns the pace of each loop that has lanes, and the warnings.
func (c *Circuit) explainLanes() string {
	text := ""
	for _, pace := range c.netlist.Paces {
		if line := fmt.Sprintf("  %v: %d iterations a cycle\n", pace.Pos, pace.Lanes); pace.Cycles == 1 && !strings.Contains(text, line) {
			text += line
		}
	}
	for _, warning := range c.Warnings() {
		text += "  " + warning + "\n"
	}
	if text == "" {
		return ""
	}
	return "\nlanes\n" + text
}
