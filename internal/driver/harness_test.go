package driver

import (
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pegasus/frontend"
	"pegasus/internal/machine"
)

const (
	programs      = "../../testdata/programs"
	testMaxCycles = 5_000_000
)

// setting is one way to compile a program.
type setting struct {
	level  Level
	memory machine.Memory
	jitter uint64
}

func (s setting) String() string {
	return fmt.Sprintf("-O%d --memory %s --jitter %d", s.level, []string{"cache", "sram"}[s.memory], s.jitter)
}

func (s setting) options() Options {
	o := DefaultOptions()
	o.Level, o.Memory, o.Jitter, o.Check = s.level, s.memory, s.jitter, true
	return o
}

// everySetting returns each level on each memory, without jitter and with it.
func everySetting(jitter uint64) []setting {
	var all []setting
	for level := range MaxLevel + 1 {
		for _, memory := range []machine.Memory{machine.Cached, machine.SRAM} {
			all = append(all, setting{level, memory, 0}, setting{level, memory, jitter})
		}
	}
	return all
}

// subject is a C program whose top function is kernel, and what it does when gcc builds it.
type subject struct {
	*Program
	stdout string
	status int
}

func load(t *testing.T, file string) *Program {
	t.Helper()
	p, err := Load([]string{file}, frontend.Options{Top: "kernel"})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func newSubject(t *testing.T, file string) subject {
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
	return subject{load(t, file), string(stdout), native.ProcessState.ExitCode()}
}

// run fails unless the program behaves as the native one. A panic fails only this run, and names it.
func (s subject) run(t *testing.T, o Options, engine Engine) (report Report, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	c, err := s.Compile(o)
	if err != nil {
		return report, err
	}
	var stdout strings.Builder
	report, err = c.Run(t.Context(), RunOptions{Engine: engine, MaxCycles: testMaxCycles, Stdout: &stdout})
	if err == nil && (stdout.String() != s.stdout || report.Status != s.status) {
		err = fmt.Errorf("exits %d after\n%sbut natively %d after\n%s", report.Status, &stdout, s.status, s.stdout)
	}
	return report, err
}

func (s subject) checkAll(t *testing.T, settings []setting) {
	t.Helper()
	for _, how := range settings {
		if _, err := s.run(t, how.options(), Go); err != nil {
			t.Fatalf("%v: %v", how, err)
		}
	}
}

// cosimulate fails unless a Verilog engine gives the Go engine's counts.
func (s subject) cosimulate(t *testing.T, how setting, engine Engine) {
	t.Helper()
	counts := func(engine Engine) string {
		t.Helper()
		r, err := s.run(t, how.options(), engine)
		if err != nil {
			t.Fatalf("%v --engine %v: %v", how, engine, err)
		}
		r.Engine = ""
		return r.Summary()
	}
	if model, verilog := counts(Go), counts(engine); model != verilog {
		t.Errorf("%v: go gives\n%sbut %v gives\n%s", how, model, engine, verilog)
	}
}
