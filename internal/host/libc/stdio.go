package libc

import (
	"io"
	"os"
	"slices"
	"strings"
	"syscall"

	"pegasus/internal/host/cformat"
)

var stdioFunctions = map[string]Function{
	"fopen":   {2, fopen},
	"freopen": {3, freopen},
	"fdopen":  onDescriptor(2, func(s *stream, _ []uint64) uint64 { return s.l.handle(s) }, 0),
	"tmpfile": {0, tmpfile},
	"fclose":  onStream(1, 0, closeStream),
	"fileno":  onStream(1, 0, func(s *stream, _ []uint64) uint64 { return uint64(s.descriptor) }),
	"fflush":  {1, fflush},
	// Buffering changes nothing that a program can see.
	"setbuf":  onStream(2, 0, func(*stream, []uint64) uint64 { return 0 }),
	"setvbuf": onStream(4, 0, func(*stream, []uint64) uint64 { return 0 }),

	"putchar": {1, func(l *Library, a []uint64) uint64 { return fputc(l.stdout, a) }},
	"putc":    onStream(2, 1, fputc),
	"fputc":   onStream(2, 1, fputc),
	"puts":    {1, puts},
	"fputs":   onStream(2, 1, fputs),
	"fwrite":  onStream(4, 3, fwrite),

	"getchar":     {0, func(l *Library, a []uint64) uint64 { return fgetc(l.stdin, a) }},
	"getc":        onStream(1, 0, fgetc),
	"fgetc":       onStream(1, 0, fgetc),
	"ungetc":      onStream(2, 1, ungetc),
	"fgets":       onStream(3, 2, fgets),
	"fread":       onStream(4, 3, fread),
	"__fgets_chk": fortified(onStream(3, 2, fgets)),
	"__fread_chk": fortified(onStream(4, 3, fread)),

	"fseek":    onStream(3, 0, fseek),
	"fseeko":   onStream(3, 0, fseek),
	"ftell":    onStream(1, 0, ftell),
	"ftello":   onStream(1, 0, ftell),
	"rewind":   onStream(1, 0, func(s *stream, a []uint64) uint64 { s.seek(0, io.SeekStart); return clearerr(s, a) }),
	"feof":     onStream(1, 0, func(s *stream, _ []uint64) uint64 { return truth(s.ended) }),
	"ferror":   onStream(1, 0, func(s *stream, _ []uint64) uint64 { return truth(s.failed) }),
	"clearerr": onStream(1, 0, clearerr),
}

// onStream makes a function whose argument number file is a FILE.
func onStream(arity, file int, run func(s *stream, a []uint64) uint64) Function {
	return Function{arity, func(l *Library, a []uint64) uint64 { return run(l.stream(a[file]), a) }}
}

// fortified passes over the second argument, the buffer's size, since every access is checked anyway.
func fortified(f Function) Function {
	return Function{f.Arity + 1, func(l *Library, a []uint64) uint64 { return f.Run(l, slices.Concat(a[:1], a[2:])) }}
}

var modeFlags = map[string]int{"r": os.O_RDONLY, "w": os.O_WRONLY | os.O_CREATE | os.O_TRUNC, "a": os.O_WRONLY | os.O_CREATE | os.O_APPEND}

// openStream returns a new stream, or sets errno and returns nil.
func (l *Library) openStream(path, mode string) *stream {
	flags, ok := modeFlags[mode[:min(1, len(mode))]]
	if !ok {
		l.setErrno(syscall.EINVAL)
		return nil
	}
	if strings.Contains(mode, "+") {
		flags = flags&^os.O_WRONLY | os.O_RDWR
	}
	if strings.Contains(mode, "x") {
		flags |= os.O_EXCL
	}
	s := l.open(path, flags, 0o666)
	if s != nil && flags&os.O_APPEND != 0 && s.in == nil {
		s.seek(0, io.SeekEnd)
	}
	return s
}

func fopen(l *Library, a []uint64) uint64 {
	if s := l.openStream(l.string(a[0]), l.string(a[1])); s != nil {
		return l.handle(s)
	}
	return 0
}

func freopen(l *Library, a []uint64) uint64 {
	old := l.stream(a[2])
	l.must(old.close())
	s := l.openStream(l.string(a[0]), l.string(a[1]))
	if s == nil {
		return 0
	}
	*old = *s
	old.handle, l.streams[a[2]], l.descriptors[s.descriptor] = a[2], old, old
	return a[2]
}

func tmpfile(l *Library, _ []uint64) uint64 {
	file, err := os.CreateTemp("", "pegasus")
	if l.outcome(err) != 0 {
		return 0
	}
	l.must(os.Remove(file.Name()))
	return l.handle(l.addFile(file, os.O_RDWR))
}

func closeStream(s *stream, _ []uint64) uint64 {
	s.l.must(s.close())
	return 0
}

func fflush(l *Library, _ []uint64) uint64 {
	l.must(l.Flush())
	return 0
}

func fputc(s *stream, a []uint64) uint64 {
	if !s.l.put(s, []byte{byte(a[0])}) {
		return minusOne
	}
	return a[0] & 0xff
}

func puts(l *Library, a []uint64) uint64 {
	line := []byte(l.string(a[0]) + "\n")
	if !l.put(l.stdout, line) {
		return minusOne
	}
	return uint64(len(line))
}

func fputs(s *stream, a []uint64) uint64 {
	if !s.l.put(s, s.l.text(a[0], unlimited)) {
		return minusOne
	}
	return 1
}

func fwrite(s *stream, a []uint64) uint64 {
	if size := a[1] * a[2]; size == 0 || !s.l.put(s, s.l.m.Read(a[0], size)) {
		return 0
	}
	return a[2]
}

func fgetc(s *stream, _ []uint64) uint64 {
	c := s.Peek(0)
	if c != cformat.End {
		s.Skip(1)
	}
	return uint64(c)
}

func ungetc(s *stream, a []uint64) uint64 {
	if int32(a[0]) == cformat.End {
		return minusOne
	}
	s.ahead, s.ended = slices.Insert(s.ahead, 0, byte(a[0])), false
	return a[0] & 0xff
}

func fgets(s *stream, a []uint64) uint64 {
	room, n := int(int32(a[1]))-1, 0
	for n < room && (n == 0 || s.ahead[n-1] != '\n') && s.Peek(n) != cformat.End {
		n++
	}
	if n == 0 && room != 0 {
		return 0
	}
	s.l.storeString(a[0], s.take(uint64(n)))
	return a[0]
}

func fread(s *stream, a []uint64) uint64 {
	data := s.take(a[1] * a[2])
	s.l.storeBytes(a[0], data)
	return uint64(len(data)) / max(a[1], 1)
}

func fseek(s *stream, a []uint64) uint64 {
	if lseek(s, a) == minusOne {
		return minusOne
	}
	return 0
}

func ftell(s *stream, _ []uint64) uint64 { return s.tell() }

func clearerr(s *stream, _ []uint64) uint64 {
	s.ended, s.failed = false, false
	return 0
}
