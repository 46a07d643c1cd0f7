package main

import (
	"github.com/spf13/pflag"

	"pegasus/internal/driver"
	"pegasus/internal/size"
)

// The defaults lie well above real programs, and below what takes hours or fills a laptop's memory.
const (
	defaultMaxInput        = 64 * size.M
	defaultMaxInstructions = 200_000
	defaultMaxDepth        = 128
	defaultMaxMemory       = 128 * size.M
	defaultMaxCycles       = 100_000_000
)

func addCompileLimits(f *pflag.FlagSet, c *compileFlags) {
	c.source.MaxInput = defaultMaxInput
	f.Var(&c.source.MaxInput, "max-input", "refuse a larger file, or one whose LLVM text is larger; 0 is no limit")
	f.Uint64Var(&c.options.Kernel.MaxInstructions, "max-instructions", defaultMaxInstructions,
		"refuse a circuit of more than `N` instructions; 0 is no limit")
	f.Uint64Var(&c.options.Kernel.MaxDepth, "max-depth", defaultMaxDepth, "refuse loops nested more than `N` deep; 0 is no limit")
}

func addRunLimits(f *pflag.FlagSet, run *driver.RunOptions) {
	f.Uint64Var(&run.MaxCycles, "max-cycles", defaultMaxCycles, "stop if a call takes more than `N` cycles; 0 is no limit")
	run.MaxMemory = defaultMaxMemory
	f.Var(&run.MaxMemory, "max-memory", "stop if a call touches more memory; 0 is no limit")
}
