package driver

import (
	"context"
	"fmt"
	"io"
	"sync"

	"pegasus/internal/arith"
	"pegasus/internal/profile"
	"pegasus/pssa"
)

// comparisonFormat rises when a key of a comparison is removed or changes its meaning.
const comparisonFormat = 1

// Comparison holds the figures of one program at each level, from -O0 up.
type Comparison struct {
	Format int           `json:"format"`
	Top    string        `json:"top"`
	Levels []LevelResult `json:"levels"`
}

// LevelResult is one row of a Comparison.
type LevelResult struct {
	Level   Level   `json:"level"`
	Speedup float64 `json:"speedup"` // the cycles of -O0 over these
	Report  Report  `json:"report"`  // without seconds, which runs that share the processors would distort

	Graph   *pssa.Graph      `json:"-"`
	Path    arith.Picos      `json:"-"` // the longest, as estimated
	Profile *profile.Profile `json:"-"` // if RunOptions asked for it. The Report has none
}

// Fault is the value of a panic that began on another goroutine.
type Fault struct {
	Message string
	Stack   []byte
}

func (f *Fault) Error() string { return f.Message }

// Compare compiles and runs the program at every level up to o.Level. The levels run at once: they only read p,
// and a program can reach nothing outside itself but its streams. Each reads the same input, and only the run
// at -O0 writes output. If several fail, the error is that of the lowest.
// If ctx ends first, the error comes with the reports that there are so far, and no speed-ups.
func (p *Program) Compare(ctx context.Context, o Options, run RunOptions) (Comparison, error) {
	if err := p.readValues(&run); err != nil {
		return Comparison{}, err
	}
	levels := make([]LevelResult, o.Level+1)
	errs := make([]error, len(levels))
	faults := make([]*Fault, len(levels))
	input := &tape{source: run.Stdin}
	var running sync.WaitGroup
	for level := range o.Level + 1 {
		o, run := o, run
		o.Level, levels[level].Level = level, level
		if run.Stdin != nil {
			run.Stdin = &tapeReader{tape: input}
		}
		if level > 0 {
			run.Stdout, run.Stderr = nil, nil
		}
		running.Go(func() {
			defer func() {
				if fault := asFault(recover()); fault != nil {
					faults[level] = &Fault{fmt.Sprintf("%v (at -O%d)", fault, level), fault.Stack}
				}
			}()
			errs[level] = p.compileAndRun(ctx, o, run, &levels[level])
		})
	}
	running.Wait()
	for level := range levels {
		if faults[level] != nil {
			panic(faults[level])
		}
		if errs[level] != nil && ctx.Err() != nil {
			return Comparison{Top: p.top, Levels: levels}, context.Cause(ctx)
		}
		if errs[level] != nil {
			return Comparison{}, fmt.Errorf("%w (at -O%d)", errs[level], level)
		}
		row := &levels[level]
		row.Speedup = float64(levels[0].Report.Cycles) / float64(row.Report.Cycles)
		row.Report.Seconds = Seconds{}
		row.Profile, row.Report.Profile = row.Report.Profile, nil
	}
	return Comparison{Format: comparisonFormat, Top: p.top, Levels: levels}, nil
}

func (p *Program) compileAndRun(ctx context.Context, o Options, run RunOptions, row *LevelResult) error {
	c, err := Await(ctx, func() (*Circuit, error) { return p.Compile(o) })
	if err != nil {
		return err
	}
	row.Graph, row.Path = c.graph, c.Path().Delay
	row.Report, err = c.Run(ctx, run)
	return err
}

// tape keeps what was read from a stream, for several readers. It reads only on demand, so a program
// that wants no input never waits for a terminal, and an endless stream does not fill memory.
type tape struct {
	sync.Mutex
	source io.Reader
	data   []byte
	err    error // what ended the stream
}

type tapeReader struct {
	tape   *tape
	offset int
}

func (r *tapeReader) Read(p []byte) (int, error) {
	t := r.tape
	t.Lock()
	defer t.Unlock()
	if r.offset == len(t.data) && t.err == nil {
		var n int
		n, t.err = t.source.Read(p)
		t.data = append(t.data, p[:n]...)
	}
	n := copy(p, t.data[r.offset:])
	r.offset += n
	if n == 0 && r.offset == len(t.data) {
		return 0, t.err
	}
	return n, nil
}
