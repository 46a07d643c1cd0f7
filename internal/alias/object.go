// Package alias finds the objects that each access of a kernel may touch.
package alias

import "pegasus/internal/ssa"

// Kind says where an Object comes from.
type Kind uint8

// The kinds of objects.
const (
	Outside  Kind = iota // all memory that only plain pointers from outside reach
	Argument             // what one restrict argument points to
	Global
	Local
	Mailbox // the port to the host
)

// Object is a piece of memory. Two accesses, one of them a store, conflict only within one Object.
type Object struct {
	ID       int // dense
	Name     string
	Kind     Kind
	Param    int         // Argument: the parameter's index
	Storage  *ssa.Global // Global and Local
	Constant bool        // nothing may write it
	Escapes  bool        // Local: code outside the circuit may use its address
}

// Set is the objects that an access may touch, by rising ID. It is never empty.
type Set []*Object

// Overlaps reports whether s and t share an object that can be written.
func (s Set) Overlaps(t Set) bool {
	for len(s) > 0 && len(t) > 0 {
		switch {
		case s[0] == t[0] && !s[0].Constant:
			return true
		case s[0].ID <= t[0].ID:
			s = s[1:]
		default:
			t = t[1:]
		}
	}
	return false
}

// Constant reports whether nothing may write any object of s.
func (s Set) Constant() bool {
	for _, o := range s {
		if !o.Constant {
			return false
		}
	}
	return true
}
