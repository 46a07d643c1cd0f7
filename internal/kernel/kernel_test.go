package kernel

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pegasus/internal/cfg"
	"pegasus/internal/ssa"
)

// measure returns the figures that the files in testdata state.
func measure(k *Kernel) map[string]int {
	n := map[string]int{"locals": len(k.Locals)}
	count := func(name string, holds bool) {
		if holds {
			n[name]++
		}
	}
	for _, b := range k.Func.Blocks {
		count("branches", len(b.Succs) > 1)
		for _, v := range b.Values {
			count("loads", v.Kind == ssa.Load)
			count("stores", v.Kind == ssa.Store && !v.Has(ssa.Host))
		}
	}
	for _, l := range cfg.NewLoops(k.Func, cfg.NewDominators(k.Func)).All {
		count("loops", true)
		count("mustend", l.Hint().MustEnd)
		count("independent", l.Hint().Independent)
		count("toptested", slices.ContainsFunc(l.Latches(), func(b *ssa.Block) bool { return !leaves(l, b) }))
	}
	return n
}

// A comment "// top: figure=N ..." makes a case of the function top.
var expectation = regexp.MustCompile(`(?m)^// (\w+): (\w+=.*)$`)

func TestFiles(t *testing.T) {
	for _, name := range []string{"locals.c", "copies.c", "loops.c", "calls.c"} {
		file := filepath.Join("testdata", name)
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		cases := expectation.FindAllStringSubmatch(string(text), -1)
		tops := mapped(cases, func(m []string) string { return m[1] })
		t.Run(name, func(t *testing.T) {
			for i, k := range checkSameOutput(t, load(t, file), tops, DefaultOptions()) {
				got := measure(k)
				for _, want := range strings.Fields(cases[i][2]) {
					if figure, _, _ := strings.Cut(want, "="); want != fmt.Sprintf("%s=%d", figure, got[figure]) {
						t.Errorf("%s: want %s, got %d in\n%s", tops[i], want, got[figure], k.Func)
					}
				}
			}
			checkSameOutput(t, load(t, file), tops, sharingAll())
			for _, level := range []string{"-O0", "-O2"} {
				checkSameOutput(t, load(t, compile(t, file, level)), tops, DefaultOptions())
			}
		})
	}
}

func TestVariadicOnAArch64(t *testing.T) {
	file := write(t, `int printf(const char *, ...);
static long sum(int n, ...) {
  __builtin_va_list list, again;
  __builtin_va_start(list, n);
  __builtin_va_copy(again, list);
  return __builtin_va_arg(again, int) * 100 + n;
}
long top(int x) { return sum(2, x, 1.5); }
int main(void) { printf("%ld", top(7)); }`)
	p := load(t, compile(t, file, "-O0", "--target=aarch64-linux-gnu"))
	if checkSameOutput(t, p, []string{"top"}, DefaultOptions()); output(t, p) != "702" {
		t.Errorf("got %s", output(t, p))
	}
}

func TestNamesAndLinesSurvive(t *testing.T) {
	k := extract(t, load(t, "testdata/loops.c"), "counted", DefaultOptions())
	l := cfg.NewLoops(k.Func, cfg.NewDominators(k.Func)).All[0]
	names := mapped(l.Header.Phis(), func(v *ssa.Value) string { return v.Name })
	if slices.Sort(names); !slices.Equal(names, []string{"i", "s"}) {
		t.Errorf("the loop carries %q", names)
	}
	for _, v := range l.Header.Values {
		if v.Pos != l.Hint().Pos || v.Pos.Line != 7 {
			t.Errorf("a value is at %v and its loop at %v, want line 7", v.Pos, l.Hint().Pos)
		}
	}
}

func TestEveryRefusalIsListed(t *testing.T) {
	const file = "testdata/refused.c"
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if _, err = Extract(load(t, file), "kernel", DefaultOptions()); err == nil {
		t.Fatal("nothing was refused")
	}
	wanted := 0
	for i, line := range strings.Split(string(text), "\n") {
		if _, words, ok := strings.Cut(line, "// refused: "); ok {
			for word := range strings.SplitSeq(words, ", ") {
				wanted++
				if !regexp.MustCompile(fmt.Sprintf(`refused.c:%d: .*%s`, i+1, word)).MatchString(err.Error()) {
					t.Errorf("line %d lacks %q in\n%v", i+1, word, err)
				}
			}
		}
	}
	if got := strings.Count(err.Error(), "\n") + 1; got != wanted {
		t.Errorf("%d messages, want %d:\n%v", got, wanted, err)
	}
}

func TestBadTop(t *testing.T) {
	p := load(t, "testdata/refused.c")
	for top, want := range map[string]string{
		"Kernal": "such as kernel,", "sensor": "not defined", "variadic": "refused.c:19: ", "huge": "512 MiB",
	} {
		if _, err := Extract(p, top, DefaultOptions()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", top, err, want)
		}
	}
}

func TestInliningIsBounded(t *testing.T) {
	text := "int f0(int x) { return " + strings.Repeat("x * 3 ^ ", 100) + "x; }\n"
	for i := range 40 {
		text += fmt.Sprintf("int f%d(int x) { return f%d(f%[2]d(x)); }\n", i+1, i)
	}
	p := load(t, write(t, text))
	for _, budget := range []int{1000, 10_000} {
		size := instructions(extract(t, p, "f40", Options{InlineBudget: uint64(budget)}).Func)
		if size > budget || size < budget/4 {
			t.Errorf("%d instructions for a budget of %d", size, budget)
		}
	}
	_, err := Extract(p, "f40", Options{InlineBudget: 1 << 60, MaxInstructions: 1_000_000})
	if err == nil || !strings.Contains(err.Error(), "lower --inline-budget") {
		t.Errorf("got %v", err)
	}
}

func TestSharingMakesTheSmallestLoop(t *testing.T) {
	p := load(t, write(t, "int g[4];\nstatic int f(int x) { return "+strings.Repeat("x * 3 ^ ", 20)+"g[0]; }\n"+
		"int apart(int x) { return x & 1 ? f(x) + 1 : f(x + 1) * 5; }\n"+
		"int between(int x) { g[1] = x; x = f(x); g[2] = x; x = f(x); g[3] = x; return x; }\n"))
	if got := measure(extract(t, p, "apart", sharingAll())); got["loads"] != 1 || got["loops"] != 0 {
		t.Errorf("sites that exclude each other give %v", got)
	}
	f := extract(t, p, "between", sharingAll()).Func
	loops := cfg.NewLoops(f, cfg.NewDominators(f)).All
	if len(loops) != 1 {
		t.Fatalf("%d loops in\n%s", len(loops), f)
	}
	if got := measure(&Kernel{Func: f}); got["loads"] != 1 || countKind(loops[0].Blocks, ssa.Store) != 1 {
		t.Errorf("the loop should hold one load and one store:\n%s", f)
	}
}

func countKind(blocks []*ssa.Block, kind ssa.Kind) (n int) {
	for _, b := range blocks {
		for _, v := range b.Values {
			if v.Kind == kind {
				n++
			}
		}
	}
	return n
}
