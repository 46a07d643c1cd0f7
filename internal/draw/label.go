package draw

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"pegasus/internal/op"
	"pegasus/internal/source"
	"pegasus/pssa"
)

// maxObjects bounds the objects named on an access, since a plain pointer may reach every global.
const maxObjects = 3

func title(name string, pos source.Pos) string {
	if !pos.Known() {
		return name
	}
	pos.File = filepath.Base(pos.File)
	return name + " at " + pos.String()
}

// position returns the line that a user knows n by: for a loop, that of its statement.
func position(n *pssa.Node) source.Pos {
	if n.Kind == pssa.Loop && n.Body.Hint.Pos.Known() {
		return n.Body.Hint.Pos
	}
	return n.Pos
}

func (p *Picture) heading(r *pssa.Region) string {
	if r.Loop == nil {
		return title(p.graph.Name, p.graph.Pos)
	}
	return title("loop", position(r.Loop))
}

// label gives a line that names n, and one that says what it does.
func (p *Picture) label(n *pssa.Node) string {
	switch {
	case n.Kind == pssa.Loop && !p.isOpen(n):
		nodes := 0
		for range n.Body.All() {
			nodes++
		}
		text := fmt.Sprintf("%s\nnodes: %d, accesses: %d", p.heading(n.Body), nodes, len(n.Accesses()))
		if p.Bare {
			return text
		}
		return text + "\nopen with --loop " + n.Ref()
	case p.bundles[n] != nil:
		return p.bundles[n].label()
	case p.Tokens && n.Kind == pssa.Check:
		return n.Ref() + "\naddress check"
	case p.Tokens && n.IsAccess():
		return fmt.Sprintf("%s\n%s %s", title(n.Ref(), n.Pos), n.Kind, objects(n))
	}
	head := n.Ref()
	if n.Name != "" {
		head += " " + n.Name
	}
	if n.Width > 1 {
		head += fmt.Sprintf(": i%d", n.Width)
	}
	return head + "\n" + action(n)
}

func action(n *pssa.Node) string {
	switch n.Kind {
	case pssa.Load:
		return "load " + place(n) + condition(n)
	case pssa.Store:
		return fmt.Sprintf("store %s = %s%s", place(n), operand(n.Data()), condition(n))
	case pssa.Loop:
		return "repeat while " + operand(n.Continue()) + condition(n)
	case pssa.Generator:
		return fmt.Sprintf("token, %d back", n.Imm)
	case pssa.Check:
		return fmt.Sprintf("check %s against %s", operand(n.In[1]), operand(n.In[3]))
	default:
	}
	if n.Is(op.Xor) && n.In[1].IsConst(^uint64(0)) {
		return "not " + operand(n.In[0])
	}
	var operands []string
	for _, in := range n.In {
		operands = append(operands, operand(in))
	}
	return strings.TrimSpace(n.Operation() + " " + strings.Join(operands, ", "))
}

func place(access *pssa.Node) string { return objects(access) + " @ " + operand(access.Address()) }

func objects(access *pssa.Node) string {
	if access.IsHost() {
		return "host"
	}
	var names []string
	for _, arg := range access.Pointers() {
		names = append(names, arg.Name)
	}
	if names == nil || slices.Contains(names, "") {
		names = nil
		for _, o := range access.Objects {
			names = append(names, o.Name)
		}
	}
	if len(names) > maxObjects {
		names = append(names[:maxObjects], "...")
	}
	return strings.Join(names, "|")
}

func condition(effect *pssa.Node) string {
	if effect.Pred().IsConst(1) {
		return ""
	}
	return "\nif " + operand(effect.Pred())
}

var shiftSigns = map[op.Op]string{op.Shl: "<<", op.LShr: ">>", op.AShr: ">>>"}

func operand(n *pssa.Node) string {
	const longestDecimal = 9999
	switch {
	case n.Op.IsCast():
		return operand(n.In[0])
	case isShift(n):
		return fmt.Sprintf("%s%s%d", operand(n.In[0]), shiftSigns[n.Op], n.In[1].Imm)
	case n.Kind != pssa.Const:
		return n.Ref()
	case n.Imm <= longestDecimal:
		return fmt.Sprint(n.Imm)
	}
	if signed := op.Signed(n.Imm, n.Width); -longestDecimal <= signed && signed < 0 {
		return fmt.Sprint(signed)
	}
	return fmt.Sprintf("%#x", n.Imm)
}
