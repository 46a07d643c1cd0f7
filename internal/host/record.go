package host

import (
	"cmp"
	"encoding/binary"
	"slices"

	"pegasus/internal/op"
	"pegasus/internal/record"
)

// recordCall runs an outermost call of the top function, traced, and hands on its record.
func (m *machine) recordCall(site *callSite) {
	m.calls++
	call := &record.Call{Number: m.calls}
	top := m.space.Top()
	m.startTrace(site, call)
	m.budget.start(m.options.MaxCycles, m.options.Nodes)
	call.Exits = true
	end := catch(func() {
		m.call(site, m.top)
		call.Exits = false
	})
	stopOn(end.err)
	m.budget.limited = false
	if m.options.OnCall != nil {
		call.Status = end.status
		m.recordResults(call)
		m.recordMemory(call)
		stopOn(m.library.Flush()) // the engine may take long
		stopOn(m.options.OnCall(call))
	}
	m.trace.reset()
	if call.Exits {
		panic(end)
	}
	m.space.PopTo(top)
}

// startTrace records the arguments, and marks each restrict one as the origin of its pointers.
func (m *machine) startTrace(site *callSite, call *record.Call) {
	t := &m.trace
	t.localStart = m.push("", &site.pos, 0, lineSize)
	t.call, t.footprint = call, footprint{limit: m.options.MaxMemory}
	t.localEnd, t.active, t.top, t.bytes = t.localStart, true, m.top.Func, m.space.Bytes
	for i := range m.passing {
		m.passing[i].shadow = shadow{}
	}
	for i, param := range m.top.Params {
		if i == len(m.passing) {
			m.passing = append(m.passing, register{})
		}
		call.Args = append(call.Args, m.passing[i].bits&op.Mask(param.Width))
		if m.isRestrict(param) {
			m.passing[i].origin, t.restricted, t.checking = origin(i+1), true, true
		}
	}
}

// dangles reports whether word is the address of one of the call's locals, which the circuit keeps elsewhere.
func (t *trace) dangles(word uint64) bool { return word > t.localStart && word <= t.localEnd }

func (m *machine) recordResults(call *record.Call) {
	if call.Exits {
		return
	}
	for i, r := range m.passing {
		if m.top.Results[i].Width == 64 && m.trace.dangles(r.bits) {
			r.unknown = op.Mask(32)
		}
		call.Results = append(call.Results, r.bits)
		call.IndeterminateResults = append(call.IndeterminateResults, r.unknown)
	}
}

func (m *machine) recordMemory(call *record.Call) {
	t := &m.trace
	slices.SortFunc(t.lines, func(a, b *line) int { return cmp.Compare(a.before.Address, b.before.Address) })
	call.Before = make([]record.Line, 0, len(t.lines))
	for _, l := range t.lines {
		start := uint64(l.before.Address)
		if start >= t.localStart {
			break
		}
		call.Before = append(call.Before, l.before)
		m.recordObjects(call, start)
		if l.written == 0 {
			continue
		}
		after := record.Line{Address: l.before.Address, Bytes: [lineSize]byte(t.bytes[start:])}
		call.After = append(call.After, after)
		if open := t.indeterminate(l, &after); open.Bytes != [lineSize]byte{} {
			call.Indeterminate = append(call.Indeterminate, open)
		}
	}
}

// recordObjects adds the objects in the line at start that the record lacks.
func (m *machine) recordObjects(call *record.Call, start uint64) {
	end := start + lineSize
	if n := len(call.Objects); n > 0 {
		start = max(start, uint64(call.Objects[n-1].Address+call.Objects[n-1].Size))
	}
	if start >= end {
		return
	}
	for _, o := range m.space.Overlapping(start, end) {
		call.Objects = append(call.Objects, record.Object{Name: o.String(), Address: uint32(o.Base), Size: uint32(o.Size)})
	}
}

func (t *trace) indeterminate(l *line, after *record.Line) record.Line {
	open := record.Line{Address: after.Address}
	for i := 0; l.shadowed>>i != 0; i++ {
		open.Bytes[i] = l.unknown[i] * byte(l.shadowed>>i&1)
	}
	for i := 0; i < lineSize; i += 8 {
		if l.written>>i&0xff == 0xff && t.dangles(binary.LittleEndian.Uint64(after.Bytes[i:])) {
			binary.LittleEndian.PutUint32(open.Bytes[i:], ^uint32(0))
		}
	}
	return open
}
