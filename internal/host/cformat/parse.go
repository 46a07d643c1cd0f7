package cformat

import (
	"bytes"
	"strings"
)

// maxField bounds a width or a precision, so that no format exhausts memory.
const maxField = 1 << 24

type flags uint8

// The flags, in the order of flagLetters.
const (
	alternate flags = 1 << iota
	grouped         // which the C locale ignores
	plus
	space
	left
	zero
)

const flagLetters = "#'+ -0"

// amount is a width or a precision.
type amount struct {
	given    bool
	value    int
	starred  bool // an argument holds the value
	position int  // of that argument, from 1; 0 means the next
}

// directive is what follows one percent sign.
type directive struct {
	position         int // of its argument, from 1; 0 means the next
	flags            flags
	width, precision amount
	length           string
	verb             byte // 0 if the format ends first
}

func (d *directive) has(f flags) bool { return d.flags&f != 0 }

// lengths lists each modifier before its prefixes.
var lengths = []string{"hh", "h", "ll", "l", "q", "L", "j", "z", "Z", "t"}

// parse reads the directive at the start of text, and returns what follows it.
func parse(text []byte) (d directive, rest []byte) {
	d.position, text = parsePosition(text)
	for len(text) > 0 {
		i := strings.IndexByte(flagLetters, text[0])
		if i < 0 {
			break
		}
		d.flags |= 1 << i
		text = text[1:]
	}
	d.width, text = parseAmount(text)
	if after, found := bytes.CutPrefix(text, []byte(".")); found {
		d.precision, text = parseAmount(after)
		d.precision.given = true
	}
	for _, length := range lengths {
		if after, found := bytes.CutPrefix(text, []byte(length)); found {
			d.length, text = length, after
			break
		}
	}
	if len(text) == 0 {
		return d, nil
	}
	d.verb = text[0]
	return d, text[1:]
}

func parseAmount(text []byte) (amount, []byte) {
	if after, found := bytes.CutPrefix(text, []byte("*")); found {
		position, rest := parsePosition(after)
		return amount{given: true, starred: true, position: position}, rest
	}
	value, rest := parseNumber(text)
	return amount{given: len(rest) < len(text), value: value}, rest
}

func parsePosition(text []byte) (int, []byte) {
	if n, rest := parseNumber(text); n > 0 && len(rest) > 0 && rest[0] == '$' {
		return n, rest[1:]
	}
	return 0, text
}

// parseNumber saturates just above maxField.
func parseNumber(text []byte) (n int, rest []byte) {
	for len(text) > 0 && '0' <= text[0] && text[0] <= '9' {
		n = min(n*10+int(text[0]-'0'), maxField+1)
		text = text[1:]
	}
	return n, text
}
