package spelling

import (
	"cmp"
	"path"
	"strconv"
	"strings"

	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// Ref names a metadata node, as in "!12". The empty Ref names none.
type Ref string

// Metadata holds a file's metadata. Most nodes are never asked for, so each is parsed on first use.
type Metadata struct {
	text  map[Ref]string
	nodes map[Ref]*node
	files map[Ref]string
}

// A node is a record, as in !DIFile(filename: "a.c"), or a tuple. Of each value it keeps the last token.
type node struct {
	kind   string
	fields map[string]string
	items  []string
}

func newMetadata() *Metadata {
	return &Metadata{text: map[Ref]string{}, nodes: map[Ref]*node{}, files: map[Ref]string{}}
}

func (m *Metadata) define(ref Ref, text string) { m.text[ref] = text }

func (m *Metadata) node(ref Ref) *node {
	n := m.nodes[ref]
	if n == nil {
		n = parseNode(tokenize(m.text[ref]))
		m.nodes[ref] = n
	}
	return n
}

func parseNode(tokens []token) *node {
	open := 0
	for open < len(tokens) && tokens[open].nesting() == 0 {
		open++
	}
	n := &node{kind: at(tokens, open-1), fields: map[string]string{}}
	if open == len(tokens) {
		return n
	}
	for _, field := range split(inside(tokens, open)) {
		if value := at(field, len(field)-1); at(field, 1) == ":" {
			n.fields[field[0].text] = value
		} else {
			n.items = append(n.items, value)
		}
	}
	return n
}

// subject looks through the node that pairs a global variable with an expression.
func (m *Metadata) subject(ref Ref) *node {
	n := m.node(ref)
	if variable, ok := n.fields["var"]; ok {
		return m.node(Ref(variable))
	}
	return n
}

// Pos returns the place of a location, a function or a variable, or the zero Pos.
func (m *Metadata) Pos(ref Ref) source.Pos {
	n := m.subject(ref)
	line, _ := strconv.Atoi(n.fields["line"])
	if _, ok := n.fields["file"]; !ok {
		n = m.node(Ref(n.fields["scope"]))
	}
	file := m.file(Ref(n.fields["file"]))
	if line <= 0 || file == "" {
		return source.Pos{}
	}
	return source.Pos{File: file, Line: line}
}

func (m *Metadata) file(ref Ref) string {
	name, ok := m.files[ref]
	if !ok {
		fields := m.node(ref).fields
		if name = unquote(fields["filename"]); name != "" && !path.IsAbs(name) {
			name = path.Join(unquote(fields["directory"]), name)
		}
		m.files[ref] = name
	}
	return name
}

// Name returns the name of a variable, or nothing.
func (m *Metadata) Name(ref Ref) string { return unquote(m.subject(ref).fields["name"]) }

// Loop returns what an llvm.loop node says.
func (m *Metadata) Loop(ref Ref) *ssa.LoopHint {
	hint := &ssa.LoopHint{Record: string(ref)}
	m.readLoop(ref, hint, map[Ref]bool{})
	return hint
}

// readLoop follows every reference, since a second pragma hides in the "followup" of the first.
func (m *Metadata) readLoop(ref Ref, hint *ssa.LoopHint, seen map[Ref]bool) {
	if seen[ref] {
		return
	}
	seen[ref] = true
	n := m.node(ref)
	if n.kind == "!DILocation" && !hint.Pos.Known() {
		hint.Pos = m.Pos(ref)
	}
	for i, item := range n.items {
		switch name := unquote(strings.TrimPrefix(item, "!")); {
		case name == "llvm.loop.mustprogress":
			hint.MustEnd = true
		case name == "llvm.loop.parallel_accesses":
			hint.Independent = true
		case name == "llvm.loop.unroll.count" && i+1 < len(n.items):
			hint.Unroll, _ = strconv.Atoi(n.items[i+1])
		case name == "llvm.loop.unroll.enable" || name == "llvm.loop.unroll.full":
			hint.Unroll = cmp.Or(hint.Unroll, ssa.UnrollFully)
		case name == "llvm.loop.unroll.disable":
			hint.Unroll = cmp.Or(hint.Unroll, 1)
		case strings.HasPrefix(item, "!") && isNumber(name):
			m.readLoop(Ref(item), hint, seen)
		}
	}
}
