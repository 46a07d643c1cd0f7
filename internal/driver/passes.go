package driver

import (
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
	{name: "tokens", from: 1, to: MaxLevel, run: onGraph(tokens.Build), required: true},
	{name: "carry", from: 1, to: MaxLevel, run: onGraph(tokens.CarryByObject), required: true, after: "tokens"},
}

// fixedSwitches are the names that --disable and the report keep, whatever the table holds.
var fixedSwitches = []string{
	"decouple", "interchange", "skew", "tile", "fuse", "fission", "reverse", "peel", "normalize", "unswitch", "pack",
}

// passState is what a pass works on.
type passState struct {
	graph    *pssa.Graph
	options  Options
	disabled map[string]bool
	counts   map[string]int // for the report, by name
}

// onGraph adapts a pass that needs only the graph.
func onGraph(run func(*pssa.Graph) int) func(*passState) int {
	return func(s *passState) int { return run(s.graph) }
}
