package frontend_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"pegasus/frontend"
	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// describe lists what f keeps of its source.
func describe(t *testing.T, f *ssa.Func) []string {
	facts := []string{fmt.Sprint(f.Pos, f.Results)}
	for _, p := range f.Params {
		facts = append(facts, fmt.Sprint(p.Name, " ", p.Type, p.Has(ssa.Restrict)))
	}
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			if v.Pos.File != f.Pos.File || v.Pos.Line == 0 {
				t.Errorf("%s is at %q", v, v.Pos)
			}
			if v.Name == "total" || v.Op == op.FMul {
				facts = append(facts, fmt.Sprint(v.Kind, v.Pos.Line))
			}
		}
		if l := b.Loop; l != nil {
			facts = append(facts, fmt.Sprintf("loop %d independent=%v unroll=%d", l.Pos.Line, l.Independent, l.Unroll))
		}
		if b.Loop != nil && b.Loop.Pos.Line > 3 && b.Loop.MustEnd != (b.Loop.Pos.Line == 7) {
			t.Errorf("the loop at %s has MustEnd %v", b.Loop.Pos, b.Loop.MustEnd)
		}
	}
	return facts
}

func TestUnusedTopKeepsNamesLinesAndPragmas(t *testing.T) {
	want := []string{
		"testdata/hints.c:1 [i32]", "to p64 true", "from p64 false", "twice i1 false", "scale f32 false", "alloca 2", "pure 5",
		"loop 3 independent=true unroll=0", "loop 7 independent=true unroll=4", "loop 9 independent=false unroll=0",
	}
	for _, clang := range clangs(t) {
		p := load(t, frontend.Options{Clang: clang, Top: "kernel", Defines: []string{"STEP=3"}}, "testdata/hints.c")
		if diff := cmp.Diff(want, describe(t, p.Func("kernel"))); diff != "" {
			t.Errorf("%s (-want +got)\n%s", clang, diff)
		}
	}
}

func TestLinking(t *testing.T) {
	header := write(t, "shared.h", "int printf(const char *, ...); int tentative; inline int tripled(int x) { return 3 * x; }")
	first := write(t, "first.c", `#include "shared.h"
		static int own = 1; static int get(void) { return own; }
		__attribute__((weak)) int choice(void) { return 10; }
		extern int table[]; int other(void);
		int main(void) { tentative = 5; printf("%d %d %d %d %d", get(), other(), choice(), table[2], tripled(2)); }`)
	second := write(t, "second.c", `#include "shared.h"
		static int own = 2; int get(void) { return own; }
		int choice(void) { return 20; }
		int table[] = {7, 8, 9}; int other(void) { return get() + tentative; }
		struct { int *cell; int (*f)(void); } both = {table + 1, other};`)
	for _, files := range [][]string{{first, second}, {second, first}} {
		p := load(t, frontend.Options{Includes: []string{filepath.Dir(header)}}, files...)
		if got, want := run(t, p), "1 7 20 9 6"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		if p.Func("get").Pos.File != second || p.Func("printf").Blocks != nil {
			t.Errorf("get is at %s, and printf is\n%s", p.Func("get").Pos, p.Func("printf"))
		}
		both := p.Globals[slices.IndexFunc(p.Globals, func(g *ssa.Global) bool { return g.Name == "both" })]
		if len(both.Refs) != 1 || both.Refs[0].Name != "table" || !slices.Equal(both.FuncRefs, []*ssa.Func{p.Func("other")}) {
			t.Errorf("both refers to %v and %v", both.Refs, both.FuncRefs)
		}
		end := uint64(ssa.GlobalBase - 1)
		for _, g := range p.Globals {
			if g.Address <= end || g.Address%g.Align != 0 {
				t.Errorf("%s is at %#x, after an object that ends at %#x", g.Name, g.Address, end)
			}
			end = g.Address + g.Size
		}
	}
}

