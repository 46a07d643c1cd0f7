package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestQuickRoundIsCleanAndGoesOn(t *testing.T) {
	var out strings.Builder
	r := round{dir: t.TempDir(), wanted: size{csmith: 20, own: 50, verilog: 2}, out: &out}
	for range 2 {
		if err := r.run(t.Context()); err != nil {
			t.Fatalf("%v\n%s", err, &out)
		}
		if got := r.log.size(); got.csmith < r.wanted.csmith || got.own != r.wanted.own || got.verilog < r.wanted.verilog {
			t.Errorf("wanted %+v, but %v", r.wanted, r.log)
		}
		r.wanted.own += batchSize
	}
	log, err := os.ReadFile(r.log.file.Name())
	if n := strings.Count(string(log), "own 0 "); n != 1 {
		t.Errorf("the first seed was tried %d times: %v", n, err)
	}
}

func TestRoundKeepsWhatFailsAndCountsWhatItCompared(t *testing.T) {
	const main = "int printf(const char *, ...);\nint main(void) {\n  printf(\"%d\", kernel());\n  return 0;\n}\n"
	bodies := []string{
		"return 7;",
		"return sizeof __BASE_FILE__;",            // the builds name their files differently
		`int x; __asm__("" : "=r"(x)); return 0;`, // refused
		"for (;;) {}",
	}
	saved := *own
	t.Cleanup(func() { *own = saved })
	own.endless, own.forms = true, []form{bare}
	own.program = func(_ context.Context, seed uint64, _ string) (string, error) {
		if int(seed) >= len(bodies) {
			return "", nil
		}
		return "int kernel(void) {\n  " + bodies[seed] + "\n}\n" + main, nil
	}
	r := round{dir: t.TempDir(), wanted: size{own: 1}, out: io.Discard}
	if err := r.run(t.Context()); err == nil || r.log.size() != (size{own: 3}) {
		t.Errorf("%v: %v", r.log, err)
	}
	kept, err := filepath.Glob(filepath.Join(r.dir, "*.c"))
	if want := []string{filepath.Join(r.dir, "own-1.c"), filepath.Join(r.dir, "own-2.c")}; !slices.Equal(kept, want) {
		t.Errorf("kept %v, not %v: %v", kept, want, err)
	}
}

func TestProgramThatClangChangesIsKeptAndNotCounted(t *testing.T) {
	saved := *own
	t.Cleanup(func() { *own = saved })
	own.forms = []form{"-O1"}
	own.program = func(_ context.Context, seed uint64, _ string) (string, error) {
		if seed > 1 {
			return "", nil
		}
		// Only clang's passes find that x is constant.
		return fmt.Sprintf("__attribute__((weak)) int kernel(void) {\n  int x = 1;\n  return %d * __builtin_constant_p(x);\n}\n"+
			"int main(void) {\n  return kernel();\n}\n", seed), nil
	}
	var out strings.Builder
	r := round{dir: t.TempDir(), wanted: size{own: 1}, out: &out}
	if err := r.run(t.Context()); err != nil || r.log.size() != r.wanted || !strings.Contains(out.String(), "own-1.c: discarded") {
		t.Errorf("%v\n%s", err, &out)
	}
}
