package arith

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pegasus/internal/op"
)

// floatUses returns every operator on both formats, with conversions for integers of the given widths.
func floatUses(integers ...uint8) (uses []Use) {
	for _, width := range []uint8{32, 64} {
		add := func(out, in uint8, ops ...op.Op) {
			for _, o := range ops {
				uses = append(uses, Use{Op: o, Shape: op.Shape{Out: out, In: in}})
			}
		}
		add(width, width, op.FAdd, op.FSub, op.FMul, op.FDiv, op.FSqrt)
		add(1, width, op.FEq, op.FLT, op.FLE, op.FUnordered)
		add(96-width, width, op.FResize)
		for _, integer := range integers {
			add(integer, width, op.FToS, op.FToU)
			add(width, integer, op.SToF, op.UToF)
		}
	}
	return uses
}

// rack returns a module with each trial between its own elements of the arrays a, b and y.
func rack(trials []trial) string {
	var text strings.Builder
	fmt.Fprintf(&text, "module rack (input clk, input en, input [63:0] a[%d], input [63:0] b[%[1]d], output [63:0] y[%[1]d]);\n", len(trials))
	for id, tr := range trials {
		fmt.Fprintf(&text, "  wrapper%d unit%[1]d (clk, en, a[%[1]d][%d:0], b[%[1]d][%[2]d:0], y[%[1]d][%[3]d:0]);\n", id, tr.use.Shape.In-1, tr.use.Shape.Out-1)
	}
	text.WriteString("endmodule\n")
	for id, tr := range trials {
		text.WriteString(tr.wrapper(id))
	}
	return text.String()
}

// operandSources returns the uses for which floatOperands draws differently, and the one of each trial.
// Drawing costs more than simulating, so trials share operands.
func operandSources(trials []trial) (sources []Use, source []int) {
	for _, tr := range trials {
		u := Use{Op: tr.use.Op, Shape: op.Shape{In: tr.use.Shape.In}}
		if !readsFloats(u.Op) {
			u.Op = op.UToF
		} else if u.Op != op.FMul && u.Op != op.FDiv {
			u.Op = op.FAdd
		}
		if !slices.Contains(sources, u) {
			sources = append(sources, u)
		}
		source = append(source, slices.Index(sources, u))
	}
	return sources, source
}

// feed writes, for each cycle and trial, two operands and the result that is then due.
// The first operands of each trial are every pair of edge values.
func feed(w io.Writer, trials []trial, random int) (cycles int, err error) {
	r := rand.New(rand.NewPCG(3, 4))
	edges := make([][][2]uint64, len(trials))
	due := make([][]uint64, len(trials))
	for id, tr := range trials {
		edges[id], due[id] = tr.edgePairs(), make([]uint64, tr.unit.Stages+1)
		cycles = max(cycles, len(edges[id])+random+tr.unit.Stages)
	}
	sources, source := operandSources(trials)
	drawn := make([][2]uint64, len(sources))
	out := bufio.NewWriterSize(w, 1<<16)
	var record []byte
	for cycle := range cycles {
		record = record[:0]
		for i, u := range sources {
			drawn[i][0], drawn[i][1] = floatOperands(r, u)
		}
		for id := range trials {
			tr, a, b := &trials[id], drawn[source[id]][0], drawn[source[id]][1]
			if cycle < len(edges[id]) {
				a, b = edges[id][cycle][0], edges[id][cycle][1]
			}
			due[id][cycle%len(due[id])] = tr.use.Op.Eval(tr.use.Shape, a, b, 0)
			for _, word := range [...]uint64{a, b, due[id][(cycle+1)%len(due[id])]} {
				record = binary.NativeEndian.AppendUint64(record, word)
			}
		}
		if _, err := out.Write(record); err != nil {
			return 0, err
		}
	}
	return cycles, out.Flush()
}

// verilate runs the trials side by side under Verilator, with testdata/rack.cpp to drive them.
func verilate(t *testing.T, trials []trial, random int) {
	t.Helper()
	driver, err := filepath.Abs("testdata/rack.cpp")
	if err != nil {
		t.Fatal(err)
	}
	dir, files := writeFiles(t, trials, File{"rack.sv", rack(trials)})
	run(t, dir, "verilator", append([]string{"--cc", "--exe", "--build", "--top-module", "rack", "--output-split", "0",
		"--output-split-cfuncs", "1000", "-MAKEFLAGS", "OPT_FAST=-Og OPT_GLOBAL=-O0", driver}, files...)...)
	cmd := exec.CommandContext(t.Context(), filepath.Join(dir, "obj_dir", "Vrack"))
	for _, tr := range trials {
		cmd.Args = append(cmd.Args, fmt.Sprint(tr.unit.Stages))
	}
	var out strings.Builder
	cmd.Stdout, cmd.Stderr = &out, os.Stderr
	in, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	cycles, err := feed(in, trials, random)
	if err := errors.Join(err, in.Close(), cmd.Wait()); err != nil {
		t.Fatal(err)
	}
	verdicts := strings.Split(out.String(), "\n")
	for id, tr := range trials {
		if want := fmt.Sprintf("%d right", cycles-tr.unit.Stages); verdicts[id] != want {
			t.Errorf("%v: %s", tr, verdicts[id])
		}
	}
}

func TestFloatUnitsMatchTheProcessor(t *testing.T) {
	t.Parallel()
	var trials []trial
	for _, u := range floatUses(32, 64) {
		trials = append(trials, planned(u, 6000))
	}
	verilate(t, trials, 1_000_000)
}

// Icarus also sees undefined bits, and its bench stalls the units.
func TestFloatUnitsWorkAtAnyDepthAndWidth(t *testing.T) {
	t.Parallel()
	var trials []trial
	for _, u := range floatUses(1, 8, 25, 54) {
		d := designFor(u)
		for _, stages := range []int{0, d.usefulStages() * 3 / 4, d.usefulStages() + 1} {
			trials = append(trials, trial{u, d.withStages(stages)})
		}
	}
	simulate(t, trials, 40)
}

func TestFloatUnitsTakeTheStagesAskedFor(t *testing.T) {
	for _, o := range []op.Op{op.FAdd, op.FSub, op.FMul, op.FDiv, op.FSqrt} {
		for stages := range 70 {
			fixed(t, plain(o, 32), stages)
			fixed(t, plain(o, 64), stages)
		}
	}
}

func TestFloatUnitsFitTheClock(t *testing.T) {
	for _, u := range floatUses(8, 32, 64) {
		tr := planned(u, 6000)
		if tr.unit.period() > 6000 {
			t.Errorf("%v misses the clock", tr)
		}
		if u.Shape.Out == 1 && planned(u, 1).unit.Stages != 0 {
			t.Errorf("%v has a register at a fast clock", tr)
		}
	}
}

func TestFloatUnitsAreLintClean(t *testing.T) {
	t.Parallel()
	var trials []trial
	for _, u := range floatUses(1, 24, 64) {
		trials = append(trials, planned(u, 6000))
	}
	lint(t, trials)
}
