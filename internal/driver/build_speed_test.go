package driver

import (
	"flag"
	"math"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"gonum.org/v1/gonum/stat"
)

// BenchmarkBuild reports how many times the CPU time of gcc -O3 -c pegasus build takes, and its peak memory,
// on the C files that follow -args. Each is a whole program, and its main is the top function.
func BenchmarkBuild(b *testing.B) {
	files := flag.Args()
	if len(files) == 0 {
		files = []string{speedKernels + "transform.c", speedKernels + "heap_sort.c"}
	}
	binary, dir := buildCommand(b), b.TempDir()
	var ratios []float64
	var allOurs, allTheirs time.Duration
	for _, file := range files {
		b.Run(filepath.Base(file), func(b *testing.B) {
			ours, theirs, peak := time.Duration(math.MaxInt64), time.Duration(math.MaxInt64), int64(0)
			for b.Loop() {
				_, state := execute(b, ".", binary, "build", file, "--top", "main", "-o", filepath.Join(dir, "rtl"))
				ours, peak = min(ours, spentBy(state)), max(peak, state.SysUsage().(*syscall.Rusage).Maxrss)
				_, state = execute(b, ".", "gcc", "-O3", "-w", "-c", file, "-o", filepath.Join(dir, "native.o"))
				theirs = min(theirs, spentBy(state))
			}
			ratios, allOurs, allTheirs = append(ratios, ours.Seconds()/theirs.Seconds()), allOurs+ours, allTheirs+theirs
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ours.Seconds()/theirs.Seconds(), "x-gcc")
			b.ReportMetric(float64(peak)/1024, "peak-MiB") // Linux counts in KiB
		})
	}
	b.Run("all", func(b *testing.B) {
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(stat.GeometricMean(ratios, nil), "x-gcc-mean")
		b.ReportMetric(allOurs.Seconds()/allTheirs.Seconds(), "x-gcc-total")
	})
}
