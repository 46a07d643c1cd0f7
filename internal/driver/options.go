// Package driver takes a program through the passes to a circuit, and runs that on an engine.
package driver

import (
	"fmt"
	"slices"
	"strings"

	"pegasus/internal/arith"
	"pegasus/internal/circuit"
	"pegasus/internal/kernel"
	"pegasus/internal/machine"
	"pegasus/internal/nest"
	"pegasus/internal/size"
	"pegasus/internal/unroll"
)

// Level is an optimisation level, from 0 to MaxLevel.
type Level int

// MaxLevel is the level at which every optimisation runs.
const MaxLevel Level = 3

// Options say how to compile a program.
type Options struct {
	Level        Level
	Disable      []string // names from Switches
	DistinctArgs bool
	Unroll       int // the lanes of each innermost loop that has no unroll pragma
	Kernel       kernel.Options
	Memory       machine.Memory
	Machine      machine.Machine
	Clock        arith.Picos
	Latencies    arith.Latencies
	Jitter       uint64 // the seed of random stalls and memory delays; 0 is none
	Check        bool   // check the graph's invariants after every pass
	ForceNests   uint64 // if not 0, the seed of a random choice among the legal transformations of nests

	explain func(nest.Explanation)
}

// DefaultOptions returns the options of a command with no flags.
func DefaultOptions() Options {
	return Options{Level: MaxLevel, Unroll: 1, Kernel: kernel.DefaultOptions(), Memory: machine.Cached, Machine: machine.Default(), Clock: 6000}
}

// Validate reports the first option that cannot be used.
func (o Options) Validate() error {
	for _, name := range o.Disable {
		if !slices.Contains(Switches(), name) {
			return fmt.Errorf("--disable: %q is no pass that can be left out; choose from %s", name, strings.Join(Switches(), ", "))
		}
	}
	if o.Unroll < 1 || o.Unroll > unroll.MostLanes {
		return fmt.Errorf("--unroll: %d is no number of lanes; choose from 1 to %d", o.Unroll, unroll.MostLanes)
	}
	if o.Kernel.Stack > kernel.MaxStack {
		return fmt.Errorf("--stack: %v is more than the limit of %v", size.Bytes(o.Kernel.Stack), size.Bytes(kernel.MaxStack))
	}
	return o.Machine.Validate()
}

// shareUnits is the one switch that is no pass on the graph.
const shareUnits = "share-units"

func (o Options) circuit() circuit.Options {
	return circuit.Options{Memory: o.Memory, Machine: o.Machine, Clock: o.Clock, Latencies: o.Latencies, Jitter: o.Jitter,
		Share: !slices.Contains(o.Disable, shareUnits)}
}
