package main

import (
	"fmt"
	"os"
	"runtime/metrics"
	"time"
)

// The limits for one program, which as a rule takes well under a second.
const (
	timeLimit   = 3 * time.Minute
	memoryLimit = 2 << 30
)

// watch ends the process if the work on a file hangs or grows without bound, since a pass cannot be stopped.
func watch(file string) (stop func()) {
	done := make(chan struct{})
	go func() {
		heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		for began := time.Now(); ; {
			select {
			case <-done:
				return
			case <-time.After(time.Second / 4):
			}
			if metrics.Read(heap); time.Since(began) > timeLimit || heap[0].Value.Uint64() > memoryLimit {
				fmt.Fprintf(os.Stderr, "hunt: %s: given up after %v, with %d MiB in use\n", file, time.Since(began), heap[0].Value.Uint64()>>20)
				os.Exit(1)
			}
		}
	}()
	return func() { close(done) }
}
