package driver

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"path"

	"pegasus/internal/bench"
	"pegasus/internal/host"
	"pegasus/internal/output"
	"pegasus/internal/record"
	"pegasus/internal/size"
)

// Recording is a courtesy of build, so it may not take long or fill the disk.
const (
	recordingSteps  = 200_000_000
	recordingBytes  = 16 << 20
	recordingMemory = 32 * size.M
)

// Stimulus is the calls that a test bench makes. The zero Stimulus makes none.
type Stimulus struct {
	Calls   int
	Partial bool // the program makes more
	text    []byte
}

var errStimulusFull = errors.New("the stimulus is full")

// Record runs main with no input and no output, and returns its first calls of the top function.
// The values are as for RunOptions. An error says why the program gives none that can be trusted.
func (c *Circuit) Record(ctx context.Context, args, values []string) (Stimulus, error) {
	var stdin noInput
	o := RunOptions{Args: args, Values: values, Stdin: &stdin, MaxMemory: recordingMemory, maxSteps: recordingSteps}
	if err := c.program.readValues(&o); err != nil {
		return Stimulus{}, err
	}
	var s Stimulus
	var text bytes.Buffer
	_, err := c.runMain(ctx, o, func(call *record.Call) error {
		if text.Len() >= recordingBytes {
			return errStimulusFull
		}
		s.Calls++
		return bench.WriteCall(&text, call, c.host)
	})
	s.text, s.Partial = text.Bytes(), errors.Is(err, errStimulusFull)
	switch {
	case stdin.read:
		return Stimulus{}, errors.New("the program reads its standard input")
	case errors.Is(err, host.ErrSteps):
		return Stimulus{}, fmt.Errorf("the program runs for more than %d million instructions", recordingSteps/1_000_000)
	case errors.Is(err, host.ErrMemory):
		return Stimulus{}, fmt.Errorf("a call touches more than %v of memory", recordingMemory)
	case err != nil && !s.Partial:
		return Stimulus{}, err
	}
	return s, nil
}

// noInput is an empty stream that notices a reader.
type noInput struct{ read bool }

func (n *noInput) Read([]byte) (int, error) {
	n.read = true
	return 0, io.EOF
}

// Files returns the design and its test bench, as the content of a folder.
func (c *Circuit) Files(s Stimulus) []output.File {
	d := c.design()
	var files []output.File
	for _, f := range d.Files {
		files = append(files, output.File{Name: f.Name, Data: []byte(f.Text)})
	}
	for _, f := range bench.Files(d) {
		files = append(files, output.File{Name: path.Join(bench.Folder, f.Name), Data: []byte(f.Text)})
	}
	return append(files, output.File{Name: path.Join(bench.Folder, bench.StimulusFile), Data: s.text})
}
