package driver

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"pegasus/circuitsim"
	"pegasus/frontend"
	"pegasus/internal/generate"
	"pegasus/internal/machine"
	"pegasus/internal/profile"
	"pegasus/internal/record"
)

// varied returns random programs, and cases that between them have every kind of unit and of memory.
func varied(t *testing.T, seeds uint64) []string {
	t.Helper()
	var files []string
	for _, name := range []string{"basic/stack_machine", "basic/static_and_volatile_state", "basic/early_exits", "basic/divide_all_widths",
		"circuit/share_in_sequence", "language/host_buffers", "language/float_recurrence", "pipeline/check_addresses_widths",
		"pipeline/decouple_reentered", "lanes/on_chip"} {
		files = append(files, "../../testdata/cases/"+name+".c")
	}
	for seed := range seeds {
		file := filepath.Join(t.TempDir(), fmt.Sprintf("seed%d.c", seed))
		if err := os.WriteFile(file, []byte(generate.Program(seed)), 0o666); err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	return files
}

// variants compiles a program for each memory, without jitter and with it.
func variants(t *testing.T, file string) (circuits []*Circuit) {
	t.Helper()
	p, err := Load([]string{file}, frontend.Options{Top: "kernel"})
	if err != nil {
		t.Fatal(err)
	}
	for i := range uint64(4) {
		o := DefaultOptions()
		o.Memory, o.Jitter = machine.Memory(i%2), i/2*(1+i)
		if filepath.Base(filepath.Dir(file)) == "lanes" {
			o.Unroll = 4
		}
		c, err := p.Compile(o)
		if err != nil {
			t.Fatal(err)
		}
		circuits = append(circuits, c)
	}
	return circuits
}

func settingsOf(c *Circuit) string {
	return fmt.Sprintf("--memory %s --jitter %d", memoryNames[c.options.Memory], c.options.Jitter)
}

// Each method's results are checked against the reference as it runs.
func TestRememberedCyclesChangeNoCountAndNoProfile(t *testing.T) {
	for _, file := range varied(t, 8) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			for _, c := range variants(t, file) {
				compareMethods(t, c)
			}
		})
	}
}

func compareMethods(t *testing.T, c *Circuit) {
	t.Helper()
	calls := callsOf(t, c)
	profiled := func(method circuitsim.Method) (record.Counts, *profile.Profile) {
		sampler := profile.NewSampler(c.netlist)
		counts := simulate(t, c, calls, circuitsim.Options{Method: method, Profile: sampler})
		return counts, c.profile(sampler, counts, len(calls))
	}
	how := settingsOf(c)
	want, wantProfile := profiled(circuitsim.Never)
	for _, method := range []circuitsim.Method{circuitsim.Always, circuitsim.Adaptive} {
		if got := simulate(t, c, calls, circuitsim.Options{Method: method}); got != want {
			t.Errorf("%s, method %d: got %+v, want %+v", how, method, got, want)
		}
	}
	if got, gotProfile := profiled(circuitsim.Always); got != want || !reflect.DeepEqual(gotProfile, wantProfile) {
		t.Errorf("%s: got %+v and\n%swant %+v and\n%s", how, got, gotProfile.Table(), want, wantProfile.Table())
	}
}
