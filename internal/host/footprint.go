package host

import (
	"errors"
	"fmt"

	"pegasus/internal/size"
)

// ErrMemory ends a run in which a call passes Options.MaxMemory.
var ErrMemory = errors.New("raise that limit; a run takes about 15 times as much memory")

// footprint is the lines that a call has touched, and the bytes that its calls of the library have moved.
// The record and the engines keep several copies of each.
type footprint struct{ used, limit size.Bytes }

func (t *trace) grow(bytes uint64) {
	f := &t.footprint
	if f.used += size.Bytes(bytes); f.limit != 0 && f.used > f.limit {
		what := "touches more memory"
		if len(t.call.Host) > len(t.lines) {
			what = "moves more data through the C library"
		}
		stopOn(fmt.Errorf("%v: call %d of '%s' %s than --max-memory %v; %w", t.top.Pos, t.call.Number, t.top.Name, what, f.limit, ErrMemory))
	}
}
