package driver

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"pegasus/internal/arith"
	"pegasus/internal/progress"
)

// Sweep is one program under many options.
type Sweep struct {
	Top    string
	Keys   []string // what varies
	Points []Point
}

// Point is one choice of a value for each key of a Sweep, and how its run went.
type Point struct {
	Values  []string
	Options Options

	Report Report
	Path   arith.Picos // the longest, as estimated
	Err    error
}

// Sweep compiles and runs the program at each point, one on each processor, and fills in the results.
// Each reads the same input, and only the first writes output. A point keeps its own failure, a
// panic or the end of ctx included, so the error is only for what would stop them all.
func (p *Program) Sweep(ctx context.Context, keys []string, points []Point, run RunOptions) (Sweep, error) {
	if err := p.readValues(&run); err != nil {
		return Sweep{}, err
	}
	counts := progress.Of(ctx)
	counts.AllPoints.Add(uint64(len(points)))
	input := &tape{source: run.Stdin}
	processors := make(chan struct{}, runtime.GOMAXPROCS(0))
	var running sync.WaitGroup
	for i := range points {
		run := run
		if run.Stdin != nil {
			run.Stdin = &tapeReader{tape: input}
		}
		if i > 0 {
			run.Stdout, run.Stderr = nil, nil
		}
		processors <- struct{}{}
		running.Go(func() {
			points[i].Err = p.runPoint(ctx, &points[i], run)
			counts.Points.Add(1)
			<-processors
		})
	}
	running.Wait()
	return Sweep{Top: p.top, Keys: keys, Points: points}, nil
}

func (p *Program) runPoint(ctx context.Context, point *Point, run RunOptions) (err error) {
	defer func() {
		if fault := asFault(recover()); fault != nil {
			err = fmt.Errorf("internal error: %w", fault)
		} else if err != nil && ctx.Err() != nil {
			err = errInterrupted
		}
	}()
	c, err := Await(ctx, func() (*Circuit, error) { return p.Compile(point.Options) })
	if err != nil {
		return err
	}
	point.Path = c.Path().Delay
	point.Report, err = c.Run(ctx, run)
	return err
}

var errInterrupted = errors.New("interrupted")

// Err says how many points have no figures, and why the first has none.
func (s Sweep) Err() error {
	var failed []Point
	for _, point := range s.Points {
		if point.Err != nil {
			failed = append(failed, point)
		}
	}
	if len(failed) == 0 {
		return nil
	}
	return fmt.Errorf("%d of %s failed; at %s: %w", len(failed), plural(uint64(len(s.Points)), "point"),
		s.settings(failed[0], 0, len(s.Keys)), failed[0].Err)
}
