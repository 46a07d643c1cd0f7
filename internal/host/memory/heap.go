package memory

import (
	"fmt"

	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// The heap has two parts. The program's own malloc, in internal/clib/c/heap.c, divides the first
// and says what it did. The host divides the second.
const (
	HeapSize       = 7 << 28 // of the first part
	hostHeapBase   = ssa.HeapBase + HeapSize
	headerDistance = 32 // from malloc's header to its block
	headerSize     = 16
	pageSize       = 4096
)

// heap holds the blocks. A place that was once a block's start is never inside another.
type heap struct {
	objects []*Object // by rising address, each block after its header
	pages   []int32   // how many objects start before each page
	host    []*Object // by rising address
}

func (h *heap) near(address uint64) *Object {
	if address >= hostHeapBase {
		return lastFrom(h.host, address)
	}
	page := int((address - ssa.HeapBase) / pageSize)
	from, to := len(h.objects), len(h.objects)
	if page < len(h.pages) {
		from = int(h.pages[page])
	}
	if page+1 < len(h.pages) {
		to = int(h.pages[page+1])
	}
	return lastFrom(h.objects[max(from-1, 0):to], address)
}

func (h *heap) add(o *Object) *Object {
	for ssa.HeapBase+uint64(len(h.pages))*pageSize <= o.Base {
		h.pages = append(h.pages, int32(len(h.objects)))
	}
	h.objects = append(h.objects, o)
	return o
}

// Allocated starts the life of a block that malloc chose: a freed one, or one above all others.
func (s *Space) Allocated(at *source.Pos, address, size uint64) {
	o := s.heap.near(address)
	if o == nil || o.Base != address {
		s.heap.add(&Object{Base: address - headerDistance, Size: headerSize, extent: headerSize, kind: header})
		o = s.heap.add(&Object{Base: address, kind: block})
	}
	o.Size, o.extent, o.made, o.freed = size, size, at, nil
}

// Block returns the live block of malloc that starts at address.
func (s *Space) Block(address uint64) (*Object, error) {
	o := s.near(address)
	switch {
	case o == nil || address-o.Base > o.extent:
		return nil, fmt.Errorf("free of address %#x, which malloc did not return", address)
	case o.kind != block || o.Base != address:
		return nil, fmt.Errorf("free of offset %d of %v, which malloc did not return", address-o.Base, o)
	case o.freed != nil:
		return nil, fmt.Errorf("double free of %v, which was freed at %v", o, o.freed)
	}
	return o, nil
}

// Free ends the life of an object that Block returned.
func (o *Object) Free(at *source.Pos) { o.Size, o.freed = 0, at }

// Allocate returns the address of a zeroed object of the host's that lasts for the run, or 0 if there is no room.
// Align is a power of two.
func (s *Space) Allocate(name string, size, align uint64) uint64 {
	base := uint64(hostHeapBase + gap)
	if n := len(s.heap.host); n > 0 {
		base = s.heap.host[n-1].Base + s.heap.host[n-1].Size + gap
	}
	if base = alignUp(base, align); base > ssa.StackBase || size > ssa.StackBase-base {
		return 0
	}
	s.heap.host = append(s.heap.host, &Object{Base: base, Size: size, extent: size, name: name, kind: variable})
	return base
}
