package driver

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pegasus/pssa"
)

func TestPassesComeAfterThoseThatTheyNeed(t *testing.T) {
	earlier := map[string]bool{"": true, built: true}
	for _, p := range passes {
		if !earlier[p.after] {
			t.Errorf("%s does not come after %s", p.name, p.after)
		}
		if p.from > p.to || p.to > MaxLevel {
			t.Errorf("%s runs from level %d to %d", p.name, p.from, p.to)
		}
		earlier[p.name] = true
	}
}

func TestEachSwitchCanBeLeftOut(t *testing.T) {
	s := newSubject(t, filepath.Join(programs, "overlapping_arguments.c"))
	for _, name := range Switches() {
		o := sram.options()
		o.Disable = []string{name}
		r, err := s.run(t, o, Go)
		if count, reported := r.Passes[name]; err != nil || !reported || count != 0 {
			t.Errorf("--disable %s: error %v, passes %v", name, err, r.Passes)
		}
	}
}

func TestCheckerNamesTheFaultyPass(t *testing.T) {
	g, err := load(t, filepath.Join(programs, "dot.c")).Graph(DefaultOptions(), built)
	if err != nil {
		t.Fatal(err)
	}
	defer func() {
		if fault := fmt.Sprint(recover()); !strings.HasPrefix(fault, "after the pass shuffle: ") {
			t.Errorf("got %s", fault)
		}
	}()
	runPasses(g, []pass{{name: "shuffle", run: onGraph(func(g *pssa.Graph) int {
		slices.Reverse(g.Root.Nodes)
		return 1
	})}}, Options{Check: true})
}
