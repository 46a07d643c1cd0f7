package page

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pegasus/internal/driver"
	"pegasus/internal/drivertest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, data, 0o666))
	return path
}

func comparison(t *testing.T, file string) driver.Comparison {
	t.Helper()
	c, err := drivertest.Load(t, file).Compare(t.Context(), driver.DefaultOptions(), driver.RunOptions{Profile: true})
	must(t, err)
	return c
}

func TestSameInputSameBytes(t *testing.T) {
	page := func() []byte { return Compare(Subject{}, comparison(t, "testdata/two.c")) }
	if !bytes.Equal(page(), page()) {
		t.Error("two pages of one comparison differ")
	}
}

func TestListing(t *testing.T) {
	const clean = "1 0 [{comment /* a}]\n2 7 [{comment b */} {  } {keyword int} {  x = } {literal \"//\"} { ;}]\n"
	for name, c := range map[string]struct{ text, want string }{
		"Unix":      {"/* a\nb */ int x = \"//\";\n", clean},
		"Windows":   {"\uFEFF/* a\r\nb */ int x = \"//\";\r\n", clean},
		"old Mac":   {"/* a\rb */ int x = \"//\";", clean},
		"Latin-1":   {"\n// caf\xe9", "1 0 []\n2 7 [{comment // caf\uFFFD}]\n"},
		"too short": {"x", "1 0 [{ x}]\n2 7 []\n"},
	} {
		got := ""
		for _, l := range newListing(write(t, "a.c", []byte(c.text)), map[int]uint64{2: 7}, 7).Lines {
			got += fmt.Sprintln(l.Number, l.Stalls.Count, l.Spans)
		}
		if got != c.want {
			t.Errorf("%s (-want +got):\n%s", name, cmp.Diff(c.want, got))
		}
	}
	for _, file := range []string{t.TempDir(), "gone.c"} {
		if l := newListing(file, map[int]uint64{9: 7}, 7); !l.Missing || len(l.Lines) != 1 || l.Lines[0].Number != 9 {
			t.Errorf("%s is listed as %+v", file, l)
		}
	}
}

func TestTimeline(t *testing.T) {
	if got, want := outline([]float64{0, 1, 1, 0.25}), "M0 100H0V100H1V0H3V75H4V100z"; got != want {
		t.Errorf("the outline is %s, want %s", got, want)
	}
	for cycles, want := range map[uint64]string{0: "0", 3: "0 1 2", 982: "0 200 400 600 800", 3_000_000: "0 500,000 1,000,000 1,500,000 2,000,000 2,500,000"} {
		var got []string
		for _, each := range ticks(cycles) {
			got = append(got, count(each.Cycle))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%d cycles have the ticks %v, want %s", cycles, got, want)
		}
	}
}
