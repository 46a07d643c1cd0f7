package verilog

import (
	"pegasus/internal/circuit"
	"pegasus/internal/wave"
)

// watch adds a wire to those that a waveform shows.
func (e *emitter) watch(width int, names ...string) {
	for _, name := range names {
		e.design.Watched = append(e.design.Watched, wave.Wire{Name: name, Width: width})
	}
}

// watchInside adds the values that have a name in the source, and every channel.
func (e *emitter) watchInside() {
	for _, s := range e.net.Signals {
		if s.Name != "" && (s.Origin == circuit.Operator || s.Origin == circuit.State) {
			e.watch(int(s.Width), s.Wire())
		}
	}
	for _, c := range e.net.Channels {
		e.watch(1, output(c).valid(), output(c).ready())
	}
}
