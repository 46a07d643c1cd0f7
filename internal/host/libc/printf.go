package libc

import (
	"errors"
	"fmt"

	"pegasus/internal/host/cformat"
)

var printfFunctions = map[string]Function{
	"printf":    direct(0, toStdout),
	"fprintf":   direct(1, toStream),
	"sprintf":   direct(1, toBuffer),
	"snprintf":  direct(2, toBoundedBuffer),
	"vprintf":   listed(0, toStdout),
	"vfprintf":  listed(1, toStream),
	"vsprintf":  listed(1, toBuffer),
	"vsnprintf": listed(2, toBoundedBuffer),
}

// sink delivers text to the place that a call's leading arguments name, and reports success.
type sink func(l *Library, a []uint64, text []byte) bool

func toStdout(l *Library, _ []uint64, text []byte) bool { return l.put(l.stdout, text) }
func toStream(l *Library, a []uint64, text []byte) bool { return l.put(l.stream(a[0]), text) }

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

// direct makes a function whose values follow its format, which is argument number format.
func direct(format int, to sink) Function {
	return Function{format + 1, func(l *Library, a []uint64) uint64 {
		values := a[format+1:]
		return l.print(a, format, to, func(i int) uint64 {
			if i >= len(values) {
				l.m.Fail(fmt.Errorf("the format needs more arguments than the %d given", len(values)))
			}
			return values[i]
		})
	}}
}

// listed makes a function whose values are in a va_list.
func listed(format int, to sink) Function {
	return Function{format + 2, func(l *Library, a []uint64) uint64 {
		first := l.m.NextVariadic(a[format+1])
		return l.print(a, format, to, func(i int) uint64 { return l.load(first+8*uint64(i), 8) })
	}}
}

func (l *Library) print(a []uint64, format int, to sink, value func(int) uint64) uint64 {
	text, err := cformat.Sprintf(l.text(a[format], unlimited), formatArguments{l, value})
	if !errors.Is(err, cformat.ErrIncomplete) {
		l.must(err)
	}
	if !to(l, a, text) || err != nil {
		return minusOne
	}
	return uint64(len(text))
}

type formatArguments struct {
	l     *Library
	value func(int) uint64
}

func (f formatArguments) At(index int) uint64                 { return f.value(index) }
func (f formatArguments) String(address, limit uint64) []byte { return f.l.text(address, limit) }
func (f formatArguments) Load(address, size uint64) uint64    { return f.l.load(address, size) }
func (f formatArguments) Store(address, size, value uint64)   { f.l.store(address, size, value) }
