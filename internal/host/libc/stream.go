package libc

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"syscall"

	"pegasus/internal/host/cformat"
)

// stream is a descriptor and its FILE in one, so output keeps program order whichever way it is written.
// It lacks in if it cannot be read, and out if it cannot be written.
type stream struct {
	l          *Library
	descriptor int
	handle     uint64   // the program's FILE pointer, once it has one
	file       *os.File // nil for a standard stream
	in         io.Reader
	out        *bufio.Writer
	ahead      []byte // read from in, or put back, and not yet taken

	ended, failed bool
}

// add gives s the lowest free descriptor.
func (l *Library) add(s *stream) *stream {
	s.l, s.descriptor = l, slices.Index(l.descriptors, nil)
	if s.descriptor < 0 {
		s.descriptor, l.descriptors = len(l.descriptors), append(l.descriptors, nil)
	}
	l.descriptors[s.descriptor] = s
	return s
}

func (l *Library) handle(s *stream) uint64 {
	if s.handle == 0 {
		s.handle = l.m.Allocate("a FILE", 0)
		l.streams[s.handle] = s
	}
	return s.handle
}

func (l *Library) stream(handle uint64) *stream {
	s := l.streams[handle]
	if s == nil {
		l.m.Fail(errors.New("the FILE argument is not an open stream"))
	}
	return s
}

// descriptor returns an open stream, or sets errno and returns nil.
func (l *Library) descriptor(number uint64) *stream {
	if i := int(uint32(number)); i < len(l.descriptors) && l.descriptors[i] != nil {
		return l.descriptors[i]
	}
	l.setErrno(syscall.EBADF)
	return nil
}

// Flush writes out all buffered output.
func (l *Library) Flush() error {
	var err error
	for _, s := range l.descriptors {
		if s != nil {
			err = cmp.Or(err, s.flush())
		}
	}
	return err
}

// Close flushes and closes what the program left open.
func (l *Library) Close() error {
	var err error
	for _, s := range l.descriptors {
		if s != nil {
			err = cmp.Or(err, s.close())
		}
	}
	return err
}

func (s *stream) flush() error {
	if s.out == nil {
		return nil
	}
	return outputError(s.out.Flush())
}

func outputError(err error) error {
	if err != nil {
		return fmt.Errorf("writing the program's output: %w", err)
	}
	return nil
}

func (s *stream) close() error {
	err := s.flush()
	if s.file != nil {
		err = cmp.Or(err, s.file.Close())
	}
	s.l.descriptors[s.descriptor], s.in, s.out, s.ahead = nil, nil, nil, nil
	delete(s.l.streams, s.handle)
	return err
}

// put reports whether s takes output. The two standard streams keep their order, for a shared terminal.
func (l *Library) put(s *stream, text []byte) bool {
	switch {
	case s.out == nil:
		s.fail(syscall.EBADF)
		return false
	case s == l.stdout:
		l.must(l.stderr.flush())
	case s == l.stderr:
		l.must(l.stdout.flush())
	case len(s.ahead) > 0:
		s.seek(0, io.SeekCurrent)
	}
	_, err := s.out.Write(text)
	l.must(outputError(err))
	return true
}

// putNow is put for a descriptor, whose writes the program can read back at once.
func (l *Library) putNow(s *stream, text []byte) bool {
	taken := l.put(s, text)
	if s.file != nil {
		l.must(s.flush())
	}
	return taken
}

func (s *stream) fail(err error) {
	s.failed = true
	s.l.setErrno(err)
}

// fill reads more, and reports whether there was any.
func (s *stream) fill() bool {
	const chunk = 4096
	if s.in == nil {
		s.fail(syscall.EBADF)
		return false
	}
	s.l.must(s.l.Flush()) // show the prompt before waiting
	s.ahead = slices.Grow(s.ahead, chunk)
	n, err := io.ReadAtLeast(s.in, s.ahead[len(s.ahead):cap(s.ahead)], 1)
	s.ahead = s.ahead[:len(s.ahead)+n]
	if errors.Is(err, io.EOF) {
		s.ended = true
	} else if err != nil {
		s.fail(err)
	}
	return n > 0
}

func (s *stream) Peek(ahead int) int {
	for ahead >= len(s.ahead) {
		if !s.fill() {
			return cformat.End
		}
	}
	return int(s.ahead[ahead])
}

func (s *stream) Skip(count int) { s.ahead = s.ahead[count:] }

// take returns the next size bytes, or as many as there are.
func (s *stream) take(size uint64) []byte {
	for uint64(len(s.ahead)) < size && s.fill() {
	}
	taken := s.ahead[:min(size, uint64(len(s.ahead)))]
	s.Skip(len(taken))
	return taken
}

// seek returns the new position, or -1.
func (s *stream) seek(offset int64, whence int) uint64 {
	if s.file == nil {
		return s.l.outcome(syscall.ESPIPE)
	}
	s.l.must(s.flush())
	if whence == io.SeekCurrent {
		offset -= int64(len(s.ahead))
	}
	position, err := s.file.Seek(offset, whence)
	if err != nil {
		return s.l.outcome(err)
	}
	s.ahead, s.ended = nil, false
	return uint64(position)
}

// tell is the position, and unlike seek keeps what was put back.
func (s *stream) tell() uint64 {
	ahead, ended := s.ahead, s.ended
	s.ahead = nil
	position := s.seek(0, io.SeekCurrent)
	if s.ahead, s.ended = ahead, ended; position == minusOne {
		return minusOne
	}
	return position - uint64(len(ahead))
}
