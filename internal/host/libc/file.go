package libc

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
	"syscall"
	"time"

	"pegasus/internal/ssa"
)

var fileFunctions = map[string]Function{
	"open":       {2, open},
	"__open_2":   {2, open},
	"creat":      {2, func(l *Library, a []uint64) uint64 { return open(l, []uint64{a[0], 0o1101, a[1]}) }},
	"close":      onDescriptor(1, closeStream, minusOne),
	"read":       onDescriptor(3, read, minusOne),
	"__read_chk": onDescriptor(3, read, minusOne),
	"write":      onDescriptor(3, write, minusOne),
	"lseek":      onDescriptor(3, lseek, minusOne),
	"fstat":      onDescriptor(2, fstat, minusOne),
	// No stream is a terminal, so that a run does not depend on where its output goes.
	"isatty": onDescriptor(1, func(s *stream, _ []uint64) uint64 { s.l.setErrno(syscall.ENOTTY); return 0 }, 0),

	"fchmod": onFile(2, func(f *os.File, a []uint64) error { return f.Chmod(permissions(a[1])) }),
	"fchown": onFile(3, func(f *os.File, a []uint64) error { return f.Chown(int(int32(a[1])), int(int32(a[2]))) }),

	"stat":   onPath(2, func(l *Library, path string, a []uint64) error { return l.describe(a[1])(os.Stat(path)) }),
	"lstat":  onPath(2, func(l *Library, path string, a []uint64) error { return l.describe(a[1])(os.Lstat(path)) }),
	"access": onPath(2, func(_ *Library, path string, a []uint64) error { return syscall.Access(path, uint32(a[1])) }),
	"chmod":  onPath(2, func(_ *Library, path string, a []uint64) error { return os.Chmod(path, permissions(a[1])) }),
	"chown": onPath(3, func(_ *Library, path string, a []uint64) error {
		return os.Chown(path, int(int32(a[1])), int(int32(a[2])))
	}),
	"unlink": onPath(1, func(_ *Library, path string, _ []uint64) error { return syscall.Unlink(path) }),
	"remove": onPath(1, func(_ *Library, path string, _ []uint64) error { return os.Remove(path) }),
	"rename": onPath(2, func(l *Library, path string, a []uint64) error { return os.Rename(path, l.string(a[1])) }),
	"utime":  onPath(2, utime),
}

// onDescriptor makes a function whose first argument is a descriptor. It gives failure if that is not open.
func onDescriptor(arity int, run func(s *stream, a []uint64) uint64, failure uint64) Function {
	return Function{arity, func(l *Library, a []uint64) uint64 {
		if s := l.descriptor(a[0]); s != nil {
			return run(s, a)
		}
		return failure
	}}
}

// onFile makes a function of a descriptor that fails for a standard stream.
func onFile(arity int, run func(f *os.File, a []uint64) error) Function {
	return onDescriptor(arity, func(s *stream, a []uint64) uint64 { return s.l.outcome(run(s.file, a)) }, minusOne)
}

func onPath(arity int, run func(l *Library, path string, a []uint64) error) Function {
	return Function{arity, func(l *Library, a []uint64) uint64 { return l.outcome(run(l, l.string(a[0]), a)) }}
}

func permissions(mode uint64) fs.FileMode { return fs.FileMode(mode) & fs.ModePerm }

// open returns a new stream, or sets errno and returns nil.
func (l *Library) open(path string, flags int, mode fs.FileMode) *stream {
	file, err := os.OpenFile(path, flags, mode)
	if l.outcome(err) != 0 {
		return nil
	}
	return l.addFile(file, flags)
}

func (l *Library) addFile(file *os.File, flags int) *stream {
	s := &stream{file: file}
	if flags&os.O_WRONLY == 0 {
		s.in = file
	}
	if flags&(os.O_WRONLY|os.O_RDWR) != 0 {
		s.out = bufio.NewWriter(file)
	}
	return l.add(s)
}

// openFlags translates Linux's.
var openFlags = map[uint64]int{1: os.O_WRONLY, 2: os.O_RDWR, 0o100: os.O_CREATE, 0o200: os.O_EXCL, 0o1000: os.O_TRUNC, 0o2000: os.O_APPEND}

func open(l *Library, a []uint64) uint64 {
	flags, mode := 0, fs.FileMode(0o666)
	for bit, flag := range openFlags {
		if a[1]&bit != 0 {
			flags |= flag
		}
	}
	if len(a) > 2 {
		mode = permissions(a[2])
	}
	if s := l.open(l.string(a[0]), flags, mode); s != nil {
		return uint64(s.descriptor)
	}
	return minusOne
}

func read(s *stream, a []uint64) uint64 {
	s.failed = false
	data := s.take(a[2])
	if s.l.storeBytes(a[1], data); s.failed && len(data) == 0 {
		return minusOne
	}
	return uint64(len(data))
}

func write(s *stream, a []uint64) uint64 {
	if !s.l.putNow(s, s.l.m.Read(a[1], a[2])) {
		return minusOne
	}
	return a[2]
}

func lseek(s *stream, a []uint64) uint64 { return s.seek(int64(a[1]), int(int32(a[2]))) }

func utime(l *Library, path string, a []uint64) error {
	if a[1] == 0 {
		return os.Chtimes(path, time.Now(), time.Now())
	}
	return os.Chtimes(path, time.Unix(int64(l.load(a[1], 8)), 0), time.Unix(int64(l.load(a[1]+8, 8)), 0))
}

func fstat(s *stream, a []uint64) uint64 {
	if s.file == nil {
		s.l.storeStatus(a[1], syscall.Stat_t{Mode: syscall.S_IFIFO | 0o600, Nlink: 1}, 0)
		return 0
	}
	return s.l.outcome(s.l.describe(a[1])(s.file.Stat()))
}

// describe returns what stores the answer of a Stat at address.
func (l *Library) describe(address uint64) func(fs.FileInfo, error) error {
	return func(info fs.FileInfo, err error) error {
		if err == nil {
			l.storeStatus(address, *info.Sys().(*syscall.Stat_t), info.ModTime().Unix())
		}
		return err
	}
}

// statusLayouts hold the size of struct stat and the offsets in it that differ between processors.
var statusLayouts = map[ssa.Processor]struct{ size, mode, links, owner uint64 }{
	ssa.AMD64:   {size: 144, mode: 24, links: 16, owner: 28},
	ssa.AArch64: {size: 128, mode: 16, links: 20, owner: 24},
}

// storeStatus gives all three times as that of the last change.
func (l *Library) storeStatus(address uint64, st syscall.Stat_t, changed int64) {
	layout, ok := statusLayouts[l.m.Processor()]
	if !ok {
		l.m.Fail(errors.New("struct stat is known only for Linux on x86-64 and AArch64; use fseek and ftell"))
	}
	to, order := l.m.Write(address, layout.size), binary.LittleEndian
	clear(to)
	order.PutUint64(to[8:], st.Ino)
	order.PutUint32(to[layout.mode:], uint32(st.Mode)) //nolint:unconvert // it has 16 bits on macOS
	order.PutUint32(to[layout.links:], uint32(st.Nlink))
	order.PutUint32(to[layout.owner:], st.Uid)
	order.PutUint32(to[layout.owner+4:], st.Gid)
	order.PutUint64(to[48:], uint64(st.Size))
	order.PutUint32(to[56:], uint32(st.Blksize))
	order.PutUint64(to[64:], uint64(st.Blocks))
	for _, offset := range []int{72, 88, 104} {
		order.PutUint64(to[offset:], uint64(changed))
	}
}
