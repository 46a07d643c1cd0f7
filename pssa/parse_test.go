package pssa

import (
	_ "embed"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// everyKind is of version 1, which users keep. It may gain lines, but those that it has must always parse.
//
//go:embed testdata/every_kind.txt
var everyKind string

func mustParse(t *testing.T, text string) *Graph {
	t.Helper()
	g, err := Parse("g.txt", text)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func byID(g *Graph) map[int]*Node {
	nodes := map[int]*Node{}
	for n := range g.Root.All() {
		nodes[n.ID] = n
	}
	return nodes
}

func TestTextRoundTrips(t *testing.T) {
	for name, text := range map[string]string{
		"plain":    everyKind,
		"windows":  "\ufeff" + strings.ReplaceAll(everyKind, "\n", "\r\n"),
		"comments": "; a graph\n\n" + strings.ReplaceAll(everyKind, "\n", " ; so\n"),
	} {
		if diff := cmp.Diff(everyKind, mustParse(t, text).String()); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestParseFillsTheFields(t *testing.T) {
	g := mustParse(t, everyKind)
	n := byID(g)
	hint := ssa.LoopHint{Pos: source.Pos{File: "dir/walk.c", Line: 5}, MustEnd: true, Independent: true, Unroll: 4}
	for fact, holds := range map[string]bool{
		"arguments": len(g.Args) == 3 && g.Args[2].Name == "spare",
		"IDs":       g.NumNodes() == 31,
		"hint":      n[8].Body.Hint == hint,
		"flags":     n[14].Flags == ssa.NoSignedWrap|ssa.NoUnsignedWrap,
		"line":      n[7].Pos == source.Pos{File: "other.h", Line: 9},
		"objects":   n[11].Objects.Overlaps(n[13].Objects) && n[11].Objects[0].Param == 1,
		"contents":  string(n[7].Objects[1].Storage.Init) == "\x01\xff",
		"back edge": n[9].In[1] == n[14],
	} {
		if !holds {
			t.Errorf("wrong %s", fact)
		}
	}
}

func TestParsedGraphCanBeRewritten(t *testing.T) {
	g := mustParse(t, `pssa 1
		graph "f"
		%0 = arg i8 0
		%1 = const i8 0
		%2 = add i8 %0 %1
		%3 = return %2`)
	g.Simplify()
	if diff := cmp.Diff("pssa 1\ngraph \"f\"\n%0 = arg i8 0\n%3 = return %0\n", g.String()); diff != "" {
		t.Error(diff)
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{everyKind, "", "g.txt: it holds no graph"},
		{"pssa 1", "", `g.txt:2: the text must start with "pssa 1"`},
		{"pssa 1", "pssa 2", "g.txt:1: this text is of version 2, and this Pegasus reads up to version 1"},
		{`"outside"`, `"outside`, "g.txt:3: expected a name in double quotes"},
		{"@1 argument", "@0 argument", "g.txt:4: @0 is defined twice"},
		{"@0 outside", "@0 inside", `g.txt:3: "inside" is no kind of object; choose from outside,`},
		{"01ff", "01ff020304", "g.txt:5: expected at most 4 bytes"},
		{"%2 = arg i8 2", "%2 = const i8 2", "g.txt:7: only a plain argument may be unused"},
		{"%5 = const", "%4 = const", "g.txt:12: %4 is defined twice"},
		{"trunc i32", "chop i32", `g.txt:13: "chop" is neither`},
		{"trunc i32", "trunc i999", "g.txt:13: expected a number of at most 7 bits"},
		{"i32 %1 at", "i32 %99 at", "g.txt:13: %99 is not defined"},
		{"of @0", "of @3", "g.txt:14: @3 is not defined"},
		{"nsw nuw", "exact", `g.txt:19: unexpected "exact"`},
		{"%30", "%99999999999", "g.txt:27: %99999999999 is too high"},
		{"  }\n", "", "g.txt: the loop %8 has no closing }"},
		{"ult i1", "ult i2", "g.txt: %8 (loop) breaks the rule 'width'"},
	} {
		_, err := Parse("g.txt", strings.Replace(everyKind, c.old, c.new, 1))
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("with %q: got %v, want %s", c.new, err, c.want)
		}
	}
}

// Whatever parses must print as a text that parses to the same graph.
func FuzzParse(f *testing.F) {
	f.Add(everyKind)
	f.Add("pssa 1\ngraph \"f\"\n%0 = arg i8 0\n%1 = select i8 %2 %0 %0\n%2 = return %1")
	f.Fuzz(func(t *testing.T, text string) {
		g, err := Parse("g.txt", text)
		if err != nil {
			return
		}
		if diff := cmp.Diff(g.String(), mustParse(t, g.String()).String()); diff != "" {
			t.Error(diff)
		}
	})
}
