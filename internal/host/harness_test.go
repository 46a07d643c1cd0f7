package host_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pegasus/frontend"
	"pegasus/internal/host"
	"pegasus/internal/ssa"
)

// What every test program is given.
const input = "some input\n"

var arguments = []string{"program", "-12", "two words"}

type outcome struct {
	Stdout, Stderr string
	Status         int
}

func forEachFile[T interface {
	testing.TB
	Run(string, func(T)) bool
}](t T, folder string, test func(t T, file string)) {
	files, err := filepath.Glob(filepath.Join("testdata", folder, "*.c"))
	if err != nil || len(files) == 0 {
		t.Fatalf("no cases in %s: %v", folder, err)
	}
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".c"), func(t T) { test(t, file) })
	}
}

func load(t testing.TB, file string) *ssa.Program {
	t.Helper()
	p, err := frontend.Load([]string{file}, frontend.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func loadText(t testing.TB, text string) *ssa.Program {
	t.Helper()
	file := filepath.Join(t.TempDir(), "case.c")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return load(t, file)
}

func run(t testing.TB, p *ssa.Program, o host.Options) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	o.Args, o.Stdin, o.Stdout, o.Stderr = arguments, strings.NewReader(input), &stdout, &stderr
	result, err := host.Run(t.Context(), p, o)
	if err != nil {
		t.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), result.Status}
}

// compile runs a compiler on file, and returns the path of its output.
func compile(t testing.TB, output, compiler string, args ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), output)
	if said, err := exec.Command(compiler, append(args, "-w", "-ffp-contract=off", "-o", path)...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", compiler, err, said)
	}
	return path
}

func buildNative(t testing.TB, file string) string { return compile(t, "native", "gcc", "-O1", file) }

func runNative(t testing.TB, executable string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd := exec.Command(executable, arguments[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &stdout, &stderr
	if err, exited := cmd.Run(), new(exec.ExitError); err != nil && !errors.As(err, &exited) {
		t.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

func expectSame(t testing.TB, got, want outcome) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}