func TestWhatHasNoMeaningLoadsAsUnsupported(t *testing.T) {
	file := write(t, "in.c", `int f(int x, long double y, _Atomic int *p) {
		__asm__("" : "+r"(x));
		y = y * 2.5L;
		*p += 1;
		__sync_bool_compare_and_swap(&x, 1, 2);
		__asm__ goto("" :::: out);
		return (long)__builtin_return_address(0);
		out: return x; }`)
	want := []string{
		"2 inline assembly", "3 long double arithmetic", "4 an atomic operation", "5 an atomic operation",
		"6 inline assembly", "7 the compiler built-in llvm.returnaddress",
	}
	for _, clang := range clangs(t) {
		var got []string
		for _, b := range load(t, frontend.Options{Clang: clang}, file).Func("f").Blocks {
			for _, v := range b.Values {
				if v.Kind == ssa.Unsupported {
					got = append(got, fmt.Sprint(v.Pos.Line, " ", v.Name))
				}
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got)\n%s", clang, diff)
		}
	}
}

var badInputs = []struct{ name, text, want string }{
	{"a.bc", "", "a.bc: LLVM bitcode is not read; make a .ll"},
	{"a.ll", "BC\xc0\xde", "a.ll: LLVM bitcode is not read"},
	{"a.cpp", "", "a.cpp: unknown kind of file"},
	{"a.c", "int x;\nint y = ;", "a.c:2:9: error"},
	{"a.c", "__attribute__((constructor)) void f(void) {}", "a.c: constructor and destructor functions are not supported"},
	{"a.c", "\nchar huge[3000000000];", "a.c:2: with huge the globals take more than"},
	{"a.ll", "\nhello world\n", `a.ll:2: no statement of LLVM text starts with "hello"; make the file with clang`},
	{"a.ll", "define void @f() {\n  frobnicate i32 1\n  ret void\n}", `a.ll:2: cannot read "frobnicate i32 1"`},
	{"a.ll", "\ndefine void @f() {\n  ret void\n", "a.ll:2: the file ends inside this function"},
	{"a.ll", "@g = global [2 x i8] [i8 1,\n", "a.ll:1: brackets are unbalanced"},
	{"a.ll", "\n@g = global i64 add (i64 1)\n\n", "a.ll:2: cannot read"},
	{"a.ll", "define i32 @f() {\n\n  ret i32 %x\n}", "a.ll:3: cannot read this LLVM text: unable to locate"},
	{"a.ll", "define i32 @f(i8 %x) {\n  ret i8 %x\n}", "a.ll:1: this function is not valid LLVM text"},
	{"a.ll", "define i8 @f() {\n  %a = add i8 %a, 1\n  ret i8 %a\n}", "a.ll:2: %a is used before it is defined"},
	{"a.ll", "%t = type { %t }\n@g = global %t zeroinitializer", "a.ll:1: the type %t contains itself"},
	{"a.ll", "\n%t = type [1 x %t]\ndeclare void @f(%t)", "a.ll:2: the type %t contains itself"},
	{"a.ll", "\ntarget datalayout = \"e-p:32:32\"", "a.ll:2: the target's pointers do not have 64 bits; compile for"},
	{"a.ll", "target datalayout = \"E\"", "a.ll:1: the target is big-endian"},
	{"a.ll", "module asm \"nop\"", "a.ll:1: assembly outside a function"},
}

func expectError(t *testing.T, want string, o frontend.Options, files ...string) {
	t.Helper()
	if _, err := frontend.Load(files, o); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestBadInput(t *testing.T) {
	for _, c := range badInputs {
		expectError(t, c.want, frontend.Options{}, write(t, c.name, c.text))
	}
	expectError(t, "no input", frontend.Options{})
	expectError(t, "absent.c: cannot read it: no such file", frontend.Options{}, "absent.c")
	a, b := write(t, "a.c", "int x = 1;"), write(t, "b.c", "\nint x = 2;")
	expectError(t, b+":2: x is already defined at "+a+":1", frontend.Options{}, a, b)
	expectError(t, "a.c: cannot run clang", frontend.Options{Clang: filepath.Join(t.TempDir(), "clang")}, a)
	t.Setenv("PATH", t.TempDir())
	expectError(t, "a.c: compiling C needs clang", frontend.Options{}, a)
}

// FuzzLoad checks that any text gives a valid program, or an error that names the file.
func FuzzLoad(f *testing.F) {
	for _, c := range badInputs {
		f.Add(c.text)
	}
	for _, file := range glob(f, "testdata/lower/*.txtar") {
		archive, err := txtar.ParseFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(archive.Files[0].Data))
	}
	f.Fuzz(func(t *testing.T, text string) {
		file := write(t, "in.ll", text)
		if _, err := frontend.Load([]string{file}, frontend.Options{}); err != nil && !strings.HasPrefix(err.Error(), file) {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
