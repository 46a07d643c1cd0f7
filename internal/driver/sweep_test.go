package driver

import (
	"context"
	"errors"
	"testing"
	"time"

	"pegasus/frontend"
	"pegasus/internal/progress"
)

func TestInterruptedSweepKeepsItsFinishedPoints(t *testing.T) {
	program, err := Load([]string{"../../testdata/squares.ll"}, frontend.Options{Top: "kernel"})
	if err != nil {
		t.Fatal(err)
	}
	points := make([]Point, 20_000) // far more than can end before the interrupt
	for i := range points {
		points[i].Options = DefaultOptions()
	}
	var counts progress.Counts
	ctx, interrupt := context.WithCancel(progress.With(t.Context(), &counts))
	go func() {
		for counts.Points.Load() == 0 {
			time.Sleep(time.Millisecond)
		}
		interrupt()
	}()
	sweep, err := program.Sweep(ctx, nil, points, RunOptions{})
	if err != nil {
		t.Fatal(err)
	}
	finished := 0
	for _, p := range sweep.Points {
		if p.Err == nil && p.Report.Cycles > 0 {
			finished++
		} else if !errors.Is(p.Err, errInterrupted) {
			t.Fatalf("a point has neither figures nor an interrupt: %v", p.Err)
		}
	}
	if finished == 0 || finished == len(points) || counts.Calls.Load() < uint64(finished) {
		t.Errorf("%d of %d points finished, with %d calls counted", finished, len(points), counts.Calls.Load())
	}
}

func TestProgressFollowsTheCycles(t *testing.T) {
	program, err := Load([]string{"../../testdata/squares.ll"}, frontend.Options{Top: "kernel"})
	if err != nil {
		t.Fatal(err)
	}
	o := DefaultOptions()
	o.Machine.DRAM.Latency = 100_000
	var counts progress.Counts
	var row LevelResult
	err = program.compileAndRun(progress.With(t.Context(), &counts), o, RunOptions{}, &row)
	if got := counts.Cycles.Load(); err != nil || got == 0 || got > row.Report.Cycles {
		t.Errorf("progress counted %d of %d cycles; error %v", got, row.Report.Cycles, err)
	}
}

func TestAwaitHandsOnAPanic(t *testing.T) {
	defer func() {
		if fault, ok := recover().(*Fault); !ok || fault.Message != "broken" {
			t.Errorf("recovered %v", fault)
		}
	}()
	_, _ = Await(t.Context(), func() (int, error) { panic("broken") })
}
