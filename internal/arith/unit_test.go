package arith

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"pegasus/internal/op"
)

var integerUnits = []op.Op{op.Mul, op.UDiv, op.SDiv, op.URem, op.SRem}

func plain(o op.Op, width uint8) Use { return Use{Op: o, Shape: op.Shape{Out: width, In: width}} }

func planned(u Use, clock Picos) trial {
	return trial{u, Plan(u, clock, Latencies{})}
}

func fixed(t *testing.T, u Use, stages int) trial {
	t.Helper()
	var l Latencies
	for i := range families {
		l.fixed[i], l.stages[i] = true, stages
	}
	unit := Plan(u, 6000, l)
	if unit.Stages != stages {
		t.Fatalf("%+v with %d stages: got %+v", u, stages, unit)
	}
	return trial{u, unit}
}

// narrowTrials returns units of random widths and stages, with random knowledge of their operands.
func narrowTrials(t *testing.T, o op.Op, widest, count int) (trials []trial) {
	t.Helper()
	r := rand.New(rand.NewPCG(uint64(o), uint64(widest)))
	for range count {
		width := 1 + max(r.IntN(widest), r.IntN(widest))
		u := plain(o, uint8(width))
		u.A = Operand{uint8(r.IntN(width + 1)), r.IntN(2) == 0}
		u.B = Operand{uint8(r.IntN(width + 1)), r.IntN(2) == 0}
		trials = append(trials, fixed(t, u, r.IntN(10)))
	}
	return trials
}

func TestMultipliersMatchEval(t *testing.T) {
	t.Parallel()
	trials := narrowTrials(t, op.Mul, 64, 60)
	for width := uint8(1); width <= 64; width++ {
		trials = append(trials, fixed(t, plain(op.Mul, width), int(width)%9))
	}
	for _, bits := range []uint8{1, 17, 18, 19, 24, 25, 26, 32, 35} {
		for signs := range 4 {
			u := plain(op.Mul, 64)
			u.A, u.B = Operand{bits, signs&1 != 0}, Operand{18, signs&2 != 0}
			trials = append(trials, planned(u, 6000))
		}
	}
	simulate(t, trials, 40)
}

func TestDividersMatchEval(t *testing.T) {
	for _, o := range integerUnits[1:] {
		t.Run(o.String(), func(t *testing.T) {
			t.Parallel()
			trials := append(narrowTrials(t, o, 8, 30), narrowTrials(t, o, 64, 8)...)
			for _, width := range []uint8{1, 2, 16, 32, 64} {
				trials = append(trials, planned(plain(o, width), 6000))
			}
			trials = append(trials, fixed(t, plain(o, 32), 0), fixed(t, plain(o, 32), 35), fixed(t, plain(o, 64), 70))
			simulate(t, trials, 40)
		})
	}
}

func TestUnitsAreLintClean(t *testing.T) {
	t.Parallel()
	var trials []trial
	for _, o := range integerUnits {
		trials = append(trials, fixed(t, plain(o, 1), 0), planned(plain(o, 32), 6000))
		trials = append(trials, narrowTrials(t, o, 40, 3)...)
	}
	trials = append(trials, fixed(t, plain(op.Mul, 64), 8), fixed(t, plain(op.SDiv, 64), 0))
	lint(t, trials)
}

func lint(t *testing.T, trials []trial) {
	t.Helper()
	wrappers := "// verilator lint_off DECLFILENAME\n// verilator lint_off PINMISSING\nmodule top;\n"
	for id := range trials {
		wrappers += fmt.Sprintf("  wrapper%d unit%[1]d ();\n", id)
	}
	wrappers += "endmodule\n"
	for id, tr := range trials {
		wrappers += tr.wrapper(id)
	}
	dir, files := writeFiles(t, trials, File{"wrappers.v", wrappers})
	if out := run(t, dir, "verilator", append([]string{"--lint-only", "-Wall"}, files...)...); strings.Contains(out, "%Warning") {
		t.Error(out)
	}
}

func TestPlanTakesTheFewestStagesThatFit(t *testing.T) {
	for _, o := range integerUnits {
		for width := uint8(1); width <= 64; width++ {
			for _, clock := range []Picos{4000, 6000, 10000} {
				tr := planned(plain(o, width), clock)
				if tr.unit.period() > clock {
					t.Errorf("%v misses a clock of %d", tr, clock)
				}
				if n := tr.unit.Stages; n > 0 && fixed(t, tr.use, n-1).unit.period() <= clock {
					t.Errorf("%v has a stage too many for a clock of %d", tr, clock)
				}
			}
		}
	}
}

func TestPlanIsAsFastAsItCanBeWhenNothingFits(t *testing.T) {
	for _, o := range integerUnits {
		got, deepest := planned(plain(o, 64), 1), fixed(t, plain(o, 64), maxStages)
		if got.unit.period() != deepest.unit.period() {
			t.Errorf("%v is slower than %v", got, deepest)
		}
	}
}

func TestNarrowOperandsSaveStages(t *testing.T) {
	for _, o := range integerUnits {
		narrow := plain(o, 64)
		narrow.A, narrow.B = Operand{Bits: 16}, Operand{Bits: 8}
		if n, w := planned(narrow, 6000), planned(plain(o, 64), 6000); n.unit.Stages >= w.unit.Stages {
			t.Errorf("%v is no shorter than %v", n, w)
		}
	}
}

func TestEveryOperatorHasAUnitOrADelay(t *testing.T) {
	for o := op.None + 1; o <= op.FResize; o++ {
		if want := o == op.Mul || o.IsDivision() || o.IsFloat(); NeedsUnit(o) != want {
			t.Errorf("NeedsUnit(%v) is not %v", o, want)
		}
		if NeedsUnit(o) {
			continue
		}
		var narrower Picos
		for width := uint8(1); width <= 64; width++ {
			d := Delay(o, op.Shape{Out: width, In: width})
			if (d == 0) != o.IsCast() || d < narrower {
				t.Errorf("%v takes %d at %d bits, and %d at one less", o, d, width, narrower)
			}
			narrower = d
		}
	}
}
