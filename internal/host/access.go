package host

import (
	"encoding/binary"

	"pegasus/internal/host/memory"
	"pegasus/internal/op"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// access is one place in the program that reads or writes memory. It remembers the object that it
// used last, which is nearly always the next one too.
type access struct {
	address
	root   *register
	object *memory.Object
	bytes  *memory.Bytes
	space  *memory.Space
	from   *ssa.Value
	write  bool
}

func (c *compiler) access(v, pointer *ssa.Value, write bool) *access {
	return &access{
		root: c.register(root(pointer)), object: &memory.Object{},
		bytes: c.m.space.Bytes, space: c.m.space, from: v, write: write,
	}
}

// admits is the quick check. Where it fails, find must be called.
func (a *access) admits(at, size uint64) bool { return a.object.Admits(a.root.bits, at, size) }

func (a *access) find(at, size uint64) {
	o, err := a.space.Find(memory.Access{Root: a.root.bits, Address: at, Size: size, Write: a.write})
	failOn(a.from.Pos, err)
	a.object = o
}

// checkAlignment is for traced code only: a circuit relies on alignment where a processor does not.
func (a *access) checkAlignment(at uint64) {
	if at&uint64(a.from.Align-1) != 0 {
		a.misaligned(at)
	}
}

func (a *access) misaligned(at uint64) {
	fail(a.from.Pos, "misaligned access: offset %d of %v is not aligned to %d bytes, as its type promises; "+
		"use memcpy or a packed struct", at-a.object.Base, a.object, a.from.Align)
}

func (a *access) word(at uint64) []byte { return a.bytes[uint64(uint32(at)):][:8] }

func (c *compiler) loadStep(v *ssa.Value) step {
	a, d := c.access(v, v.Args[0], false), c.register(v)
	a.address = c.address(v.Args[0])
	size, mask := accessSize(v), op.Mask(v.Width)
	if c.traced {
		t := &c.m.trace
		return func() {
			at := a.value()
			if !a.admits(at, size) {
				a.find(at, size)
			}
			a.checkAlignment(at)
			t.load(a, at, size, &d.shadow)
			d.bits = binary.LittleEndian.Uint64(a.word(at)) & mask
		}
	}
	switch size {
	case 1:
		return func() {
			at := a.value()
			if !a.admits(at, 1) {
				a.find(at, 1)
			}
			d.bits = uint64(a.word(at)[0])
		}
	case 2:
		return func() {
			at := a.value()
			if !a.admits(at, 2) {
				a.find(at, 2)
			}
			d.bits = uint64(binary.LittleEndian.Uint16(a.word(at)))
		}
	case 4:
		return func() {
			at := a.value()
			if !a.admits(at, 4) {
				a.find(at, 4)
			}
			d.bits = uint64(binary.LittleEndian.Uint32(a.word(at)))
		}
	}
	return func() {
		at := a.value()
		if !a.admits(at, 8) {
			a.find(at, 8)
		}
		d.bits = binary.LittleEndian.Uint64(a.word(at))
	}
}

func (c *compiler) storeStep(v *ssa.Value) step {
	a, data, size := c.access(v, v.Args[0], true), c.register(v.Args[1]), accessSize(v)
	a.address = c.address(v.Args[0])
	if c.traced {
		t := &c.m.trace
		return func() {
			at := a.value()
			if !a.admits(at, size) {
				a.find(at, size)
			}
			a.checkAlignment(at)
			t.store(a, at, size, &data.shadow)
			putWord(a.word(at), size, data.bits)
		}
	}
	return func() {
		at := a.value()
		if !a.admits(at, size) {
			a.find(at, size)
		}
		putWord(a.word(at), size, data.bits)
	}
}

func putWord(to []byte, size, bits uint64) {
	switch size {
	case 4:
		binary.LittleEndian.PutUint32(to, uint32(bits))
	case 8:
		binary.LittleEndian.PutUint64(to, bits)
	case 1:
		to[0] = byte(bits)
	default:
		binary.LittleEndian.PutUint16(to, uint16(bits))
	}
}

// span checks an access of any length but 0, and returns its bytes.
func (a *access) span(at, size uint64, traced bool) []byte {
	if !a.admits(at, size) {
		a.find(at, size)
	}
	if traced {
		a.checkAlignment(at)
	}
	return a.bytes[at : at+size]
}

func (c *compiler) copyStep(v *ssa.Value) step {
	writer, reader := c.access(v, v.Args[0], true), c.access(v, v.Args[1], false)
	m, args, table, traced := c.m, c.registers(v.Args), c.copiedTable(v), c.traced
	return func() {
		to, from, size := args[0].bits, args[1].bits, args[2].bits
		if size == 0 {
			return
		}
		excess := m.forgivenExcess(v, table, from, size)
		read, written := reader.span(from, size-excess, traced), writer.span(to, size, traced)
		size -= excess
		m.budget.charge(size)
		if traced {
			if to != from && max(to, from)-min(to, from) < size && !v.Has(ssa.MayOverlap) {
				fail(v.Pos, "memcpy between overlapping parts of %v; use memmove", writer.object)
			}
			m.trace.copy(writer, reader, to, from, size)
			m.trace.write(writer, to+size, excess)
			m.trace.forget(to+size, excess)
		}
		copy(written, read)
	}
}

func (c *compiler) fillStep(v *ssa.Value) step {
	m, a, args, traced := c.m, c.access(v, v.Args[0], true), c.registers(v.Args), c.traced
	return func() {
		at, size := args[0].bits, args[2].bits
		if size == 0 {
			return
		}
		to := a.span(at, size, traced)
		m.budget.charge(size)
		if traced {
			m.trace.write(a, at, size)
		}
		to[0] = byte(args[1].bits)
		for done := 1; done < len(to); done *= 2 {
			copy(to[done:], to[:done])
		}
	}
}

func (c *compiler) allocaStep(v *ssa.Value) step {
	m, d, size := c.m, c.register(v), &register{bits: v.Imm}
	if len(v.Args) > 0 {
		size = c.register(v.Args[0])
	}
	return func() { d.bits = m.push(v.Name, &v.Pos, size.bits, uint64(v.Align)) }
}

// push makes a local.
func (m *machine) push(name string, at *source.Pos, size, align uint64) uint64 {
	address, err := m.space.Push(name, at, size, align)
	failOn(*at, err)
	if m.trace.active {
		m.trace.newLocal(address, size)
	}
	return address
}
