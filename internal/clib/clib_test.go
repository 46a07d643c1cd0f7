package clib_test

import (
	"bytes"
	"flag"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pegasus/frontend"
	"pegasus/internal/clib"
	"pegasus/internal/host"
)

var samples = flag.String("samples", "1000", "how many random arguments TestAccuracy gives each function")

func command(t *testing.T, name string, args ...string) []byte {
	t.Helper()
	var said strings.Builder
	cmd := exec.Command(name, args...)
	cmd.Stderr = &said
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, &said)
	}
	return out
}

func native(t *testing.T, file string, args ...string) []byte {
	t.Helper()
	program := filepath.Join(t.TempDir(), "native")
	command(t, "gcc", "-w", "-DNATIVE", "-fno-builtin", file, "-o", program, "-lm")
	return command(t, program, args...)
}

func interpret(t *testing.T, stdin []byte, files ...string) string {
	t.Helper()
	p, err := frontend.Load(files, frontend.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if _, err := host.Run(t.Context(), p, host.Options{Args: []string{"program", *samples}, Stdin: bytes.NewReader(stdin), Stdout: &out}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

var correctlyRounded = regexp.MustCompile(`^(sqrt|floor|ceil|trunc|round|rint|nearbyint|roundeven|fmod|remainder|fdim|fma|ldexp)f?$`)

func TestAccuracy(t *testing.T) {
	const file = "testdata/accuracy.c"
	report := interpret(t, native(t, file, *samples), file)
	t.Log("name, largest error, share unlike glibc, worst arguments\n" + report)
	if lines := strings.Count(report, "\n"); lines != 76 {
		t.Errorf("%d functions were measured", lines)
	}
	for line := range strings.Lines(report) {
		var name string
		var worst, unlike float64
		if _, err := fmt.Sscan(line, &name, &worst, &unlike); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		if !(worst < 1 && unlike >= 0) || correctlyRounded.MatchString(name) && unlike != 0 {
			t.Errorf("too far from glibc: %s", line)
		}
	}
}

func TestAgainstGlibc(t *testing.T) {
	const file = "testdata/functions.c"
	if diff := cmp.Diff(string(native(t, file)), interpret(t, nil, file)); diff != "" {
		t.Errorf("-glibc +got:\n%s", diff)
	}
}

// The text itself depends on the version of clang, so this compares what it computes.
func TestEmbeddedTextIsCurrent(t *testing.T) {
	fresh := filepath.Join(t.TempDir(), "fresh.ll")
	command(t, "./generate.sh", fresh)
	for file, stdin := range map[string][]byte{"testdata/accuracy.c": native(t, "testdata/accuracy.c", "200"), "testdata/functions.c": nil} {
		if diff := cmp.Diff(interpret(t, stdin, file, fresh), interpret(t, stdin, file)); diff != "" {
			t.Errorf("%s: library.ll is out of date; run go generate. -sources +embedded:\n%s", file, diff)
		}
	}
}

func TestExtractTakesOnlyWhatIsUsed(t *testing.T) {
	if text := clib.Extract([]string{"printf", "fgetc", "queues", "unknown"}); text != "" {
		t.Errorf("names that the library does not define gave %d bytes", len(text))
	}
	text := clib.Extract([]string{"strdup"})
	if !strings.Contains(text, "@queues =") || strings.Contains(text, "@free(") {
		t.Errorf("strdup needs malloc's variables, and not free:\n%s", text)
	}
}
