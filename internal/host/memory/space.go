// Package memory is a C program's address space: its bytes, and the objects that give them meaning.
package memory

import (
	"fmt"
	"sort"
	"syscall"

	"pegasus/internal/ssa"
)

// gap is the least distance between two locals or heap blocks, so that a small overrun meets no neighbour.
const gap = 32

// Bytes is the whole space. Its slack lets a word be read at any 32-bit address with no bounds check.
type Bytes [1<<32 + 8]byte

// Space is the memory of one run.
type Space struct {
	Bytes   *Bytes
	globals []*Object // by rising address
	heap    heap
	stack   stack
}

// New returns a space that holds the globals. The caller must Close it.
func New(globals []*ssa.Global) (*Space, error) {
	// The system supplies a page when it is first touched, and the garbage collector counts none.
	mapped, err := syscall.Mmap(-1, 0, len(Bytes{}), syscall.PROT_READ|syscall.PROT_WRITE,
		syscall.MAP_PRIVATE|syscall.MAP_ANON|syscall.MAP_NORESERVE)
	if err != nil {
		return nil, fmt.Errorf("reserving 4 GiB of addresses for the program's memory (see ulimit -v): %w", err)
	}
	s := &Space{Bytes: (*Bytes)(mapped), stack: stack{top: ssa.StackBase}}
	for _, g := range globals {
		if !g.Local {
			s.addGlobal(g)
		}
	}
	return s, nil
}

// Close gives the space back to the system.
func (s *Space) Close() error { return syscall.Munmap(s.Bytes[:]) }

func (s *Space) addGlobal(g *ssa.Global) {
	o := &Object{Base: g.Address, Size: g.Size, extent: g.Size, name: g.Name, kind: variable}
	switch {
	case g.Extern:
		o.kind, o.Size = undefined, 0
	case g.Constant:
		o.kind = constant
	}
	copy(s.Bytes[g.Address:], g.Init)
	s.globals = append(s.globals, o)
}

// Define gives contents to a global that the program only declares.
func (s *Space) Define(g *ssa.Global, contents []byte) {
	o := s.near(g.Address)
	o.kind, o.Size = variable, min(o.extent, uint64(len(contents)))
	copy(s.Bytes[o.Base:], contents[:o.Size])
}

// Overlapping returns the live objects with a byte from start up to end, by rising address.
func (s *Space) Overlapping(start, end uint64) []*Object {
	var found []*Object
	for at := start; at < end; at++ {
		if o := s.near(at); o != nil && o.Holds(at, 1) {
			found = append(found, o)
			at = o.Base + o.Size - 1
		}
	}
	return found
}

// near returns the object that holds address, or that lies before it in the same region, or nil.
func (s *Space) near(address uint64) *Object {
	switch {
	case address < ssa.HeapBase:
		return lastFrom(s.globals, address)
	case address < ssa.StackBase:
		return s.heap.near(address)
	case address < s.stack.top:
		return lastFrom(s.stack.objects[:s.stack.live], address)
	}
	return nil
}

// lastFrom returns the last object that starts at or before address.
func lastFrom(objects []*Object, address uint64) *Object {
	after := sort.Search(len(objects), func(i int) bool { return objects[i].Base > address })
	if after == 0 {
		return nil
	}
	return objects[after-1]
}

func alignUp(n, align uint64) uint64 { return (n + align - 1) &^ (align - 1) }
