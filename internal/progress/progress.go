// Package progress counts the work of a command, and shows it on a terminal while the command runs.
package progress

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"
)

// Counts is what has been done so far, over all the runs of a command.
type Counts struct {
	Cycles            atomic.Uint64
	Runs              atomic.Uint64 // that have begun
	Calls             atomic.Uint64 // that have begun
	Points, AllPoints atomic.Uint64 // of a sweep
}

type key struct{}

// With returns a context whose work is added to c.
func With(ctx context.Context, c *Counts) context.Context { return context.WithValue(ctx, key{}, c) }

// Of returns the counts of ctx, or ones that nobody reads.
func Of(ctx context.Context) *Counts {
	if c, found := ctx.Value(key{}).(*Counts); found {
		return c
	}
	return &Counts{}
}

// Meter returns a function that takes the cycles of one run so far.
func (c *Counts) Meter() func(cycles uint64) {
	var counted uint64
	return func(cycles uint64) {
		c.Cycles.Add(cycles - counted)
		counted = cycles
	}
}

func (c *Counts) line(elapsed time.Duration) string {
	text := fmt.Sprintf("pegasus: %v", elapsed.Truncate(time.Second))
	if all := c.AllPoints.Load(); all > 0 {
		text += fmt.Sprintf(", points %d of %d", c.Points.Load(), all)
	}
	if calls := c.Calls.Load(); calls > 0 {
		text += fmt.Sprintf(", calls %d", calls)
	} else if c.Runs.Load() > 0 {
		text += ", running the reference"
	}
	if cycles := c.Cycles.Load(); cycles > 0 {
		text += fmt.Sprintf(", cycles %d", cycles)
	}
	return text
}
