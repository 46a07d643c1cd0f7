package draw

import (
	"html"
	"os/exec"
	"strings"
	"testing"

	"pegasus/pssa"
)

const nest = `pssa 1
graph "f" at "dir/a \"b\".c":1
object @0 outside "<b>\\N &lt; \"];"
%0 = arg i64 0 name "p"
%1 = const i1 1
%2 = trunc i32 %0
%3 = loop %1 %1 at 2 {
  %4 = loop %1 %9 at 3 {
    %5 = mu i32 %2 %7 name "q"
    %6 = generator 1 after %8
    %7 = load i32 %1 %5 of @0 after %6
    %8 = store %1 %7 %5 of @0 after %7
    %9 = ult i1 %7 %2
  }
}
%10 = return`

func TestGraphvizShowsTheGraph(t *testing.T) {
	g, err := pssa.Parse("nest.txt", nest)
	if err != nil {
		t.Fatal(err)
	}
	if first, second := New(g, View{}).DOT(), New(g, View{}).DOT(); first != second {
		t.Error("two pictures of one graph differ")
	}
	cmd := exec.CommandContext(t.Context(), "dot", "-Tsvg")
	cmd.Stdin = strings.NewReader(New(g, View{}).DOT())
	svg, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("dot: %v (scripts/test installs the tools)\n%s", err, svg)
	}
	for text, want := range map[string]int{
		`class="cluster"`:                  3,
		`class="node"`:                     9, // all but the constant and the cast
		`class="edge data"`:                6,
		`class="edge data back"`:           1,
		`class="edge predicate back"`:      1,
		`class="edge token"`:               2,
		`class="edge token back"`:          1,
		`>loop at a "b".c:3<`:              1,
		`>mu %0, %7<`:                      1,
		`>store <b>\N &lt; "]; @ %7 = %5<`: 1, `>load p @ %5<`: 1,
	} {
		if got := strings.Count(html.UnescapeString(string(svg)), text); got != want {
			t.Errorf("%s appears %d times, want %d", text, got, want)
		}
	}
}
