package affine

import (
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
	key := s.key()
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
	// No object straddles the end of the 64-bit space, so a whole pointer's loose Sum is exact. But see wrapping.
	if pointer := wholePointer(access); pointer != nil {
		s = a.guess(pointer, signed)
	} else {
		s = a.value(access.Address(), unsigned)
	}
	s = a.preferSigned(s, a.facts(access.Region))
	a.addresses[access] = s
	return s
}

// wholePointer returns the 64-bit value that an access's address is cut from, or nil.
func wholePointer(access *pssa.Node) *pssa.Node {
	if x := access.Address().Current(); x.Is(op.Trunc) && x.In[0].Width == 64 {
		return x.In[0]
	}
	return nil
}

// wrapping returns the 64-bit Vars that reach an Address only through arithmetic that may wrap. That
// one of them is large says nothing of the address, so no fact about them may be used.
func (a *Analysis) wrapping(access *pssa.Node) []Var {
	pointer := wholePointer(access)
	vars, ok := a.wraps[access]
	if ok || pointer == nil {
		return vars
	}
	exact := a.value(pointer, signed)
	for _, t := range a.Address(access).Terms {
		for _, v := range t.Product.Vars() {
			if a.Node(v).Width == 64 && a.varRange(v) == anything && !exact.Has(func(other Var) bool { return other == v }) {
				vars = append(vars, v)
			}
		}
	}
	a.wraps[access] = vars
	return vars
}

// overlaps reports whether y, lying gap bytes beyond x, shares a byte with it.
func overlaps(x, y *pssa.Node, gap int64) bool {
	return -int64(y.Size()) < gap && gap < int64(x.Size())
}

// Modulus returns the greatest power of two of which p's address less its Offset is always a multiple.
func (a *Analysis) Modulus(p Place) int64 {
	d := a.shapes[p.Base].divisor() | 1<<pssa.AddressWidth
	return d & -d
}
