package pssa

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pegasus/internal/alias"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// textVersion opens the text form. It rises when old text would be misread.
const textVersion = 1

var flagNames = []struct {
	flag ssa.Flags
	name string
}{
	{ssa.NoSignedWrap, "nsw"}, {ssa.NoUnsignedWrap, "nuw"}, {ssa.Disjoint, "disjoint"},
	{ssa.NonNegative, "nneg"}, {ssa.Volatile, "volatile"}, {ssa.Host, "host"}, {ssa.Relative, "relative"},
	{ssa.Promised, "promised"},
}

var objectKindNames = [...]string{alias.Outside: "outside", alias.Argument: "argument", alias.Global: "global", alias.Local: "local", alias.Mailbox: "mailbox"}

// String returns the text form, which Parse reads. Each line is a thing and then its attributes:
//
//	pssa 1
//	graph "clear" pipelined at "a.c":1
//	object @1 global "a" storage "a" 0x100000 40 4
//	%0 = arg i32 0 name "n" at 1
//	%1 = const i1 1
//	%2 = loop %1 %9 at 2 must-end {
//	  %3 = mu i32 %4 %8 name "i" at 2
//	  %7 = store %1 %6 %4 of @1 after %10 at 3
//	  ...
//	}
//	%11 = return at 1
//
// A line number with no file is in the graph's file.
func (g *Graph) String() string {
	p := printer{file: g.Pos.File}
	p.printf("pssa %d\ngraph %q", textVersion, g.Name)
	p.wordIf(g.pipelined, "pipelined")
	if g.Pos != (source.Pos{}) {
		p.printf(" at %q:%d", g.Pos.File, g.Pos.Line)
	}
	p.printf("\n")
	for _, o := range g.objects() {
		p.object(o)
	}
	for _, arg := range g.Args {
		if !slices.Contains(g.Root.Nodes, arg) {
			p.printf("unused ")
			p.node(arg)
		}
	}
	p.region(g.Root)
	return p.String()
}

// Ref returns the name of n in the text form.
func (n *Node) Ref() string { return "%" + strconv.Itoa(n.ID) }

// Operation returns the name of n's operator, or of its kind.
func (n *Node) Operation() string {
	if n.Kind == Pure {
		return n.Op.String()
	}
	return n.Kind.String()
}

func (k Kind) hasValue() bool { return k <= Load }

func (k Kind) hasImm() bool { return k == Const || k == Arg || k == Generator || k == Check }

// objects returns those that some access may touch, by rising ID.
func (g *Graph) objects() []*alias.Object {
	seen := map[*alias.Object]bool{}
	for n := range g.Root.All() {
		for _, o := range n.Objects {
			seen[o] = true
		}
	}
	return slices.SortedFunc(maps.Keys(seen), func(a, b *alias.Object) int { return a.ID - b.ID })
}

type printer struct {
	strings.Builder
	file string
}

func (p *printer) printf(format string, args ...any) { fmt.Fprintf(&p.Builder, format, args...) }

func (p *printer) wordIf(holds bool, word string) {
	if holds {
		p.printf(" %s", word)
	}
}

func (p *printer) object(o *alias.Object) {
	p.printf("object @%d %s %q", o.ID, objectKindNames[o.Kind], o.Name)
	if o.Kind == alias.Argument {
		p.printf(" %d", o.Param)
	}
	p.wordIf(o.Constant, "constant")
	p.wordIf(o.Escapes, "escapes")
	if s := o.Storage; s != nil {
		p.printf(" storage %q %#x %d %d", s.Name, s.Address, s.Size, s.Align)
		// Only what is never written can become part of the circuit.
		if o.Constant && len(s.Init) > 0 {
			p.printf(" bytes %x", s.Init)
		}
	}
	p.printf("\n")
}

func (p *printer) region(r *Region) {
	for _, n := range r.Nodes {
		p.printf("%s", strings.Repeat("  ", r.Depth))
		p.node(n)
		if n.Kind == Loop {
			p.region(n.Body)
			p.printf("%s}\n", strings.Repeat("  ", r.Depth))
		}
	}
}

func (p *printer) node(n *Node) {
	p.printf("%s = %s", n.Ref(), n.Operation())
	if n.Width != 0 {
		p.printf(" i%d", n.Width)
	}
	switch {
	case n.Kind.hasImm() && n.Imm > 0xffff:
		p.printf(" %#x", n.Imm)
	case n.Kind.hasImm():
		p.printf(" %d", n.Imm)
	}
	p.refs(n.In)
	for _, f := range flagNames {
		p.wordIf(n.Has(f.flag), f.name)
	}
	p.wordIf(len(n.Objects) > 0, "of")
	for _, o := range n.Objects {
		p.printf(" @%d", o.ID)
	}
	if n.Part != (Part{}) {
		p.printf(" part %d %d %d", n.Part.Test, n.Part.Array, n.Part.Depth)
	}
	p.wordIf(len(n.After) > 0, "after")
	p.refs(n.After)
	if n.Name != "" {
		p.printf(" name %q", n.Name)
	}
	if n.Pos != (source.Pos{}) {
		p.pos("at", n.Pos)
	}
	if n.Kind == Loop {
		p.hint(n)
		p.printf(" {")
	}
	p.printf("\n")
}

func (p *printer) refs(nodes []*Node) {
	for _, n := range nodes {
		p.printf(" %s", n.Ref())
	}
}

func (p *printer) hint(loop *Node) {
	hint := loop.Body.Hint
	p.wordIf(hint.MustEnd, "must-end")
	p.wordIf(hint.Independent, "independent")
	if hint.Unroll != 0 {
		p.printf(" unroll %d", hint.Unroll)
	}
	if hint.Pos != loop.Pos {
		p.pos("statement", hint.Pos)
	}
}

func (p *printer) pos(word string, pos source.Pos) {
	if pos.File == p.file {
		p.printf(" %s %d", word, pos.Line)
	} else {
		p.printf(" %s %q:%d", word, pos.File, pos.Line)
	}
}
