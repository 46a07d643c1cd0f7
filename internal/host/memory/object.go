package memory

import (
	"fmt"
	"strings"

	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

type kind uint8

const (
	variable kind = iota
	constant
	undefined
	local
	block
	header // malloc's own record of a block
)

// Object is a variable or a heap block. A reference to one may be kept for ever as a cache: when it
// dies it holds no address, and if it is used again it describes another live, writable object.
type Object struct {
	Base, Size uint64 // Size is 0 unless it is alive

	extent uint64 // its size in life
	kind   kind
	name   string
	made   *source.Pos // of a local or a block
	freed  *source.Pos
}

// Holds reports whether the size bytes at address lie within o.
func (o *Object) Holds(address, size uint64) bool {
	offset := address - o.Base
	return offset < o.Size && size <= o.Size-offset
}

// Admits reports whether an access through a pointer derived from root stays within o.
func (o *Object) Admits(root, address, size uint64) bool {
	return o.Holds(address, size) && root-o.Base <= o.Size
}

// Name is that of a variable.
func (o *Object) Name() string { return o.name }

// String names o for a message.
func (o *Object) String() string {
	switch {
	case o.kind == block:
		return "the block allocated at " + o.made.String()
	case o.kind == header:
		return "a header of malloc"
	case o.name == "":
		return "an unnamed local"
	case strings.HasPrefix(o.name, ".str"): // as clang names them
		return "a string literal"
	}
	return "'" + o.name + "'"
}

// Access is one use of memory.
type Access struct {
	Root    uint64 // the pointer from which Address was computed, or Address itself
	Address uint64
	Size    uint64 // at least 1
	Write   bool
}

func (a Access) String() string {
	verb, unit := "read", "bytes"
	if a.Write {
		verb = "write"
	}
	if a.Size == 1 {
		unit = "byte"
	}
	return fmt.Sprintf("%s of %d %s", verb, a.Size, unit)
}

// Find returns the object that a uses, or says why it may not. An access belongs to the object that
// its root points into, so an index that leaps the gap into another object is caught too.
func (s *Space) Find(a Access) (*Object, error) {
	o := s.near(a.Root)
	if o == nil || a.Root-o.Base > o.extent {
		o = s.closest(a.Address)
	}
	switch {
	case o == nil:
		return nil, stray(a)
	case o.kind == undefined:
		return nil, fmt.Errorf("%v is declared, but no input defines it; add the file that does", o)
	case o.freed != nil:
		return nil, fmt.Errorf("use after free: %v in %v, which was freed at %v", a, o, o.freed)
	case !o.Holds(a.Address, a.Size):
		return nil, fmt.Errorf("out of bounds: %v at offset %d of %v, whose size is %d",
			a, int64(a.Address-o.Base), o, o.extent)
	case a.Write && o.kind == constant:
		return nil, fmt.Errorf("%v at offset %d of %v, which is constant", a, a.Address-o.Base, o)
	}
	return o, nil
}

// closest returns the object that holds address, or else one that it just misses, or nil.
func (s *Space) closest(address uint64) *Object {
	const reach = 4096
	before, after := s.near(address), s.near(address+gap/2)
	if before != nil && address-before.Base < before.extent {
		return before
	}
	if after != nil && after.kind != header && address+gap/2-after.Base < after.extent+reach {
		return after
	}
	if before != nil && before.kind != header && address-before.Base < before.extent+reach {
		return before
	}
	return nil
}

func stray(a Access) error {
	switch {
	case a.Root < ssa.FuncBase || a.Address < ssa.FuncBase:
		return fmt.Errorf("%v through a null pointer", a)
	case a.Address >= ssa.StackBase && a.Address < ssa.StackBase+stackSize:
		return fmt.Errorf("%v in a local whose function has returned", a)
	}
	return fmt.Errorf("%v at address %#x, which is outside every object", a, a.Address)
}
