// Package size reads and writes numbers of bytes as the command line spells them.
package size

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Bytes is a size. A pointer to it is the value of a flag.
type Bytes uint64

// The units.
const (
	K Bytes = 1 << (10 * (iota + 1))
	M
	G
)

var (
	units    = map[string]Bytes{"": 1, "K": K, "M": M, "G": G}
	spelling = regexp.MustCompile(`^(\d+) *(?:([KMG])I?)?B?$`)
)

// String gives b in the largest unit that divides it.
func (b Bytes) String() string {
	for _, name := range []string{"G", "M", "K"} {
		if b != 0 && b%units[name] == 0 {
			return fmt.Sprintf("%d%s", b/units[name], name)
		}
	}
	return fmt.Sprintf("%d", b)
}

// Set reads a number with an optional unit, such as 4096, 64K or 1GiB.
func (b *Bytes) Set(text string) error {
	if parts := spelling.FindStringSubmatch(strings.ToUpper(strings.TrimSpace(text))); parts != nil {
		n, err := strconv.ParseUint(parts[1], 10, 63)
		if unit := units[parts[2]]; err == nil && Bytes(n) < math.MaxInt64/unit {
			*b = Bytes(n) * unit
			return nil
		}
	}
	return errors.New("give a whole number of bytes, which may end in K, M or G")
}

// Type names the value in a command's help.
func (*Bytes) Type() string { return "BYTES" }
