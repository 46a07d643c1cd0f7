package affine

import (
	"encoding/binary"

	"pegasus/internal/op"
	"pegasus/pssa"
)

// Place is an address as a port sees it. Two with one Base differ by their Offsets in any one iteration,
// whether or not the program uses them there.
type Place struct {
	Base   int
	Offset uint32
}

// To returns how many bytes q lies beyond p, given that they have one Base.
func (p Place) To(q Place) int64 { return int64(int32(q.Offset - p.Offset)) }

// Place returns where an access is.
func (a *Analysis) Place(access *pssa.Node) Place {
	x := access.Address().Current()
	if p, ok := a.places[x]; ok {
		return p
	}
	s := reduce(a.value(x, wrapped), pssa.AddressWidth)
	var key []byte
	for _, t := range s.Terms {
		key = binary.AppendVarint(key, t.Times)
		for _, v := range t.Product {
			key = binary.AppendUvarint(key, uint64(v))
		}
	}
	base, ok := a.bases[string(key)]
	if !ok {
		base = len(a.shapes)
		a.bases[string(key)], a.shapes = base, append(a.shapes, s)
	}
	a.places[x] = Place{base, uint32(s.Const)}
	return a.places[x]
}

// Stride returns how far an access's Place moves in each iteration of the loop r, if that is constant.
func (a *Analysis) Stride(access *pssa.Node, r *pssa.Region) (int64, bool) {
	step, rest := a.shapes[a.Place(access).Base].Split(a.Counter(r))
	return step.Const, step.IsConst() && a.Invariant(rest, r)
}

// Address returns an access's address whenever it runs.
func (a *Analysis) Address(access *pssa.Node) Sum {
	s, ok := a.addresses[access]
	if ok {
		return s
	}
	// No object straddles the end of the 64-bit space, so a whole pointer's loose Sum is exact.
	if x := access.Address().Current(); x.Is(op.Trunc) && x.In[0].Width == 64 {
		s = a.guess(x.In[0], signed)
	} else {
		s = a.value(x, unsigned)
	}
	s = a.preferSigned(s, a.facts(access.Region))
	a.addresses[access] = s
	return s
}

// overlaps reports whether y, lying gap bytes beyond x, shares a byte with it.
func overlaps(x, y *pssa.Node, gap int64) bool {
	return -int64(y.Size()) < gap && gap < int64(x.Size())
}
