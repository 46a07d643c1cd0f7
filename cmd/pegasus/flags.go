package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"pegasus/frontend"
	"pegasus/internal/driver"
	"pegasus/internal/machine"
	"pegasus/internal/size"
)

// compileFlags are the flags of every command that compiles.
type compileFlags struct {
	cmd         *cobra.Command
	source      frontend.Options
	options     driver.Options
	machineFile string
	settings    []string
}

func addCompileFlags(cmd *cobra.Command) *compileFlags {
	c := &compileFlags{cmd: cmd, options: driver.DefaultOptions()}
	o, f := &c.options, cmd.Flags()
	f.SortFlags = false
	f.StringVar(&c.source.Top, "top", "main", "the `NAME` of the function that becomes a circuit")
	f.StringArrayVarP(&c.source.Includes, "include", "I", nil, "look for headers in `DIR`")
	f.StringArrayVarP(&c.source.Defines, "define", "D", nil, "define a macro, as `NAME[=VALUE]`")
	f.StringVar(&c.source.Clang, "clang", "", "compile C with the clang at `PATH`")
	f.VarP(levelValue(o), "optimize", "O", "the optimisation level, as in -O2")
	f.StringSliceVar(&o.Disable, "disable", nil, "leave out each `PASS,...`")
	f.BoolVar(&o.DistinctArgs, "distinct-args", false, "treat every pointer argument as restrict")
	f.IntVar(&o.Unroll, "unroll", o.Unroll, "give innermost loops `N` lanes, with memories banked to match")
	f.Var((*size.Bytes)(&o.Kernel.Stack), "stack", "the size of each stack, for recursion and variable-length arrays")
	f.Uint64Var(&o.Kernel.InlineBudget, "inline-budget", o.Kernel.InlineBudget, "share functions if inlining gives more than `N` instructions")
	f.Var(memoryValue(o), "memory", "the memory system")
	f.StringVar(&c.machineFile, "machine", "", "read the machine's parameters from `FILE.toml`")
	f.StringArrayVar(&c.settings, "set", nil, "change a parameter of the machine, as `KEY=VALUE`")
	f.Var(clockValue{&o.Clock}, "clock", "the longest combinational path, in nanoseconds")
	f.Var(&latencyValue{target: &o.Latencies}, "latency", "register stages of mul, div, fadd, fmul, fdiv or fsqrt")
	f.BoolVar(&o.Check, "check-passes", false, "check the graph's invariants after every pass")
	addCompileLimits(f, c)
	return c
}

func levelValue(o *driver.Options) pflag.Value  { return oneOf(&o.Level, "0", "1", "2", "3") }
func memoryValue(o *driver.Options) pflag.Value { return oneOf(&o.Memory, "cache", "sram") }

// addRunFlags adds the flags of every command that runs the circuit.
func addRunFlags(cmd *cobra.Command, flags *compileFlags) *driver.RunOptions {
	run := &driver.RunOptions{}
	cmd.Flags().Var(oneOf(&run.Engine, driver.EngineNames...), "engine", "what runs the circuit")
	cmd.Flags().Uint64Var(&flags.options.Jitter, "jitter", 0, "add random stalls and memory delays, from a `SEED` other than 0")
	addRunLimits(cmd.Flags(), run)
	addValuesFlag(cmd, &run.Values)
	return run
}

func addValuesFlag(cmd *cobra.Command, values *[]string) {
	cmd.Flags().StringArrayVar(values, "arg", nil,
		"call the top function in place of main, with `[NAME=]VALUE` for each parameter: 7, 1,2,3, '[100]:random' or @FILE")
}

// settle applies the machine's file and settings, and checks the options.
func (c *compileFlags) settle() (err error) {
	if c.machineFile != "" {
		if c.options.Machine, err = machine.Load(c.machineFile); err != nil {
			return err
		}
	}
	for _, setting := range c.settings {
		if err := c.options.Machine.Set(setting); err != nil {
			return fmt.Errorf("--set: %w", err)
		}
	}
	return c.options.Validate()
}

// load settles the options, so that a mistake in them is found before clang runs, and reads the files.
func (c *compileFlags) load(files []string) (*driver.Program, error) {
	if err := c.settle(); err != nil {
		return nil, err
	}
	return driver.Await(c.cmd.Context(), func() (*driver.Program, error) { return driver.Load(files, c.source) })
}

func (c *compileFlags) compile(cmd *cobra.Command, files []string) (*driver.Circuit, error) {
	program, err := c.load(files)
	if err != nil {
		return nil, err
	}
	circuit, err := driver.Await(cmd.Context(), func() (*driver.Circuit, error) { return program.Compile(c.options) })
	if err != nil {
		return nil, err
	}
	for _, setting := range c.settings {
		key, _, _ := strings.Cut(setting, "=")
		warnOfIdleKeys(cmd, []string{strings.TrimSpace(key)}, []driver.Point{{Options: c.options}})
	}
	for _, warning := range circuit.Warnings() {
		cmd.PrintErrln("pegasus: warning:", warning)
	}
	return circuit, nil
}

// splitArguments returns the files, and the program's argv: its first file's name and what follows "--".
func splitArguments(cmd *cobra.Command, args []string) (files, argv []string) {
	files = args
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		files = args[:dash]
	}
	first := cmp.Or(files...)
	return files, append([]string{strings.TrimSuffix(first, filepath.Ext(first))}, args[len(files):]...)
}
