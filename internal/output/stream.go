package output

import (
	"bufio"
	"cmp"
	"io"
	"os"

	"github.com/google/renameio/v2"
)

// Stream is a file that is written piece by piece, and put in place as Write does it.
type Stream struct {
	path          string
	buffer        *bufio.Writer
	keep, release func() error
	written       bool
}

// NewStream begins a file.
func NewStream(path string) (*Stream, error) {
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
		if err != nil {
			return nil, explain(path, err)
		}
		return newStream(path, file, func() error { return nil }, file.Close), nil
	}
	pending, err := renameio.NewPendingFile(path, renameio.WithPermissions(0o666), renameio.WithExistingPermissions())
	if err != nil {
		return nil, explain(path, err)
	}
	return newStream(path, pending, pending.CloseAtomicallyReplace, pending.Cleanup), nil
}

func newStream(path string, file io.Writer, keep, release func() error) *Stream {
	return &Stream{path: path, buffer: bufio.NewWriterSize(file, 1<<16), keep: keep, release: release}
}

func (s *Stream) Write(data []byte) (int, error) {
	s.written = true
	n, err := s.buffer.Write(data)
	return n, explain(s.path, err)
}

// Close puts the file in place, unless nothing was written or a write failed.
func (s *Stream) Close() error {
	err := s.buffer.Flush()
	if err == nil && s.written {
		err = s.keep()
	}
	return explain(s.path, cmp.Or(err, s.release()))
}
