package affine

import (
	"slices"

	"pegasus/internal/linear"
	"pegasus/internal/op"
	"pegasus/pssa"
)

// loop is what is known of a region. A fact is a Sum that is not negative.
type loop struct {
	facts   []Sum // hold in each of its iterations
	bound   Sum   // if exact: the iterations are those in which it is not negative
	exact   bool
	settled bool
}

func (a *Analysis) unsettled(r *pssa.Region) bool {
	for ; r != nil; r = r.Parent() {
		if l := a.loops[r]; l != nil && !l.settled {
			return true
		}
	}
	return false
}

// facts returns what holds in each iteration of r.
func (a *Analysis) facts(r *pssa.Region) []Sum { return a.loop(r).facts }

// Facts returns Sums that are not negative whenever an effect runs.
func (a *Analysis) Facts(effect *pssa.Node) []Sum {
	return a.strengthen(a.facts(effect.Region), effect.Pred())
}

func (a *Analysis) strengthen(facts []Sum, pred *pssa.Node) []Sum {
	facts = slices.Clip(facts)
	for _, fact := range a.guard(pred) {
		facts = append(facts, a.preferSigned(fact, facts))
	}
	return facts
}

func (a *Analysis) loop(r *pssa.Region) *loop {
	if l := a.loops[r]; l != nil {
		return l
	}
	if r.Loop == nil {
		a.loops[r] = &loop{settled: true}
		return a.loops[r]
	}
	entry := a.Facts(r.Loop)
	if l := a.loops[r]; l != nil {
		return l
	}
	l := &loop{facts: slices.Clip(entry)}
	a.loops[r] = l
	tests, whole := conjuncts(r.Loop.Continue())
	for _, test := range tests {
		if bound, ok := a.bound(r, test, l.facts, whole && len(tests) == 1); ok {
			l.facts = append(l.facts, bound)
			l.bound, l.exact = bound, whole && len(tests) == 1
		}
	}
	l.settled = true
	return l
}

// literal is a comparison, and the value that it has.
type literal struct {
	test  *pssa.Node
	holds bool
}

// mostLiterals bounds the search of a predicate.
const mostLiterals = 48

// conjuncts returns comparisons that a predicate implies, and whether it is no more than those.
func conjuncts(pred *pssa.Node) (found []literal, whole bool) {
	whole = true
	pending := []literal{{pred, true}}
	for i := 0; i < len(pending); i++ {
		switch x, holds := pending[i].test.Current(), pending[i].holds; {
		case i >= mostLiterals:
			return found, false
		case x.Is(op.Xor) && x.In[1].IsConst(1):
			pending = append(pending, literal{x.In[0], !holds})
		case x.Is(op.And) && holds, x.Is(op.Or) && !holds:
			pending = append(pending, literal{x.In[1], holds}, literal{x.In[0], holds})
		case isComparison(x):
			found = append(found, literal{x, holds})
		default:
			whole = false
		}
	}
	return found, whole
}

// isSign reports whether x is the top bit of a value, which is how the graph spells "less than 0".
func isSign(x *pssa.Node) bool {
	return x.Is(op.Trunc) && x.In[0].Is(op.LShr) && x.In[0].In[1].IsConst(uint64(x.In[0].Width-1))
}

// sides returns the operands of a literal's comparison, each as side reads it.
func (l literal) sides(side func(*pssa.Node) Sum) (left, right Sum) {
	if isSign(l.test) {
		return side(l.test.In[0].In[0]), Sum{}
	}
	return side(l.test.In[0]), side(l.test.In[1])
}

func (l literal) reading() reading {
	if l.test.Is(op.ULT) {
		return unsigned
	}
	return signed
}

// margin returns what is not negative when an inequality's literal holds.
func (l literal) margin(left, right Sum) Sum {
	if l.holds {
		return right.Minus(left).Offset(-1)
	}
	return left.Minus(right)
}

// guard returns facts that a predicate implies.
func (a *Analysis) guard(pred *pssa.Node) []Sum {
	facts, ok := a.guards[pred]
	if ok {
		return facts
	}
	tests, _ := conjuncts(pred)
	for _, l := range slices.Backward(tests) {
		facts = append(facts, a.implied(l)...)
	}
	a.guards[pred] = facts
	return facts
}

// implied returns facts that say just what a literal does, or none.
func (a *Analysis) implied(l literal) []Sum {
	if !isComparison(l.test) {
		return nil
	}
	how := l.reading()
	if l.test.Is(op.Eq) && !l.holds {
		how = unsigned
	}
	left, right := l.sides(func(x *pssa.Node) Sum { return a.value(x, how) })
	switch {
	case !l.test.Is(op.Eq):
		return []Sum{l.margin(left, right)}
	case l.holds:
		return []Sum{left.Minus(right), right.Minus(left)}
	case right.Equal(Sum{}):
		return []Sum{left.Offset(-1)}
	}
	return nil
}

