package frontend_test

import (
	"slices"
	"strings"
	"testing"

	"pegasus/frontend"
	"pegasus/internal/ssa"
)

func TestLibraryCallsWithAnIntrinsicAreNoCalls(t *testing.T) {
	file := write(t, "in.c", `#include <stdio.h>
		#include <stdlib.h>
		#include <string.h>
		char a[16] = "hello", b[16];
		int n = 5;
		long kernel(void) {
			char *p = memcpy(b, a, n);
			memmove(p + 1, p, n);
			return *(char *)memset(b + 2, 0x100 + '*', n - 3) + abs(-n) + abs(n) + labs(-10000000000 * n) + llabs(-100 * n);
		}
		int main(void) { printf("%ld %s", kernel(), b); }`)
	for _, clang := range clangs(t) {
		programs := map[string]*ssa.Program{"C": load(t, frontend.Options{Clang: clang}, file)}
		for _, flags := range []string{"-O0", "-O1 -ffreestanding -fno-inline"} {
			text := command(t, clang, append(strings.Fields(flags), "-w", "-S", "-emit-llvm", "-o", "-", file)...)
			programs[flags] = load(t, frontend.Options{}, write(t, "in.ll", text))
		}
		for flags, p := range programs {
			if got, want := run(t, p), "50000000552 hh**lo"; got != want {
				t.Errorf("%s %s: got %q, want %q", clang, flags, got, want)
			}
			for _, b := range p.Func("kernel").Blocks {
				if slices.ContainsFunc(b.Values, func(v *ssa.Value) bool { return v.Kind == ssa.Call }) {
					t.Errorf("%s %s: a call is left in\n%s", clang, flags, p.Func("kernel"))
				}
			}
		}
	}
}

func TestOwnDefinitionOfALibraryFunctionIsCalled(t *testing.T) {
	user := write(t, "user.ll", `@format = constant [3 x i8] c"%d\00"
		declare i32 @printf(ptr, ...)
		declare i32 @abs(i32)
		define i32 @main() {
			%x = call i32 @abs(i32 -5)
			call i32 (ptr, ...) @printf(ptr @format, i32 %x)
			ret i32 0
		}`)
	own := write(t, "own.ll", "define i32 @abs(i32 %x) {\nret i32 42\n}")
	if got := run(t, load(t, frontend.Options{}, user, own)); got != "42" {
		t.Errorf("got %q, want 42", got)
	}
}
