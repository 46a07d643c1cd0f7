// Package text turns a file, as an editor saved it, into UTF-8 with plain line ends.
package text

import (
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode follows a byte-order mark, if there is one.
func Decode(saved string) string {
	decoded, _, _ := transform.String(unicode.BOMOverride(transform.Nop), saved) // it replaces what it cannot decode
	return lineEnds.Replace(decoded)
}
