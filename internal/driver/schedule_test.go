package driver

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pegasus/frontend"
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

func load(t *testing.T, name string) *Program {
	t.Helper()
	p, err := Load([]string{"../../testdata/cases/basic/" + name}, frontend.Options{Top: "kernel"})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestCheckerNamesTheFaultyPass(t *testing.T) {
	g, err := load(t, "dot.c").Graph(DefaultOptions(), built)
	if err != nil {
		t.Fatal(err)
	}
	defer func() {
		if fault := fmt.Sprint(recover()); !strings.HasPrefix(fault, "after the pass shuffle: ") {
			t.Errorf("got %s", fault)
		}
	}()
	runPasses(g, nil, []pass{{name: "shuffle", run: onGraph(func(g *pssa.Graph) int {
		slices.Reverse(g.Root.Nodes)
		return 1
	})}}, Options{Check: true})
}
