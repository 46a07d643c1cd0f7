package cformat

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"strings"
)

// Targets are the pointers after a format of scanf, and the memory that they point to.
type Targets interface {
	At(index int) uint64
	Store(address, size, value uint64)
	StoreBytes(address uint64, text []byte)
}

// field is an Input that ends after a conversion's width, and counts what was read.
type field struct {
	in         Input
	left, read int
}

func (f *field) Peek(ahead int) int {
	if ahead >= f.left {
		return End
	}
	return f.in.Peek(ahead)
}

func (f *field) Skip(count int) {
	f.in.Skip(count)
	f.left, f.read = f.left-count, f.read+count
}

type scanner struct {
	field
	targets        Targets
	format         []byte // what is left of it
	next, assigned int
}

// Scan reads as scanf does. It returns how many values it stored, or End if the input ended before the first.
func Scan(format []byte, in Input, targets Targets) (int, error) {
	s := scanner{field: field{in: in}, targets: targets, format: format}
	for len(s.format) > 0 {
		matched, err := s.step()
		if err != nil {
			return 0, err
		}
		if !matched {
			if s.assigned == 0 && in.Peek(0) == End {
				return End, nil
			}
			break
		}
	}
	return s.assigned, nil
}

func (s *scanner) step() (matched bool, err error) {
	c := s.format[0]
	s.format, s.left = s.format[1:], math.MaxInt
	switch {
	case isSpace(int(c)):
		SkipSpace(s)
		return true, nil
	case c != '%':
		return s.literal(c), nil
	}
	rest, discards := bytes.CutPrefix(s.format, []byte("*"))
	var d directive
	d, s.format = parse(rest)
	if !strings.ContainsRune("c[n", rune(d.verb)) {
		SkipSpace(s)
	}
	s.left = cmp.Or(d.width.value, math.MaxInt)
	return s.convert(&d, discards)
}

func (s *scanner) literal(c byte) bool {
	if s.Peek(0) != int(c) {
		return false
	}
	s.Skip(1)
	return true
}

var scanBases = map[byte]int{'d': 10, 'u': 10, 'i': 0, 'o': 8, 'x': 16, 'X': 16, 'p': 16}

func (s *scanner) convert(d *directive, discards bool) (matched bool, err error) {
	var n Number
	var text []byte
	width := d.bits()
	switch base, isInteger := scanBases[d.verb]; {
	case d.verb == '%':
		return s.literal('%'), nil
	case d.verb == 'n':
		if !discards {
			s.targets.Store(s.target(d), uint64(width/8), uint64(s.read))
		}
		return true, nil
	case isInteger:
		if n = PeekInteger(s, base, d.verb == 'd' || d.verb == 'i'); d.verb == 'p' {
			width = 64
		}
	case strings.ContainsRune("aAeEfFgG", rune(d.verb)) && (d.length == "" || d.length == "l"):
		n = PeekFloat(s, width)
	case strings.ContainsRune("cs[", rune(d.verb)) && d.length == "":
		text = s.text(d)
	default:
		return false, fmt.Errorf("the conversion %q of scanf is not supported", "%"+d.length+string(d.verb))
	}
	s.Skip(n.Length)
	if matched = n.Length > 0 || text != nil; !matched || discards {
		return matched, nil
	}
	if s.assigned++; text != nil {
		s.targets.StoreBytes(s.target(d), text)
	} else {
		s.targets.Store(s.target(d), uint64(width/8), n.Bits)
	}
	return true, nil
}

func (s *scanner) target(d *directive) uint64 {
	if d.position != 0 {
		return s.targets.At(d.position - 1)
	}
	s.next++
	return s.targets.At(s.next - 1)
}

// text returns the bytes that %c, %s or %[ stores, or nil.
func (s *scanner) text(d *directive) (text []byte) {
	accepts := func(c int) bool { return d.verb == 'c' || !isSpace(c) }
	switch d.verb {
	case 'c':
		s.left = max(d.width.value, 1)
	case '[':
		accepts = s.set()
	}
	for c := s.Peek(0); c != End && accepts(c); c = s.Peek(0) {
		text = append(text, byte(c))
		s.Skip(1)
	}
	if text != nil && d.verb != 'c' {
		text = append(text, 0)
	}
	return text
}

// set reads the format up to the bracket that closes a set.
func (s *scanner) set() func(c int) bool {
	list, negated := bytes.CutPrefix(s.format, []byte("^"))
	var listed [256]bool
	i := 0
	for ; i < len(list) && (i == 0 || list[i] != ']'); i++ {
		from, to := list[i], list[i]
		if from == '-' && i > 0 && i+1 < len(list) && list[i+1] != ']' && list[i-1] <= list[i+1] {
			from, to = list[i-1], list[i+1]
		}
		for c := int(from); c <= int(to); c++ {
			listed[c] = true
		}
	}
	s.format = list[min(i+1, len(list)):]
	return func(c int) bool { return listed[c] != negated }
}
