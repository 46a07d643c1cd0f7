package nest

import (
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
	case x.Is(op.ZExt) || x.Is(op.SExt) || x.Is(op.Trunc):
		return nameOf(x.In[0])
	case x.Width == 1:
		return fmt.Sprint("condition@", x.Pos.Line)
	}
	return fmt.Sprint("value@", x.Pos.Line)
}

func (n *nest) text(s sum) string {
	var terms []string
	for _, t := range slices.Backward(s.Terms) {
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

// inequality writes that s is not negative, with no minus signs.
func (n *nest) inequality(s sum) string {
	left := sum{Terms: filtered(s.Terms, func(t affine.Term) bool { return t.Times < 0 })}.Scale(-1)
	if s.Const == -1 && !left.IsConst() {
		return n.text(left) + " < " + n.text(s.Plus(left).Offset(1))
	}
	left.Const = max(0, -s.Const)
	return n.text(left) + " <= " + n.text(s.Plus(left))
}
