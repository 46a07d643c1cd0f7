package values

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// number is the type of a scalar or of an array's elements.
type number ssa.Number

var numbers = []number{
	{Width: 8}, {Width: 16}, {Width: 32}, {Width: 64},
	{Width: 8, Unsigned: true}, {Width: 16, Unsigned: true}, {Width: 32, Unsigned: true}, {Width: 64, Unsigned: true},
	{Width: 32, Float: true}, {Width: 64, Float: true},
}

func numberNamed(name string) (number, error) {
	var names []string
	for _, n := range numbers {
		if n.String() == name {
			return n, nil
		}
		names = append(names, n.String())
	}
	return number{}, fmt.Errorf("%q is no type; choose from %s", name, strings.Join(names, ", "))
}

func (n number) String() string {
	switch {
	case n.Float:
		return fmt.Sprint("f", n.Width)
	case n.Unsigned:
		return fmt.Sprint("u", n.Width)
	}
	return fmt.Sprint("i", n.Width)
}

func (n number) size() int { return (int(n.Width) + 7) / 8 }

// parse returns the bits of a number. A leading 0 does not mean octal, since tables pad with it.
// A hexadecimal integer may set the sign bit.
func (n number) parse(text string) (uint64, error) {
	if n.Float {
		x, err := strconv.ParseFloat(text, int(n.Width))
		if errors.Is(err, strconv.ErrRange) {
			return 0, fmt.Errorf("%.40s does not fit in %v", text, n)
		} else if err != nil {
			return 0, fmt.Errorf("%.40q is not a number", text)
		}
		return n.fromFloat(x), nil
	}
	base, low, high := 10, new(big.Int), new(big.Int).SetUint64(op.Mask(n.Width))
	if strings.ContainsAny(text, "xX") {
		base = 0
	}
	if !n.Unsigned {
		low.SetInt64(-1 << (n.Width - 1))
	}
	if !n.Unsigned && base == 10 {
		high.Rsh(high, 1)
	}
	x, ok := wholeNumber(text, base)
	switch {
	case !ok:
		return 0, fmt.Errorf("%.40q is not a whole number", text)
	case x.Cmp(low) < 0 || x.Cmp(high) > 0:
		return 0, fmt.Errorf("%.40s does not fit in %v, which holds %v to %v", text, n, low, high)
	case x.Sign() < 0:
		return uint64(x.Int64()) & op.Mask(n.Width), nil
	}
	return x.Uint64(), nil
}

var scientific = regexp.MustCompile(`^[-+]?\d+(\.\d*)?([eE][-+]?\d{1,2})?$`)

// wholeNumber also takes 3.0 and 3e+00, as spreadsheets and NumPy save whole numbers.
func wholeNumber(text string, base int) (*big.Int, bool) {
	if x, ok := new(big.Int).SetString(text, base); ok || !scientific.MatchString(text) {
		return x, ok
	}
	x, ok := new(big.Rat).SetString(text)
	if !ok || !x.IsInt() {
		return nil, false
	}
	return x.Num(), true
}

func (n number) fromFloat(x float64) uint64 {
	if n.Width == 32 {
		return uint64(math.Float32bits(float32(x)))
	}
	return math.Float64bits(x)
}

func (n number) toFloat(bits uint64) float64 {
	if n.Width == 32 {
		return float64(math.Float32frombits(uint32(bits)))
	}
	return math.Float64frombits(bits)
}

// format writes a number with the fewest digits that read back as the same.
func (n number) format(bits uint64) string {
	switch {
	case n.Float:
		return strconv.FormatFloat(n.toFloat(bits), 'g', -1, int(n.Width))
	case n.Unsigned:
		return strconv.FormatUint(bits&op.Mask(n.Width), 10)
	}
	return strconv.FormatInt(op.Signed(bits&op.Mask(n.Width), n.Width), 10)
}
