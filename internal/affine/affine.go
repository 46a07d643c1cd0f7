// Package affine describes values as polynomials in iteration counts and opaque values, and finds
// where two addresses can meet.
//
// A Sum is an exact integer unless it says otherwise. An operation that may wrap is looked through only
// if C forbids the wrap or the loops' bounds rule it out; failing that it is a Var of its own, which is always true.
package affine

import (
	"pegasus/internal/op"
	"pegasus/internal/ssa"
	"pegasus/pssa"
)

// Analysis answers questions about one graph. Its answers last until the next Simplify.
type Analysis struct {
	nodes     map[int]*pssa.Node // those that have a Var, by ID
	forms     map[Var]Sum        // with mus still as Vars
	closed    map[Var]Sum        // of mus
	ranges    map[Var]Interval
	loops     map[*pssa.Region]*loop
	guards    map[*pssa.Node][]Sum
	places    map[*pssa.Node]Place
	addresses map[*pssa.Node]Sum
	wraps     map[*pssa.Node][]Var
	bases     map[string]int
	terms     map[*pssa.Node]int // numbers the terms of an access's Address
	termKeys  map[string]int
	answers   map[question]answer
	fresh     Var
	shapes    []Sum // by Place.Base
}

// New returns an analysis that knows nothing yet.
func New() *Analysis {
	return &Analysis{nodes: map[int]*pssa.Node{}, forms: map[Var]Sum{}, closed: map[Var]Sum{}, ranges: map[Var]Interval{},
		loops: map[*pssa.Region]*loop{}, guards: map[*pssa.Node][]Sum{}, places: map[*pssa.Node]Place{},
		addresses: map[*pssa.Node]Sum{}, wraps: map[*pssa.Node][]Var{}, bases: map[string]int{},
		terms: map[*pssa.Node]int{}, termKeys: map[string]int{}, answers: map[question]answer{}}
}

const (
	// A longer or greater Sum is no address or bound, and would only slow its users.
	mostTerms     = 12
	mostMagnitude = 1 << 44
)

func (a *Analysis) variable(x *pssa.Node, how reading) Var {
	a.nodes[x.ID] = x
	return Var(x.ID+1)<<varBits | Var(how)<<1
}

// Node returns the value that v reads, or the loop whose iterations it counts.
func (a *Analysis) Node(v Var) *pssa.Node { return a.nodes[int(v>>varBits)-1] }

// Counter returns the Var that counts r's iterations from 0.
func (a *Analysis) Counter(r *pssa.Region) Var { return a.variable(r.Loop, counter) }

// Varies reports whether v may change while the loop r runs.
func (a *Analysis) Varies(v Var, r *pssa.Region) bool { return v != largest && r.Encloses(a.home(v)) }

func (a *Analysis) home(v Var) *pssa.Region {
	if v.reading() == counter {
		return a.Node(v).Body
	}
	return a.Node(v).Region
}

// Invariant reports whether s keeps its value while the loop r runs.
func (a *Analysis) Invariant(s Sum, r *pssa.Region) bool {
	return !s.Has(func(v Var) bool { return a.Varies(v, r) })
}

// value returns x in terms of iteration counts, as far as it can.
func (a *Analysis) value(x *pssa.Node, how reading) Sum { return a.close(a.form(x, how)) }

// form returns x in terms of mus and opaque values.
func (a *Analysis) form(x *pssa.Node, how reading) Sum {
	x = x.Current()
	v := a.variable(x, how)
	if s, ok := a.forms[v]; ok {
		return s
	}
	s, ok := a.unfold(x, how)
	if ok && how == loose {
		s = reduce(s, x.Width)
	} else if ok && how == wrapped {
		s = reduce(s, pssa.AddressWidth)
	}
	if !ok && how <= unsigned && x.Kind != pssa.Mu {
		s, ok = a.unwrapped(x, how)
	}
	if !ok || len(s.Terms) > mostTerms || s.magnitude() > mostMagnitude {
		s = v.Sum()
	}
	if ok || how > unsigned || !a.unsettled(x.Region) { // a loop's bound may yet prove more
		a.forms[v] = s
	}
	return s
}

// reduce returns the least numbers that are equal to those of s modulo 1<<width.
func reduce(s Sum, width uint8) Sum {
	return s.mapNumbers(func(n int64) int64 { return op.Signed(uint64(n), width) })
}

