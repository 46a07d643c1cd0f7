package circuit

import (
	"math/bits"
	"slices"

	"pegasus/internal/alias"
	"pegasus/pssa"
)

// Windows returns what the memory of each of g's accesses will see of an address.
func (o Options) Windows(g *pssa.Graph) func(*pssa.Node) pssa.Window {
	memories := placeAccesses(&Netlist{}, g, o)
	return func(access *pssa.Node) pssa.Window {
		m := memories[access.ID]
		w := pssa.Window{Own: m.owner() != nil, Bits: pssa.AddressWidth, Memory: m.ID, Cached: m.Place == Queue,
			OnChip: m.Place == RAM || m.Place == ROM}
		switch {
		case m.Place == RAM || m.Place == ROM:
			w.Bits = uint8(bits.TrailingZeros(uint(len(m.Bytes))))
		case m.relative && m.objects[0].Kind == alias.Global:
			w.Bits = uint8(bits.TrailingZeros64(span(m.objects)))
		}
		return w
	}
}

// note adds an access to those that m serves.
func (m *Memory) note(access *pssa.Node) {
	if m.loads+m.stores == 0 {
		m.objects, m.narrowest = access.Objects, access.Size()
	} else if !slices.Equal(m.objects, access.Objects) {
		m.objects = nil
	}
	m.Word, m.narrowest, m.relative = max(m.Word, access.Size()), min(m.narrowest, access.Size()), access.IsRelative()
	if access.Kind == pssa.Load {
		m.loads++
	} else {
		m.stores++
	}
}

// owner returns the one object of m, if that starts on a word. Otherwise it returns nil.
func (m *Memory) owner() *alias.Object {
	if len(m.objects) != 1 || m.Place == Queue || m.Place == Host {
		return nil
	}
	o := m.objects[0]
	if o.Kind == alias.Argument && m.narrowest == m.Word ||
		o.Storage != nil && !o.Storage.Extern && o.Storage.Address%uint64(m.Word) == 0 {
		return o
	}
	return nil
}
