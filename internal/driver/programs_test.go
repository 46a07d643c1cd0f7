package driver

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pegasus/internal/machine"
	"pegasus/pssa"
)

var (
	cached = setting{level: MaxLevel, memory: machine.Cached}
	sram   = setting{level: MaxLevel, memory: machine.SRAM}
)

func forEachProgram(t *testing.T, test func(t *testing.T, file string)) {
	files, err := filepath.Glob(filepath.Join(programs, "*.c"))
	if err != nil || len(files) == 0 {
		t.Fatalf("no programs: %v", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			test(t, file)
		})
	}
}

func TestProgramsBehaveAsNative(t *testing.T) {
	forEachProgram(t, func(t *testing.T, file string) {
		s := newSubject(t, file)
		s.checkAll(t, everySetting(1))
		tight := cached.options()
		tight.Machine.LSQ.Entries = 2
		if _, err := s.run(t, tight, Go); err != nil {
			t.Errorf("--set lsq.entries=2: %v", err)
		}
	})
}

func TestVerilogTakesTheSameCycles(t *testing.T) {
	for _, c := range []struct {
		file   string
		how    setting
		engine Engine
	}{
		{"dot.c", sram, Icarus},
		{"dot.c", cached, Verilator},
		{"divide_all_widths.c", sram, Icarus},
		{"early_exits.c", setting{0, machine.SRAM, 0}, Icarus},
		{"local_2d_array.c", sram, Icarus},
		{"overlapping_arguments.c", cached, Icarus},
		{"overlapping_arguments.c", setting{MaxLevel, machine.Cached, 7}, Icarus},
		{"static_and_volatile_state.c", setting{MaxLevel, machine.SRAM, 7}, Icarus},
	} {
		t.Run(fmt.Sprint(c.file, " ", c.engine), func(t *testing.T) {
			t.Parallel()
			newSubject(t, filepath.Join(programs, c.file)).cosimulate(t, c.how, c.engine)
		})
	}
}

func TestFigures(t *testing.T) {
	for _, c := range []struct {
		file, fact string
		how        setting
		holds      func(Report) bool
	}{
		{"dot.c", "an iteration every cycle", sram, func(r Report) bool { return r.Cycles >= 1000 && r.Cycles <= 1030 }},
		{"dot.c", "two loads and no token", sram, func(r Report) bool {
			return r.Loads == 2000 && r.Stores == 0 && r.Static == Static{Nodes: r.Static.Nodes, Loads: 2}
		}},
		{"dot.c", "program order at -O0", setting{0, machine.SRAM, 0}, func(r Report) bool {
			return r.Static.TokenEdges == 3 && r.Static.TokenGenerators == 1
		}},
		{"cache_counts.c", "each miss is counted", setting{2, machine.Cached, 0}, func(r Report) bool {
			return r.L1.Misses == 512 && r.L2.Misses == 256 && r.TLB.Misses == 4
		}},
		{"pointer_chase.c", "each load waits for DRAM", cached, func(r Report) bool { return r.Cycles >= 256*82 && r.Cycles <= 256*92 }},
		{"overlapping_arguments.c", "each call is counted", cached, func(r Report) bool { return r.Calls == 6 }},
	} {
		t.Run(c.fact, func(t *testing.T) {
			t.Parallel()
			r, err := newSubject(t, filepath.Join(programs, c.file)).run(t, c.how.options(), Go)
			if err != nil || !c.holds(r) {
				t.Errorf("%s %v: error %v, report %+v", c.file, c.how, err, r)
			}
		})
	}
}

func TestSameInputGivesSameBytes(t *testing.T) {
	forEachProgram(t, func(t *testing.T, file string) {
		first, second := load(t, file), load(t, file)
		for _, how := range []setting{cached, sram} {
			if diff := cmp.Diff(outputs(t, first, how), outputs(t, second, how)); diff != "" {
				t.Errorf("%v:\n%s", how, diff)
			}
		}
	})
}

func outputs(t *testing.T, p *Program, how setting) map[string]string {
	t.Helper()
	c, err := p.Compile(how.options())
	if err != nil {
		t.Fatal(err)
	}
	texts := map[string]string{"graph": graphText(t, p, how)}
	for _, f := range c.Files(Stimulus{}) {
		texts[f.Name] = string(f.Data)
	}
	return texts
}

// graphText also checks that the text reads back.
func graphText(t *testing.T, p *Program, how setting) string {
	t.Helper()
	g, err := p.Graph(how.options(), "")
	if err != nil {
		t.Fatal(err)
	}
	parsed, err := pssa.Parse("graph.txt", g.String())
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(g.String(), parsed.String()); diff != "" {
		t.Errorf("%v: the text form does not round-trip:\n%s", how, diff)
	}
	return g.String()
}
