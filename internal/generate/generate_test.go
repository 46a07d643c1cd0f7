package generate

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var seeds = flag.Uint64("seeds", 16, "how many programs to build and run natively")

func TestProgramDependsOnlyOnItsSeed(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(500) {
		program := Program(seed)
		if program != Program(seed) {
			t.Fatalf("seed %d gives two programs", seed)
		}
		_, code, _ := strings.Cut(program, "\n")
		if seen[code] {
			t.Fatalf("seed %d repeats a program", seed)
		}
		seen[code] = true
	}
}

func TestKernelsUseEveryConstruct(t *testing.T) {
	var kernels strings.Builder
	for seed := range uint64(100) {
		_, rest, _ := strings.Cut(Program(seed), " kernel(")
		kernel, _, _ := strings.Cut(rest, "\n}\n")
		kernels.WriteString(kernel)
	}
	for _, construct := range []string{
		`for \(`, `while \(`, `do \{`, `\) break;`, `\) continue;`, `goto out`, `goto again`, `\) return `,
		`else if`, `switch`, `&&`, `\|\|`, ` / `, ` % `, `<<`, `>>`, `->next`, `\.inner\.`, `struct rec s`,
		`table\[`, `total`, `port =`, `cursor =`, `helper\d+\(`, `\*t\d+ = .* \? `, `\(uint8_t \*\)`, `_t a\d+\[`,
		`memcpy`, `memmove`, `memset`, `\[i\d+ \+ k`, `\[i\d+ \+ \(int\)\(`, `_Bool`,
		`\(any_uint8_t \*\)`, `\(odd_uint32_t \*\)`, `\(volatile `, `ring\[`, `\(\*\)\[\d\]\)`, `w\d+ \+= `, `w\d+ -= `,
		`u\d+ >> 30`, `\[h\d+\]`, `\[-1 \* `, `\[2 \* `,
		`goto side`, `choices\d+\[`, `\? helper\d+ : helper`, `swapped\(`, `turned\(`, `folded\(`, `a\d+\[\d+ \+ \(int\).*\];`,
		`alloca`, `flags\.f`, `__int128`, `float f`, `double f`,
		`#pragma unroll`, `#pragma omp simd`, `printf\("`, `snprintf`, `f\d+ \+= `,
	} {
		if !regexp.MustCompile(construct).MatchString(kernels.String()) {
			t.Errorf("no kernel matches %s", construct)
		}
	}
}

func TestKernelsReachRecursion(t *testing.T) {
	recursion := regexp.MustCompile(`(?s)\nstatic \w+ (helper\d+)\([^\n]*\{\n(?:  [^\n]*\n)*?  \w+ v\d+ = n > 0 \? (helper|relay)`)
	reached := map[string]bool{}
	for seed := range uint64(300) {
		helpers, kernel, _ := strings.Cut(Program(seed), " kernel(")
		for _, m := range recursion.FindAllStringSubmatch(helpers, -1) {
			reached[m[2]] = reached[m[2]] || strings.Contains(kernel, m[1]+"(")
		}
	}
	if !reached["helper"] || !reached["relay"] {
		t.Errorf("direct and mutual recursion are reached: %v", reached)
	}
}

func TestProgramsAreWellDefined(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			program := Program(seed)
			want := output(t, program, "gcc", "-O0", "-fsanitize=undefined,address", "-fno-sanitize-recover=all")
			if strings.Count(want, "\n") < 3 {
				t.Errorf("fewer than three calls:\n%s", want)
			}
			// With traps, clang needs no run-time library.
			if got := output(t, program, "clang", "-O0", "-fsanitize=undefined", "-fsanitize-trap=undefined"); got != want {
				t.Errorf("clang -O0 prints\n%sbut gcc -O0 prints\n%s", got, want)
			}
			if got := output(t, program, "clang", "-O2"); got != want {
				t.Errorf("clang -O2 prints\n%sbut gcc -O0 prints\n%s", got, want)
			}
		})
	}
}

// output builds and runs a program.
func output(t *testing.T, program, compiler string, flags ...string) string {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "program")
	build := exec.CommandContext(t.Context(), compiler, append(flags, "-w", "-o", binary, "-x", "c", "-")...)
	build.Stdin = strings.NewReader(program)
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v (scripts/test installs the tools)\n%s", compiler, err, out)
	}
	run := exec.CommandContext(t.Context(), binary)
	run.Env = append(os.Environ(), "ASAN_OPTIONS=detect_leaks=0")
	out, err := run.CombinedOutput()
	if err != nil {
		t.Fatalf("built by %s %v: %v\n%s", compiler, flags, err, out)
	}
	return string(out)
}
