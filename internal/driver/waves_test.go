package driver

import (
	"bytes"
	"iter"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// waveform is a value change dump, parted into its declarations and its changes.
type waveform struct{ header, changes string }

func waveformOf(t *testing.T, c *Circuit, engine Engine) waveform {
	t.Helper()
	var text bytes.Buffer
	report, err := c.Run(t.Context(), RunOptions{Engine: engine, Waves: &text})
	if err != nil {
		t.Fatal(err)
	}
	header, changes, _ := strings.Cut(text.String(), "$enddefinitions $end\n")
	// Each call has a cycle for done and an idle one after it, and the first has one before it.
	if got, want := strings.Count(changes, "\n1!\n"), int(report.Cycles)+2*report.Calls+1; got != want {
		t.Fatalf("--engine %v shows %d cycles, not %d", engine, got, want)
	}
	return waveform{header, changes}
}

var declaration = regexp.MustCompile(`\$var wire \d+ (\S+) (\S+)`)

// cycles yields the digits of each wire by name, as the clock falls.
func (w waveform) cycles() iter.Seq[map[string]string] {
	names, digits := map[string]string{}, map[string]string{}
	for _, match := range declaration.FindAllStringSubmatch(w.header, -1) {
		names[match[1]] = match[2]
	}
	return func(yield func(map[string]string) bool) {
		for line := range strings.SplitSeq(strings.TrimSpace(w.changes), "\n") {
			if value, code, vector := strings.Cut(line, " "); vector {
				digits[names[code]] = value[1:]
			} else if line[0] != '#' {
				digits[names[line[1:]]] = line[:1]
			}
			if line == "0!" && !yield(digits) {
				return
			}
		}
	}
}

// enables gives, for each wire that may be x, the wire that says when it may not. The others are control.
var enables = []struct {
	wire   *regexp.Regexp
	enable string
}{
	{regexp.MustCompile(`^(c\d+)_ready$`), "${1}_valid"},
	{regexp.MustCompile(`^(.*_(rd|wr))_(addr|data)$`), "${1}_en"},
	{regexp.MustCompile(`^(mem_(req|ans))_(write|addr|size|data|tag)$`), "${1}_valid"},
	{regexp.MustCompile(`^host_data$`), "host_valid"},
	{regexp.MustCompile(`^host_result$`), "host_ready"},
}

// enablesOf returns the enable of each wire that has one.
func enablesOf(c *Circuit) map[string]string {
	of := map[string]string{}
	for _, w := range c.design().Watched {
		for _, e := range enables {
			if e.wire.MatchString(w.Name) {
				of[w.Name] = e.wire.ReplaceAllString(w.Name, e.enable)
			}
		}
	}
	for _, pin := range c.netlist.Interface.Results {
		of[pin.Name] = "done"
	}
	for _, s := range c.netlist.Signals {
		if of[s.Wire()] = "start"; s.Channel != nil {
			of[s.Wire()] = s.Channel.Wire() + "_valid"
		}
	}
	for _, u := range c.netlist.Units {
		for _, s := range u.Results {
			of[s.Wire()] = u.Out.Wire() + "_valid"
		}
	}
	return of
}

// compareWaveforms wants the Go engine to show each wire while its enable is high, and to agree in all that it shows.
func compareWaveforms(t *testing.T, c *Circuit, engine Engine) {
	t.Helper()
	ours, theirs := waveformOf(t, c, Go), waveformOf(t, c, engine)
	if ours.header != theirs.header {
		t.Fatalf("the engines declare\n%s\nand\n%s", ours.header, theirs.header)
	}
	next, stop := iter.Pull(theirs.cycles())
	defer stop()
	enable, cycle := enablesOf(c), 0
	var names []string
	for got := range ours.cycles() {
		want, _ := next()
		if names == nil {
			names = slices.Sorted(maps.Keys(want))
		}
		for _, name := range names {
			due := enable[name] == "" || strings.Contains(got[enable[name]], "1")
			// A back edge's first token has no data but its predicate.
			undefined := name[0] == 'v' && enable[name] != ""
			if !agrees(got[name], want[name], undefined) || due && strings.Trim(got[name], "x") == "" {
				t.Fatalf("%s, cycle %d: %s is %s, but %s under %v", settingsOf(c), cycle, name, got[name], want[name], engine)
			}
		}
		cycle++
	}
}

func agrees(got, want string, mayBeUndefined bool) bool {
	for i := range min(len(got), len(want)) {
		if got[i] != 'x' && got[i] != want[i] && (want[i] != 'x' || !mayBeUndefined) {
			return false
		}
	}
	return len(got) == len(want)
}

func TestWaveformIsThatOfIcarus(t *testing.T) {
	for _, name := range []string{"basic/mixed_sign_narrow", "basic/early_exits", "language/host_print", "lanes/scale",
		"pipeline/check_addresses_widths"} {
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			for _, c := range variants(t, "../../testdata/cases/"+name+".c") {
				compareWaveforms(t, c, Icarus)
			}
		})
	}
}

func TestWaveformIsThatOfVerilator(t *testing.T) {
	t.Parallel()
	compareWaveforms(t, variants(t, "../../testdata/cases/basic/dot.c")[1], Verilator)
}
