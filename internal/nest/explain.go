package nest

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"pegasus/internal/affine"
	"pegasus/internal/source"
)

// Explanation says what was found in one nest, or in neighbouring nests that were taken together, and what was done.
type Explanation struct {
	At                            source.Pos
	Loops, Accesses, Dependences  []Note
	Tested, Done, Refused, Result []Note
}

// Note is a sentence about a source line.
type Note struct {
	At   source.Pos
	Text string
}

func (e Explanation) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%v: loop nest\n", e.At)
	for _, section := range []struct {
		title string
		notes []Note
	}{{"loops", e.Loops}, {"accesses and reuse", e.Accesses}, {"dependences", e.Dependences},
		{"tested at run time", e.Tested}, {"done", e.Done}, {"not done", e.Refused}, {"result", e.Result}} {
		if len(section.notes) > 0 {
			fmt.Fprintf(&text, "  %s\n", section.title)
		}
		for _, note := range section.notes {
			fmt.Fprintf(&text, "    line %-4d %s\n", note.At.Line, note.Text)
		}
	}
	return text.String()
}

// refuse notes the first reason for which a transformation of a loop was not made.
func (n *nest) refuse(name Transformation, at source.Pos, reason string) {
	if reason != "" && !slices.ContainsFunc(n.refused, func(s step) bool { return s.name == name && s.at == at && (name != Pack || s.detail == reason) }) {
		n.refused = append(n.refused, step{name, at, reason})
	}
}

func (n *nest) explain(tree []*item, before, after float64) Explanation {
	e := Explanation{At: n.loops[0].Pos, Loops: n.outline(n.tree, 0), Accesses: n.explainAccesses(), Dependences: n.explainDependences()}
	for _, s := range n.refused {
		if tree == nil || !slices.ContainsFunc(n.done, func(d step) bool { return d.name == s.name && d.at == s.at }) {
			e.Refused = append(e.Refused, Note{s.at, fmt.Sprintf("%s: %s", s.name, s.detail)})
		}
	}
	if n.exhausted() {
		e.Refused = append(e.Refused, Note{e.At, "the search was cut short, as the nest is large"})
	}
	if tree == nil {
		e.Result = []Note{{e.At, fmt.Sprintf("left as it is, at about %.0f cycles%s", before, n.explainSizes())}}
		return e
	}
	e.Done = mapped(n.done, func(s step) Note { return Note{s.at, fmt.Sprintf("%s %s", s.name, s.detail)} })
	for _, pair := range n.overlaps {
		e.Tested = append(e.Tested, Note{e.At, fmt.Sprintf("%s and %s do not overlap (restrict would spare this)", pair[0].name, pair[1].name)})
	}
	for _, fact := range n.assumed {
		e.Tested = append(e.Tested, Note{e.At, n.inequality(fact)})
	}
	e.Result = append(n.outline(tree, 0), Note{e.At, fmt.Sprintf("about %.0f cycles in place of %.0f%s", after, before, n.explainSizes())})
	return e
}

func (n *nest) explainSizes() string {
	sizes := mapped(slices.Sorted(maps.Keys(n.likely)), func(v variable) string { return fmt.Sprintf("%s = %.0f", n.name(v), n.likely[v]) })
	if len(sizes) == 0 {
		return ""
	}
	return ", if " + strings.Join(sizes, ", ")
}

// outline writes a tree as indented loops and stores. A name with ' counts its loop's iterations from 0.
func (n *nest) outline(items []*item, depth int) []Note {
	var notes []Note
	for _, it := range items {
		indent := strings.Repeat("  ", depth)
		switch {
		case !it.isLoop():
			loads := slices.Compact(mapped(it.loads, func(e *expr) string { return n.describe(e.ref) }))
			notes = append(notes, Note{it.at, fmt.Sprintf("%s%s = f(%s)", indent, n.describe(it.store), strings.Join(loads, ", "))})
		case it.v == 0 && len(it.limits) == 0:
			notes = append(notes, n.outline(it.body, depth)...)
		default:
			word := "if "
			if it.v != 0 {
				word = "for " + n.name(it.v) + ": "
			}
			notes = append(notes, Note{it.at, indent + word + strings.Join(mapped(it.limits, n.inequality), ", ")})
			notes = append(notes, n.outline(it.body, depth+1)...)
		}
	}
	return notes
}

