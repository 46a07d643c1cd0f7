package host

import (
	"encoding/binary"

	"pegasus/internal/host/memory"
	"pegasus/internal/record"
)

// hostCall records one call of the library within the top function, for an engine to replay.
type hostCall struct {
	*machine
	record.HostCall
	anchors map[*memory.Object]anchor // for each local of the call that the circuit has pointed to
	bases   int
	writes  []extent
	written map[uint64]uint8 // for each aligned word, a bit for each byte
}

// anchor is a base of the record, and its value in the reference.
type anchor struct {
	base    int
	address uint64
}

type extent struct{ address, size uint64 }

// words yields the parts of x that lie in one aligned word each.
func (x extent) words(yield func(extent) bool) {
	for at, end := x.address, x.address+x.size; at < end; at = at&^7 + 8 {
		if !yield(extent{at, min(end, at&^7+8) - at}) {
			return
		}
	}
}

// callLibrary runs a function of the library, and adds it to the record even if it exits.
func (m *machine) callLibrary(f *function) {
	h := &hostCall{machine: m, HostCall: record.HostCall{Name: f.Name, Pos: m.site.pos},
		anchors: map[*memory.Object]anchor{}, written: map[uint64]uint8{}}
	m.trace.grow(lineSize)
	for _, arg := range m.passing {
		h.bases++
		expected := record.Expected{Bits: arg.bits, Ignored: arg.unknown}
		if local := h.local(arg.bits); local != nil {
			h.anchors[local], expected.Ignored = anchor{h.bases, arg.bits}, ^uint64(0)
		}
		h.Args = append(h.Args, expected)
	}
	m.trace.library = h
	defer func() {
		m.trace.library = nil
		m.trace.call.Host = append(m.trace.call.Host, h.HostCall)
	}()
	f.builtin(m)
	h.recordWrites()
	if len(m.passing) > 0 {
		h.Answer = h.relative(m.passing[0].bits)
	}
}

// local returns the local of the call that word points into or just past, or nil.
func (h *hostCall) local(word uint64) *memory.Object {
	if !h.trace.dangles(word) {
		return nil
	}
	for _, address := range []uint64{word, word - 1} {
		if o, err := h.space.Find(memory.Access{Root: address, Address: address, Size: 1}); err == nil {
			return o
		}
	}
	return nil
}

// relative returns word as the circuit will have it.
func (h *hostCall) relative(word uint64) record.Relative {
	a := h.anchors[h.local(word)]
	return record.Relative{Base: a.base, Offset: word - a.address}
}

func (h *hostCall) step(action record.Action, x extent) record.Step {
	h.trace.grow(8)
	at := h.relative(x.address)
	if at.Base == 0 && h.trace.dangles(x.address) {
		fail(h.Pos, "'%s' uses a local of the circuit through a pointer that it kept from an earlier call; make the local static", h.Name)
	}
	return record.Step{Action: action, Size: uint8(x.size), At: at}
}

func (h *hostCall) bits(x extent) uint64 {
	var word [8]byte
	copy(word[:], h.space.Bytes[x.address:][:x.size])
	return binary.LittleEndian.Uint64(word[:])
}

// read records the bytes that the library reads, but for those that it wrote itself.
func (h *hostCall) read(all extent) {
	for x := range all.words {
		step := h.step(record.Read, x)
		step.Expected = record.Expected{Bits: h.bits(x), Ignored: h.trace.shadowAt(x.address, x.size).unknown}
		for i := range x.size {
			if h.written[x.address/8]>>(x.address%8+i)&1 != 0 {
				step.Expected.Ignored |= 0xff << (8 * i)
			}
		}
		if local := h.local(step.Expected.Bits); local != nil {
			if _, known := h.anchors[local]; !known && x.size == 8 && step.Expected.Ignored == 0 {
				h.bases++
				step.Action, h.anchors[local] = record.Fetch, anchor{h.bases, step.Expected.Bits}
			}
			step.Expected.Ignored = ^uint64(0)
		}
		h.Steps = append(h.Steps, step)
	}
}

// write notes bytes that the library is about to fill.
func (h *hostCall) write(all extent) {
	h.trace.grow(all.size)
	h.writes = append(h.writes, all)
	for x := range all.words {
		h.written[x.address/8] |= uint8(1<<x.size-1) << (x.address % 8)
	}
}

func (h *hostCall) recordWrites() {
	for _, all := range h.writes {
		for x := range all.words {
			step := h.step(record.Write, x)
			step.Value.Offset = h.bits(x)
			if all.size == 8 && x == all { // as strtol stores its end pointer
				step.Value = h.relative(h.bits(x))
			}
			h.Steps = append(h.Steps, step)
		}
	}
}
