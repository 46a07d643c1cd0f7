package nest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pegasus/internal/affine"
	"pegasus/internal/op"
	"pegasus/pssa"
)

func (n *nest) describe(r *ref) string {
	return r.array.name + strings.Join(mapped(r.subscripts, func(s sum) string { return "[" + n.text(s) + "]" }), "")
}

func (n *nest) name(v variable) string {
	if v.IsFresh() {
		return n.names[v]
	}
	return nameOf(n.a.Node(v))
}

// nameOf returns the source's name for a value or for what it is converted from, or else says where it is computed.
func nameOf(x *pssa.Node) string {
	switch {
	case x.Kind == pssa.Loop:
		return fmt.Sprint("iteration@", x.Pos.Line)
	case x.Name != "":
		return x.Name
	case x.Kind == pssa.Arg:
		return fmt.Sprint("arg", x.Imm)
	case x.Is(op.ZExt) || x.Is(op.SExt) || x.Is(op.Trunc):
		return nameOf(x.In[0])
	case x.Width == 1:
		return fmt.Sprint("condition@", x.Pos.Line)
	}
	return fmt.Sprint("value@", x.Pos.Line)
}

func (n *nest) text(s sum) string {
	var terms []string
	sorted := slices.Clone(s.Terms)
	slices.Reverse(sorted)
	slices.SortStableFunc(sorted, func(a, b affine.Term) int { return cmp.Compare(cmp.Compare(b.Times, 0), cmp.Compare(a.Times, 0)) })
	for _, t := range sorted {
		term := strings.Join(mapped(t.Product.Vars(), n.name), "*")
		if t.Times == -1 {
			term = "-" + term
		} else if t.Times != 1 {
			term = fmt.Sprintf("%d*%s", t.Times, term)
		}
		terms = append(terms, term)
	}
	if s.Const != 0 || len(terms) == 0 {
		terms = append(terms, fmt.Sprint(s.Const))
	}
	return strings.ReplaceAll(strings.Join(terms, " + "), "+ -", "- ")
}

// inequality writes that s is not negative, with no minus signs but in a constant lower bound.
func (n *nest) inequality(s sum) string {
	if x := n.condition(s); x != nil && s.Const == 0 {
		return "not " + nameOf(x)
	} else if x != nil {
		return nameOf(x)
	}
	left := sum{Terms: filtered(s.Terms, func(t affine.Term) bool { return t.Times < 0 })}.Scale(-1)
	if s.Const == -1 && !left.IsConst() {
		return n.text(left) + " < " + n.text(s.Plus(left).Offset(1))
	}
	if left.Const = -s.Const; !left.IsConst() {
		left.Const = max(0, left.Const)
	}
	return n.text(left) + " <= " + n.text(s.Plus(left))
}
