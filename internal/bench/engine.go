package bench

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"pegasus/internal/record"
	"pegasus/internal/size"
)

// Options are the settings of a simulation.
type Options struct {
	MaxCycles uint64     // for each call; 0 is no limit
	MaxMemory size.Bytes // that all calls together touch, since they are all kept; 0 is no limit
	Jitter    uint64     // the seed of the caches' random delays; 0 is none
	Waves     io.Writer  // gets the waveform, if not nil
}

// engine touches no file before Finish, so a run that is given up leaves nothing behind.
type engine struct {
	ctx     context.Context
	recipe  recipe
	design  Design
	options Options
	calls   []*record.Call
	kept    size.Bytes
}

// NewEngine returns an engine that keeps the calls that it is given, and runs them all in Finish.
func NewEngine(ctx context.Context, sim Simulator, d Design, options Options) (record.Engine, error) {
	if err := recipes[sim].installed(); err != nil {
		return nil, err
	}
	return &engine{ctx: ctx, recipe: recipes[sim], design: d, options: options}, nil
}

func (e *engine) Replay(call *record.Call) error {
	e.kept += size.Bytes(record.LineSize * (1 + len(call.Before) + len(call.Host)))
	if limit := e.options.MaxMemory; limit != 0 && e.kept > limit {
		return fmt.Errorf("a Verilog engine keeps all calls, and the first %d together touch more than --max-memory %v; "+
			"raise that limit, or use --engine go", call.Number, limit)
	}
	e.calls = append(e.calls, call)
	return nil
}

func (e *engine) Finish() (counts record.Counts, seconds float64, err error) {
	if len(e.calls) == 0 {
		return counts, 0, nil
	}
	dir, err := os.MkdirTemp("", "pegasus-")
	if err != nil {
		return counts, 0, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	if err := e.build(dir); err != nil {
		return counts, 0, err
	}
	run := append(strings.Fields(e.recipe.Run),
		fmt.Sprintf("+max_cycles=%d", e.options.MaxCycles), fmt.Sprintf("+jitter=%x", e.options.Jitter))
	began := time.Now()
	if err := execute(e.ctx, dir, run); err != nil {
		return counts, 0, err
	}
	seconds = time.Since(began).Seconds()
	if err := e.copyWaves(filepath.Join(dir, Folder, "waves.txt")); err != nil {
		return counts, 0, err
	}
	counts, err = e.judge(filepath.Join(dir, Folder, "outcome.txt"))
	return counts, seconds, err
}

func (e *engine) build(dir string) error {
	if err := os.Mkdir(filepath.Join(dir, Folder), 0o700); err != nil {
		return err
	}
	if err := e.writeStimulus(filepath.Join(dir, Folder, StimulusFile)); err != nil {
		return err
	}
	pages := pageSet{}
	for _, call := range e.calls {
		pages.add(call.Before)
	}
	design, err := writeFiles(dir, ".", e.design.Files)
	if err != nil {
		return err
	}
	bench, err := writeFiles(dir, Folder, files(e.design, pages, e.options.Waves != nil))
	if err != nil {
		return err
	}
	return execute(e.ctx, dir, expand(e.recipe.Build, append(design, bench...)))
}

// writeFiles fills a folder of dir, and returns the files' names as seen from dir.
func writeFiles(dir, folder string, files []File) ([]string, error) {
	var names []string
	for _, f := range files {
		name := folder + "/" + f.Name
		if err := os.WriteFile(filepath.Join(dir, name), []byte(f.Text), 0o600); err != nil {
			return nil, err
		}
		names = append(names, name)
	}
	return names, nil
}

// writeStimulus leaves out what to expect: Call.Check names a difference better than the bench can.
func (e *engine) writeStimulus(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	w := bufio.NewWriter(file)
	for _, call := range e.calls {
		_, _ = w.Write(appendCall(w.AvailableBuffer(), call, e.design.Host)) // Flush reports a failure
	}
	return errors.Join(w.Flush(), file.Close())
}
