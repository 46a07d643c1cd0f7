package cformat

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

func (p *printer) float(d *directive, x float64) {
	var body string
	prefix, finite, verb := d.sign(math.Signbit(x)), false, d.verb|0x20
	switch x = math.Abs(x); {
	case math.IsNaN(x):
		body = "nan"
	case math.IsInf(x, 0):
		body = "inf"
	default:
		finite = true
		number, exponent := convert(x, verb, d.precision.value, d.has(alternate))
		if d.has(alternate) && !strings.Contains(number, ".") {
			number += "."
		}
		body = number + exponent
		if verb == 'a' {
			prefix += "0x"
		}
	}
	if verb != d.verb {
		prefix, body = strings.ToUpper(prefix), strings.ToUpper(body)
	}
	p.field(d, prefix, body, finite)
}

// convert spells a finite x that is not negative.
func convert(x float64, verb byte, precision int, keepZeros bool) (number, exponent string) {
	if verb == 'a' {
		return hexadecimal(x, precision)
	}
	if precision < 0 {
		precision = 6
	}
	switch verb {
	case 'f':
		return strconv.FormatFloat(x, 'f', precision, 64), ""
	case 'e':
		return scientific(x, precision)
	}
	significant := max(precision, 1)
	number, exponent = scientific(x, significant-1)
	switch power, _ := strconv.Atoi(exponent[1:]); {
	case power == significant && x < math.Pow10(power):
		keepZeros = false // glibc drops them where rounding up is what brings in the exponent
	case power >= -4 && power < significant:
		number, exponent = strconv.FormatFloat(x, 'f', significant-1-power, 64), ""
	}
	if !keepZeros {
		number = trimFraction(number)
	}
	return number, exponent
}

func scientific(x float64, precision int) (number, exponent string) {
	s := strconv.FormatFloat(x, 'e', precision, 64)
	e := strings.IndexByte(s, 'e')
	return s[:e], s[e:]
}

func trimFraction(number string) string {
	if !strings.Contains(number, ".") {
		return number
	}
	return strings.TrimSuffix(strings.TrimRight(number, "0"), ".")
}

// hexadecimal never normalises, as glibc does not: a subnormal leads with 0, and rounding up may lead with 2.
func hexadecimal(x float64, precision int) (number, exponent string) {
	const fractionDigits = 13
	bits := math.Float64bits(x)
	mantissa, power := bits&(1<<52-1), int(bits>>52)-1023
	switch {
	case x == 0:
		power = 0
	case power == -1023:
		power = -1022
	default:
		mantissa |= 1 << 52
	}
	if precision >= 0 && precision < fractionDigits {
		dropped := 4 * (fractionDigits - precision)
		mantissa += 1<<(dropped-1) - 1 + mantissa>>dropped&1 // to nearest, ties to even
	}
	all := fmt.Sprintf("%014x", mantissa) + strings.Repeat("0", max(0, precision-fractionDigits))
	number = all[:1] + "." + all[1:]
	if precision < 0 {
		number = trimFraction(number)
	} else {
		number = strings.TrimSuffix(number[:2+precision], ".")
	}
	return number, fmt.Sprintf("p%+d", power)
}
