package cformat

import (
	"math"
	"math/bits"
	"strconv"
	"strings"

	"pegasus/internal/op"
)

// End is what Input.Peek gives past the last byte.
const End = -1

// Input is text to be read. A reader looks no further ahead than it must.
type Input interface {
	// Peek returns the byte that many places ahead, or End.
	Peek(ahead int) int
	Skip(count int)
}

func isSpace(c int) bool { return c == ' ' || '\t' <= c && c <= '\r' }

// SkipSpace returns how many bytes of white space it passed.
func SkipSpace(in Input) (count int) {
	for ; isSpace(in.Peek(0)); count++ {
		in.Skip(1)
	}
	return count
}

// lookahead is a place ahead in an Input.
type lookahead struct {
	in Input
	at int
}

// take passes the next byte if it is among letters, in either case.
func (l *lookahead) take(letters string) bool {
	c := l.in.Peek(l.at)
	if 'A' <= c && c <= 'Z' {
		c += 'a' - 'A'
	}
	if c == End || strings.IndexByte(letters, byte(c)) < 0 {
		return false
	}
	l.at++
	return true
}

// takeAll passes one byte for each of sets, or none at all.
func (l *lookahead) takeAll(sets ...string) bool {
	start := l.at
	for _, set := range sets {
		if !l.take(set) {
			l.at = start
			return false
		}
	}
	return true
}

func (l *lookahead) takeWord(word string) bool { return l.takeAll(strings.Split(word, "")...) }

func (l *lookahead) takeRun(letters string) bool {
	start := l.at
	for l.take(letters) {
	}
	return l.at > start
}

func (l *lookahead) text(from int) string {
	text := make([]byte, l.at-from)
	for i := range text {
		text[i] = byte(l.in.Peek(from + i))
	}
	return strings.ToLower(string(text))
}

const allDigits = "0123456789abcdefghijklmnopqrstuvwxyz"

// Number is a number at the start of an Input.
type Number struct {
	Bits       uint64
	Length     int // of its text; 0 if there is no number
	OutOfRange bool
}

// PeekInteger reads as strtol does, or strtoul. With base 0 a prefix chooses the base.
func PeekInteger(in Input, base int, signed bool) (n Number) {
	l := lookahead{in: in}
	negative := !l.take("+") && l.take("-")
	switch {
	case (base == 0 || base == 16) && l.takeAll("0", "x", allDigits[:16]):
		base, l.at = 16, l.at-1
	case base == 0 && in.Peek(l.at) == '0':
		base = 8
	case base == 0:
		base = 10
	}
	start := l.at
	if !l.takeRun(allDigits[:base]) {
		return Number{}
	}
	for _, digit := range l.text(start) {
		high, low := bits.Mul64(n.Bits, uint64(base))
		sum, carry := bits.Add64(low, uint64(strings.IndexRune(allDigits, digit)), 0)
		n.Bits, n.OutOfRange = sum, n.OutOfRange || high|carry != 0
	}
	limit := uint64(math.MaxUint64)
	if signed {
		if limit = math.MaxInt64; negative {
			limit++
		}
	}
	if n.OutOfRange || n.Bits > limit {
		return Number{limit, l.at, true}
	}
	if n.Length = l.at; negative {
		n.Bits = -n.Bits
	}
	return n
}

// PeekFloat reads as strtod does, or for a width of 32 as strtof.
func PeekFloat(in Input, width uint8) (n Number) {
	l := lookahead{in: in}
	negative := !l.take("+") && l.take("-")
	switch {
	case l.takeWord("inf"):
		l.takeWord("inity")
		n.Bits = op.FloatBits(math.Inf(1), width)
	case l.takeWord("nan"):
		if end := l.at; l.take("(") {
			if l.takeRun(allDigits + "_"); !l.take(")") {
				l.at = end
			}
		}
		infinity := op.FloatBits(math.Inf(1), width)
		n.Bits = infinity | infinity>>1
	default:
		significand, exponent := l.takeFinite()
		if significand == "" {
			return Number{}
		}
		x, err := strconv.ParseFloat(significand+exponent, int(width))
		underflows := (x < 0x1p-1022 || width == 32 && x < 0x1p-126) && strings.Trim(significand, "0x.") != ""
		n.Bits, n.OutOfRange = op.FloatBits(x, width), err != nil || underflows
	}
	if n.Length = l.at; negative {
		n.Bits |= 1 << (width - 1)
	}
	return n
}

// takeFinite returns the parts of a decimal or hexadecimal number as Go spells them, or nothing.
func (l *lookahead) takeFinite() (significand, exponent string) {
	start, digits, mark := l.at, allDigits[:10], "e"
	if l.takeAll("0", "x", allDigits[:16]) || l.takeAll("0", "x", ".", allDigits[:16]) {
		l.at, digits, mark = start+2, allDigits[:16], "p"
	}
	before := l.takeRun(digits)
	if after := l.take(".") && l.takeRun(digits); !before && !after {
		return "", ""
	}
	significand, start = l.text(start), l.at
	if !l.takeAll(mark, allDigits[:10]) && !l.takeAll(mark, "+-", allDigits[:10]) {
		return significand, mark + "0"
	}
	l.takeRun(allDigits[:10])
	return significand, l.text(start)
}
