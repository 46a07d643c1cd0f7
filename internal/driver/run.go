package driver

import (
	"context"
	"io"

	"pegasus/circuitsim"
	"pegasus/internal/bench"
	"pegasus/internal/host"
	"pegasus/internal/record"
)

// Engine is what runs a circuit.
type Engine uint8

// The engines.
const (
	Go Engine = iota
	Icarus
	Verilator
)

// EngineNames holds the name of each Engine.
var EngineNames = []string{Go: "go", Icarus: "icarus", Verilator: "verilator"}

func (e Engine) String() string { return EngineNames[e] }

// RunOptions say how to run a program. Each may be left zero.
type RunOptions struct {
	Engine         Engine
	MaxCycles      uint64   // for each call; 0 is no limit
	Args           []string // argv, the program's name first
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Run runs main, and checks each call of the top function on the circuit against the reference.
func (c *Circuit) Run(ctx context.Context, o RunOptions) (Report, error) {
	engine, err := c.engine(ctx, o)
	if err != nil {
		return Report{}, err
	}
	result, err := c.runMain(ctx, o, engine.Replay)
	if err != nil {
		return Report{}, err
	}
	counts, seconds, err := engine.Finish()
	if err != nil {
		return Report{}, err
	}
	r := c.report
	r.Engine, r.Status, r.Calls, r.Seconds.Simulate = o.Engine.String(), result.Status, result.Calls, seconds
	r.Cycles, r.Loads, r.Stores = counts.Cycles, counts.Loads, counts.Stores
	r.L1, r.L2, r.TLB = counts.L1, counts.L2, counts.TLB
	return r, nil
}

func (c *Circuit) engine(ctx context.Context, o RunOptions) (record.Engine, error) {
	if o.Engine == Go {
		return circuitsim.New(ctx, c.netlist, circuitsim.Options{MaxCycles: o.MaxCycles, Jitter: c.options.Jitter, Host: c.host}), nil
	}
	simulator := bench.Icarus
	if o.Engine == Verilator {
		simulator = bench.Verilator
	}
	return bench.NewEngine(ctx, simulator, c.design(), bench.Options{MaxCycles: o.MaxCycles, Jitter: c.options.Jitter})
}

// runMain runs the program on the host, and hands on each call of the top function. There must be one.
func (c *Circuit) runMain(ctx context.Context, o RunOptions, onCall func(*record.Call) error) (host.Result, error) {
	p := c.program
	result, err := host.Run(ctx, p.ssa, host.Options{Top: p.top, Args: o.Args, Stdin: o.Stdin, Stdout: o.Stdout,
		Stderr: o.Stderr, MaxCycles: o.MaxCycles, DistinctArgs: c.options.DistinctArgs, OnCall: onCall})
	if err == nil && result.Calls == 0 {
		err = p.ssa.Func(p.top).Pos.Errorf("the program exited with status %d and never called %s, so the circuit never ran; "+
			"call it from main, or name another function with --top; if clang inlined it, give the .c file or add -fno-inline", result.Status, p.top)
	}
	return result, err
}
