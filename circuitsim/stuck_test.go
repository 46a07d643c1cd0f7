package circuitsim_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pegasus/circuitsim"
	"pegasus/internal/circuit"
	"pegasus/internal/machine"
	"pegasus/internal/record"
	"pegasus/pssa"
)

// twoLoops counts to m on line 3, and then from there to n on line 7.
const twoLoops = `pssa 1
graph "f" at "f.c":1
%0 = arg i32 0 name "m" at 1
%1 = arg i32 1 name "n" at 1
%2 = const i1 1
%3 = const i32 0
%4 = const i32 1
%5 = loop %2 %8 at 3 {
  %6 = mu i32 %3 %7 at 3
  %7 = add i32 %6 %4 at 3
  %8 = ult i1 %7 %0 at 3
}
%9 = eta i32 %7 at 3
%10 = loop %2 %13 at 7 {
  %11 = mu i32 %9 %12 at 7
  %12 = add i32 %11 %4 at 7
  %13 = ult i1 %12 %1 at 7
}
%14 = eta i32 %12 at 7
%15 = return %14 at 9
`

func build(t *testing.T) *circuit.Netlist {
	t.Helper()
	g, err := pssa.Parse("test", twoLoops)
	if err != nil {
		t.Fatal(err)
	}
	return circuit.Build(g, circuit.Options{Memory: machine.SRAM, Machine: machine.Default(), Clock: 6000})
}

func call(m, n uint64) *record.Call {
	return &record.Call{Number: 1, Args: []uint64{m, n}, Results: []uint64{n}}
}

func TestMaxCyclesNamesTheLoopThatRuns(t *testing.T) {
	for want, c := range map[string]*record.Call{"f.c:3: ": call(1000, 1005), "f.c:7: ": call(5, 1000)} {
		err := circuitsim.New(t.Context(), build(t), circuitsim.Options{MaxCycles: 100}).Replay(c)
		if want += "this loop has not ended after 100 cycles"; err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestMaxCyclesIsForEachCall(t *testing.T) {
	const limit, calls = 100, 10
	engine := circuitsim.New(t.Context(), build(t), circuitsim.Options{MaxCycles: limit})
	for range calls {
		if err := engine.Replay(call(20, 50)); err != nil {
			t.Fatal(err)
		}
	}
	if counts, _, err := engine.Finish(); err != nil || counts.Cycles < calls*50 {
		t.Errorf("%d cycles for %d iterations, and the error %v", counts.Cycles, calls*50, err)
	}
}

// A back edge needs a free slot beside its token.
func TestDeadlockNamesTheRing(t *testing.T) {
	member := regexp.MustCompile(`^  f\.c:7: (\w+) \d+$`)
	net := build(t)
	for _, u := range net.Units {
		if u.IsBackEdge() && u.Pos.Line == 7 {
			u.Slots = u.Initial
		}
	}
	err := circuitsim.New(t.Context(), net, circuitsim.Options{}).Replay(call(5, 10))
	if err == nil || !strings.HasPrefix(err.Error(), "f.c:7: the circuit deadlocks in cycle ") {
		t.Fatalf("got %v", err)
	}
	var kinds []string
	for _, line := range strings.Split(err.Error(), "\n")[1:] {
		match := member.FindStringSubmatch(line)
		if match == nil {
			t.Fatalf("%q is no unit of the damaged loop, in\n%v", line, err)
		}
		kinds = append(kinds, match[1])
	}
	if len(kinds) < 2 || !slices.Contains(kinds, circuit.Buffer.String()) {
		t.Errorf("the ring lacks the full buffer and what it waits for:\n%v", err)
	}
}