// unfold looks through x's operator, if the result is sure to be what the reading promises.
func (a *Analysis) unfold(x *pssa.Node, how reading) (Sum, bool) {
	switch {
	case x.Kind == pssa.Const && how == unsigned:
		return Constant(int64(x.Imm)), int64(x.Imm) >= 0
	case x.Kind == pssa.Const:
		return Constant(op.Signed(x.Imm, x.Width)), true
	case x.Kind == pssa.Eta && how != wrapped: // a skipped loop's eta is equal to nothing
		return a.last(x, how)
	case x.Kind != pssa.Pure:
		return Sum{}, false
	case x.Op.IsCast():
		return a.unfoldCast(x, how)
	case x.Op == op.Xor && x.In[1].IsConst(^uint64(0)) && how != unsigned:
		return a.form(x.In[0], how).Scale(-1).Offset(-1), true
	case x.Op == op.Or && a.disjoint(x, how):
		return a.form(x.In[0], how).Plus(a.form(x.In[1], how)), true
	case how == signed && !x.Has(ssa.NoSignedWrap), how == unsigned && !x.Has(ssa.NoUnsignedWrap):
		return Sum{}, false
	}
	switch x.Op {
	case op.Add:
		return a.form(x.In[0], how).Plus(a.form(x.In[1], how)), true
	case op.Sub:
		return a.form(x.In[0], how).Minus(a.form(x.In[1], how)), true
	case op.Mul:
		return a.form(x.In[0], how).Times(a.form(x.In[1], how))
	case op.Shl:
		if by := x.In[1]; by.Kind == pssa.Const && by.Imm < 40 {
			return a.form(x.In[0], how).Times(Constant(1 << by.Imm))
		}
	default:
	}
	return Sum{}, false
}

func (a *Analysis) unfoldCast(x *pssa.Node, how reading) (Sum, bool) {
	in := x.In[0]
	switch {
	case how == wrapped && in.Width >= pssa.AddressWidth, how == loose && x.Op == op.Trunc:
		return a.form(in, how), true
	case how == wrapped || x.Op == op.Trunc || x.Op == op.SExt && how == unsigned:
		return Sum{}, false
	case x.Op == op.SExt || x.Has(ssa.NonNegative):
		return a.form(in, signed), true
	}
	return a.form(in, unsigned), true
}

// disjoint reports whether an Or is an addition. A wrapped Sum must hold even where the program does not use it.
func (a *Analysis) disjoint(x *pssa.Node, how reading) bool {
	if x.Has(ssa.Disjoint) && how != wrapped {
		return true
	}
	c := x.In[1]
	if c.Kind != pssa.Const || c.Imm >= 1<<16 || x.Width < pssa.AddressWidth {
		return false
	}
	s := a.value(x.In[0], wrapped)
	step := s.divisor() & -s.divisor()
	return int64(c.Imm) < step && s.Const&int64(c.Imm) == 0
}

// unwrapped returns x's loose Sum, if the loops around x keep that within the range of the reading.
func (a *Analysis) unwrapped(x *pssa.Node, how reading) (Sum, bool) {
	s := a.guess(x, how)
	if s.Equal(a.variable(x, how).Sum()) {
		return s, false
	}
	return s, a.fits(s, x.Width, how, a.facts(x.Region))
}

// guess returns what x is if nothing wraps.
func (a *Analysis) guess(x *pssa.Node, how reading) Sum {
	return tighten(a.value(x, loose), how)
}

// tighten gives the loose Vars of s an exact reading, which is one of those that they stand for.
func tighten(s Sum, how reading) Sum {
	return s.Rename(func(v Var) Var {
		if v.reading() == loose {
			return v&^(7<<1) | Var(how)<<1
		}
		return v
	})
}

// fits reports whether the facts keep s within the range of a reading of width bits.
func (a *Analysis) fits(s Sum, width uint8, how reading, facts []Sum) bool {
	low, high := limits(width, how)
	return a.proves(facts, s.Minus(low)) && a.proves(facts, high.Minus(s))
}

// limits returns the least and the greatest value of a reading.
func limits(width uint8, how reading) (low, high Sum) {
	switch {
	case width == 64 && how == signed:
		return largest.Sum().Scale(-1).Offset(-1), largest.Sum()
	case width == 64:
		return Sum{}, largest.Sum().Scale(2).Offset(1)
	}
	whole := wholeRange(min(width, 60), how)
	return Constant(whole.Low), Constant(whole.High)
}
