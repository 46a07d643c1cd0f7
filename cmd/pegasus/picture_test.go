package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// TestManualPicture keeps docs/graph.svg true. It compares labels without their node numbers, which any change of a pass moves.
func TestManualPicture(t *testing.T) {
	kept, fresh := filepath.Join(repository, "docs", "graph.svg"), filepath.Join(t.TempDir(), "graph.svg")
	cmd := exec.Command("pegasus", "graph", "testdata/cases/paper/colliding_bins.c", "--top", "kernel", "-o", fresh)
	cmd.Dir = repository
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	old, err := os.ReadFile(kept)
	must(t, err)
	drawn, err := os.ReadFile(fresh)
	must(t, err)
	if diff := cmp.Diff(labels(old), labels(drawn)); diff != "" && *update {
		must(t, os.WriteFile(kept, drawn, 0o666))
	} else if diff != "" {
		t.Errorf("docs/graph.svg is stale (-kept +drawn); run go test ./cmd/pegasus -run Manual -update\n%s", diff)
	}
}

var svgText, nodeNumber = regexp.MustCompile(`[^>]*</text>`), regexp.MustCompile(`%\d+`)

func labels(svg []byte) []string {
	return slices.Sorted(slices.Values(svgText.FindAllString(nodeNumber.ReplaceAllString(string(svg), "%"), -1)))
}