func isComparison(x *pssa.Node) bool { return x.Is(op.Eq) || x.Is(op.SLT) || x.Is(op.ULT) || isSign(x) }

// bound returns a fact about r's iteration count that follows from one of its continue tests.
//
// If C does not forbid the test's operands to wrap, the fact is derived as if they did not, and kept if it
// then rules the wrap out: by induction over the iterations, the first wrap never comes.
func (a *Analysis) bound(r *pssa.Region, l literal, entry []Sum, only bool) (Sum, bool) {
	readings := []reading{l.reading()}
	if l.test.Is(op.Eq) {
		readings = []reading{signed, unsigned}
	}
	k := a.Counter(r)
	for _, how := range readings {
		var guessed []Sum
		var width uint8
		left, right := l.sides(func(x *pssa.Node) Sum {
			s := a.value(x, how)
			if s.Has(func(v Var) bool { return v != k && a.Varies(v, r) }) {
				s = a.preferSigned(a.guess(x, how), entry)
				guessed, width = append(guessed, s), x.Width
			}
			return a.preferSigned(a.unwrapInvariants(s, r, entry), entry)
		})
		bound, ok := a.boundOf(r, l, left, right, entry, only && len(guessed) == 0)
		within := append(slices.Clip(entry), bound)
		if ok && !slices.ContainsFunc(guessed, func(s Sum) bool { return !a.fits(s, width, how, within) }) {
			return bound, true
		}
	}
	return Sum{}, false
}

// boundOf derives the fact. If certain, the test ends the loop before anything wraps.
func (a *Analysis) boundOf(r *pssa.Region, l literal, left, right Sum, entry []Sum, certain bool) (Sum, bool) {
	k := a.Counter(r)
	step, first := left.Minus(right).Split(k)
	if !step.IsConst() || step.Const == 0 || !a.Invariant(first, r) || l.test.Is(op.Eq) && l.holds {
		return Sum{}, false
	}
	if l.test.Is(op.Eq) { // the last iteration is the one in which they are equal
		bound := left.Minus(right).Scale(-step.Const / linear.Abs(step.Const))
		_, first = bound.Split(k)
		lands := linear.GCD(first.divisor(), first.Const)%step.Const == 0
		return bound, certain || lands && a.proves(entry, first)
	}
	// An iteration runs if the one before it passed the test, and the first runs in any case.
	step, first = l.margin(left, right).Split(k)
	first = first.Offset(-step.Const)
	return first.Plus(k.Sum().Scale(step.Const)), step.Const < 0 && a.proves(entry, first)
}

// unwrapInvariants looks through each addition outside r that the facts keep from wrapping, such as an unsigned n + 1 where n > 0.
func (a *Analysis) unwrapInvariants(s Sum, r *pssa.Region, facts []Sum) Sum {
	plain, ok := s.Substitute(func(v Var) (Sum, bool) {
		if v == largest || v.reading() > unsigned || a.Varies(v, r) || !a.Node(v).Is(op.Add) {
			return Sum{}, false
		}
		guess := a.preferSigned(a.guess(a.Node(v), v.reading()), facts)
		return guess, a.fits(guess, a.Node(v).Width, v.reading(), facts)
	})
	if !ok || len(plain.Terms) > mostTerms || plain.magnitude() > mostMagnitude {
		return s
	}
	return plain
}

// preferSigned reads as signed each unsigned Var of s whose sign bit the facts clear, so that both readings are one Var.
func (a *Analysis) preferSigned(s Sum, facts []Sum) Sum {
	if !s.Has(func(v Var) bool { return v.reading() == unsigned }) {
		return s
	}
	return s.Rename(func(v Var) Var {
		if twin := v.Signed(); v.reading() == unsigned && a.proves(facts, twin.Sum()) {
			return twin
		}
		return v
	})
}

// Bound returns a Sum that is not negative in exactly the iterations that a loop runs.
func (a *Analysis) Bound(r *pssa.Region) (Sum, bool) {
	l := a.loop(r)
	return l.bound, l.exact
}

// Trips returns the iterations of one entry of a loop.
func (a *Analysis) Trips(r *pssa.Region) (Sum, bool) {
	if r.Loop.Continue().Current().IsConst(0) {
		return Constant(1), true
	}
	bound, exact := a.Bound(r)
	step, rest := bound.Split(a.Counter(r))
	if !exact || rest.divisor()%step.Const != 0 {
		return Sum{}, false
	}
	return rest.mapNumbers(func(n int64) int64 { return linear.FloorDiv(n, -step.Const) }).Offset(1), true
}
