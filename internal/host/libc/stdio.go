package libc

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
)

var stdioFunctions = map[string]Function{
	"putchar": {1, func(l *Library, a []uint64) uint64 { return l.putByte(l.stdout, a[0]) }},
	"putc":    {2, fputc},
	"fputc":   {2, fputc},
	"puts":    {1, puts},
	"fputs":   {2, fputs},
	"fwrite":  {4, fwrite},
	"fflush":  {1, fflush},
	"getchar": {0, func(l *Library, _ []uint64) uint64 { return l.getByte(l.stdin) }},
	"getc":    {1, fgetc},
	"fgetc":   {1, fgetc},
}

// stream is a FILE. It lacks in if it cannot be read, and out if it cannot be written.
type stream struct {
	handle uint64 // what the program holds
	in     *bufio.Reader
	out    *bufio.Writer
}

func (l *Library) open(s *stream) *stream {
	s.handle = l.m.Allocate(0, 1)
	l.streams[s.handle] = s
	return s
}

func (l *Library) stream(handle uint64) *stream {
	s := l.streams[handle]
	if s == nil {
		l.m.Fail(errors.New("the FILE argument is not an open stream"))
	}
	return s
}

// Flush writes out all buffered output.
func (l *Library) Flush() error {
	return outputError(cmp.Or(l.stdout.out.Flush(), l.stderr.out.Flush()))
}

func outputError(err error) error {
	if err != nil {
		return fmt.Errorf("writing the program's output: %w", err)
	}
	return nil
}

func (l *Library) must(err error) {
	if err != nil {
		l.m.Fail(err)
	}
}

// put reports whether s takes output. The two standard streams keep their order, for a shared terminal.
func (l *Library) put(s *stream, text []byte) bool {
	switch {
	case s.out == nil:
		return false
	case s == l.stdout:
		l.must(outputError(l.stderr.out.Flush()))
	case s == l.stderr:
		l.must(outputError(l.stdout.out.Flush()))
	}
	_, err := s.out.Write(text)
	l.must(outputError(err))
	return true
}

func (l *Library) putByte(s *stream, c uint64) uint64 {
	if !l.put(s, []byte{byte(c)}) {
		return minusOne
	}
	return c & 0xff
}

func (l *Library) getByte(s *stream) uint64 {
	if s.in == nil {
		return minusOne
	}
	if s.in.Buffered() == 0 {
		l.must(l.Flush()) // show the prompt before waiting
	}
	c, err := s.in.ReadByte()
	if err != nil {
		return minusOne
	}
	return uint64(c)
}

func fputc(l *Library, a []uint64) uint64 { return l.putByte(l.stream(a[1]), a[0]) }
func fgetc(l *Library, a []uint64) uint64 { return l.getByte(l.stream(a[0])) }

func puts(l *Library, a []uint64) uint64 {
	text := l.text(a[0], unlimited)
	l.put(l.stdout, text)
	l.putByte(l.stdout, '\n')
	return uint64(len(text)) + 1
}

func fputs(l *Library, a []uint64) uint64 {
	if !l.put(l.stream(a[1]), l.text(a[0], unlimited)) {
		return minusOne
	}
	return 1
}

func fwrite(l *Library, a []uint64) uint64 {
	if size := a[1] * a[2]; size == 0 || !l.put(l.stream(a[3]), l.m.Read(a[0], size)) {
		return 0
	}
	return a[2]
}

func fflush(l *Library, _ []uint64) uint64 {
	l.must(l.Flush())
	return 0
}
