package pssa

import (
	"encoding/hex"
	"maps"
	"slices"
	"strings"

	"pegasus/internal/alias"
	"pegasus/internal/op"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
	"pegasus/internal/text"
)

// maxID bounds the IDs in a text, since passes make slices that they index.
const maxID = 1 << 24

// Parse reads the text form that String writes, and checks the graph. Errors name the file.
// Blank lines, and comments from ";" to the end of a line, are ignored.
func Parse(file, saved string) (*Graph, error) {
	p := parser{nodes: map[uint64]*Node{}, undefined: map[uint64]int{}, objects: map[uint64]*alias.Object{}}
	p.at.File = file
	versioned := false
	for line := range strings.Lines(text.Decode(saved)) {
		if p.start(line); p.atEnd() {
			continue
		}
		switch {
		case !versioned:
			p.version()
			versioned = true
		case p.g == nil:
			p.header()
		default:
			p.statement()
		}
		if p.finish(); p.err != nil {
			return nil, p.err
		}
	}
	return p.graph()
}

type parser struct {
	scanner
	g         *Graph
	region    *Region
	nodes     map[uint64]*Node
	undefined map[uint64]int // the line of the first use of each node that is not yet defined
	objects   map[uint64]*alias.Object
}

func (p *parser) graph() (*Graph, error) {
	file := source.Pos{File: p.at.File}
	switch {
	case p.g == nil:
		return nil, file.Errorf("it holds no graph")
	case p.region != p.g.Root:
		return nil, file.Errorf("the loop %s has no closing }", p.region.Loop.Ref())
	case len(p.undefined) > 0:
		id := slices.Min(slices.Collect(maps.Keys(p.undefined)))
		return nil, source.Pos{File: file.File, Line: p.undefined[id]}.Errorf("%%%d is not defined", id)
	}
	slices.SortStableFunc(p.g.Args, func(a, b *Node) int { return int(a.Imm) - int(b.Imm) })
	if err := p.g.Check(); err != nil {
		return nil, file.Errorf("%v", err)
	}
	return p.g, nil
}

func (p *parser) version() {
	if !p.accept("pssa") {
		p.fail(`the text must start with "pssa %d", not %q`, textVersion, p.peek())
	}
	if version := p.number(32); version > textVersion {
		p.fail("this text is of version %d, and this Pegasus reads up to version %d; install a newer release", version, textVersion)
	} else if version == 0 {
		p.fail("versions start at 1")
	}
}

func (p *parser) header() {
	p.expect("graph")
	p.g = newGraph(p.quoted(), source.Pos{})
	p.region, p.g.pipelined = p.g.Root, p.accept("pipelined")
	if p.accept("at") {
		p.g.Pos = p.pos()
	}
}

func (p *parser) pos() source.Pos {
	file := p.g.Pos.File
	if p.next(`"`) {
		file = p.quoted()
		p.skip(":")
	}
	return source.Pos{File: file, Line: int(p.number(31))}
}

func (p *parser) statement() {
	switch {
	case p.accept("object"):
		p.object()
	case p.region.Loop != nil && p.accept("}"):
		p.region = p.region.Parent()
	case p.accept("unused"):
		if n := p.node(); n.Kind != Arg || len(n.In)+len(n.After)+len(n.Objects) > 0 || n.Width == 0 {
			p.fail("only a plain argument may be unused")
		}
	default:
		n := p.node()
		p.region.Nodes = append(p.region.Nodes, n)
		if n.Kind == Loop {
			p.region = n.Body
		}
	}
}

func (p *parser) object() {
	id := p.id("@")
	if p.objects[id] != nil {
		p.fail("@%d is defined twice", id)
	}
	name := p.word()
	kind := slices.Index(objectKindNames[:], name)
	if kind < 0 {
		p.fail("%q is no kind of object; choose from %s", name, strings.Join(objectKindNames[:], ", "))
	}
	o := &alias.Object{ID: int(id), Kind: alias.Kind(kind), Name: p.quoted()}
	if o.Kind == alias.Argument {
		o.Param = int(p.number(31))
	}
	o.Constant, o.Escapes = p.accept("constant"), p.accept("escapes")
	if o.Kind == alias.Global || o.Kind == alias.Local {
		p.storage(o)
	}
	p.objects[id] = o
}

