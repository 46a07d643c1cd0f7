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

// Wire returns the name in Verilog of an Operator or a State. The number keeps a C name from being a keyword or a twin.
func (s *Signal) Wire() string {
	if s.Name == "" {
		return fmt.Sprint("v", s.ID)
	}
	return fmt.Sprintf("v%d_%s", s.ID, Identifier(s.Name))
}

// Wire returns what the names of c's valid and ready wires begin with.
func (c *Channel) Wire() string { return fmt.Sprint("c", c.ID) }
