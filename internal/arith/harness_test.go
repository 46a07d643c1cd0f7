package arith

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pegasus/internal/op"
)

// A trial is a unit, and the use that it was planned for.
type trial struct {
	use  Use
	unit Unit
}

func (tr trial) String() string { return fmt.Sprintf("%+v as %+v", tr.use, tr.unit) }

// instance spells the unit, with its ports on the signals of the same names.
func (tr trial) instance() string {
	var params []string
	for _, p := range tr.unit.Params {
		params = append(params, fmt.Sprintf(".%s(%d)", p.Name, p.Value))
	}
	b := ".b(b), "
	if tr.use.Op.Info().Arity == 1 {
		b = ""
	}
	return fmt.Sprintf("%s #(%s) unit (.clk(clk), .en(en), .a(a), %s.y(y));", tr.unit.Module, strings.Join(params, ", "), b)
}

// edgePairs returns every pair of edge values.
func (tr trial) edgePairs() (pairs [][2]uint64) {
	width := tr.use.Shape.In
	as, bs := edges(tr.use.A, width), edges(tr.use.B, width)
	if readsFloats(tr.use.Op) {
		as = formatOf(width).edges()
		bs = as
	}
	for _, a := range as {
		for _, b := range bs {
			pairs = append(pairs, [2]uint64{a, b})
		}
	}
	return pairs
}

// operands returns the edge pairs, then random pairs of every size.
// A float unit has too many edge pairs for Icarus, and gets only random ones.
func (tr trial) operands(r *rand.Rand, random int) (pairs [][2]uint64) {
	if tr.use.Op.IsFloat() {
		for range random {
			a, b := floatOperands(r, tr.use)
			pairs = append(pairs, [2]uint64{a, b})
		}
		return pairs
	}
	pairs, width := tr.edgePairs(), tr.use.Shape.In
	value := func(o Operand) uint64 {
		v := r.Uint64() >> (r.IntN(2) * r.IntN(64))
		if r.IntN(4) == 0 {
			v = -v
		}
		return extend(v, o, width)
	}
	for range random {
		pairs = append(pairs, [2]uint64{value(tr.use.A), value(tr.use.B)})
	}
	return pairs
}

func edges(o Operand, width uint8) (values []uint64) {
	bits := width
	if o.narrowerThan(width) {
		bits = o.Bits
	}
	top := uint64(1) << (bits - 1)
	for _, v := range []uint64{0, 1, top - 1, top, top + 1, ^uint64(0)} {
		values = append(values, extend(v, o, width))
	}
	return values
}

func extend(v uint64, o Operand, width uint8) uint64 {
	switch {
	case !o.narrowerThan(width):
		return v & op.Mask(width)
	case o.Signed:
		return uint64(op.Signed(v, o.Bits)) & op.Mask(width)
	}
	return v & op.Mask(o.Bits)
}

// bench returns a module that feeds the unit, with en low in one cycle of four. In every cycle
// after the pipeline has filled it compares y with op.Eval, and at the end it prints one line.
func (tr trial) bench(id int, pairs [][2]uint64) string {
	var vectors strings.Builder
	for i, p := range pairs {
		want := tr.use.Op.Eval(tr.use.Shape, p[0], p[1], 0)
		fmt.Fprintf(&vectors, "    as[%d] = 64'h%x; bs[%[1]d] = 64'h%[3]x; ys[%[1]d] = 64'h%[4]x;\n", i, p[0], p[1], want)
	}
	return fmt.Sprintf(`module bench%[1]d;
  localparam N = %[2]d, STAGES = %[3]d;
  reg clk = 0, en = 0;
  reg [%[4]d:0] a, b, as[0:N-1], bs[0:N-1];
  reg [%[5]d:0] ys[0:N-1];
  wire [%[5]d:0] y;
  integer i = 0, seed = %[1]d, wrong = 0;
  %[6]s
  initial begin
%[7]s    while (i < N + STAGES && !wrong) begin
      en = STAGES == 0 || ($random(seed) & 3) != 0;
      a = en ? as[i %% N] : ~a;
      b = en ? bs[i %% N] : ~b;
      #1 wrong = i >= STAGES && y !== ys[i-STAGES];
      if (wrong) $display("%[1]d: %%h and %%h give %%h, want %%h", as[i-STAGES], bs[i-STAGES], y, ys[i-STAGES]);
      clk = 1;
      #1 clk = 0;
      i = i + en;
    end
    if (!wrong) $display("%[1]d: ok");
  end
endmodule
`, id, len(pairs), tr.unit.Stages, tr.use.Shape.In-1, tr.use.Shape.Out-1, tr.instance(), vectors.String())
}

// wrapper returns a module that holds only the unit.
func (tr trial) wrapper(id int) string {
	return fmt.Sprintf("module wrapper%d (input clk, input en, input [%d:0] a, input [%[2]d:0] b, output [%d:0] y);\n  %s\n  wire unused = &b;\nendmodule\n",
		id, tr.use.Shape.In-1, tr.use.Shape.Out-1, tr.instance())
}

// simulate runs all the trials in one Icarus simulation.
func simulate(t *testing.T, trials []trial, random int) {
	t.Helper()
	r := rand.New(rand.NewPCG(1, 2))
	var benches strings.Builder
	for id, tr := range trials {
		benches.WriteString(tr.bench(id, tr.operands(r, random)))
	}
	dir, files := writeFiles(t, trials, File{"benches.v", benches.String()})
	run(t, dir, "iverilog", append([]string{"-g2005", "-o", "sim"}, files...)...)
	verdicts := map[string]string{}
	for line := range strings.Lines(run(t, dir, "vvp", "-n", "sim")) {
		id, verdict, _ := strings.Cut(strings.TrimSpace(line), ": ")
		verdicts[id] = verdict
	}
	for id, tr := range trials {
		if verdict := verdicts[fmt.Sprint(id)]; verdict != "ok" {
			t.Errorf("%v: %q", tr, verdict)
		}
	}
}

// writeFiles puts the trials' sources and one more file into a new directory.
func writeFiles(t *testing.T, trials []trial, more File) (dir string, names []string) {
	t.Helper()
	dir = t.TempDir()
	files := []File{more}
	for _, tr := range trials {
		files = append(files, Sources(tr.unit.Module)...)
	}
	written := map[string]bool{}
	for _, f := range files {
		if written[f.Name] {
			continue
		}
		written[f.Name] = true
		names = append(names, f.Name)
		if err := os.WriteFile(filepath.Join(dir, f.Name), []byte(f.Text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir, names
}

func run(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v (scripts/test installs the tools)\n%s", program, err, out)
	}
	return string(out)
}
