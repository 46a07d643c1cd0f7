package progress

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheLineMakesWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var terminal strings.Builder
		d := Start(&terminal)
		after := func(wait time.Duration, want string) {
			t.Helper()
			time.Sleep(wait)
			synctest.Wait()
			d.mutex.Lock()
			defer d.mutex.Unlock()
			if got := terminal.String(); got != want {
				t.Errorf("the terminal got %q, want %q", got, want)
			}
			terminal.Reset()
		}
		d.Calls.Add(2)
		meter := d.Meter()
		meter(100)
		meter(250)
		const line = eraseLine + "pegasus: 1s, calls 2, cycles 250"
		after(delay-interval, "")
		after(interval, line)

		_, _ = fmt.Fprint(d.Writer(&terminal), "name? ")
		after(interval, eraseLine+"name? ")
		_, _ = fmt.Fprintln(d.Writer(&terminal))
		after(interval, "\n"+line)

		keys, keyboard := io.Pipe()
		go func() { _, _ = d.Reader(keys).Read(make([]byte, 1)) }()
		after(interval, eraseLine)
		_, _ = keyboard.Write([]byte("y"))
		after(interval, line)

		d.Stop()
		after(delay, eraseLine)
	})
}

func TestTheLineNamesTheWaitForTheFirstCall(t *testing.T) {
	var c Counts
	c.Runs.Add(1)
	if got, want := c.line(time.Second), "pegasus: 1s, running the reference"; got != want {
		t.Errorf("the line is %q, want %q", got, want)
	}
}
