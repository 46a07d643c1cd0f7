package tokens_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pegasus/pssa"
	"pegasus/tokens"
)

// The graphs give each effect a source line of its own, by which the tests name it.
// Addresses come from arguments, so that nothing but the objects tells two accesses apart.
const header = `pssa 1
graph "f" at "f.c":1
object @1 global "a" storage "a" 0x100000 400 4
object @2 global "b" storage "b" 0x101000 400 4
object @3 global "table" constant storage "table" 0x102000 4 4 bytes 01
%0 = arg i32 0 name "p"
%1 = arg i32 1 name "q"
%2 = arg i32 2 name "n"
%3 = const i1 1
%4 = const i32 0
%5 = const i32 1
`

const straight = header + "BODY\n%99 = return\n"

// loop has the counter %7.
const loop = header + `%6 = loop %3 %9 at 2 must-end {
%7 = mu i32 %4 %8
%8 = add i32 %7 %5
%9 = ult i1 %8 %2
BODY
}
%99 = return
`

// exclusive gives the predicate %20 and its negation %21.
const exclusive = "%20 = ult i1 %0 %1\n%21 = xor i1 %20 %3\n"

// order runs the passes on body within frame, and describes the tokens: "10>11" is an edge, and
// "11>>10" a generator of distance 1.
func order(t *testing.T, frame, body string, passes ...func(*pssa.Graph) int) string {
	t.Helper()
	g, err := pssa.Parse("test", strings.Replace(frame, "BODY", body, 1))
	if err != nil {
		t.Fatal(err)
	}
	counted := 0
	for _, pass := range passes {
		counted += pass(g)
		if err := g.Check(); err != nil {
			t.Fatal(err)
		}
	}
	var found []string
	for n := range g.Root.All() {
		if n.IsEffect() {
			for _, token := range n.After {
				found = append(found, describe(token, n))
			}
		}
	}
	if counted != len(found) {
		t.Errorf("the passes count %d tokens, and the graph has %q", counted, found)
	}
	slices.Sort(found)
	return strings.Join(found, " ")
}

func describe(token, waiter *pssa.Node) string {
	arrow := ">"
	if token.Kind == pssa.Generator {
		arrow, token = strings.Repeat(">", 1+int(token.Imm)), token.After[0]
	}
	return fmt.Sprint(token.Pos.Line, arrow, waiter.Pos.Line)
}

type example struct{ name, body, want string }

func check(t *testing.T, frame string, examples []example, passes ...func(*pssa.Graph) int) {
	t.Helper()
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			if got := order(t, frame, e.body, passes...); got != e.want {
				t.Errorf("got %q, want %q", got, e.want)
			}
		})
	}
}

func TestEdgesWithinARegion(t *testing.T) {
	check(t, straight, []example{
		{"implied edges are left out", `
			%10 = store %3 %0 %2 of @1 at 10
			%11 = load i32 %3 %1 of @1 at 11
			%12 = load i32 %3 %2 of @1 at 12
			%13 = store %3 %11 %12 of @1 at 13`, "10>11 10>12 11>13 12>13"},
		{"objects are ordered apart", `
			%10 = store %3 %0 %2 of @1 at 10
			%11 = store %3 %1 %2 of @2 at 11
			%12 = store %3 %2 %2 of @1 @2 at 12`, "10>12 11>12"},
		{"no store changes a constant", `
			%10 = store %3 %0 %2 of @1 @3 at 10
			%11 = load i32 %3 %1 of @3 at 11`, ""},
		{"predicates that exclude each other need no edge", exclusive + `
			%10 = store %20 %0 %2 of @1 at 10
			%11 = store %21 %1 %2 of @1 at 11
			%12 = load i32 %3 %2 of @1 at 12`, "10>12 11>12"},
		{"predicates that may both hold need one", exclusive + `
			%22 = ult i1 %0 %2
			%10 = store %21 %0 %2 of @1 at 10
			%11 = store %22 %1 %2 of @1 at 11`, "10>11"},
		{"volatile accesses keep their order, and others pass them", `
			%10 = load i32 %3 %0 volatile of @1 at 10
			%11 = load i32 %3 %2 of @1 at 11
			%12 = load i32 %3 %1 volatile of @2 at 12`, "10>12"},
		{"a volatile access waits for a loop only if it may not end", `
			%20 = ult i1 %0 %1
			%10 = loop %3 %20 at 10 {
			}
			%11 = loop %3 %32 at 11 must-end {
			%30 = mu i32 %4 %31
			%31 = add i32 %30 %5
			%32 = ult i1 %31 %2
			}
			%12 = store %3 %0 %2 volatile of @1 at 12`, "10>12"},
	}, tokens.Build)
}

const readsAndWrites = `
	%10 = load i32 %3 %7 of @1 at 10
	%11 = load i32 %3 %10 of @1 at 11
	%12 = load i32 %3 %11 of @2 at 12
	%13 = store %3 %10 %12 of @2 at 13`

func TestGeneratorsAcrossIterations(t *testing.T) {
	check(t, loop, []example{
		{"an object that is only read carries nothing", readsAndWrites, "12>13 13>>12"},
		{"a lone store keeps its own order", "%10 = store %3 %7 %7 of @1 at 10", ""},
		{"excluded arms still meet in other iterations", `
			%20 = ult i1 %7 %1
			%21 = xor i1 %20 %3
			%10 = store %20 %0 %7 of @1 at 10
			%11 = store %21 %1 %7 of @1 at 11`, "10>>11 11>>10"},
		{"volatile reads stay in order", `
			%10 = load i32 %3 %0 volatile of @1 at 10
			%11 = load i32 %3 %1 volatile of @2 at 11`, "10>11 11>>10"},
	}, tokens.Build, tokens.CarryByObject)
}

func TestSerialKeepsProgramOrder(t *testing.T) {
	check(t, loop, []example{{"one ring", readsAndWrites, "10>11 11>12 12>13 13>>10"}}, tokens.Serial, tokens.CarrySerial)
}
