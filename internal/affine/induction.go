package affine

import (
	"iter"

	"pegasus/internal/op"
	"pegasus/pssa"
)

// close replaces each mu of s that moves by a fixed step with its value in terms of the iteration count.
func (a *Analysis) close(s Sum) Sum { return a.closeWithin(s, nil) }

// closeWithin does so for the mus of r alone, unless r is nil.
func (a *Analysis) closeWithin(s Sum, r *pssa.Region) Sum {
	closed, ok := s.Substitute(func(v Var) (Sum, bool) {
		if v.reading() == counter || a.Node(v).Kind != pssa.Mu {
			return Sum{}, false
		}
		if r != nil {
			return a.induction(v, r)
		}
		return a.closeMu(v), true
	})
	if !ok || closed.magnitude() > mostMagnitude {
		return s
	}
	return closed
}

func (a *Analysis) closeMu(v Var) Sum {
	if s, ok := a.closed[v]; ok {
		return s
	}
	mu := a.Node(v)
	a.closed[v] = v.Sum() // true in any case, and ends the recursion
	s, ok := a.induction(v, mu.Region)
	if ok {
		s = a.close(s)
	} else if v.reading() <= unsigned {
		s, ok = a.unwrapped(mu, v.reading())
	}
	if ok {
		a.closed[v] = s
		return s
	}
	if v.reading() <= unsigned && a.unsettled(mu.Region) {
		delete(a.closed, v)
	}
	return v.Sum()
}

// induction returns a mu of r as its entry plus a multiple of the iteration count.
func (a *Analysis) induction(v Var, r *pssa.Region) (Sum, bool) {
	mu := a.Node(v)
	if mu.Region != r {
		return Sum{}, false
	}
	step := a.advance(mu.In[1], v)
	if !a.Invariant(step, r) {
		return Sum{}, false
	}
	moved, ok := step.Times(a.Counter(r).Sum())
	return a.form(mu.In[0], v.reading()).Plus(moved), ok
}

// advance returns how far x lies beyond the mu v.
func (a *Analysis) advance(x *pssa.Node, v Var) Sum {
	s := a.form(x, v.reading())
	if v.reading() == loose { // where every reading of the mu is as good as another
		s = s.Rename(func(other Var) Var {
			if other>>varBits == v>>varBits {
				return v
			}
			return other
		})
	}
	return s.Minus(v.Sum())
}

// last returns an eta as its operand in the loop's last iteration.
func (a *Analysis) last(eta *pssa.Node, how reading) (Sum, bool) {
	r := eta.In[0].Current().Region
	if r.Encloses(eta.Region) {
		return Sum{}, false
	}
	s := a.closeWithin(a.form(eta.In[0], how), r)
	k := a.Counter(r)
	if s.Has(func(v Var) bool { return v != k && a.Varies(v, r) }) {
		return s, false
	}
	trips, known := a.Trips(r)
	s, ok := s.Substitute(func(v Var) (Sum, bool) { return trips.Offset(-1), v == k })
	return s, known && ok
}

// drifts yields the mus that are terms of an address, with bounds on their steps.
func (a *Analysis) drifts(address Sum) iter.Seq2[Var, Interval] {
	return func(yield func(Var, Interval) bool) {
		for _, t := range address.Terms {
			v := t.Product[0]
			mu := a.Node(v)
			if t.Product.degree() > 1 || mu.Kind != pssa.Mu {
				continue
			}
			step := a.steps(mu.In[1], v, 0)
			if step == anything && mu.Width == 64 { // small steps never carry a pointer round the space
				if step = a.steps(mu.In[1], a.variable(mu, loose), 0); !step.small() {
					continue
				}
			}
			if !yield(v, step) {
				return
			}
		}
	}
}

// envelope returns facts on how far the mus of an address can have moved since their loops began.
// So an index that rises only now and then stays behind one that always does.
func (a *Analysis) envelope(address Sum) (facts []Sum) {
	for v, step := range a.drifts(address) {
		if mu := a.Node(v); step.small() {
			moved, k := v.Sum().Minus(a.value(mu.In[0], v.reading())), a.Counter(mu.Region).Sum()
			facts = append(facts, moved.Minus(k.Scale(step.Low)), k.Scale(step.High).Minus(moved))
		}
	}
	return facts
}

// mostArms bounds the multiplexers that steps looks through.
const mostArms = 4

// steps returns bounds on how far x lies beyond the mu v, which need not move evenly.
func (a *Analysis) steps(x *pssa.Node, v Var, depth int) Interval {
	distance := a.advance(x, v)
	if !distance.Has(func(other Var) bool { return other == v }) {
		return a.interval(tighten(distance, signed))
	}
	sum := distance.Plus(v.Sum())
	for _, t := range sum.Terms {
		choice := a.Node(t.Product[0])
		if depth < mostArms && t.Times == 1 && t.Product.degree() == 1 && choice.Is(op.Select) && t.Product[0].reading() == v.reading() {
			arms := a.steps(choice.In[1], v, depth+1).union(a.steps(choice.In[2], v, depth+1))
			if arms != anything {
				return arms.plus(a.interval(tighten(sum.Minus(t.Product[0].Sum()), signed)))
			}
		}
	}
	return anything
}

// Counted returns the bounds of a mu that moves by a constant step, read as signed, if it never wraps.
func (a *Analysis) Counted(mu *pssa.Node) (Interval, bool) {
	if s := a.guess(mu, signed); mu.Width > 1 && s.Has(func(v Var) bool { return v == a.Counter(mu.Region) }) {
		facts := a.facts(mu.Region)
		i, feasible := a.Query(facts).Range(a.preferSigned(s, facts))
		whole := wholeRange(min(mu.Width, 60), signed)
		return i, feasible && i.Low >= whole.Low && i.High <= whole.High
	}
	return anything, false
}
