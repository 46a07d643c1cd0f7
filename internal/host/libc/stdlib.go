package libc

import (
	"fmt"
	"math/bits"

	"pegasus/internal/op"
)

// Linux's error numbers.
const (
	enomem = 12
	einval = 22
	erange = 34
)

// abortStatus is what a shell reports for a process that SIGABRT killed.
const abortStatus = 134

var stdlibFunctions = map[string]Function{
	"malloc":         {1, func(l *Library, a []uint64) uint64 { return l.m.Allocate(a[0], 1) }},
	"calloc":         {2, calloc},
	"realloc":        {2, realloc},
	"free":           {1, free},
	"aligned_alloc":  {2, alignedAlloc},
	"posix_memalign": {3, posixMemalign},

	"exit":          {1, exit},
	"_exit":         {1, exit},
	"_Exit":         {1, exit},
	"abort":         {0, abort},
	"__assert_fail": {4, assertFail},

	"abs":   {1, func(_ *Library, a []uint64) uint64 { return magnitude(op.Signed(a[0], 32)) }},
	"labs":  {1, labs},
	"llabs": {1, labs},

	"atoi":     {1, atol},
	"atol":     {1, atol},
	"atoll":    {1, atol},
	"strtol":   {3, strtol},
	"strtoll":  {3, strtol},
	"strtoul":  {3, strtoul},
	"strtoull": {3, strtoul},

	"rand":    {0, rand},
	"random":  {0, rand},
	"srand":   {1, srand},
	"srandom": {1, srand},

	"__errno_location": {0, func(l *Library, _ []uint64) uint64 { return l.errnoAddress() }},
}

func (l *Library) errnoAddress() uint64 {
	if l.errno == 0 {
		l.errno = l.m.Allocate(4, 4)
	}
	return l.errno
}

func (l *Library) setErrno(code uint64) { l.store(l.errnoAddress(), 4, code) }

func calloc(l *Library, a []uint64) uint64 {
	overflow, size := bits.Mul64(a[0], a[1])
	if overflow != 0 {
		return 0
	}
	return l.m.Allocate(size, 1)
}

func realloc(l *Library, a []uint64) uint64 {
	old, size := a[0], a[1]
	switch {
	case old == 0:
		return l.m.Allocate(size, 1)
	case size == 0:
		return free(l, a)
	}
	kept := min(size, l.m.BlockSize(old))
	moved := l.m.Allocate(size, 1)
	if moved != 0 {
		l.m.Move(moved, old, kept)
		l.m.Free(old)
	}
	return moved
}

func free(l *Library, a []uint64) uint64 {
	if a[0] != 0 {
		l.m.Free(a[0])
	}
	return 0
}

func alignedAlloc(l *Library, a []uint64) uint64 {
	if bits.OnesCount64(a[0]) != 1 {
		return 0
	}
	return l.m.Allocate(a[1], a[0])
}

func posixMemalign(l *Library, a []uint64) uint64 {
	if bits.OnesCount64(a[1]) != 1 || a[1] < 8 {
		return einval
	}
	address := l.m.Allocate(a[2], a[1])
	if address == 0 {
		return enomem
	}
	l.store(a[0], 8, address)
	return 0
}

func exit(l *Library, a []uint64) uint64 {
	l.m.Exit(int(uint8(a[0])))
	return 0
}

func abort(l *Library, _ []uint64) uint64 {
	l.m.Exit(abortStatus)
	return 0
}

func assertFail(l *Library, a []uint64) uint64 {
	l.put(l.stderr, fmt.Appendf(nil, "%s: %s:%d: %s: Assertion `%s' failed.\n",
		l.program, l.text(a[1], unlimited), a[2], l.text(a[3], unlimited), l.text(a[0], unlimited)))
	return abort(l, nil)
}

func labs(_ *Library, a []uint64) uint64 { return magnitude(int64(a[0])) }

func magnitude(x int64) uint64 {
	if x < 0 {
		return uint64(-x)
	}
	return uint64(x)
}

func rand(l *Library, _ []uint64) uint64 { return uint64(l.random.next()) }

func srand(l *Library, a []uint64) uint64 {
	l.random = newRandom(uint32(a[0]))
	return 0
}