func (p *parser) storage(o *alias.Object) {
	p.expect("storage")
	o.Storage = &ssa.Global{Name: p.quoted(), Address: p.number(32), Size: p.number(32), Align: p.number(32),
		Constant: o.Constant, Local: o.Kind == alias.Local}
	if o.Constant && p.accept("bytes") {
		var err error
		if o.Storage.Init, err = hex.DecodeString(p.word()); err != nil || uint64(len(o.Storage.Init)) > o.Storage.Size {
			p.fail("expected at most %d bytes, in hexadecimal", o.Storage.Size)
		}
	}
}

func (p *parser) id(sigil string) uint64 {
	p.skip(sigil)
	id := p.number(64)
	if id >= maxID {
		p.fail("%s%d is too high; IDs are below %d", sigil, id, maxID)
	}
	return id
}

// use returns the node with an ID, which a later line may have to define.
func (p *parser) use(id uint64) *Node {
	if p.nodes[id] == nil {
		p.nodes[id], p.undefined[id] = &Node{ID: int(id)}, p.at.Line
		p.g.nodes = max(p.g.nodes, int(id)+1)
	}
	return p.nodes[id]
}

func (p *parser) refs() []*Node {
	var nodes []*Node
	for p.next("%") {
		nodes = append(nodes, p.use(p.id("%")))
	}
	return nodes
}

func (p *parser) node() *Node {
	id := p.id("%")
	n := p.use(id)
	if _, first := p.undefined[id]; !first {
		p.fail("%%%d is defined twice", id)
	}
	delete(p.undefined, id)
	p.expect("=")
	p.operation(n)
	n.In, n.Region = p.refs(), p.region
	switch n.Kind {
	case Arg:
		p.g.Args = append(p.g.Args, n)
	case Return:
		p.g.Return = n
	case Loop:
		n.Body = &Region{Loop: n, Depth: p.region.Depth + 1}
	default:
	}
	p.attributes(n)
	return n
}

func (p *parser) operation(n *Node) {
	name := p.word()
	var isOperator bool
	if n.Op, isOperator = op.Named(name); isOperator {
		n.Kind = Pure
	} else if kind := slices.Index(kindNames[:], name); kind >= 0 {
		n.Kind = Kind(kind)
	} else {
		p.fail("%q is neither an operator nor a kind of node", name)
	}
	if n.Kind.hasValue() {
		p.skip("i")
		n.Width = uint8(p.number(7))
	}
	if n.Kind.hasImm() {
		n.Imm = p.number(64)
	}
}

// attributes reads what follows the operands. The order is that of the printer.
func (p *parser) attributes(n *Node) {
	for _, f := range flagNames {
		if p.accept(f.name) {
			n.Flags |= f.flag
		}
	}
	if p.accept("of") {
		n.Objects = p.objectSet()
	}
	if p.accept("part") {
		n.Part = Part{int32(p.number(31)), int32(p.number(31)), int32(p.number(31))}
	}
	if p.accept("after") {
		n.After = p.refs()
	}
	if p.accept("name") {
		n.Name = p.quoted()
	}
	if p.accept("at") {
		n.Pos = p.pos()
	}
	if n.Kind == Loop {
		n.Body.Hint = p.hint(n.Pos)
		p.expect("{")
	}
}

func (p *parser) objectSet() alias.Set {
	var set alias.Set
	for p.next("@") {
		id := p.id("@")
		if p.objects[id] == nil {
			p.fail("@%d is not defined", id)
		}
		set = append(set, p.objects[id])
	}
	return set
}

func (p *parser) hint(pos source.Pos) ssa.LoopHint {
	hint := ssa.LoopHint{Pos: pos, MustEnd: p.accept("must-end"), Independent: p.accept("independent")}
	if p.accept("unroll") {
		hint.Unroll = int(p.number(31))
	}
	if p.accept("statement") {
		hint.Pos = p.pos()
	}
	return hint
}
