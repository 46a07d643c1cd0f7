package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"

	"pegasus/internal/generate"
)

// A family is a source of programs. Each has a main that calls a weak function named kernel, which clang cannot inline.
type family struct {
	name    string
	program func(ctx context.Context, seed uint64, scratch string) (string, error) // "" for one not worth running
	forms   []form                                                                 // each as often as it should be used
	tops    []string
	endless bool // some programs never end
}

var csmith = &family{
	name: "csmith", program: csmithProgram, endless: true,
	forms: []form{asC, "-O0", "-O1", "-O2", "-O3", "-O0 -g", "-O2 -g", "-Os", bare, bare},
	tops:  []string{"kernel", "kernel", "kernel", "kernel", "kernel", "kernel", "kernel", "main"},
}

// Our own programs are aimed at our passes, so most come as clang's passes have not seen them.
var own = &family{
	name: "own", program: ownProgram,
	forms: []form{
		asC, bare, bare, bare, bare, "-O1", bare, bare, bare, bare, "-O0", bare, bare, bare, bare, "-O2",
		bare, bare, bare, bare, "-O0", bare, bare, bare, bare, "-O3", bare, bare, bare,
	},
	tops: []string{"kernel"},
}

func ownProgram(_ context.Context, seed uint64, _ string) (string, error) {
	if seed%10 == 0 {
		return generate.Nests(seed), nil
	}
	return generate.Program(seed), nil
}

const (
	csmithHeaders = "/usr/include/csmith"
	// A shorter program is little more than its main.
	shortestCsmith = 2000
)

// csmithRuntime takes the place of csmith.h, whose headers and checksum cost more than a small program.
const csmithRuntime = `#include <float.h>
#include <limits.h>
#include <stdint.h>
#define STATIC static
#define FUNC_NAME(x) (safe_##x)
#define UNDEFINED(x) (x)
#define LOG_INDEX
#define LOG_EXEC
#define fabs __builtin_fabs
#define fabsf __builtin_fabsf
#define ldexp __builtin_ldexp
#define ldexpf __builtin_ldexpf
#include "safe_math.h"
#define platform_main_begin()
#define crc32_gentab()
#define transparent_crc(value, name, flag) (crc32_context = (crc32_context + (uint64_t)(value)) * 1099511628211u)
#define platform_main_end(sum, flag) printf("%lx\n", sum)
int printf(const char *, ...);
static uint64_t crc32_context;`

var csmithTop = regexp.MustCompile(`(?m)^static (.*) func_1\(void\)`)

// csmithProgram keeps programs small, and leaves some features out so that the others meet more often.
func csmithProgram(ctx context.Context, seed uint64, scratch string) (string, error) {
	r := rand.New(rand.NewPCG(seed, 2))
	args := []string{"--seed", fmt.Sprint(seed), "--concise", "--no-argc"}
	for _, limit := range []struct {
		name   string
		lo, hi int
	}{
		{"funcs", 1, 4}, {"block-depth", 2, 4}, {"block-size", 2, 3}, {"expr-complexity", 2, 6}, {"array-dim", 1, 3},
		{"array-len-per-dim", 2, 5}, {"struct-fields", 2, 6}, {"pointer-depth", 1, 3},
	} {
		args = append(args, "--max-"+limit.name, fmt.Sprint(limit.lo+r.IntN(limit.hi-limit.lo+1)))
	}
	for _, feature := range []string{"bitfields", "divs", "muls", "jumps", "structs", "unions", "volatiles", "consts"} {
		if r.IntN(4) == 0 {
			args = append(args, "--no-"+feature)
		}
	}
	// With both, Csmith goes through pointers to misaligned members, which is undefined and which Pegasus reports.
	args = append(args, oneOf(r, "--no-pointers", "--no-packed-struct", "--no-packed-struct", "--no-packed-struct"))
	text, err := output(ctx, scratch, "csmith", args...) // it leaves a file in its working folder
	if err != nil || len(text) < shortestCsmith {
		return "", err
	}
	text = csmithTop.ReplaceAllString(text, "__attribute__((weak)) $1 kernel(void)")
	return strings.NewReplacer(`#include "csmith.h"`, csmithRuntime, "func_1()", "kernel()").Replace(text), nil
}
