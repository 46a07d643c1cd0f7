package driver

import (
	"slices"

	"pegasus/internal/circuit"
	"pegasus/internal/kernel"
	"pegasus/internal/nest"
	"pegasus/internal/scalar"
	"pegasus/internal/unroll"
	"pegasus/memopt"
	"pegasus/pipeline"
	"pegasus/pssa"
	"pegasus/tokens"
)

// pass is one step from the graph as built to the graph that becomes a circuit.
type pass struct {
	name     string
	from, to Level                // the levels at which it runs
	run      func(*passState) int // how often it changed the graph
	required bool                 // --disable refuses its name
	parts    []string             // what run switches and counts by itself
	after    string               // a pass that must come earlier
}

var passes = []pass{
	{name: "serial-tokens", from: 0, to: 0, run: onGraph(tokens.Serial), required: true},
	{name: "serial-carry", from: 0, to: 0, run: onGraph(tokens.CarrySerial), required: true, after: "serial-tokens"},
	{name: "promises", from: 1, to: MaxLevel, run: onGraph(pipeline.NotePromises)},
	{name: "tokens", from: 1, to: MaxLevel, run: onGraph(tokens.Build), required: true},
	{name: "tidy-accesses", from: 3, to: MaxLevel, run: (*passState).tidyAccesses, required: true, after: "tokens"},
	{name: "nests", from: 3, to: MaxLevel, run: (*passState).nests, parts: names(nest.All), after: "tidy-accesses"},
	{name: "flatten", from: 3, to: MaxLevel, run: (*passState).flatten, after: "nests"}, // which would not know the loops again
	{name: "lanes", from: 1, to: MaxLevel, run: (*passState).lanes, after: "tokens"},
	{name: "memopt", from: 1, to: MaxLevel, run: (*passState).memopt, parts: names(memopt.All), after: "tokens"},
	{name: "carry", from: 1, to: 1, run: onGraph(tokens.CarryByObject), required: true, after: "tokens"},
	{name: "pipeline", from: 2, to: MaxLevel, run: (*passState).pipeline, required: true, parts: []string{decouple, checkAddresses}, after: "tokens"},
	{name: "rebase", to: MaxLevel, run: withWindows(scalar.Rebase)},
	{name: "banks", from: 1, to: MaxLevel, run: (*passState).banks, after: "rebase"}, // before addresses are narrowed
	{name: "trim", to: MaxLevel, run: withWindows(scalar.Trim), after: "rebase"},
	{name: "reduce-strength", to: MaxLevel, run: onGraph(scalar.ReduceStrength), after: "trim"}, // sees through no extension
	{name: "share-counters", to: MaxLevel, run: onGraph(scalar.ShareCounters), after: "reduce-strength"},
	{name: "reassociate", to: MaxLevel, run: (*passState).reassociate, after: "trim"},
	{name: "narrow", to: MaxLevel, run: withWindows(scalar.Narrow), after: "reassociate"},        // which its extensions would stop
	{name: "expand-constants", to: MaxLevel, run: (*passState).expandConstants, after: "narrow"}, // a narrow dividend has a short factor
}

// passState is what a pass works on.
type passState struct {
	graph    *pssa.Graph
	kernel   *kernel.Kernel
	options  Options
	disabled map[string]bool
	counts   map[string]int // for the report, by name
	unrolled unroll.Result
	banking  circuit.Lanes
}

// onGraph adapts a pass that needs only the graph.
func onGraph(run func(*pssa.Graph) int) func(*passState) int {
	return func(s *passState) int { return run(s.graph) }
}

const decouple, checkAddresses = "decouple", "check-addresses"

func names[Name ~string](list []Name) []string {
	texts := make([]string, len(list))
	for i, name := range list {
		texts[i] = string(name)
	}
	return texts
}

// enabled returns those of a pass's parts that are not disabled.
func enabled[Name ~string](s *passState, parts []Name) []Name {
	return slices.DeleteFunc(slices.Clone(parts), func(name Name) bool { return s.disabled[string(name)] })
}

// tally adds the counts of a pass's parts to the report, and returns their sum.
func tally[Name ~string](s *passState, counts map[Name]int) int {
	sum := 0
	for name, n := range counts {
		s.counts[string(name)] += n
		sum += n
	}
	return sum
}

func (s *passState) memopt() int { return tally(s, memopt.Run(s.graph, enabled(s, memopt.All))) }

func (s *passState) pipeline() int {
	c := pipeline.Loops(s.graph, pipeline.Options{
		Decouple: !s.disabled[decouple], Check: !s.disabled[checkAddresses], Latency: s.options.circuit().Latency})
	return tally(s, map[string]int{decouple: c.Decoupled, checkAddresses: c.Checked})
}

// withWindows adapts a pass that must know what each memory sees of an address.
func withWindows(run func(*pssa.Graph, scalar.Windows) int) func(*passState) int {
	return func(s *passState) int { return run(s.graph, s.options.circuit().Windows(s.graph)) }
}

func (s *passState) reassociate() int {
	return scalar.Reassociate(s.graph, s.options.circuit().Latency)
}

func (s *passState) expandConstants() int {
	count := scalar.ExpandConstants(s.graph)
	if count > 0 && !s.disabled["narrow"] {
		withWindows(scalar.Narrow)(s)
	}
	return count
}
