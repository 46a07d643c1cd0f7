// Package host interprets a program's SSA. It runs the test bench, finds the program's own faults,
// and records each call of the top function as the reference for the circuit.
//
// A function is compiled, when first called, to closures over its registers. Within a call of the
// top function it is compiled a second way, traced, so that the test bench pays nothing for records.
package host

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"

	"pegasus/internal/host/libc"
	"pegasus/internal/host/memory"
	"pegasus/internal/record"
	"pegasus/internal/size"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// Options say how to run a program. Each may be left zero.
type Options struct {
	Top            string   // the function whose calls are recorded
	Args           []string // argv, the program's name first
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	MaxCycles      uint64     // the circuit's limit, from which each call of Top gets a step budget
	Nodes          int        // the circuit's, which bound the work of one of its cycles; 0 is unknown
	MaxMemory      size.Bytes // that one call of Top may touch; 0 is no limit
	MaxSteps       int64      // for the whole run, which past it ends with ErrSteps; 0 is no limit
	DistinctArgs   bool       // check each pointer parameter of Top as if it were restrict
	// Values, unless it is nil, has the arguments for one call of Top, which runs in place of main.
	Values []Value
	// OnCall takes each outermost call of Top once it has run. An error ends the run.
	OnCall func(*record.Call) error
}

// Result is how a run ended.
type Result struct {
	Status int // from 0 to 255
	Calls  int // of Top
}

// machine is the state of one run.
type machine struct {
	ctx       context.Context
	options   Options
	space     *memory.Space
	library   *libc.Library
	functions map[uint64]*function // by address
	top       *function
	calls     int
	trace     trace
	budget    budget
	warned    map[source.Pos]bool

	processor    ssa.Processor
	libraryEntry *callSite // the program's innermost call of a library function that is written in C

	depth   int
	site    *callSite  // of the library call in progress
	passing []register // arguments or results, on their way between functions
	words   []uint64   // the arguments of the library call in progress
	saved   []register // registers of the outer activations of recursive functions
}

// stop unwinds the interpreter when the program exits or fails. It never leaves Run.
type stop struct {
	status int
	err    error
}

// Run runs p's main. A fault of the program is a *source.Error. With any error, Calls is still set.
func Run(ctx context.Context, p *ssa.Program, o Options) (Result, error) {
	main, top := p.Func("main"), p.Func(o.Top)
	switch {
	case o.Values == nil && (main == nil || main.Blocks == nil):
		return Result{}, errors.New("no input defines main; add a test bench that calls the top function")
	case o.Top != "" && (top == nil || top.Blocks == nil):
		return Result{}, fmt.Errorf("no input defines the top function '%s'", o.Top)
	}
	space, err := memory.New(p.Globals)
	if err != nil {
		return Result{}, err
	}
	m := &machine{ctx: ctx, options: o, space: space, functions: map[uint64]*function{}, warned: map[source.Pos]bool{}}
	m.link(p)
	if o.Top != "" {
		m.top = m.functions[top.Address]
	}
	end := catch(func() {
		if o.Values != nil {
			m.runTop(o.Values)
		} else {
			m.runMain(m.functions[main.Address])
		}
	})
	end = m.runExitHandlers(&callSite{pos: cmp.Or(main, top).Pos}, end)
	return Result{Status: end.status, Calls: m.calls}, cmp.Or(m.blameCaller(end.err), m.library.Close(), space.Close())
}

func (m *machine) link(p *ssa.Program) {
	o := &m.options
	if len(o.Args) == 0 {
		o.Args = []string{"a.out"}
	}
	o.Stdin = cmp.Or[io.Reader](o.Stdin, strings.NewReader(""))
	o.Stdout, o.Stderr = cmp.Or(o.Stdout, io.Discard), cmp.Or(o.Stderr, io.Discard)
	m.site, m.libraryEntry, m.processor = &callSite{}, &callSite{}, p.Processor
	m.library = libc.New(services{m}, o.Args[0], o.Stdin, o.Stdout, o.Stderr)
	for _, g := range p.Globals {
		if contents, ok := m.library.Variable(g.Name); ok && g.Extern {
			m.space.Define(g, contents)
		}
	}
	for _, f := range p.Funcs {
		m.functions[f.Address] = newFunction(f)
	}
}

func (m *machine) runMain(main *function) {
	site := &callSite{pos: main.Pos}
	argv := m.pushArguments(&site.pos)
	argc := uint64(len(m.options.Args))
	m.passing = []register{{bits: argc}, {bits: argv}, {bits: argv + 8*argc}} // the environment is empty
	m.call(site, main)
	if len(m.passing) > 0 {
		panic(stop{status: int(uint8(m.passing[0].bits))})
	}
}

func (m *machine) pushArguments(at *source.Pos) (argv uint64) {
	argv = m.push("argv", at, 8*uint64(len(m.options.Args)+1), 8)
	for i, arg := range m.options.Args {
		text := m.push(fmt.Sprintf("argv[%d]", i), at, uint64(len(arg))+1, 1)
		copy(m.space.Bytes[text:], arg)
		binary.LittleEndian.PutUint64(m.space.Bytes[argv+8*uint64(i):], text)
	}
	return argv
}

// catch runs f, and returns the stop that ended it, or the zero stop.
func catch(f func()) (end stop) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case stop:
			end = r
		default:
			panic(r)
		}
	}()
	f()
	return stop{}
}

// warn prints a warning, once for each place.
func (m *machine) warn(at source.Pos, format string, args ...any) {
	if m.warned[at] {
		return
	}
	m.warned[at] = true
	stopOn(m.library.Flush())
	_, err := fmt.Fprintf(m.options.Stderr, "%v: warning: %s\n", at, fmt.Sprintf(format, args...))
	stopOn(err)
}

// fail ends the run with a fault of the program.
func fail(at source.Pos, format string, args ...any) {
	panic(stop{err: at.Errorf(format, args...)})
}

// failOn ends the run if err, a fault of the program, is not nil.
func failOn(at source.Pos, err error) {
	if err != nil {
		fail(at, "%v", err)
	}
}

// stopOn ends the run if err, which has no place in the program, is not nil.
func stopOn(err error) {
	if err != nil {
		panic(stop{err: err})
	}
}
