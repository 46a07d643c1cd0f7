package driver

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"gonum.org/v1/gonum/stat"

	"pegasus/circuitsim"
	"pegasus/frontend"
	"pegasus/internal/bench"
	"pegasus/internal/machine"
	"pegasus/internal/output"
	"pegasus/internal/record"
)

var models = flag.String("models", "", "a folder that keeps Verilator's builds from one run of the benchmarks to the next")

const speedKernels = "../../testdata/speed/"

var memoryNames = [...]string{machine.Cached: "cache", machine.SRAM: "sram"}

// BenchmarkSimulator reports how many times Verilator's cycles a second the simulator reaches, by CPU time.
func BenchmarkSimulator(b *testing.B) {
	var ratios []float64
	for _, k := range []struct {
		name   string
		memory machine.Memory
	}{
		{"matrix_vector", machine.SRAM}, {"smooth", machine.SRAM}, {"transform", machine.SRAM}, {"histogram", machine.SRAM},
		{"heap_sort", machine.SRAM}, {"block_coder", machine.SRAM},
		{"matrix_vector", machine.Cached}, {"smooth", machine.Cached}, {"heap_sort", machine.Cached}, {"block_coder", machine.Cached},
	} {
		b.Run(k.name+"/"+memoryNames[k.memory], func(b *testing.B) {
			o := DefaultOptions()
			o.Memory = k.memory
			ratios = append(ratios, race(b, compileFile(b, speedKernels+k.name+".c", o)))
		})
	}
	b.Run("mean", func(b *testing.B) {
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(stat.GeometricMean(ratios, nil), "x-verilator")
	})
}

// race takes the best time of each engine over the benchmark's rounds, and returns their ratio.
func race(b *testing.B, c *Circuit) float64 {
	calls := callsOf(b, c)
	model := verilate(b, c, calls)
	ours, theirs := time.Duration(math.MaxInt64), time.Duration(math.MaxInt64)
	var counts record.Counts
	for b.Loop() {
		began := cpuTime(b)
		counts = simulate(b, c, calls, circuitsim.Options{})
		ours = min(ours, cpuTime(b)-began)
		verdict, state := execute(b, model, "obj_dir/Vpegasus_tb")
		if want := fmt.Sprintf("PASS: %d calls, %d cycles", len(calls), counts.Cycles); !strings.Contains(verdict, want) {
			b.Fatalf("Verilator says %q, not %q", verdict, want)
		}
		theirs = min(theirs, spentBy(state))
	}
	ratio := theirs.Seconds() / ours.Seconds()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(c.netlist.Units)), "units")
	b.ReportMetric(float64(counts.Cycles)/1e6, "Mcycles")
	b.ReportMetric(float64(counts.Cycles)/1e6/ours.Seconds(), "Mcycles/s")
	b.ReportMetric(ratio, "x-verilator")
	return ratio
}

// verilate builds the circuit's test bench with every optimisation, and returns its folder.
func verilate(b *testing.B, c *Circuit, calls []*record.Call) string {
	var stimulus bytes.Buffer
	for _, call := range calls {
		if err := bench.WriteCall(&stimulus, call, c.host); err != nil {
			b.Fatal(err)
		}
	}
	files, root := c.Files(Stimulus{text: stimulus.Bytes()}), *models
	if root == "" {
		root = b.TempDir()
	}
	dir := filepath.Join(root, fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%s", files))))
	if _, err := os.Stat(filepath.Join(dir, "obj_dir/Vpegasus_tb")); err == nil {
		return dir
	}
	if err := output.Folder(dir, files); err != nil {
		b.Fatal(err)
	}
	execute(b, dir, "sh", "-c", "verilator --cc --exe --build -O3 --x-initial 0 --x-assign fast -Wno-fatal -Wno-lint -Wno-style "+
		"--output-split 100000 --output-split-cfuncs 2000 -MAKEFLAGS OPT_FAST=-O3 --top-module pegasus_tb ./*.v tb/*.v tb/clock.cpp")
	return dir
}

// BenchmarkCommandToAnswer reports how many times sooner pegasus run answers than with --engine verilator.
func BenchmarkCommandToAnswer(b *testing.B) {
	binary := buildCommand(b)
	var waited, worked [Verilator + 1]time.Duration
	for b.Loop() {
		for _, engine := range []Engine{Go, Verilator} {
			began := time.Now()
			_, state := execute(b, speedKernels, binary, "run", "matrix_vector.c", "-DN=32", "-DROUNDS=1",
				"--top", "kernel", "--memory", "sram", "--engine", engine.String())
			waited[engine] += time.Since(began)
			worked[engine] += spentBy(state)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(worked[Go].Seconds()*1000/float64(b.N), "cpu-ms")
	b.ReportMetric(waited[Verilator].Seconds()/waited[Go].Seconds(), "x-sooner")
	b.ReportMetric(worked[Verilator].Seconds()/worked[Go].Seconds(), "x-less-cpu")
}

func buildCommand(b *testing.B) (binary string) {
	binary = filepath.Join(b.TempDir(), "pegasus")
	execute(b, ".", "go", "build", "-o", binary, "pegasus/cmd/pegasus")
	return binary
}

// execute returns what a program prints, and how it ended.
func execute(b *testing.B, dir, program string, args ...string) (string, *os.ProcessState) {
	cmd := exec.CommandContext(b.Context(), program, args...)
	cmd.Dir = dir
	text, err := cmd.CombinedOutput()
	if err != nil {
		b.Fatalf("%s: %v\n%s", program, err, text)
	}
	return string(text), cmd.ProcessState
}

// spentBy returns the CPU time of a process and its children.
func spentBy(state *os.ProcessState) time.Duration { return state.UserTime() + state.SystemTime() }

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func compileFile(t testing.TB, file string, o Options) *Circuit {
	t.Helper()
	p, err := Load([]string{file}, frontend.Options{Top: "kernel"})
	if err != nil {
		t.Fatal(err)
	}
	c, err := p.Compile(o)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// callsOf runs the program on the host alone.
func callsOf(t testing.TB, c *Circuit) (calls []*record.Call) {
	t.Helper()
	if _, err := c.runMain(t.Context(), RunOptions{}, func(call *record.Call) error {
		calls = append(calls, call)
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	return calls
}

func simulate(t testing.TB, c *Circuit, calls []*record.Call, o circuitsim.Options) record.Counts {
	t.Helper()
	o.Jitter, o.Host = c.options.Jitter, c.host
	engine := circuitsim.New(t.Context(), c.netlist, o)
	for _, call := range calls {
		if err := engine.Replay(call); err != nil {
			t.Fatal(err)
		}
	}
	counts, _, err := engine.Finish()
	if err != nil {
		t.Fatal(err)
	}
	return counts
}

// Once the simulator has met a kernel's cycles, a call allocates the same little however long it runs.
func TestCyclesAllocateNothing(t *testing.T) {
	for _, memory := range []machine.Memory{machine.SRAM, machine.Cached} {
		o := DefaultOptions()
		o.Memory = memory
		c := compileFile(t, speedKernels+"heap_sort.c", o)
		call, engine := callsOf(t, c)[0], circuitsim.New(t.Context(), c.netlist, circuitsim.Options{Host: c.host})
		allocations := testing.AllocsPerRun(1, func() {
			if err := engine.Replay(call); err != nil {
				t.Fatal(err)
			}
		})
		if allocations > 100 {
			t.Errorf("%s: %v allocations in a call of over a million cycles", memoryNames[memory], allocations)
		}
	}
}
