package draw

import (
	"strings"
	"testing"
)

func TestManyAccessesShareBoxes(t *testing.T) {
	g := parse(t, `pssa 1
graph "f" at "a.c":1
object @0 outside "o"
%0 = const i32 0
%1 = const i1 1
%2 = load i32 %1 %0 of @0 at 2
%3 = load i32 %1 %0 of @0 at 4
%4 = store %1 %0 %2 of @0 after %2 %3 at 5
%5 = store %1 %0 %3 of @0 after %4 at 5
%6 = loop %1 %1 after %5 at 6 {
  %9 = generator 1 after %11
  %10 = generator 1 after %12
  %11 = store %1 %0 %0 of @0 after %9
  %12 = store %1 %0 %0 of @0 after %10
}
%7 = load i32 %1 %0 of @0 after %6 at 7
%13 = load i32 %1 %0 of @0 after %6 at 7
%14 = load i32 %1 %0 of @0 after %6 at 7
%8 = return`)
	svg := New(g, View{Tokens: true, MaxNodes: 6}).SVG()
	for text, want := range map[string]int{`class="node `: 5, `class="head"`: 5, ">a.c:2-4<": 1, ">2 x load o<": 1, ">a.c:5<": 1,
		">2 x store o<": 2, ">2 x token, 1 back<": 1, ">3 x load o<": 1} {
		if got := strings.Count(svg, text); got != want {
			t.Errorf("%s appears %d times, want %d", text, got, want)
		}
	}
	if roomy := New(g, View{Tokens: true, MaxNodes: 8}).SVG(); strings.Contains(roomy, "2 x") {
		t.Error("accesses that fit share a box")
	}
}
