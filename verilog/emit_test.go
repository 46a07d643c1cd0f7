package verilog_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"pegasus/internal/bench"
	"pegasus/internal/circuit"
	"pegasus/internal/machine"
	"pegasus/pssa"
	"pegasus/verilog"
)

// emit returns the design of testdata/histogram.txt, as the function top of the C file given.
func emit(t *testing.T, memory machine.Memory, top, file string) bench.Design {
	t.Helper()
	text, err := os.ReadFile("testdata/histogram.txt")
	if err != nil {
		t.Fatal(err)
	}
	rename := strings.NewReplacer(`"kernel"`, strconv.Quote(top), `"histogram.c"`, strconv.Quote(file))
	g, err := pssa.Parse("histogram.txt", rename.Replace(string(text)))
	if err != nil {
		t.Fatal(err)
	}
	net := circuit.Build(g, circuit.Options{Memory: memory, Machine: machine.Default(), Clock: 6000})
	return verilog.Emit(net)
}

// accept fails unless a tool takes the design's files without a word.
func accept(t *testing.T, d bench.Design, tool string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), tool, args...)
	cmd.Dir = t.TempDir()
	for _, f := range d.Files {
		if err := os.WriteFile(filepath.Join(cmd.Dir, f.Name), []byte(f.Text), 0o644); err != nil {
			t.Fatal(err)
		}
		if filepath.Ext(f.Name) == ".v" {
			cmd.Args = append(cmd.Args, f.Name)
		}
	}
	if out, err := cmd.CombinedOutput(); err != nil || strings.Contains(strings.ToLower(string(out)), "warning") {
		t.Errorf("%s: %v (scripts/test installs the tools)\n%s", tool, err, out)
	}
}

// The graph's arguments and values are named after keywords and pins.
func TestDesignsPassLint(t *testing.T) {
	for name, memory := range map[string]machine.Memory{"sram": machine.SRAM, "cache": machine.Cached} {
		t.Run(name, func(t *testing.T) {
			accept(t, emit(t, memory, "kernel", "histogram.c"), "verilator", "--lint-only", "-Wall", "--top-module", "kernel")
		})
	}
}

func TestTopKeepsANameThatIsAKeyword(t *testing.T) {
	for _, top := range []string{"module", "logic"} {
		accept(t, emit(t, machine.SRAM, top, "histogram.c"), "iverilog", "-g2012", "-t", "null", "-s", top)
	}
}

func TestFileNameStaysInItsComment(t *testing.T) {
	code := func(d bench.Design) string {
		var text strings.Builder
		for _, f := range d.Files {
			for _, line := range strings.FieldsFunc(f.Text, func(r rune) bool { return r == '\n' || r == '\r' }) {
				before, _, _ := strings.Cut(line, "//")
				text.WriteString(before + "\n")
			}
		}
		return text.String()
	}
	want := code(emit(t, machine.SRAM, "kernel", "histogram.c"))
	for _, file := range []string{"two\nlines.c", "two\rlines.c", `it's "new" */ größe\.c`, "verilator tests/a.c"} {
		d := emit(t, machine.SRAM, "kernel", file)
		if code(d) != want {
			t.Errorf("the name %q changes more than comments", file)
		}
		accept(t, d, "verilator", "--lint-only", "--top-module", "kernel")
	}
}
