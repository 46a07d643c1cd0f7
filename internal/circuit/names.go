package circuit

import (
	"fmt"
	"strings"
)

// Identifier replaces what Verilog does not allow within a name.
func Identifier(name string) string {
	return strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' {
			return r
		}
		return '_'
	}, name)
}

// identifiers is the names that are taken.
type identifiers map[string]bool

func (taken identifiers) unique(name string) string {
	name = Identifier(name)
	free := name
	for i := 2; taken[free]; i++ {
		free = fmt.Sprintf("%s_%d", name, i)
	}
	taken[free] = true
	return free
}
