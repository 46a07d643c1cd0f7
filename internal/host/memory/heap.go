package memory

import (
	"fmt"
	"math/bits"

	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

const (
	pageSize  = 64 << 10
	heapSize  = ssa.StackBase - ssa.HeapBase
	heapPages = heapSize / pageSize
	// quarantineSize is how many freed bytes wait before reuse, so that a use after free is seen.
	quarantineSize = 8 << 20
)

// heap finds the block at an address in constant time: each page belongs to one span of equal slots.
type heap struct {
	pages      []*span                // up to the highest ever used
	spare      [bits.UintSize][]*slot // by the logarithm of their size
	quarantine []*slot                // oldest first
	waiting    uint64                 // bytes in quarantine
	firstFree  int                    // no page before it is free
}

// span is one page of small slots, or several pages that hold one large slot.
type span struct {
	base, slotSize uint64
	shift          int // turns an offset into a slot's index
	slots          []slot
	released       bool // its pages may go to another span
}

type slot struct {
	Object
	span  *span
	dirty bool // its bytes may not be zero
}

func (h *heap) slotAt(address uint64) *slot {
	page := (address - ssa.HeapBase) / pageSize
	if page >= uint64(len(h.pages)) {
		return nil
	}
	sp := h.pages[page]
	return &sp.slots[(address-sp.base)>>sp.shift]
}

func (h *heap) near(address uint64) *Object {
	if sl := h.slotAt(address); sl != nil && sl.made != nil {
		return &sl.Object
	}
	return nil
}

// Allocate returns the address of a zeroed heap block, or 0 if there is no room. Align is a power of two.
func (s *Space) Allocate(at *source.Pos, size, align uint64) uint64 {
	if size > heapSize || align > pageSize {
		return 0
	}
	sl := s.heap.take(max(size+gap, align))
	if sl == nil {
		return 0
	}
	sl.Size, sl.extent, sl.made, sl.freed = size, size, at, nil
	if sl.dirty {
		clear(s.Bytes[sl.Base : sl.Base+size])
	}
	sl.dirty = true
	return sl.Base
}

func (h *heap) take(size uint64) *slot {
	if size > pageSize/2 {
		size = alignUp(size, pageSize)
		if sp := h.newSpan(size, size); sp != nil {
			return &sp.slots[0]
		}
		return nil
	}
	class := bits.Len64(size - 1)
	if len(h.spare[class]) == 0 {
		sp := h.newSpan(pageSize, 1<<class)
		if sp == nil {
			return nil
		}
		for i := range sp.slots {
			h.spare[class] = append(h.spare[class], &sp.slots[len(sp.slots)-1-i])
		}
	}
	last := len(h.spare[class]) - 1
	sl := h.spare[class][last]
	h.spare[class] = h.spare[class][:last]
	return sl
}

func (h *heap) newSpan(size, slotSize uint64) *span {
	count := int(size / pageSize)
	first := h.freePages(count)
	if first+count > heapPages {
		return nil
	}
	sp := &span{base: ssa.HeapBase + uint64(first)*pageSize, slotSize: slotSize, slots: make([]slot, size/slotSize)}
	sp.shift = bits.Len64(slotSize - 1)
	for i := range sp.slots {
		object := Object{Base: sp.base + uint64(i)*slotSize, kind: block}
		sp.slots[i] = slot{Object: object, span: sp, dirty: first < len(h.pages)}
	}
	for page := first; page < first+count; page++ {
		if page == len(h.pages) {
			h.pages = append(h.pages, nil)
		}
		h.pages[page] = sp
	}
	return sp
}

// freePages returns the first of count free pages in a row, which may run past the end of the heap.
func (h *heap) freePages(count int) int {
	for h.firstFree < len(h.pages) && !h.pages[h.firstFree].released {
		h.firstFree++
	}
	first := h.firstFree
	for page := first; page < min(first+count, len(h.pages)); page++ {
		if !h.pages[page].released {
			first = page + 1
		}
	}
	return first
}

// Block returns the live heap block that starts at address.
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
func (s *Space) Free(at *source.Pos, o *Object) {
	h := &s.heap
	sl := h.slotAt(o.Base)
	o.Size, o.freed = 0, at
	h.quarantine = append(h.quarantine, sl)
	h.waiting += sl.span.slotSize
	for h.waiting > quarantineSize {
		h.release(h.quarantine[0])
		h.quarantine = h.quarantine[1:]
	}
}

func (h *heap) release(sl *slot) {
	sp := sl.span
	h.waiting -= sp.slotSize
	if len(sp.slots) > 1 {
		class := bits.Len64(sp.slotSize - 1)
		h.spare[class] = append(h.spare[class], sl)
		return
	}
	sp.released = true
	h.firstFree = min(h.firstFree, int((sp.base-ssa.HeapBase)/pageSize))
}
