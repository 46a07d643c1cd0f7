package affine

import (
	"pegasus/internal/linear"
	"pegasus/internal/op"
	"pegasus/pssa"
)

// Interval is the integers from Low to High. An end may be linear.NoLower or linear.NoUpper.
type Interval struct{ Low, High int64 }

var anything = Interval{linear.NoLower, linear.NoUpper}

// huge is where an end counts as missing, so that sums of a few ends cannot overflow.
const huge = 1 << 56

func (i Interval) clip() Interval {
	if i.Low <= -huge {
		i.Low = linear.NoLower
	}
	if i.High >= huge {
		i.High = linear.NoUpper
	}
	return Interval{min(i.Low, huge), max(i.High, -huge)}
}

func (i Interval) small() bool { return i.Low >= -1<<40 && i.High <= 1<<40 }

func (i Interval) union(j Interval) Interval { return Interval{min(i.Low, j.Low), max(i.High, j.High)} }

func (i Interval) plus(j Interval) Interval {
	return Interval{max(i.Low, -2*huge) + max(j.Low, -2*huge), min(i.High, 2*huge) + min(j.High, 2*huge)}.clip()
}

func (i Interval) times(j Interval) Interval {
	product := func(x, y int64) int64 {
		x, y = max(-huge, min(x, huge)), max(-huge, min(y, huge))
		if x != 0 && linear.Abs(y) >= huge/linear.Abs(x) {
			return huge * (x / linear.Abs(x)) * (y / linear.Abs(y))
		}
		return x * y
	}
	a, b, c, d := product(i.Low, j.Low), product(i.Low, j.High), product(i.High, j.Low), product(i.High, j.High)
	return Interval{min(a, b, c, d), max(a, b, c, d)}.clip()
}

func wholeRange(width uint8, how reading) Interval {
	switch {
	case width > 60 && how == signed:
		return anything
	case width > 60:
		return Interval{0, linear.NoUpper}
	case how == signed:
		return Interval{-1 << (width - 1), 1<<(width-1) - 1}
	}
	return Interval{0, 1<<width - 1}
}

// interval bounds s by the ranges of its Vars alone.
func (a *Analysis) interval(s Sum) Interval {
	total := Interval{s.Const, s.Const}
	for _, t := range s.Terms {
		total = total.plus(a.productRange(t.Product).times(Interval{t.Times, t.Times}))
	}
	return total
}

func (a *Analysis) productRange(p Product) Interval {
	i := a.varRange(p[0] &^ primed)
	for _, v := range p.Vars()[1:] {
		i = i.times(a.varRange(v &^ primed))
	}
	return i
}

func (a *Analysis) varRange(v Var) Interval {
	switch {
	case v == largest:
		return Interval{1 << 48, linear.NoUpper}
	case v.reading() == counter:
		return Interval{0, linear.NoUpper}
	case v.reading() > unsigned:
		return anything
	}
	i, ok := a.ranges[v]
	if !ok {
		x := a.Node(v)
		whole := wholeRange(x.Width, v.reading())
		a.ranges[v] = whole
		if i = a.operatorRange(x, v.reading()); i.Low < whole.Low || i.High > whole.High ||
			x.Width > 60 && (i.Low == linear.NoLower || i.High == linear.NoUpper) {
			i = whole
		}
		i = i.clip()
		a.ranges[v] = i
	}
	return i
}

// operatorRange returns an interval that holds x's value, provided that it lies within the reading's range.
func (a *Analysis) operatorRange(x *pssa.Node, how reading) Interval {
	if x.Kind != pssa.Pure {
		return anything
	}
	of := func(x *pssa.Node, how reading) Interval {
		i, whole := a.interval(a.form(x, how)), wholeRange(x.Width, how)
		return Interval{max(i.Low, whole.Low), min(i.High, whole.High)}
	}
	last := x.In[len(x.In)-1]
	constant := last.Kind == pssa.Const && last.Imm > 0 && last.Imm < huge
	switch c := int64(last.Imm); {
	case x.Op == op.Select:
		return of(x.In[1], how).union(of(x.In[2], how))
	case x.Op == op.And:
		return Interval{0, min(of(x.In[0], unsigned).High, of(last, unsigned).High)}
	case x.Op == op.URem && constant:
		return Interval{0, c - 1}
	case x.Op == op.SRem && constant:
		return Interval{max(1-c, min(0, of(x.In[0], signed).Low)), c - 1}
	case x.Op == op.LShr && constant && x.Width <= 60:
		return Interval{0, of(x.In[0], unsigned).High >> c}
	case x.Op == op.AShr && constant && x.Width <= 60:
		in := of(x.In[0], signed)
		return Interval{in.Low >> c, in.High >> c}
	}
	return anything
}
