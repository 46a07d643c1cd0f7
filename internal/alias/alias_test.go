package alias

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pegasus/frontend"
	"pegasus/internal/kernel"
	"pegasus/internal/ssa"
)

func label(o *Object) string {
	switch {
	case o.Constant:
		return o.Name + "="
	case o.Escapes:
		return o.Name + "^"
	}
	return o.Name
}

// touched adds to lines the labels of the objects that each access of top may touch.
func touched(t *testing.T, p *ssa.Program, top string, lines map[int][]string) {
	t.Helper()
	k, err := kernel.Extract(p, top, kernel.DefaultOptions())
	if err != nil {
		t.Fatal(err)
	}
	r := Analyze(p, k, top == "distinct")
	for _, b := range k.Func.Blocks {
		for _, v := range b.Values {
			if v.Kind != ssa.Load && v.Kind != ssa.Store {
				continue
			}
			set := r.Of(v)
			for i, o := range set {
				if r.Objects[o.ID] != o || i > 0 && set[i-1].ID >= o.ID {
					t.Errorf("%v: the set is out of order", v.Pos)
				}
				lines[v.Pos.Line] = append(lines[v.Pos.Line], label(o))
			}
		}
	}
}

var (
	topFunction = regexp.MustCompile(`(?m)^(?:int|void) (\w+)\([^(]*\) \{`)
	expectation = regexp.MustCompile(`; +// (.*)`)
)

func TestFiles(t *testing.T) {
	for _, file := range []string{"testdata/open.c", "testdata/closed.c"} {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		p, err := frontend.Load([]string{file}, frontend.Options{})
		if err != nil {
			t.Fatal(err)
		}
		lines := map[int][]string{}
		for _, m := range topFunction.FindAllStringSubmatch(string(text), -1) {
			touched(t, p, m[1], lines)
		}
		for i, line := range strings.Split(string(text), "\n") {
			if m := expectation.FindStringSubmatch(line); m != nil {
				slices.Sort(lines[i+1])
				if got := strings.Join(slices.Compact(lines[i+1]), " "); got != m[1] {
					t.Errorf("%s:%d: touches %q, want %q", file, i+1, got, m[1])
				}
			}
		}
	}
}

func TestOverlaps(t *testing.T) {
	a, b, constant := &Object{ID: 0}, &Object{ID: 1}, &Object{ID: 2, Constant: true}
	if !(Set{a, b}).Overlaps(Set{b, constant}) {
		t.Error("sets that share a writable object do not overlap")
	}
	if (Set{a, constant}).Overlaps(Set{b, constant}) {
		t.Error("sets that share only a constant overlap")
	}
}
