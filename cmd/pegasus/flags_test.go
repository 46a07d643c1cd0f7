package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// fuzzedFlags name no file and no program. Each comes with a value that it takes.
var fuzzedFlags = [][2]string{
	{"set", "lsq.entries=2"}, {"set", "l1.ways = 128"}, {"set", "tlb.page=64"}, {"set", "chip.ram=0"}, {"clock", "1.5"},
	{"latency", "mul=0,div=256"}, {"unroll", "3"}, {"stack", "1K"}, {"inline-budget", "0"}, {"disable", "narrow,trim"},
	{"optimize", "1"}, {"memory", "sram"}, {"jitter", "0xffffffffffffffff"}, {"max-input", "1 MiB"}, {"max-memory", "448"},
	{"max-depth", "1"}, {"max-instructions", "99"}, {"vary", "l2.interval=0, 9"}, {"vary", "latency.mul=1,2"},
}

var namesAFlag = regexp.MustCompile(`--[a-z]|[a-z12]+\.[a-z]+ must`)

// FuzzFlags checks that any two values give the right result, or a message that names a flag or a key.
func FuzzFlags(f *testing.F) {
	for i, flag := range fuzzedFlags {
		next := (i + 4) % len(fuzzedFlags)
		f.Add(uint8(i), flag[1], uint8(next), fuzzedFlags[next][1])
	}
	f.Fuzz(func(t *testing.T, i uint8, first string, j uint8, second string) {
		const longest = 24 // or a sweep takes long
		flag := func(i uint8, value string) string {
			return "--" + fuzzedFlags[int(i)%len(fuzzedFlags)][0] + "=" + value[:min(len(value), longest)]
		}
		args := []string{"run", "../../testdata/squares.ll", "--top=kernel", "--max-cycles=20000", flag(i, first), flag(j, second)}
		want := "sum 328350, last 9801\n"
		if slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "--vary=") }) {
			args[0], want = "sweep", "speed-up"
		}
		got, err := runInProcess(t, args...)
		if err == nil && !strings.Contains(got, want) || err != nil && !namesAFlag.MatchString(err.Error()) {
			t.Errorf("%q: got %q, %v", args, got, err)
		}
	})
}
