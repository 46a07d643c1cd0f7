package libc

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"
	"time"
)

// abortStatus is what a shell reports for a process that SIGABRT killed.
const abortStatus = 134

var processFunctions = map[string]Function{
	"exit":          {1, exit},
	"_exit":         {1, exitAtOnce},
	"_Exit":         {1, exitAtOnce},
	"abort":         {0, abort},
	"__assert_fail": {4, assertFail},
	"atexit":        {1, func(l *Library, a []uint64) uint64 { l.exitHandlers = append(l.exitHandlers, a[0]); return 0 }},
	"getenv":        {1, getenv},
	// No signal reaches the program, so a handler is never called.
	"signal":        {2, func(*Library, []uint64) uint64 { return 0 }},
	"__sysv_signal": {2, func(*Library, []uint64) uint64 { return 0 }},

	"__errno_location": {0, func(l *Library, _ []uint64) uint64 { return l.errnoAddress() }},
	"strerror":         {1, func(l *Library, a []uint64) uint64 { return l.intern(errorText(a[0])) }},
	"perror":           {1, perror},

	"clock":         {0, func(l *Library, _ []uint64) uint64 { return uint64(l.now().Microseconds()) }},
	"time":          {1, seconds},
	"gettimeofday":  {1, func(l *Library, a []uint64) uint64 { return l.storeTime(a[0], time.Microsecond) }},
	"clock_gettime": {2, func(l *Library, a []uint64) uint64 { return l.storeTime(a[1], time.Nanosecond) }},
}

func exit(l *Library, a []uint64) uint64 {
	l.m.Exit(int(uint8(a[0])))
	return 0
}

func exitAtOnce(l *Library, a []uint64) uint64 {
	l.exitHandlers = nil
	return exit(l, a)
}

func abort(l *Library, _ []uint64) uint64 { return exitAtOnce(l, []uint64{abortStatus}) }

func assertFail(l *Library, a []uint64) uint64 {
	l.put(l.stderr, fmt.Appendf(nil, "%s: %s:%d: %s: Assertion `%s' failed.\n", l.program, l.string(a[1]), a[2], l.string(a[3]), l.string(a[0])))
	return abort(l, nil)
}

// ExitHandlers yields the address of each function that atexit was given, the last first.
func (l *Library) ExitHandlers(yield func(address uint64) bool) {
	for n := len(l.exitHandlers); n > 0; n = len(l.exitHandlers) {
		last := l.exitHandlers[n-1]
		if l.exitHandlers = l.exitHandlers[:n-1]; !yield(last) {
			return
		}
	}
}

func getenv(l *Library, a []uint64) uint64 {
	if value, ok := os.LookupEnv(l.string(a[0])); ok {
		return l.intern(value)
	}
	return 0
}

func (l *Library) errnoAddress() uint64 {
	if l.errno == 0 {
		l.errno = l.m.Allocate("errno", 4)
	}
	return l.errno
}

func (l *Library) setErrno(err error) {
	code := syscall.EINVAL
	errors.As(err, &code)
	l.store(l.errnoAddress(), 4, uint64(code))
}

// outcome returns 0, or sets errno and returns -1.
func (l *Library) outcome(err error) uint64 {
	if err == nil {
		return 0
	}
	l.setErrno(err)
	return minusOne
}

func errorText(code uint64) string {
	text := syscall.Errno(uint32(code)).Error()
	switch {
	case code == 0:
		return "Success"
	case strings.HasPrefix(text, "errno "):
		return fmt.Sprint("Unknown error ", int32(code))
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

func perror(l *Library, a []uint64) uint64 {
	text := errorText(l.load(l.errnoAddress(), 4)) + "\n"
	if a[0] != 0 && l.load(a[0], 1) != 0 {
		text = l.string(a[0]) + ": " + text
	}
	l.put(l.stderr, []byte(text))
	return 0
}

// now starts at 0 and moves on at each look, so that runs repeat and no measured time is 0.
func (l *Library) now() time.Duration {
	l.elapsed += time.Millisecond
	return l.elapsed
}

func seconds(l *Library, a []uint64) uint64 {
	now := uint64(l.now() / time.Second)
	if a[0] != 0 {
		l.store(a[0], 8, now)
	}
	return now
}

// storeTime stores seconds, and the rest in the given unit.
func (l *Library) storeTime(address uint64, unit time.Duration) uint64 {
	if now := l.now(); address != 0 {
		l.store(address, 8, uint64(now/time.Second))
		l.store(address+8, 8, uint64(now%time.Second/unit))
	}
	return 0
}
