package host

import (
	"iter"

	"pegasus/internal/host/memory"
	"pegasus/internal/op"
	"pegasus/internal/record"
	"pegasus/internal/ssa"
)

const (
	lineSize  = record.LineSize
	pageLines = 1024
)

// trace follows the memory accesses of one call of the top function.
// Each of its methods must be told of an access before the bytes change.
type trace struct {
	active     bool
	top        *ssa.Func
	call       *record.Call
	footprint  footprint
	library    *hostCall // the call of the library in progress
	restricted bool      // some parameter is restrict
	promises   []promise // outermost first
	checking   bool      // there is one of either
	bytes      *memory.Bytes
	// The call's own locals lie from localStart up to localEnd, and share no line with others.
	localStart, localEnd uint64

	pages [1 << 32 / lineSize / pageLines]*[pageLines]*line
	lines []*line // those in pages
	spare []*line
}

// line is what the call has done to one line of memory. Its masks have a bit for each byte.
type line struct {
	before  record.Line
	written uint64
	// shadowed covers the bytes that may have a shadow. Those of others are stale.
	shadowed uint64
	unknown  [lineSize]byte
	origins  [lineSize / 8]origin // of the pointer that starts in each word
	claims   []claim
}

// piece is the part of an access that falls in one line.
type piece struct {
	*line
	offset, size uint64
	done         uint64 // bytes of the access before it
}

func byteMask(offset, size uint64) uint64 { return op.Mask(uint8(size)) << (offset % lineSize) }

func (p piece) mask() uint64 { return byteMask(p.offset, p.size) }

// known returns the line that holds address, or nil if the call has not touched it.
func (t *trace) known(address uint64) *line {
	number := uint32(address) / lineSize
	if page := t.pages[number/pageLines]; page != nil {
		return page[number%pageLines]
	}
	return nil
}

func (t *trace) line(address uint64) *line {
	if l := t.known(address); l != nil {
		return l
	}
	t.grow(lineSize)
	l := t.blankLine()
	start := address &^ (lineSize - 1)
	l.before = record.Line{Address: uint32(start), Bytes: [lineSize]byte(t.bytes[start:])}
	if start >= t.localStart {
		piece{line: l, size: lineSize}.forget()
	}
	*t.slot(start) = l
	t.lines = append(t.lines, l)
	return l
}

func (t *trace) slot(address uint64) **line {
	number := address / lineSize
	page := &t.pages[number/pageLines]
	if *page == nil {
		*page = new([pageLines]*line)
	}
	return &(*page)[number%pageLines]
}

func (t *trace) blankLine() *line {
	if len(t.spare) == 0 {
		return &line{}
	}
	l := t.spare[len(t.spare)-1]
	t.spare = t.spare[:len(t.spare)-1]
	l.written, l.shadowed, l.claims = 0, 0, l.claims[:0]
	return l
}

// reset drops the lines of the finished call.
func (t *trace) reset() {
	for _, l := range t.lines {
		*t.slot(uint64(l.before.Address)) = nil
	}
	t.setPromises(nil)
	t.spare, t.lines, t.active = append(t.spare, t.lines...), t.lines[:0], false
}

// pieces splits a range of bytes by line. It skips lines for which find gives nil.
func pieces(address, size uint64, find func(uint64) *line) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		for done := uint64(0); done < size; {
			offset := (address + done) % lineSize
			p := piece{find(address + done), offset, min(size-done, lineSize-offset), done}
			if p.line != nil && !yield(p) {
				return
			}
			done += p.size
		}
	}
}

// forget makes p's bytes indeterminate.
func (p piece) forget() {
	p.shadowed |= p.mask()
	for i := p.offset; i < p.offset+p.size; i++ {
		p.unknown[i], p.origins[i/8] = 0xff, 0
	}
}

// forget makes bytes indeterminate, in the lines that the call has touched.
func (t *trace) forget(address, size uint64) {
	for p := range pieces(address, size, t.known) {
		p.forget()
	}
}

func (t *trace) newLocal(address, size uint64) {
	t.localEnd = max(t.localEnd, address+size)
	t.forget(address, size)
}

// read notes a read by a, which is nil for the library.
func (t *trace) read(a *access, address, size uint64) {
	for p := range pieces(address, size, t.line) {
		if t.checking && a != nil {
			t.check(a, p.line, p.mask())
		}
	}
	if t.library != nil {
		t.library.read(extent{address, size})
	}
}

// write notes a write of bytes that have no shadow by a, which is nil for the library.
func (t *trace) write(a *access, address, size uint64) {
	if t.library != nil {
		t.library.write(extent{address, size})
	}
	for p := range pieces(address, size, t.line) {
		p.written |= p.mask()
		p.shadowed &^= p.mask()
		if t.checking && a != nil {
			t.check(a, p.line, p.mask())
		}
	}
}

// load is read for at most a word, whose shadow it fetches. It opens with the common case.
func (t *trace) load(a *access, address, size uint64, to *shadow) {
	l, mask := t.known(address), byteMask(address, size)
	if l != nil && address%lineSize+size <= lineSize && l.shadowed&mask == 0 {
		if t.checking {
			t.check(a, l, mask)
		}
		*to = shadow{}
		return
	}
	t.read(a, address, size)
	*to = t.shadowAt(address, size)
}

// store is write for at most a word, with its shadow. It opens with the common case.
func (t *trace) store(a *access, address, size uint64, from *shadow) {
	if l := t.known(address); l != nil && address%lineSize+size <= lineSize {
		mask := byteMask(address, size)
		l.written |= mask
		l.shadowed &^= mask
		if t.checking {
			t.check(a, l, mask)
		}
	} else {
		t.write(a, address, size)
	}
	if *from != (shadow{}) {
		t.setShadow(address, size, *from)
	}
}

func (t *trace) shadowAt(address, size uint64) (s shadow) {
	for i := range size {
		l, offset := t.known(address+i), (address+i)%lineSize
		if l.shadowed>>offset&1 == 0 {
			continue
		}
		s.unknown |= uint64(l.unknown[offset]) << (8 * i)
		if i == 0 && size == 8 {
			s.origin = l.origins[offset/8]
		}
	}
	return s
}

func (t *trace) setShadow(address, size uint64, s shadow) {
	for i := range size {
		l, offset := t.known(address+i), (address+i)%lineSize
		l.shadowed |= 1 << offset
		l.unknown[offset] = byte(s.unknown >> (8 * i))
		if i == 0 || offset%8 == 0 {
			l.origins[offset/8] = s.origin
		}
	}
}

// copy notes a read and a write, and moves the shadows along. The two may overlap.
func (t *trace) copy(writer, reader *access, to, from, size uint64) {
	type word struct {
		offset, size uint64
		shadow
	}
	var words []word
	t.read(reader, from, size)
	for p := range pieces(from, size, t.known) {
		if p.shadowed&p.mask() == 0 {
			continue
		}
		for offset := p.done; offset < p.done+p.size; offset += 8 {
			n := min(8, p.done+p.size-offset)
			words = append(words, word{offset, n, t.shadowAt(from+offset, n)})
		}
	}
	t.write(writer, to, size)
	for _, w := range words {
		t.setShadow(to+w.offset, w.size, w.shadow)
	}
}
