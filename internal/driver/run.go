package driver

import (
	"context"
	"errors"
	"fmt"
	"io"

	"pegasus/circuitsim"
	"pegasus/internal/bench"
	"pegasus/internal/host"
	"pegasus/internal/profile"
	"pegasus/internal/progress"
	"pegasus/internal/record"
	"pegasus/internal/size"
	"pegasus/internal/values"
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
	MaxCycles      uint64     // for each call; 0 is no limit
	MaxMemory      size.Bytes // that one call touches; 0 is no limit
	Args           []string   // argv, the program's name first
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Values holds the texts of --arg. With any, or with no main, the top function is called once in place of main.
	Values []string
	// Profile asks for the report's table of loops.
	Profile bool
	// Waves gets the waveform, as a value change dump. It goes up to the failure if the run has one.
	Waves io.Writer

	direct   *values.Call
	maxSteps int64
	sampler  *profile.Sampler
}

// readValues settles whether the top function runs in place of main. It reads each file once, however often it is called.
func (p *Program) readValues(o *RunOptions) (err error) {
	main, top := p.ssa.Func("main"), p.ssa.Func(p.top)
	hasMain := main != nil && main.Blocks != nil
	switch {
	case o.direct != nil, hasMain && len(o.Values) == 0, top == nil || top.Blocks == nil: // compiling reports the last
		return nil
	case top == main:
		return errors.New("--arg gives values to a top function other than main; name it with --top, or put main's arguments after --")
	case len(o.Args) > 1:
		return fmt.Errorf("the words after -- are for main, which does not run; give the values of %s with --arg", p.top)
	}
	if o.direct, err = values.Parse(top, o.Values); err != nil && len(o.Values) == 0 {
		return fmt.Errorf("no input defines main, so %w", err)
	}
	return err
}

// Run runs main, and checks each call of the top function on the circuit against the reference.
// If ctx ends first, the error may come with a report that is marked Interrupted.
func (c *Circuit) Run(ctx context.Context, o RunOptions) (Report, error) {
	if err := c.program.readValues(&o); err != nil {
		return Report{}, err
	}
	if o.Profile && o.Engine == Go {
		o.sampler = profile.NewSampler(c.netlist)
	}
	engine, err := c.engine(ctx, o)
	if err != nil {
		return Report{}, err
	}
	var last *record.Call
	calls, shown := 0, progress.Of(ctx)
	shown.Runs.Add(1)
	result, err := c.runMain(ctx, o, func(call *record.Call) error {
		last, calls = call, calls+1
		shown.Calls.Add(1)
		return engine.Replay(call)
	})
	if ctx.Err() != nil {
		return c.interrupted(o, engine, calls), context.Cause(ctx)
	}
	if err != nil {
		return Report{}, err
	}
	counts, seconds, err := engine.Finish()
	if err == nil && o.direct != nil && o.Stdout != nil {
		_, err = io.WriteString(o.Stdout, o.direct.Results(last, c.program.ssa.Globals))
	}
	if err != nil {
		return Report{}, err
	}
	r := c.figures(o, counts, seconds, calls)
	r.Status = result.Status
	return r, nil
}

// interrupted returns the figures so far. A Verilog engine has none, since it runs all calls at the end.
func (c *Circuit) interrupted(o RunOptions, engine record.Engine, calls int) Report {
	if o.Engine != Go {
		return Report{}
	}
	counts, seconds, err := engine.Finish()
	if err != nil {
		return Report{}
	}
	r := c.figures(o, counts, seconds, calls)
	r.Interrupted = true
	return r
}

func (c *Circuit) figures(o RunOptions, counts record.Counts, seconds float64, calls int) Report {
	r := c.report
	r.Engine, r.Calls, r.Seconds.Simulate = o.Engine.String(), calls, seconds
	r.Cycles, r.Loads, r.Stores = counts.Cycles, counts.Loads, counts.Stores
	r.L1, r.L2, r.TLB = counts.L1, counts.L2, counts.TLB
	if o.Profile {
		r.Profile = c.profile(o.sampler, counts, calls)
	}
	return r
}

func (c *Circuit) engine(ctx context.Context, o RunOptions) (record.Engine, error) {
	if o.Engine == Go {
		options := circuitsim.Options{MaxCycles: o.MaxCycles, Jitter: c.options.Jitter, Host: c.host, Profile: o.sampler}
		if o.Waves != nil {
			options.Waves = c.design().Dump(o.Waves)
		}
		return circuitsim.New(ctx, c.netlist, options), nil
	}
	simulator := bench.Icarus
	if o.Engine == Verilator {
		simulator = bench.Verilator
	}
	return bench.NewEngine(ctx, simulator, c.design(), bench.Options{MaxCycles: o.MaxCycles, MaxMemory: o.MaxMemory, Jitter: c.options.Jitter, Waves: o.Waves})
}

// runMain runs the program on the host, and hands on each call of the top function. There must be one.
func (c *Circuit) runMain(ctx context.Context, o RunOptions, onCall func(*record.Call) error) (host.Result, error) {
	p := c.program
	if o.Stdin != nil {
		o.Stdin = interruptible{ctx, o.Stdin}
	}
	var direct []host.Value
	if o.direct != nil {
		direct = o.direct.Values
	}
	result, err := host.Run(ctx, p.ssa, host.Options{Top: p.top, Values: direct, Args: o.Args, Stdin: o.Stdin, Stdout: o.Stdout,
		Stderr: o.Stderr, MaxCycles: o.MaxCycles, MaxMemory: o.MaxMemory, MaxSteps: o.maxSteps, Nodes: c.report.Static.Nodes,
		DistinctArgs: c.options.DistinctArgs, OnCall: onCall})
	if err == nil && result.Calls == 0 {
		err = p.ssa.Func(p.top).Pos.Errorf("the program exited with status %d and never called %s, so the circuit never ran; "+
			"call it from main, or name another function with --top; for a .ll file, keep clang from inlining it with -fno-inline", result.Status, p.top)
	}
	return result, err
}
