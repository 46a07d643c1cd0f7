package host

// Value is an argument of the top function that the user gave: Bits, or else the address of a copy of Array.
type Value struct {
	Name  string
	Bits  uint64
	Array []byte
}

// runTop calls the top function in place of main. Each array starts a line of its own.
func (m *machine) runTop(values []Value) {
	site := &callSite{pos: m.top.Pos}
	for _, v := range values {
		if v.Array != nil {
			v.Bits = m.push(v.Name, &site.pos, uint64(len(v.Array)), lineSize)
			copy(m.space.Bytes[v.Bits:], v.Array)
		}
		m.passing = append(m.passing, register{bits: v.Bits})
	}
	m.call(site, m.top)
}
