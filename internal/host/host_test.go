package host_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"pegasus/internal/host"
	"pegasus/internal/source"
)

func TestProgramsBehaveAsNative(t *testing.T) {
	forEachFile(t, "native", func(t *testing.T, file string) {
		t.Parallel()
		want := runNative(t, buildNative(t, file))
		optimised := compile(t, "case.ll", "clang", "-O2", "-S", "-emit-llvm", file)
		fortified := compile(t, "case.ll", "clang", "-O1", "-D_FORTIFY_SOURCE=2", "-D_FILE_OFFSET_BITS=64", "-S", "-emit-llvm", file)
		for _, input := range []string{file, optimised, fortified} {
			program := load(t, input)
			expectSame(t, run(t, program, host.Options{}), want)
			expectSame(t, run(t, program, host.Options{Top: "main", DistinctArgs: true}), want)
		}
	})
}

func TestVariadicCallsForAArch64(t *testing.T) {
	const file = "testdata/native/variadic.c"
	want := runNative(t, buildNative(t, file))
	for _, level := range []string{"-O0", "-O2"} {
		program := load(t, compile(t, "case.ll", "clang", "--target=aarch64-linux-gnu", level, "-S", "-emit-llvm", file))
		expectSame(t, run(t, program, host.Options{}), want)
	}
}

// Each case marks the line of its fault with "// fault:" and a part of the message.
func TestFaults(t *testing.T) {
	forEachFile(t, "faults", func(t *testing.T, file string) {
		t.Parallel()
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		before, after, _ := strings.Cut(string(text), "// fault: ")
		cause, _, _ := strings.Cut(after, "\n")
		line := strings.Count(before, "\n") + 1
		program, options := load(t, file), host.Options{MaxCycles: 1000}
		if program.Func("kernel") != nil {
			options.Top = "kernel"
		}
		_, err = host.Run(t.Context(), program, options)
		var fault *source.Error
		if !errors.As(err, &fault) || fault.Pos.Line != line || !strings.Contains(fault.Cause, cause) {
			t.Errorf("got %v, want %q at line %d", err, cause, line)
		}
	})
}

func TestOutputSurvivesEveryEnding(t *testing.T) {
	for _, c := range []struct {
		ending, stderr string
		status         int
		fails          bool
	}{
		{ending: "return -1", status: 255},
		{ending: "abort()", status: 134},
		{ending: "assert(zero)", status: 134, stderr: "int main(void): Assertion `zero' failed.\n"},
		{ending: "return 1 / zero", fails: true},
	} {
		program := loadText(t, fmt.Sprintf("#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n"+
			`int zero; int main(void) { printf("so far"); %s; }`, c.ending))
		var stdout, stderr strings.Builder
		result, err := host.Run(t.Context(), program, host.Options{Stdout: &stdout, Stderr: &stderr})
		if stdout.String() != "so far" || !strings.HasSuffix(stderr.String(), c.stderr) ||
			result.Status != c.status || (err != nil) != c.fails {
			t.Errorf("%s: got %+v, %v, %q, %q", c.ending, result, err, &stdout, &stderr)
		}
	}
}

func TestCancellationStopsAnEndlessTestBench(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := host.Run(ctx, loadText(t, "int main(void) { for (;;); }"), host.Options{})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestBudgetIsForOneCall(t *testing.T) {
	program := loadText(t, `
		int kernel(int x) { for (int i = 0; i < 500; i++) x += i; return x & 7; }
		int main(void) { int x = 0; for (int i = 0; i < 5000; i++) x = kernel(x); }`)
	result, err := host.Run(t.Context(), program, host.Options{Top: "kernel", MaxCycles: 500})
	if err != nil || result.Calls != 5000 {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestCopyPastAConstantWarnsOnce(t *testing.T) {
	for _, statement := range []string{
		"for (int i = 0; i < n; i++) to[i] = table[i]",
		"__builtin_memcpy(to, table, n * 4)",
	} {
		program := loadText(t, fmt.Sprintf(`const int table[2] = {3, 4}; int to[8], n = 8;
			int main(void) { %s; return to[1]; }`, statement))
		got := run(t, program, host.Options{Top: "main"})
		if got.Status != 4 || strings.Count(got.Stderr, ":2: warning: this copies from past the end of 'table'") != 1 {
			t.Errorf("%s: got %+v", statement, got)
		}
	}
}

func TestMissingFunctions(t *testing.T) {
	for text, want := range map[string]string{
		"int kernel(void) { return 0; }":                        "no input defines main",
		"int kernel(void); int main(void) { return kernel(); }": "top function 'kernel'",
	} {
		_, err := host.Run(t.Context(), loadText(t, text), host.Options{Top: "kernel"})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestStepsAreLimitedOverAllCalls(t *testing.T) {
	program := loadText(t, `
		int kernel(int x) { for (int i = 0; i < 500; i++) x += i; return x & 7; }
		int main(void) { int x = 0; for (int i = 0; i < 5000; i++) x = kernel(x); }`)
	for steps, want := range map[int64]error{1_000_000: host.ErrSteps, 100_000_000: nil} {
		if _, err := host.Run(t.Context(), program, host.Options{Top: "kernel", MaxSteps: steps}); !errors.Is(err, want) {
			t.Errorf("with %d steps: got %v, want %v", steps, err, want)
		}
	}
}
