// Package libc is the part of the C library that the host supplies. Its behaviour is glibc's.
//
// A function sees the program only through Machine, so each byte that it reads or writes is checked
// and recorded. A function that the program defines takes the place of the one here.
package libc

import (
	"bufio"
	"encoding/binary"
	"io"
	"maps"
)

// Machine is the running program. A method that finds a fault ends the run and does not return.
type Machine interface {
	// Read returns the bytes at address, in place.
	Read(address, size uint64) []byte
	// Write returns the bytes at address, for the caller to fill.
	Write(address, size uint64) []byte
	// Move copies as memmove does.
	Move(to, from, size uint64)
	// Rest returns the bytes from address to the end of its object, without counting them as read.
	Rest(address uint64) []byte
	// Allocate returns a zeroed heap block, or 0.
	Allocate(size, align uint64) uint64
	BlockSize(address uint64) uint64
	Free(address uint64)
	// NextVariadic returns the address of a va_list's next argument. Each takes 8 bytes.
	NextVariadic(list uint64) uint64
	Exit(status int)
	Fail(cause error)
}

// Library is the state of the C library in one run.
type Library struct {
	m         Machine
	program   string // its name, for messages
	streams   map[uint64]*stream
	stdin     *stream
	stdout    *stream
	stderr    *stream
	random    *random
	errno     uint64 // its address, once the program has asked
	nextToken uint64 // where strtok goes on
}

// Function is one function of the library.
type Function struct {
	Arity int // how many arguments it needs
	// Run takes each argument zero-extended. Its caller cuts the result to the declared width.
	Run func(l *Library, args []uint64) uint64
}

var functions = merge(stdioFunctions, printfFunctions, stdlibFunctions, stringFunctions)

func merge(tables ...map[string]Function) map[string]Function {
	all := map[string]Function{}
	for _, table := range tables {
		maps.Copy(all, table)
	}
	return all
}

// Lookup returns the function called name.
func Lookup(name string) (Function, bool) {
	f, ok := functions[name]
	return f, ok
}

// New returns the library for a program with the given name and standard streams.
func New(m Machine, program string, stdin io.Reader, stdout, stderr io.Writer) *Library {
	l := &Library{m: m, program: program, streams: map[uint64]*stream{}, random: newRandom(1)}
	l.stdin = l.open(&stream{in: bufio.NewReader(stdin)})
	l.stdout = l.open(&stream{out: bufio.NewWriter(stdout)})
	l.stderr = l.open(&stream{out: bufio.NewWriter(stderr)})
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
	return binary.LittleEndian.AppendUint64(nil, s.handle), true
}

const (
	unlimited = ^uint64(0)
	minusOne  = ^uint64(0) // EOF, and most failures
)

func (l *Library) load(address, size uint64) uint64 {
	var word [8]byte
	copy(word[:], l.m.Read(address, size))
	return binary.LittleEndian.Uint64(word[:])
}

func (l *Library) store(address, size, value uint64) {
	copy(l.m.Write(address, size), binary.LittleEndian.AppendUint64(nil, value))
}

// storeString writes text and a terminating 0.
func (l *Library) storeString(address uint64, text []byte) {
	to := l.m.Write(address, uint64(len(text))+1)
	to[copy(to, text)] = 0
}
