package circuit

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pegasus/internal/arith"
	"pegasus/internal/machine"
	"pegasus/pssa"
)

func parse(t *testing.T, body string) *pssa.Graph {
	t.Helper()
	g, err := pssa.Parse("test.txt", "pssa 1\ngraph \"kernel\" at \"k.c\":1\n"+body)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func mustBuild(t *testing.T, g *pssa.Graph, o Options) *Netlist {
	t.Helper()
	return Build(g, o)
}

func options(memory machine.Memory, clock arith.Picos) Options {
	return Options{Memory: memory, Machine: machine.Default(), Clock: clock}
}

const squares = `object @1 global "a" storage "a" 0x100000 400 4
%0 = const i1 1
%1 = const i32 0
%2 = const i32 4
%3 = const i32 0x100000
%4 = const i32 0x100190
%5 = loop %0 %12 at 2 {
  %6 = mu i32 %3 %11 at 2
  %7 = mu i32 %1 %10 at 2
  %8 = load i32 %0 %6 of @1 at 3
  %9 = mul i32 %8 %8 at 3
  %10 = add i32 %7 %9 at 3
  %11 = add i32 %6 %2 at 2
  %12 = ult i1 %11 %4 at 2
}
%13 = eta i32 %10 at 2
%14 = return %13 at 4
`

func TestRegularLoopKeepsNoSpareSlot(t *testing.T) {
	for _, u := range mustBuild(t, parse(t, squares), options(machine.SRAM, 6000)).Units {
		if u.IsBackEdge() && !u.Circles || u.Kind == Load && (!u.Flows || !u.ReadsInPlace()) {
			t.Errorf("%v %d has %d slots", u.Kind, u.ID, u.Slots)
		}
	}
}

func TestSharedPortNeverWaitsOnTheCircuit(t *testing.T) {
	if slices.ContainsFunc(mustBuild(t, parse(t, squares), options(machine.Cached, 6000)).Units,
		func(u *Unit) bool { return u.Kind == Load && u.Flows }) {
		t.Error("the room of a load in the queue depends on its taker")
	}
}

// loopChain returns loops that store in turn. If they are skipped, a token passes them all at once.
func loopChain(loops int) string {
	var text strings.Builder
	text.WriteString("object @1 global \"a\" storage \"a\" 0x100000 4 4\n%0 = const i1 0\n%1 = const i1 1\n" +
		"%2 = const i32 0x100000\n%3 = arg i1 0 at 1\n")
	after := ""
	for id := 4; id < 4+2*loops; id += 2 {
		fmt.Fprintf(&text, "%%%d = loop %%3 %%0%s at 2 {\n  %%%d = store %%1 %%2 %%2 of @1 at 2\n}\n", id, after, id+1)
		after = fmt.Sprint(" after %", id)
	}
	fmt.Fprintf(&text, "%%%d = return at 3\n", 4+2*loops)
	return text.String()
}

func TestLongHandshakesAreCut(t *testing.T) {
	g, o := parse(t, loopChain(60)), options(machine.SRAM, 4000)
	uncut := build(g, o, newFindings(g))
	if uncut.finish(&graph{}); uncut.net.Path.Delay <= o.Clock {
		t.Fatalf("the schedule alone gives %d ps, so nothing needs a cut", uncut.net.Path.Delay)
	}
	if path := mustBuild(t, g, o).Path; path.Delay > o.Clock {
		t.Errorf("a path of %d ps is left, at %v", path.Delay, path.End)
	}
}
