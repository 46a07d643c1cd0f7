package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pegasus/internal/machine"
	"pegasus/internal/synth"
	"pegasus/pssa"
)

// Users keep these kinds of file, so a sample is never edited: a new version gets a sample of its own.
const keptFiles = "../../testdata/formats"

func readText(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// runInProcess returns what a command prints on standard output.
func runInProcess(t *testing.T, args ...string) (string, error) {
	t.Helper()
	var stdout strings.Builder
	root := rootCommand(new(int))
	root.SetArgs(args)
	root.SetOut(&stdout)
	root.SetErr(io.Discard)
	err := root.ExecuteContext(t.Context())
	return stdout.String(), err
}

func TestKeptMachineFileOpens(t *testing.T) {
	want := machine.Default()
	for _, setting := range strings.Fields(`lsq.entries=16 lsq.ports=1 tlb.entries=8 tlb.page=1024 tlb.miss=20
		l1.size=4096 l1.ways=2 l1.latency=3 l1.misses=4 l2.size=65536 l2.ways=4 l2.latency=10 l2.interval=6
		dram.latency=100 dram.interval=12 chip.ram=32768`) {
		if err := want.Set(setting); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := machine.Load(filepath.Join(keptFiles, "machine-1.toml")); err != nil || got != want || got.Validate() != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestKeptGraphOpens(t *testing.T) {
	kept := readText(t, keptFiles, "graph-1.txt")
	g, err := pssa.Parse("graph-1.txt", kept)
	if err != nil {
		t.Fatal(err)
	}
	if got := g.String(); got != kept {
		t.Errorf("it was read as\n%s", got)
	}
}

func TestReportsKeepTheKeysOfTheirFormat(t *testing.T) {
	for command, flag := range map[string]string{"run": "--report", "compare": "-o"} {
		path := filepath.Join(t.TempDir(), "report.json")
		if _, err := runInProcess(t, command, "../../testdata/cases/basic/dot.c", "--top", "kernel", flag, path); err != nil {
			t.Fatal(err)
		}
		expectKeys(t, command, readText(t, path))
	}
	// Yosys is slow, so this report is made from the sample.
	var report synth.Report
	if err := json.Unmarshal([]byte(readText(t, keptFiles, "synth-1.json")), &report); err != nil {
		t.Fatal(err)
	}
	text, err := report.JSON()
	if err != nil {
		t.Fatal(err)
	}
	expectKeys(t, "synth", string(text))
}

// expectKeys fails unless a report has each key of the sample of its format, with the same type.
func expectKeys(t *testing.T, command, report string) {
	t.Helper()
	var head struct{ Format int }
	if err := json.Unmarshal([]byte(report), &head); err != nil {
		t.Fatal(err)
	}
	got := keyTypes(t, report)
	for key, want := range keyTypes(t, readText(t, keptFiles, fmt.Sprintf("%s-%d.json", command, head.Format))) {
		if got[key] != want {
			t.Errorf("%s: %s is %q, but %q in format %d", command, key, got[key], want, head.Format)
		}
	}
}

func keyTypes(t *testing.T, text string) map[string]string {
	t.Helper()
	var root any
	if err := json.Unmarshal([]byte(text), &root); err != nil {
		t.Fatal(err)
	}
	types := map[string]string{}
	var visit func(path string, value any)
	visit = func(path string, value any) {
		types[path] = fmt.Sprintf("%T", value)
		switch value := value.(type) {
		case map[string]any:
			for key, member := range value {
				visit(path+"."+key, member)
			}
		case []any:
			for _, item := range value {
				visit(path+"[]", item)
			}
		}
	}
	visit("", root)
	return types
}
