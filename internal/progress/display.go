package progress

import (
	"io"
	"sync"
	"time"
)

// A command that ends sooner than delay shows nothing.
const delay, interval = time.Second, 200 * time.Millisecond

const eraseLine = "\r\x1b[K"

// Display keeps a line of counts at the foot of a terminal. The line makes way for all else that uses the terminal.
type Display struct {
	Counts
	terminal io.Writer
	stop     chan struct{}
	running  sync.WaitGroup

	mutex   sync.Mutex
	shown   bool
	midLine bool // other text stands where the line would
	readers int
}

// Start begins to draw on terminal, until Stop.
func Start(terminal io.Writer) *Display {
	d := &Display{terminal: terminal, stop: make(chan struct{})}
	began := time.Now()
	d.running.Go(func() {
		for wait := delay; ; wait = interval {
			select {
			case <-d.stop:
				return
			case <-time.After(wait):
				d.draw(time.Since(began))
			}
		}
	})
	return d
}

// Stop removes the line.
func (d *Display) Stop() {
	close(d.stop)
	d.running.Wait()
	d.erased(func() {})
}

func (d *Display) draw(elapsed time.Duration) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.shown = !d.midLine && d.readers == 0; d.shown {
		_, _ = io.WriteString(d.terminal, eraseLine+d.line(elapsed)) // a lost line harms nothing
	}
}

// erased runs action while the line is off the terminal.
func (d *Display) erased(action func()) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.shown {
		_, _ = io.WriteString(d.terminal, eraseLine)
		d.shown = false
	}
	action()
}

type transfer func([]byte) (int, error)

func (t transfer) Read(p []byte) (int, error)  { return t(p) }
func (t transfer) Write(p []byte) (int, error) { return t(p) }

// Writer wraps a stream that goes to the same terminal.
func (d *Display) Writer(w io.Writer) io.Writer {
	return transfer(func(p []byte) (n int, err error) {
		d.erased(func() {
			if n, err = w.Write(p); n > 0 {
				d.midLine = p[n-1] != '\n'
			}
		})
		return n, err
	})
}

// Reader wraps the terminal's input, so that nothing is drawn over what the user types.
func (d *Display) Reader(r io.Reader) io.Reader {
	return transfer(func(p []byte) (int, error) {
		d.erased(func() { d.readers++ })
		defer d.erased(func() { d.readers-- })
		return r.Read(p)
	})
}
