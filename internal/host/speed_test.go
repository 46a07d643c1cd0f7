package host_test

import (
	"syscall"
	"testing"
	"time"

	"pegasus/internal/host"
	"pegasus/internal/record"
)

// BenchmarkSlowdown reports how many times longer than gcc -O1 a program takes: as a test bench
// (plain), and with its kernel recorded (traced).
func BenchmarkSlowdown(b *testing.B) {
	forEachFile(b, "speed", func(b *testing.B, file string) {
		program, executable := load(b, file), buildNative(b, file)
		var native, plain, traced time.Duration
		for b.Loop() {
			var want, got outcome
			native += timed(b, func() { want = runNative(b, executable) })
			plain += timed(b, func() { got = run(b, program, host.Options{}) })
			expectSame(b, got, want)
			recorded := host.Options{Top: "kernel", OnCall: func(*record.Call) error { return nil }}
			traced += timed(b, func() { got = run(b, program, recorded) })
			expectSame(b, got, want)
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(plain)/float64(native), "plain/native")
		b.ReportMetric(float64(traced)/float64(native), "traced/native")
	})
}

// timed counts processor time, children's included, so that a busy machine does not skew the ratio.
func timed(b *testing.B, f func()) time.Duration {
	spent := func() (total time.Duration) {
		for _, who := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
			var usage syscall.Rusage
			if err := syscall.Getrusage(who, &usage); err != nil {
				b.Fatal(err)
			}
			total += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
		}
		return total
	}
	start := spent()
	f()
	return spent() - start
}
