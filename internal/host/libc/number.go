package libc

import (
	"syscall"

	"pegasus/internal/host/cformat"
)

var numberFunctions = map[string]Function{
	"strtol":    strtol(true),
	"strtoll":   strtol(true),
	"strtoimax": strtol(true),
	"strtoul":   strtol(false),
	"strtoull":  strtol(false),
	"strtoumax": strtol(false),
	"strtod":    {2, func(l *Library, a []uint64) uint64 { return l.readFloat(a[0], a[1], 64) }},
	"strtof":    {2, func(l *Library, a []uint64) uint64 { return l.readFloat(a[0], a[1], 32) }},
	"atof":      {1, func(l *Library, a []uint64) uint64 { return l.readFloat(a[0], 0, 64) }},
}

func strtol(signed bool) Function {
	return Function{3, func(l *Library, a []uint64) uint64 {
		base := int(uint32(a[2]))
		if base == 1 || base > 36 {
			l.setErrno(syscall.EINVAL)
			return 0
		}
		return l.readNumber(a[0], a[1], func(in cformat.Input) cformat.Number { return cformat.PeekInteger(in, base, signed) })
	}}
}

func (l *Library) readFloat(address, end uint64, width uint8) uint64 {
	return l.readNumber(address, end, func(in cformat.Input) cformat.Number { return cformat.PeekFloat(in, width) })
}

// readNumber stores where the number ends at end, unless that is null.
func (l *Library) readNumber(address, end uint64, peek func(cformat.Input) cformat.Number) uint64 {
	var n cformat.Number
	l.parse(address, func(in cformat.Input) {
		spaces := cformat.SkipSpace(in)
		if n = peek(in); n.Length > 0 {
			n.Length += spaces
		}
	})
	if n.OutOfRange {
		l.setErrno(syscall.ERANGE)
	}
	if end != 0 {
		l.store(end, 8, address+uint64(n.Length))
	}
	return n.Bits
}
