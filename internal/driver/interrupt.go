package driver

import (
	"context"
	"fmt"
	"io"
	"runtime/debug"
)

// Await returns what work returns, or as soon as ctx ends. The work is then abandoned, so it must
// have no effect that matters. A panic in it reaches the caller as a *Fault.
func Await[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var result, none T
	var err error
	if ctx.Err() != nil {
		return none, context.Cause(ctx)
	}
	done := make(chan *Fault, 1)
	go func() {
		defer func() { done <- asFault(recover()) }()
		result, err = work()
	}()
	select {
	case <-ctx.Done():
		return none, context.Cause(ctx)
	case fault := <-done:
		if fault != nil {
			panic(fault)
		}
		return result, err
	}
}

// asFault keeps the stack of what recover returned. It is nil if there was no panic.
func asFault(value any) *Fault {
	if fault, known := value.(*Fault); known || value == nil {
		return fault
	}
	return &Fault{fmt.Sprint(value), debug.Stack()}
}

// interruptible is a stream whose reads end with ctx, so that a program that waits for input can be stopped.
type interruptible struct {
	ctx    context.Context
	source io.Reader
}

func (r interruptible) Read(p []byte) (int, error) {
	own := make([]byte, len(p)) // an abandoned read may still fill it
	n, err := Await(r.ctx, func() (int, error) { return r.source.Read(own) })
	return copy(p, own[:n]), err
}
