// Package libc is the part of the C library that the host supplies: what needs the system, and
// conversions of numbers to and from text. Its behaviour is glibc's. The rest is in internal/clib.
//
// A function sees the program only through Machine, so each byte that it reads or writes is checked
// and recorded. A function that the program defines takes the place of the one here.
package libc

import (
	"bufio"
	"encoding/binary"
	"io"
	"maps"
	"regexp"
	"time"

	"pegasus/internal/ssa"
)

// Machine is the running program. A method that finds a fault ends the run and does not return.
type Machine interface {
	// Read returns the bytes at address, in place.
	Read(address, size uint64) []byte
	// Write returns the bytes at address, for the caller to fill.
	Write(address, size uint64) []byte
	// Rest returns the bytes from address to the end of its object, without counting them as read.
	Rest(address uint64) []byte
	// Allocate returns a zeroed object that lasts for the run.
	Allocate(name string, size uint64) uint64
	// NextVariadic returns the address of a va_list's next argument. Each takes 8 bytes.
	NextVariadic(list uint64) uint64
	Processor() ssa.Processor
	Exit(status int)
	Fail(cause error)
}

// Library is the state of the C library in one run.
type Library struct {
	m                     Machine
	program               string             // its name, for messages
	descriptors           []*stream          // nil where closed
	streams               map[uint64]*stream // by handle
	stdin, stdout, stderr *stream
	errno                 uint64            // its address, once it is needed
	strings               map[string]uint64 // the addresses of those that were handed out
	exitHandlers          []uint64
	elapsed               time.Duration
}

// Function is one function of the library.
type Function struct {
	Arity int // how many arguments it needs
	// Run takes each argument zero-extended. Its caller cuts the result to the declared width.
	Run func(l *Library, args []uint64) uint64
}

var functions = merge(stdioFunctions, formatFunctions, fileFunctions, numberFunctions, processFunctions)

func merge(tables ...map[string]Function) map[string]Function {
	all := map[string]Function{}
	for _, table := range tables {
		maps.Copy(all, table)
	}
	return all
}

// decoration is what glibc's headers add to a name, for a newer standard, large files or no locks.
var decoration = regexp.MustCompile(`^(__isoc99_|__isoc23_|_IO_)|(64|_unlocked)$`)

// Lookup returns the function called name.
func Lookup(name string) (Function, bool) {
	f, ok := functions[decoration.ReplaceAllString(name, "")]
	return f, ok
}

// New returns the library for a program with the given name and standard streams.
func New(m Machine, program string, stdin io.Reader, stdout, stderr io.Writer) *Library {
	l := &Library{m: m, program: program, streams: map[uint64]*stream{}, strings: map[string]uint64{}}
	l.stdin = l.add(&stream{in: stdin})
	l.stdout = l.add(&stream{out: bufio.NewWriter(stdout)})
	l.stderr = l.add(&stream{out: bufio.NewWriter(stderr)})
	return l
}

// Variable returns the contents of the library's global called name.
func (l *Library) Variable(name string) ([]byte, bool) {
	var s *stream
	switch name {
	case "stdin", "__stdinp":
		s = l.stdin
	case "stdout", "__stdoutp":
		s = l.stdout
	case "stderr", "__stderrp":
		s = l.stderr
	default:
		return nil, false
	}
	return binary.LittleEndian.AppendUint64(nil, l.handle(s)), true
}

const minusOne = ^uint64(0) // EOF, and most failures

func truth(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

func (l *Library) must(err error) {
	if err != nil {
		l.m.Fail(err)
	}
}
