package bench

import (
	"bytes"
	"io"
	"os"

	"pegasus/internal/wave"
)

// Code returns what names the wire of that index in Watched within a waveform.
func (view) Code(index int) string { return wave.Code(index) }

// ClockCode does the same for the clock.
func (view) ClockCode() string { return wave.ClockCode }

// Period returns the length of a cycle in a waveform.
func (view) Period() int { return wave.Period }

// Dump returns a waveform of the design's Watched wires.
func (d Design) Dump(to io.Writer) *wave.Dump {
	return &wave.Dump{To: to, Module: d.Module, Wires: d.Watched}
}

// copyWaves completes the waveform that the bench wrote.
func (e *engine) copyWaves(path string) error {
	if e.options.Waves == nil {
		return nil
	}
	changes, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = changes.Close() }()
	header := bytes.NewReader(e.design.Dump(e.options.Waves).Header())
	_, err = io.Copy(e.options.Waves, io.MultiReader(header, changes))
	return err
}
