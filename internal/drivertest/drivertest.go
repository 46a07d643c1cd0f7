// Package drivertest holds circuits to what gcc's build of the same C program does.
package drivertest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pegasus/frontend"
	"pegasus/internal/driver"
	"pegasus/internal/machine"
)

const maxCycles = 5_000_000

// Setting is one way to compile a program.
type Setting struct {
	Level  driver.Level
	Memory machine.Memory
	Jitter uint64
	Budget uint64 // for inlining; 0 is the default
	Unroll int    // 0 is 1
}

func (s Setting) String() string {
	return fmt.Sprintf("-O%d --memory %s --jitter %d --inline-budget %d --unroll %d", s.Level, []string{"cache", "sram"}[s.Memory], s.Jitter,
		s.Options().Kernel.InlineBudget, s.Options().Unroll)
}

// Options returns the options that s stands for.
func (s Setting) Options() driver.Options {
	o := driver.DefaultOptions()
	o.Level, o.Memory, o.Jitter, o.Check = s.Level, s.Memory, s.Jitter, true
	o.Kernel.InlineBudget = cmp.Or(s.Budget, o.Kernel.InlineBudget)
	o.Unroll = max(1, s.Unroll)
	return o
}

// EverySetting returns each level on each memory, without jitter and with it. Jitter comes with small inlining budgets,
// and on SRAMs with 2 to 4 lanes.
func EverySetting(jitter uint64) []Setting {
	var all []Setting
	for level := range driver.MaxLevel + 1 {
		for _, memory := range []machine.Memory{machine.Cached, machine.SRAM} {
			lanes := int(memory) * (2 + (int(jitter%3)+int(level))%3)
			all = append(all, Setting{level, memory, 0, 0, 0}, Setting{level, memory, jitter, 1 + 400*uint64(memory), lanes})
		}
	}
	return all
}

// Files returns the files that match the patterns, each of which must match some.
func Files(t *testing.T, patterns ...string) (all []string) {
	t.Helper()
	for _, pattern := range patterns {
		files, err := filepath.Glob(pattern)
		if err != nil || len(files) == 0 {
			t.Fatalf("no file matches %s: %v", pattern, err)
		}
		all = append(all, files...)
	}
	return all
}

// Load reads a C program whose top function is kernel.
func Load(t *testing.T, file string) *driver.Program {
	t.Helper()
	p, err := driver.Load([]string{file}, frontend.Options{Top: "kernel"})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Subject is such a program, and what it does when gcc builds it.
type Subject struct {
	file    string
	program *driver.Program
	stdout  string
	status  int
	reports map[string]driver.Report // of the runs so far, by options and engine
}

// NewSubject loads the file, and runs it natively.
func NewSubject(t *testing.T, file string) Subject {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "native")
	if out, err := exec.CommandContext(t.Context(), "gcc", "-w", "-ffp-contract=off", "-o", binary, file, "-lm").CombinedOutput(); err != nil {
		t.Fatalf("gcc: %v (scripts/test installs the tools)\n%s", err, out)
	}
	native := exec.CommandContext(t.Context(), binary)
	stdout, err := native.Output()
	if exit := (*exec.ExitError)(nil); err != nil && !errors.As(err, &exit) {
		t.Fatal(err)
	}
	return Subject{file, Load(t, file), string(stdout), native.ProcessState.ExitCode(), map[string]driver.Report{}}
}

// Optimized returns the subject as clang -O1 leaves it. Its kernel must be weak, so that it is still called.
func (s Subject) Optimized(t *testing.T) Subject {
	t.Helper()
	return s.Through(t, "clang", "-O1", "-g")
}

// Through returns the subject as read from the IR that a clang makes with these flags.
func (s Subject) Through(t *testing.T, clang string, flags ...string) Subject {
	t.Helper()
	ir := filepath.Join(t.TempDir(), "optimized.ll")
	flags = append(flags, "-w", "-ffp-contract=off", "-S", "-emit-llvm", "-o", ir, s.file)
	if out, err := exec.CommandContext(t.Context(), clang, flags...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", clang, err, out)
	}
	s.program, s.reports = Load(t, ir), map[string]driver.Report{}
	return s
}

// Run fails unless the program behaves as the native one. A panic fails only this run. No run is made twice.
func (s Subject) Run(ctx context.Context, o driver.Options, engine driver.Engine) (report driver.Report, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	o.Check = true
	key := fmt.Sprintf("%#v %v", o, engine)
	if known, ok := s.reports[key]; ok {
		return known, nil
	}
	c, err := s.program.Compile(o)
	if err != nil {
		return report, err
	}
	var stdout strings.Builder
	if report, err = c.Run(ctx, driver.RunOptions{Engine: engine, MaxCycles: maxCycles, Stdout: &stdout}); err != nil {
		return report, err
	}
	if stdout.String() != s.stdout || report.Status != s.status {
		return report, fmt.Errorf("exits %d after\n%sbut natively %d after\n%s", report.Status, &stdout, s.status, s.stdout)
	}
	s.reports[key] = report
	return report, nil
}

// CheckAll runs the program under each setting, and stops the test at the first that fails.
func (s Subject) CheckAll(t *testing.T, settings []Setting) {
	t.Helper()
	for _, how := range settings {
		if _, err := s.Run(t.Context(), how.Options(), driver.Go); err != nil {
			t.Fatalf("%v: %v", how, err)
		}
	}
}

// Cosimulate fails unless a Verilog engine gives the Go engine's counts.
func (s Subject) Cosimulate(ctx context.Context, o driver.Options, engine driver.Engine) error {
	model, err := s.Run(ctx, o, driver.Go)
	if err != nil {
		return err
	}
	verilog, err := s.Run(ctx, o, engine)
	if err != nil {
		return fmt.Errorf("--engine %v: %w", engine, err)
	}
	relabelled := verilog
	relabelled.Engine = model.Engine
	if model.Summary() != relabelled.Summary() {
		return fmt.Errorf("the engines differ:\n%s%s", model.Summary(), verilog.Summary())
	}
	return nil
}
