package verilog_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pegasus/frontend"
	"pegasus/internal/driver"
	"pegasus/internal/drivertest"
	"pegasus/internal/generate"
	"pegasus/internal/machine"
	"pegasus/internal/output"
)

// build writes the design of a C file, and returns its Verilog files.
func build(t *testing.T, file, top string, o driver.Options) []string {
	t.Helper()
	program, err := driver.Load([]string{file}, frontend.Options{Top: top})
	if err != nil {
		t.Fatal(err)
	}
	circuit, err := program.Compile(o)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := output.Folder(dir, circuit.Files(driver.Stimulus{})); err != nil {
		t.Fatal(err)
	}
	return drivertest.Files(t, filepath.Join(dir, "*.v"))
}

func execute(t *testing.T, tool string, args ...string) string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), tool, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%.3000s", tool, err, out)
	}
	return string(out)
}

func TestBenchWrittenFromTheManualWorks(t *testing.T) {
	files := build(t, "testdata/manual/tally.c", "tally", drivertest.Setting{Level: driver.MaxLevel, Memory: machine.SRAM}.Options())
	binary := filepath.Join(t.TempDir(), "bench")
	execute(t, "iverilog", append(files, "-s", "bench", "-o", binary, "testdata/manual/bench.v")...)
	const want = "5 -135 total -188 last 5 marks 0 1 0 1 1\n" +
		"0 48 total -188 last 0 marks 0 1 0 1 1\n" +
		"2 143 total -95 last 2 marks 0 2 0 1 1\n"
	if got := execute(t, "vvp", binary); !strings.HasPrefix(got, want) {
		t.Errorf("the bench printed\n%s\nwant\n%s", got, want)
	}
}

// Verilator warns of latches and of combinational loops too.
func TestRandomProgramsPassLint(t *testing.T) {
	settings := drivertest.EverySetting(1)
	for seed := range *lintSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			file := filepath.Join(t.TempDir(), "random.c")
			if err := os.WriteFile(file, []byte(generate.Program(seed)), 0o666); err != nil {
				t.Fatal(err)
			}
			files := build(t, file, "kernel", settings[(14+7*seed)%uint64(len(settings))].Options())
			execute(t, "verilator", append(files, "--lint-only", "-Wall", "--top-module", "kernel")...)
		})
	}
}

var lintSeeds = flag.Uint64("lint-seeds", 3, "how many random programs to lint")
