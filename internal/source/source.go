// Package source names places in the user's program, and the errors found there.
package source

import "fmt"

// Pos is a line of a C file, or of a .ll file that has no debug records. The zero Pos is unknown.
type Pos struct {
	File string
	Line int
}

// Library is the place of all code of the C library. It gives way to the place of the program's call.
var Library = Pos{File: "the C library"}

// Known reports whether p names a file.
func (p Pos) Known() bool { return p.File != "" }

func (p Pos) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// Error is a fault of the input, printed as "file:line: cause".
type Error struct {
	Pos   Pos
	Cause string
}

func (e *Error) Error() string {
	if !e.Pos.Known() {
		return e.Cause
	}
	return e.Pos.String() + ": " + e.Cause
}

// Errorf returns an *Error at p.
func (p Pos) Errorf(format string, args ...any) error {
	return &Error{Pos: p, Cause: fmt.Sprintf(format, args...)}
}
