package driver

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pegasus/frontend"
	"pegasus/internal/bench"
	"pegasus/internal/circuit"
	"pegasus/internal/machine"
	"pegasus/pssa"
)

// These tests break a circuit on purpose, to show that the checks of a run can fail.

var (
	wrongResult = regexp.MustCompile(`in the circuit and .* in the reference`)
	noEnd       = regexp.MustCompile(`--max-cycles`)
)

func compileCase(t *testing.T, name string, memory machine.Memory) *Circuit {
	t.Helper()
	p, err := Load([]string{"../../testdata/cases/" + name}, frontend.Options{Top: "kernel"})
	if err != nil {
		t.Fatal(err)
	}
	o := DefaultOptions()
	o.Level, o.Memory, o.Jitter = 2, memory, 1
	c, err := p.Compile(o)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestADroppedTokenEdgeIsNoticed(t *testing.T) {
	for name, kind := range map[string]pssa.Kind{
		"tokens/offsets_overlap.c":   pssa.Store,
		"pipeline/decouple_flow.c":   pssa.Generator,
		"pipeline/decouple_anti.c":   pssa.Generator,
		"pipeline/decouple_output.c": pssa.Generator,
		"pipeline/check_addresses.c": pssa.Check,
	} {
		t.Run(name, func(t *testing.T) {
			c := compileCase(t, name, machine.Cached)
			run := func() error {
				c.netlist = circuit.Build(c.graph, c.options.circuit())
				_, err := c.Run(t.Context(), RunOptions{MaxCycles: 100_000})
				return err
			}
			if err := run(); err != nil {
				t.Fatal(err)
			}
			dropEdge(t, c.graph, kind)
			if err := run(); err == nil || !wrongResult.MatchString(err.Error()) {
				t.Errorf("with no token from the %v: got %v", kind, err)
			}
		})
	}
}

// dropEdge removes the first token edge from a node of the kind to an access.
func dropEdge(t *testing.T, g *pssa.Graph, from pssa.Kind) {
	t.Helper()
	for n := range g.Root.All() {
		if i := slices.IndexFunc(n.After, func(m *pssa.Node) bool { return m.Kind == from }); i >= 0 && n.IsAccess() {
			n.After = slices.Delete(n.After, i, i+1)
			return
		}
	}
	t.Fatalf("no access waits for a %v", from)
}

func TestAnAlteredVerilogUnitIsNoticed(t *testing.T) {
	const maxCycles = 5000
	c := compileCase(t, "pipeline/check_addresses.c", machine.SRAM)
	model, err := c.Run(t.Context(), RunOptions{MaxCycles: maxCycles})
	if err != nil {
		t.Fatal(err)
	}
	cosimulate := func(t *testing.T, unit, old, altered string) (cycles uint64, err error) {
		d := c.design()
		i := slices.IndexFunc(d.Files, func(f bench.File) bool { return f.Name == unit && strings.Contains(f.Text, old) })
		if i < 0 {
			t.Fatalf("the design has no %s with %q", unit, old)
		}
		d.Files[i].Text = strings.Replace(d.Files[i].Text, old, altered, 1)
		engine, err := bench.NewEngine(t.Context(), bench.Icarus, d, bench.Options{MaxCycles: maxCycles, Jitter: c.options.Jitter})
		if err == nil {
			_, err = c.runMain(t.Context(), RunOptions{}, engine.Replay)
		}
		if err != nil {
			t.Fatal(err)
		}
		counts, _, err := engine.Finish()
		return counts.Cycles, err
	}
	const compare = "address == probe"
	if cycles, err := cosimulate(t, "pegasus_check.v", compare, compare); err != nil || cycles != model.Cycles {
		t.Fatalf("unaltered: %d cycles for %d, %v", cycles, model.Cycles, err)
	}
	if _, err := cosimulate(t, "pegasus_check.v", compare, "1'b0"); err == nil || !wrongResult.MatchString(err.Error()) {
		t.Errorf("a check that never waits: got %v", err)
	}
	if cycles, err := cosimulate(t, "pegasus_check.v", compare, "1'b1"); err != nil || cycles == model.Cycles {
		t.Errorf("a check that always waits: %d cycles for %d, %v", cycles, model.Cycles, err)
	}
	if _, err := cosimulate(t, "pegasus_fork.v", "sent <= sent | out_ready", "sent <= sent"); err == nil || !noEnd.MatchString(err.Error()) {
		t.Errorf("a fork that forgets its takers: got %v", err)
	}
}
