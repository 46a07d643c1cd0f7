package ssa

import (
	"fmt"
	"strings"

	"pegasus/internal/op"
)

var kindNames = [...]string{
	Const: "const", Param: "param", GlobalAddr: "global", FuncAddr: "func", Pure: "pure", Phi: "phi",
	Alloca: "alloca", Load: "load", Store: "store", Copy: "copy", Fill: "fill", Call: "call",
	Result: "result", Unsupported: "unsupported",
}

var exitNames = [...]string{Unreachable: "unreachable", Jump: "jump", If: "if", Switch: "switch", Return: "return"}

// flagNames is in the order of the flags' bits.
var flagNames = [...]string{"nsw", "nuw", "offset", "disjoint", "nneg", "volatile", "overlap", "restrict"}

func (k Kind) String() string { return kindNames[k] }

func (e Exit) String() string { return exitNames[e] }

func (t Type) String() string { return fmt.Sprintf("%c%d", "ipf"[t.Class], t.Width) }

func (b *Block) String() string { return fmt.Sprintf("b%d", b.ID) }

func (v *Value) String() string { return fmt.Sprintf("v%d", v.ID) }

// String lists f, one value a line.
func (f *Func) String() string {
	var w strings.Builder
	params := make([]string, len(f.Params))
	for i, p := range f.Params {
		params[i] = strings.Join(append([]string{p.String(), p.Type.String()}, p.remarks()...), " ")
	}
	if f.Variadic {
		params = append(params, "...")
	}
	fmt.Fprintf(&w, "func %s(%s)%s\n", f.Name, strings.Join(params, ", "), listed(" ", f.Results))
	for _, b := range f.Blocks {
		fmt.Fprintf(&w, "%s:%s\n", b, listed(" <- ", b.Preds))
		for _, v := range b.Values {
			fmt.Fprintf(&w, "  %s\n", v.definition())
		}
		fmt.Fprintf(&w, "  %s\n", b.exitText())
	}
	return w.String()
}

func (v *Value) definition() string {
	text := v.operation() + listed(" ", v.Args)
	if v.Width > 0 {
		text = fmt.Sprintf("%s %s = %s", v, v.Type, text)
	} else if v.Kind == Call {
		text = fmt.Sprintf("%s = %s", v, text)
	}
	return strings.Join(append([]string{text}, v.remarks()...), " ")
}

func (v *Value) operation() string {
	switch {
	case v.Kind == Pure:
		return v.Op.String()
	case v.Kind == Const && v.Width > 1 && v.Class == Integer:
		return fmt.Sprintf("const %d", op.Signed(v.Imm, v.Width))
	case v.Kind == Const && v.Width > 1:
		return fmt.Sprintf("const %#x", v.Imm)
	case v.Kind == Const, v.Kind == Result, v.Kind == Alloca && len(v.Args) == 0:
		return fmt.Sprintf("%s %d", v.Kind, v.Imm)
	case v.Kind == GlobalAddr && v.Global != nil:
		return "global " + v.Global.Name
	case v.Kind == FuncAddr && v.Func != nil:
		return "func " + v.Func.Name
	}
	return v.Kind.String()
}

func (v *Value) remarks() []string {
	var words []string
	for i, name := range flagNames {
		if v.Has(1 << i) {
			words = append(words, name)
		}
	}
	if v.Align > 0 {
		words = append(words, fmt.Sprintf("align %d", v.Align))
	}
	if v.Name != "" {
		words = append(words, fmt.Sprintf("%q", v.Name))
	}
	return words
}

func (b *Block) exitText() string {
	text := b.Exit.String() + listed(" ", b.Controls)
	if b.Exit == Switch {
		text += fmt.Sprint(" ", b.Cases)
	}
	text += listed(" -> ", b.Succs)
	if b.Loop == nil {
		return text
	}
	text += " loop"
	if b.Loop.MustEnd {
		text += " mustend"
	}
	if b.Loop.Independent {
		text += " independent"
	}
	if b.Loop.Unroll > 0 {
		text += fmt.Sprintf(" unroll %d", b.Loop.Unroll)
	}
	return text
}

// listed joins items with commas after a prefix; no items give no text.
func listed[T fmt.Stringer](prefix string, items []T) string {
	var w strings.Builder
	for _, item := range items {
		fmt.Fprint(&w, prefix, item)
		prefix = ", "
	}
	return w.String()
}
