package driver

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

// shape is a kernel's body that repeats a statement, with # for its number.
type shape struct {
	name                     string
	count                    int // of the smaller kernel
	before, each, ends, last string
}

func BenchmarkGrowthInAccesses(b *testing.B) {
	growth(b,
		shape{name: "constant", count: 250, each: "a[#] = a[# + 7] + #;"},
		shape{name: "unknown", count: 250, each: "a[k * (2 * # + 1) & 1023] = b[(k + #) & 1023] + 1;"},
		shape{name: "in-loop", count: 250, before: "for (int i = 0; i < 4; i++) {", each: "a[i + 3 * #] = a[i + 3 * # + 1] + k;", last: "}"})
}

func BenchmarkGrowthInBranches(b *testing.B) {
	growth(b,
		shape{name: "switch", count: 200, before: "switch (k) {", each: "case #: s = a[#] + #; b[# % 7] = s; break;", last: "}"},
		shape{name: "ifs", count: 60, each: "if (b[#] > k) a[# % 5] += s; else s += #;"},
		shape{name: "returns", count: 60, each: "if (b[#] > k && s != #) return #; a[#] = s += b[# + 1];"},
		shape{name: "else-ifs", count: 60, each: "if (k == # || b[#] == 1) a[# % 5] = #; else", last: "s++;"})
}

func BenchmarkGrowthInLoops(b *testing.B) {
	growth(b,
		shape{name: "row", count: 30, each: "for (int i = 0; i < k; i++) a[i + #] += b[i] * s++;"},
		shape{name: "nest", count: 2, each: "for (int i# = 0; i# < k; i#++) { a[i#] += b[#];", ends: "}"})
}

// growth reports how many times the CPU time and the allocated bytes of a compilation grow when a kernel grows tenfold.
func growth(b *testing.B, shapes ...shape) {
	b.Helper()
	for _, s := range shapes {
		b.Run(s.name, func(b *testing.B) {
			small, large := s.prepare(b, s.count), s.prepare(b, 10*s.count)
			var smalls, larges cost
			for b.Loop() {
				smalls.add(b, small, 10)
				larges.add(b, large, 1)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(larges.time.Seconds()/float64(b.N), "large-cpu-s")
			b.ReportMetric(10*larges.time.Seconds()/smalls.time.Seconds(), "x-time")
			b.ReportMetric(10*float64(larges.bytes)/float64(smalls.bytes), "x-memory")
		})
	}
}

type cost struct {
	time  time.Duration
	bytes uint64
}

func (c *cost) add(b *testing.B, work func(), times int) {
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	began := cpuTime(b)
	for range times {
		work()
	}
	c.time += cpuTime(b) - began
	runtime.ReadMemStats(&after)
	c.bytes += after.TotalAlloc - before.TotalAlloc
}

func (s shape) source(count int) string {
	var text strings.Builder
	text.WriteString("int kernel(int *a, int *b, int k) { int s = 0;\n" + s.before)
	for i := range count {
		text.WriteString(strings.ReplaceAll(s.each, "#", fmt.Sprint(i)) + "\n")
	}
	return text.String() + strings.Repeat(s.ends, count) + s.last + "return s; }\n"
}

// prepare returns a function that takes the kernel from LLVM IR to Verilog.
func (s shape) prepare(b *testing.B, count int) func() {
	b.Helper()
	dir := b.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "kernel.c"), []byte(s.source(count)), 0o600); err != nil {
		b.Fatal(err)
	}
	execute(b, dir, "clang", "-g", "-S", "-emit-llvm", "kernel.c")
	return func() { compileFile(b, filepath.Join(dir, "kernel.ll"), DefaultOptions()).Files(Stimulus{}) }
}
