package profile_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pegasus/internal/driver"
	"pegasus/internal/profile"
)

// The first nest takes 1 cycle for each of its 124,750 inner iterations, and the loop after it 2 for each of 50,000.
const phases = distinct + `for (int i = 0; i < n; i++)
  for (int j = 0; j < i; j++) s = s * 2 ^ b[j];
s &= 1;
for (int i = 0; i < 100 * n; i++) s = b[s + 1];
if (n < 0) while (n++) a[-n] = s;` + end

func TestLongRun(t *testing.T) {
	r := run(t, load(t, phases), sram+" -O2")
	var rows []string
	for _, l := range r.Loops {
		rows = append(rows, fmt.Sprint(l.Label, " ", l.Parent, l.Entries, l.Iterations))
	}
	if want := []string{"k.c:2 -1 1 500", "k.c:3 0 499 124750", "k.c:5 -1 1 50000"}; !slices.Equal(rows, want) {
		t.Fatalf("the loops are %q, want %q", rows, want)
	}
	near := func(what string, got, want float64) {
		t.Helper()
		if math.Abs(got-want) > 0.03*want {
			t.Errorf("%s: %.2f, want about %.2f", what, got, want)
		}
	}
	near("cycles of the nest", float64(r.Loops[1].Cycles), 124750)
	near("cycles of the last loop", float64(r.Loops[2].Cycles), 100000)
	near("its II", r.Loops[2].Reached, 2)
	near("stalls of its line", float64(r.Lines[len(r.Lines)-1].Stalls), 50000)
	began := slices.IndexFunc(r.Timeline.Busy[2], func(share float64) bool { return share > 0.5 })
	near("its start on the timeline", float64(uint64(began)*r.Timeline.Width), 124750)
}

func TestProfileLeavesTheRunAlone(t *testing.T) {
	c, err := load(t, causes["full queue"].kernel).Compile(driver.DefaultOptions())
	must(t, err)
	var reports []driver.Report
	for _, profiled := range []bool{true, false} {
		r, err := c.Run(t.Context(), driver.RunOptions{Profile: profiled})
		must(t, err)
		r.Profile, r.Seconds = nil, driver.Seconds{}
		reports = append(reports, r)
	}
	if diff := cmp.Diff(reports[0], reports[1]); diff != "" {
		t.Error(diff)
	}
}

func TestMissesByArray(t *testing.T) {
	r := run(t, load(t, distinct+"for (int i = 0; i < 64; i++) s += a[i] + b[16 * i];"+end), "")
	var l2 uint64
	for _, a := range r.Arrays {
		l2 += a.L2Misses
	}
	if len(r.Arrays) != 2 || r.Arrays[0].Name != "keys" || r.Arrays[0].L1Misses != 64 || l2 != r.L2.Misses {
		t.Errorf("the arrays are %+v, of %+v", r.Arrays, r.L2)
	}
}

func TestPossibleIsNotRoundedUp(t *testing.T) {
	r := run(t, load(t, distinct+"for (int i = 0; i < 8 * n; i++) s += a[i & 7] ^ a[i * 3 & 7] ^ a[i * 5 & 7];"+end), "")
	if l := r.Loops[0]; l.Possible != 1.5 || l.Reached < 1.5 {
		t.Errorf("three loads at two ports:%s", r.Table())
	}
}

func TestJSONHoldsTheTable(t *testing.T) {
	r := run(t, load(t, causes["scatter"].kernel), causes["scatter"].flags)
	text, err := r.JSON()
	must(t, err)
	read := profile.Profile{Cycles: r.Cycles}
	must(t, json.Unmarshal(text, &read))
	ends := read.Loops[0].Limits[0].Operations
	if read.Table() != r.Table() || !strings.HasPrefix(ends[0].Text, "load ") || ends[1].Text != "store a" || ends[2].Text != "sdiv" || ends[1].Line != 2 {
		t.Errorf("%s\nis read from%s", read.Table(), text)
	}
}

func TestTableOfManyLoops(t *testing.T) {
	p := profile.Profile{Measured: true, Cycles: 100, Loops: []profile.Loop{{Label: "brief", Parent: -1, Share: 0.001}}}
	for i := range 11 {
		p.Loops = append(p.Loops, profile.Loop{Label: fmt.Sprint("loop", i), Parent: -1, Share: 0.02 + float64(i)/100})
	}
	if table := p.Table(); strings.Contains(table, "brief") || strings.Contains(table, "loop0") || !strings.Contains(table, "and 2 more") {
		t.Error(table)
	}
}

func TestSmallCausesOfAKindAddUp(t *testing.T) {
	limit := func(kind profile.Kind, text string, share float64) profile.Limit {
		return profile.Limit{Cause: profile.Cause{Kind: kind, Text: text}, Share: share}
	}
	l := profile.Loop{Limits: []profile.Limit{limit(profile.Port, "port", 0.125), limit(profile.L2Miss, "a", 0.0625),
		limit(profile.L2Miss, "b", 0.0625), limit(profile.L2Miss, "c", 0.0625), limit(profile.Host, "host", 0.0625)}}
	if diff := cmp.Diff([]profile.Limit{limit(profile.L2Miss, "a; and 2 like it", 0.1875), l.Limits[0]}, l.MainLimits(0.1)); diff != "" {
		t.Error(diff)
	}
}
