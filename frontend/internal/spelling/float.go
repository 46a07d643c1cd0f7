package spelling

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
)

// A floatFormat gives the widths of a type's exponent and stored significand.
type floatFormat struct {
	exponent, significand uint
	leadingOne            bool // it is stored too
}

var floatFormats = map[string]floatFormat{
	"half": {5, 10, false}, "bfloat": {8, 7, false}, "float": {8, 23, false}, "double": {11, 52, false},
	"x86_fp80": {15, 64, true}, "fp128": {15, 112, false}, "ppc_fp128": {15, 112, false},
}

func isFloatLiteral(word string) bool {
	if word[0] == '-' || word[0] == '+' {
		word = word[1:]
	}
	switch word {
	case "inf", "qnan", "nan", "snan":
		return true
	case "":
		return false
	}
	return strings.HasPrefix(word, "f0x") || isDigit(word[0]) && strings.ContainsAny(word, ".x")
}

// floatLiteral writes a number that llir keeps exactly as a hexadecimal double. Any other, such as
// a NaN with its payload, becomes a cast of its bits.
func (r *rewriter) floatLiteral(tokens []token, i int) (text string, end int) {
	word, payload, end := tokens[i].text, "", i+1
	if strings.HasSuffix(word, "nan") && at(tokens, end) == "(" {
		payload, end = at(tokens, end+1), groupEnd(tokens, end)
	}
	format, known := floatFormats[r.floatType]
	if !known {
		return word, end
	}
	bits, ok := format.parse(word, payload)
	if !ok {
		return word, end
	}
	x, typ := math.NaN(), r.floatType
	switch typ {
	case "float":
		x = float64(math.Float32frombits(uint32(bits.Uint64())))
	case "double":
		x = math.Float64frombits(bits.Uint64())
	case "bfloat":
		typ = "half"
	}
	if math.IsNaN(x) {
		return r.hoist(fmt.Sprintf("bitcast i%d %s to %s", format.width(), bits, typ), tokens[i].line), end
	}
	return fmt.Sprintf("0x%016X", math.Float64bits(x)), end
}

func (f floatFormat) width() uint { return 1 + f.exponent + f.significand }

// precision counts the significand's bits, the leading one included.
func (f floatFormat) precision() uint {
	if f.leadingOne {
		return f.significand
	}
	return f.significand + 1
}

// parse returns the bits of a literal.
func (f floatFormat) parse(word, payload string) (*big.Int, bool) {
	negative := word[0] == '-'
	switch unsigned := strings.TrimLeft(word, "+-"); {
	case unsigned == "inf":
		return f.notFinite(negative, new(big.Int), false), true
	case unsigned == "qnan":
		return f.notFinite(negative, new(big.Int), true), true
	case strings.HasSuffix(unsigned, "nan"):
		bits, ok := new(big.Int).SetString(payload, 0)
		if !ok {
			return nil, false
		}
		return f.notFinite(negative, bits, unsigned == "nan"), true
	case strings.HasPrefix(word, "0xL") && len(word) == 35:
		return new(big.Int).SetString(word[19:]+word[3:19], 16) // the low half is written first
	case strings.HasPrefix(word, "f0x"), len(word) > 3 && word[:2] == "0x" && word[2] >= 'H' && word[2] <= 'R':
		return new(big.Int).SetString(word[3:], 16)
	case strings.HasPrefix(word, "0x") && !strings.Contains(word, "."):
		bits, err := strconv.ParseUint(word[2:], 16, 64)
		return f.fromDouble(bits), err == nil
	}
	x, _, err := big.ParseFloat(word, 0, 256, big.ToNearestEven)
	if err != nil {
		return nil, false
	}
	return f.round(x), true
}

func (f floatFormat) fromDouble(bits uint64) *big.Int {
	if x := math.Float64frombits(bits); !math.IsNaN(x) {
		return f.round(big.NewFloat(x))
	}
	fraction := new(big.Int).SetUint64(bits & (1<<52 - 1))
	return f.notFinite(bits>>63 != 0, fraction.Rsh(fraction.Lsh(fraction, f.precision()-1), 52), false)
}

// round returns the bits of the number nearest to x.
func (f floatFormat) round(x *big.Float) *big.Int {
	bias, precision := 1<<(f.exponent-1)-1, int(f.precision())
	exponent := max(x.MantExp(nil)-1, 1-bias)
	if x.IsInf() || exponent > bias {
		return f.notFinite(x.Signbit(), new(big.Int), false)
	}
	// Adding a power of two whose last place is 1 rounds to an integer, ties to even.
	scaled := new(big.Float).SetMantExp(new(big.Float).Abs(x), precision-1-exponent)
	anchor := new(big.Float).SetMantExp(big.NewFloat(1), precision)
	sum := new(big.Float).SetPrec(uint(precision)+1).Add(scaled, anchor)
	significand, _ := sum.Sub(sum, anchor).Int(nil)
	if significand.BitLen() > precision {
		significand.Rsh(significand, 1)
		exponent++
	}
	if significand.BitLen() < precision {
		exponent = -bias
	}
	return f.pack(x.Signbit(), exponent+bias, significand)
}

func (f floatFormat) notFinite(negative bool, fraction *big.Int, quiet bool) *big.Int {
	top := int(f.precision()) - 1
	if quiet {
		fraction.SetBit(fraction, top-1, 1)
	}
	return f.pack(negative, 1<<f.exponent-1, fraction.SetBit(fraction, top, 1))
}

func (f floatFormat) pack(negative bool, exponent int, significand *big.Int) *big.Int {
	if negative {
		exponent |= 1 << f.exponent
	}
	bits := new(big.Int).Lsh(big.NewInt(int64(exponent)), f.significand)
	return bits.Or(bits, significand.SetBit(significand, int(f.significand), 0))
}
