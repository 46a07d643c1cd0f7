package libc

import (
	"bytes"
	"math"
	"math/bits"
)

// integer is a number read from text.
type integer struct {
	magnitude uint64
	negative  bool
	overflows bool
	length    int // of its text; 0 if there was no number
}

func atol(l *Library, a []uint64) uint64 { return strtol(l, []uint64{a[0], 0, 10}) }

func strtol(l *Library, a []uint64) uint64 {
	n := l.readInteger(a[0], a[1], a[2])
	limit := uint64(math.MaxInt64)
	if n.negative {
		limit++
	}
	if n.overflows || n.magnitude > limit {
		l.setErrno(erange)
		return limit
	}
	return n.value()
}

func strtoul(l *Library, a []uint64) uint64 {
	n := l.readInteger(a[0], a[1], a[2])
	if n.overflows {
		l.setErrno(erange)
		return math.MaxUint64
	}
	return n.value()
}

func (n integer) value() uint64 {
	if n.negative {
		return -n.magnitude
	}
	return n.magnitude
}

func (l *Library) readInteger(address, end, base uint64) integer {
	if base == 1 || base > 36 {
		l.setErrno(einval)
		return integer{}
	}
	rest := l.m.Rest(address)
	n := parseInteger(rest, base)
	l.m.Read(address, uint64(min(n.length+1, len(rest))))
	if end != 0 {
		l.store(end, 8, address+uint64(n.length))
	}
	return n
}

// parseInteger takes base 0 to mean that a prefix chooses the base.
func parseInteger(text []byte, base uint64) (n integer) {
	rest := bytes.TrimLeft(text, " \t\n\v\f\r")
	if len(rest) > 0 && (rest[0] == '-' || rest[0] == '+') {
		n.negative, rest = rest[0] == '-', rest[1:]
	}
	leadingZero := len(rest) > 0 && rest[0] == '0'
	switch {
	case (base == 0 || base == 16) && leadingZero && len(rest) > 2 && rest[1]|0x20 == 'x' && digit(rest[2]) < 16:
		base, rest = 16, rest[2:]
	case base == 0 && leadingZero:
		base = 8
	case base == 0:
		base = 10
	}
	for ; len(rest) > 0 && digit(rest[0]) < base; rest = rest[1:] {
		high, low := bits.Mul64(n.magnitude, base)
		sum, carry := bits.Add64(low, digit(rest[0]), 0)
		n.magnitude, n.overflows = sum, n.overflows || high|carry != 0
		n.length = len(text) - len(rest) + 1
	}
	return n
}

func digit(c byte) uint64 {
	switch lower := c | 0x20; {
	case '0' <= c && c <= '9':
		return uint64(c - '0')
	case 'a' <= lower && lower <= 'z':
		return uint64(lower-'a') + 10
	}
	return math.MaxUint64
}