func (n *nest) explainAccesses() []Note {
	var notes []Note
	var seen []*ref
	e := &estimator{nest: n, values: maps.Clone(n.likely)}
	lines, _, pages := n.caches()
	for _, s := range sitesOf(nil, n.tree) {
		for _, r := range s.refs() {
			if r.array.own || slices.ContainsFunc(seen, r.same) {
				continue
			}
			b := e.box(r, s.loops)
			inLines, _ := e.blocks(b, lines)
			inPages, _ := e.blocks(b, pages)
			notes = append(notes, Note{r.at, fmt.Sprintf("%s: %s; %.0f lines, %.0f pages", n.describe(r),
				n.explainReuse(n.reuseOf(r, s, seen), s.loops), math.Ceil(inLines), math.Ceil(inPages))})
			seen = append(seen, r)
		}
	}
	return notes
}

func (n *nest) explainReuse(u reuse, loops []*item) string {
	along := func(directions [][]int64) string {
		return strings.Join(mapped(directions, func(direction []int64) string {
			var s sum
			for i, x := range direction {
				s = s.Plus(loops[i].v.Sum().Scale(x))
			}
			return n.text(s)
		}), " and ")
	}
	parts := []string{fmt.Sprint("rank ", u.rank)}
	if len(u.temporal) > 0 {
		parts = append(parts, "temporal reuse along "+along(u.temporal))
	}
	if len(u.spatial) > 0 {
		parts = append(parts, "spatial reuse along "+along(u.spatial))
	}
	if u.groupTemporal {
		parts = append(parts, "group-temporal reuse with "+n.describe(u.group))
	} else if u.group != nil {
		parts = append(parts, "group-spatial reuse with "+n.describe(u.group))
	}
	return strings.Join(parts, ", ")
}

func (n *nest) explainDependences() []Note {
	var notes []Note
	sites := sitesOf(nil, n.tree)
	for _, a := range sites {
		for _, b := range sites {
			for c := range n.conflicts(a, b, 0) {
				for level, q := range c.dependences(0) {
					note := Note{c.to.at, fmt.Sprintf("%s from %s (line %d) to %s, %s", c.kind(), n.describe(c.from), c.from.at.Line,
						n.describe(c.to), vectors(q, a.loops[:c.shared()]))}
					if !slices.Contains(notes, note) && (c.isFlow() || !c.from.array.own) && (!c.from.array.own || level >= c.from.array.private) {
						notes = append(notes, note)
					}
				}
			}
		}
	}
	return notes
}

func (c conflict) kind() string {
	switch {
	case c.isFlow():
		return "flow"
	case c.from == c.first.store:
		return "output"
	}
	return "anti"
}

// vectors writes a dependence's directions, and its distances where they are constant.
func vectors(q affine.Query, loops []*item) string {
	if len(loops) == 0 {
		return "between nests"
	}
	var distances, directions []string
	for _, loop := range loops {
		i, _ := q.Range(distance(loop))
		direction, value := "*", "*"
		switch {
		case i.Low > 0:
			direction = "<"
		case i.High < 0:
			direction = ">"
		case i.Low == 0 && i.High == 0:
			direction = "="
		}
		if i.Low == i.High {
			value = fmt.Sprint(i.Low)
		}
		distances, directions = append(distances, value), append(directions, direction)
	}
	return fmt.Sprintf("direction (%s), distance (%s)", strings.Join(directions, ", "), strings.Join(distances, ", "))
}

func (n *nest) describe(r *ref) string {
	return r.array.name + strings.Join(mapped(r.subscripts, func(s sum) string { return "[" + n.text(s) + "]" }), "")
}

func (n *nest) name(v variable) string {
	if v.IsFresh() {
		return n.names[v]
	}
	x := n.a.Node(v)
	if x.Name == "" {
		return fmt.Sprintf("(%s at line %d)", x.Operation(), x.Pos.Line)
	}
	return x.Name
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
