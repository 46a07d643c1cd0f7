// Package cformat writes and reads text as glibc's printf, scanf and strtod do, in the C locale.
package cformat

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"pegasus/internal/op"
)

// Arguments are the values after a format, and the memory that they point to.
type Arguments interface {
	// At returns the bits of an argument, counting from 0.
	At(index int) uint64
	// String returns the bytes at address before the first 0, and no more than limit.
	String(address, limit uint64) []byte
	Load(address, size uint64) uint64
	Store(address, size, value uint64)
}

// ErrIncomplete is for a format that ends inside a directive. Printf writes the text before it and returns -1.
var ErrIncomplete = errors.New("the format ends inside a directive")

type printer struct {
	out  []byte
	args Arguments
	next int // the next argument
}

// Sprintf returns the formatted text. With an error, it is the text before the faulty directive.
func Sprintf(format []byte, args Arguments) ([]byte, error) {
	p := printer{args: args}
	for {
		literal, rest, found := bytes.Cut(format, []byte("%"))
		p.out = append(p.out, literal...)
		if !found {
			return p.out, nil
		}
		var d directive
		d, format = parse(rest)
		if err := p.print(&d); err != nil {
			return p.out, err
		}
	}
}

func (p *printer) argument(position int) uint64 {
	if position == 0 {
		p.next++
		position = p.next
	}
	return p.args.At(position - 1)
}

// settle fetches starred amounts, and leaves the precision negative if there is none.
func (p *printer) settle(d *directive) error {
	for _, a := range []*amount{&d.width, &d.precision} {
		if a.starred {
			a.value = int(int32(p.argument(a.position)))
		}
	}
	if d.width.value < 0 {
		d.flags |= left
		d.width.value = -d.width.value
	}
	if !d.precision.given {
		d.precision.value = -1
	}
	if d.width.value > maxField || d.precision.value > maxField && d.verb != 's' {
		return fmt.Errorf("a width or precision in the format is above %d", maxField)
	}
	return nil
}

func (p *printer) print(d *directive) error {
	if err := p.settle(d); err != nil {
		return err
	}
	switch d.verb {
	case 0:
		return ErrIncomplete
	case '%':
		p.out = append(p.out, '%')
	case 'd', 'i', 'u', 'o', 'x', 'X', 'b', 'B':
		p.integer(d, p.argument(d.position))
	case 'e', 'E', 'f', 'F', 'g', 'G', 'a', 'A':
		if d.length == "L" || d.length == "ll" || d.length == "q" {
			return errors.New("printing a long double is not supported; use double")
		}
		p.float(d, math.Float64frombits(p.argument(d.position)))
	case 'c':
		p.field(d, "", string([]byte{byte(p.argument(d.position))}), false)
	case 's':
		p.field(d, "", p.text(d, p.argument(d.position)), false)
	case 'p':
		p.pointer(d, p.argument(d.position))
	case 'n':
		p.args.Store(p.argument(d.position), uint64(d.bits()/8), uint64(len(p.out)))
	case 'm', 'C', 'S':
		return fmt.Errorf("the conversion %%%c is not supported", d.verb)
	default:
		p.echo(d)
	}
	return nil
}

// bits is the width of an integer argument.
func (d *directive) bits() uint8 {
	switch d.length {
	case "hh":
		return 8
	case "h":
		return 16
	case "":
		return 32
	}
	return 64
}

func (d *directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.has(plus):
		return "+"
	case d.has(space):
		return " "
	}
	return ""
}

// field pads to the width. Zeros, where they are allowed, go between prefix and body.
func (p *printer) field(d *directive, prefix, body string, allowZeros bool) {
	padding := max(0, d.width.value-len(prefix)-len(body))
	switch {
	case d.has(left):
		body += strings.Repeat(" ", padding)
	case d.has(zero) && allowZeros:
		prefix += strings.Repeat("0", padding)
	default:
		prefix = strings.Repeat(" ", padding) + prefix
	}
	p.out = append(append(p.out, prefix...), body...)
}

func (p *printer) integer(d *directive, n uint64) {
	n &= op.Mask(d.bits())
	prefix, base := "", 10
	switch d.verb {
	case 'd', 'i':
		signed := op.Signed(n, d.bits())
		prefix, n = d.sign(signed < 0), uint64(signed)
		if signed < 0 {
			n = -n
		}
	case 'o':
		base = 8
	case 'x', 'X':
		base = 16
	case 'b', 'B':
		base = 2
	}
	body := digits(n, base, d.precision.value)
	switch {
	case d.has(alternate) && base == 8 && !strings.HasPrefix(body, "0"):
		body = "0" + body
	case d.has(alternate) && (base == 2 || base == 16) && n != 0:
		prefix = "0" + string(d.verb)
	}
	if d.verb == 'X' {
		body = strings.ToUpper(body)
	}
	p.field(d, prefix, body, d.precision.value < 0)
}

func digits(n uint64, base, precision int) string {
	if n == 0 && precision == 0 {
		return ""
	}
	s := strconv.FormatUint(n, base)
	return strings.Repeat("0", max(0, precision-len(s))) + s
}

func (p *printer) pointer(d *directive, address uint64) {
	if address == 0 {
		p.field(d, "", "(nil)", false)
		return
	}
	p.field(d, d.sign(false)+"0x", digits(address, 16, d.precision.value), d.precision.value < 0)
}

func (p *printer) text(d *directive, address uint64) string {
	const null = "(null)"
	limit := uint64(d.precision.value) // without one, past any object's size
	switch {
	case address == 0 && limit < uint64(len(null)):
		return ""
	case address == 0:
		return null
	case d.length != "l":
		return string(p.args.String(address, limit))
	}
	var narrow []byte
	for ; uint64(len(narrow)) < limit; address += 4 {
		wide := p.args.Load(address, 4)
		if wide == 0 {
			break
		}
		narrow = append(narrow, byte(wide))
	}
	return string(narrow)
}

// echo prints back a directive that means nothing.
func (p *printer) echo(d *directive) {
	p.out = append(p.out, '%')
	for i := range len(flagLetters) {
		f := flags(1) << i
		if overridden := f == space && d.has(plus) || f == zero && d.has(left); d.has(f) && !overridden {
			p.out = append(p.out, flagLetters[i])
		}
	}
	if d.width.value > 0 {
		p.out = fmt.Appendf(p.out, "%d", d.width.value)
	}
	if d.precision.value >= 0 {
		p.out = fmt.Appendf(p.out, ".%d", d.precision.value)
	}
	p.out = append(p.out, d.verb)
}
