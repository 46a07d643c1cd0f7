package memsys

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"pegasus/internal/record"
	"pegasus/internal/ssa"
)

const (
	pageSize  = 64 * record.LineSize // so that one word holds a bit for each line
	tableSize = 1 << 10
)

type page struct {
	// The padding lets an access of any size move a whole word.
	bytes   [pageSize + 7]byte
	written uint64
}

// Space is the flat 32-bit memory. It holds only the pages that were written; all else reads 0.
type Space struct {
	tables  [tableSize]*[tableSize]*page
	written []uint32 // the address of each page that has a written line
}

// NewSpace returns a memory of zeros.
func NewSpace() *Space { return new(Space) }

// Read returns the size bytes at addr, zero-extended. Size is 1, 2, 4 or 8, and divides addr.
func (s *Space) Read(addr uint32, size uint8) uint64 {
	p := s.find(addr)
	if p == nil {
		return 0
	}
	return binary.LittleEndian.Uint64(p.bytes[addr%pageSize:]) & lowBytes(size)
}

// Write stores the low size bytes of data at addr. Size is as for Read.
func (s *Space) Write(addr uint32, size uint8, data uint64) {
	p := s.find(addr)
	if p == nil {
		p = s.add(addr)
	}
	if p.written == 0 && addr < ssa.ScratchBase {
		s.written = append(s.written, addr-addr%pageSize)
	}
	p.written |= 1 << (addr % pageSize / record.LineSize)
	word, mask := p.bytes[addr%pageSize:], lowBytes(size)
	binary.LittleEndian.PutUint64(word, binary.LittleEndian.Uint64(word)&^mask|data&mask)
}

// Load puts lines in place. They do not count as written.
func (s *Space) Load(lines []record.Line) {
	for i := range lines {
		line := &lines[i]
		p := s.find(line.Address)
		if p == nil {
			p = s.add(line.Address)
		}
		copy(p.bytes[line.Address%pageSize:], line.Bytes[:])
	}
}

// TakeWritten returns the lines below ssa.ScratchBase written since the last take, by rising address.
func (s *Space) TakeWritten() []record.Line {
	slices.Sort(s.written)
	var lines []record.Line
	for _, base := range s.written {
		p := s.find(base)
		for ; p.written != 0; p.written &= p.written - 1 {
			offset := uint32(bits.TrailingZeros64(p.written)) * record.LineSize
			lines = append(lines, record.Line{Address: base + offset, Bytes: [record.LineSize]byte(p.bytes[offset:])})
		}
	}
	s.written = s.written[:0]
	return lines
}

func (s *Space) find(addr uint32) *page {
	table := s.tables[addr/pageSize/tableSize]
	if table == nil {
		return nil
	}
	return table[addr/pageSize%tableSize]
}

func (s *Space) add(addr uint32) *page {
	table := &s.tables[addr/pageSize/tableSize]
	if *table == nil {
		*table = new([tableSize]*page)
	}
	p := new(page)
	(*table)[addr/pageSize%tableSize] = p
	return p
}

func lowBytes(size uint8) uint64 { return ^uint64(0) >> ((64 - 8*size) & 63) }
