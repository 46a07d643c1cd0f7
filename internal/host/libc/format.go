package libc

import (
	"errors"
	"fmt"

	"pegasus/internal/host/cformat"
)

// The forms for _FORTIFY_SOURCE have more arguments before the format, which go unused.
var formatFunctions = map[string]Function{
	"printf":          direct(0, printer(toStdout)),
	"fprintf":         direct(1, printer(toStream)),
	"dprintf":         direct(1, printer(toDescriptor)),
	"sprintf":         direct(1, printer(toBuffer)),
	"snprintf":        direct(2, printer(toBoundedBuffer)),
	"vprintf":         listed(0, printer(toStdout)),
	"vfprintf":        listed(1, printer(toStream)),
	"vsprintf":        listed(1, printer(toBuffer)),
	"vsnprintf":       listed(2, printer(toBoundedBuffer)),
	"__printf_chk":    direct(1, printer(toStdout)),
	"__fprintf_chk":   direct(2, printer(toStream)),
	"__dprintf_chk":   direct(2, printer(toDescriptor)),
	"__sprintf_chk":   direct(3, printer(toBuffer)),
	"__snprintf_chk":  direct(4, printer(toBoundedBuffer)),
	"__vprintf_chk":   listed(1, printer(toStdout)),
	"__vfprintf_chk":  listed(2, printer(toStream)),
	"__vsprintf_chk":  listed(3, printer(toBuffer)),
	"__vsnprintf_chk": listed(4, printer(toBoundedBuffer)),
	"scanf":           direct(0, scanStdin),
	"fscanf":          direct(1, scanStream),
	"sscanf":          direct(1, scanString),
	"vscanf":          listed(0, scanStdin),
	"vfscanf":         listed(1, scanStream),
	"vsscanf":         listed(1, scanString),
}

// formatted is a call that has a format.
type formatted struct {
	l       *Library
	leading []uint64 // the arguments before the format
	format  []byte
	value   func(index int) uint64
}

func (f formatted) At(index int) uint64                    { return f.value(index) }
func (f formatted) String(address, limit uint64) []byte    { return f.l.text(address, limit) }
func (f formatted) Load(address, size uint64) uint64       { return f.l.load(address, size) }
func (f formatted) Store(address, size, value uint64)      { f.l.store(address, size, value) }
func (f formatted) StoreBytes(address uint64, text []byte) { f.l.storeBytes(address, text) }

// direct makes a function whose values follow its format, which is argument number format.
func direct(format int, run func(formatted) uint64) Function {
	return Function{format + 1, func(l *Library, a []uint64) uint64 {
		values := a[format+1:]
		return run(formatted{l, a[:format], l.text(a[format], unlimited), func(i int) uint64 {
			if i >= len(values) {
				l.m.Fail(fmt.Errorf("the format needs more arguments than the %d given", len(values)))
			}
			return values[i]
		}})
	}}
}

// listed makes a function whose values are in a va_list.
func listed(format int, run func(formatted) uint64) Function {
	return Function{format + 2, func(l *Library, a []uint64) uint64 {
		first := l.m.NextVariadic(a[format+1])
		return run(formatted{l, a[:format], l.text(a[format], unlimited), func(i int) uint64 { return l.load(first+8*uint64(i), 8) }})
	}}
}

// sink delivers text to the place that a call's leading arguments name, and reports success.
type sink func(l *Library, a []uint64, text []byte) bool

func toStdout(l *Library, _ []uint64, text []byte) bool { return l.put(l.stdout, text) }
func toStream(l *Library, a []uint64, text []byte) bool { return l.put(l.stream(a[0]), text) }

func toDescriptor(l *Library, a []uint64, text []byte) bool {
	s := l.descriptor(a[0])
	return s != nil && l.putNow(s, text)
}

func toBuffer(l *Library, a []uint64, text []byte) bool {
	l.storeString(a[0], text)
	return true
}

func toBoundedBuffer(l *Library, a []uint64, text []byte) bool {
	if size := a[1]; size > 0 {
		l.storeString(a[0], text[:min(uint64(len(text)), size-1)])
	}
	return true
}

func printer(to sink) func(formatted) uint64 {
	return func(f formatted) uint64 {
		text, err := cformat.Sprintf(f.format, f)
		if !errors.Is(err, cformat.ErrIncomplete) {
			f.l.must(err)
		}
		if !to(f.l, f.leading, text) || err != nil {
			return minusOne
		}
		return uint64(len(text))
	}
}

func (f formatted) scan(in cformat.Input) uint64 {
	count, err := cformat.Scan(f.format, in, f)
	f.l.must(err)
	return uint64(count)
}

func scanStdin(f formatted) uint64  { return f.scan(f.l.stdin) }
func scanStream(f formatted) uint64 { return f.scan(f.l.stream(f.leading[0])) }

func scanString(f formatted) (count uint64) {
	f.l.parse(f.leading[0], func(in cformat.Input) { count = f.scan(in) })
	return count
}
