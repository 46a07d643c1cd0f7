package nest

import (
	"cmp"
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
	e := Explanation{At: n.loops[0].Pos, Loops: n.outline(n.tree, 0), Accesses: n.explainAccesses(), Dependences: byLine(n.explainDependences())}
	note := func(s step) Note { return Note{s.at, fmt.Sprintf("%s: %s", s.name, s.detail)} }
	e.Refused = byLine(mapped(filtered(n.refused, func(s step) bool {
		return !slices.ContainsFunc(n.done, func(d step) bool { return d.name == s.name && d.at == s.at && s.name != Pack })
	}), note))
	if n.exhausted() {
		e.Refused = append(e.Refused, Note{e.At, "the search was cut short, as the nest is large"})
	}
	if tree == nil {
		if len(n.done) > 0 && after < 0.99*before {
			aim := n.done.aim()
			e.Refused = append(e.Refused, note(step{aim.name, aim.at, fmt.Sprintf("it would save only about %.0f%% of the nest's cycles", 100-100*after/before)}))
		}
		e.Result = []Note{{e.At, fmt.Sprintf("left as it is, at about %s cycles%s", roughly(before), n.explainSizes())}}
		return e
	}
	e.Done, e.Tested = mapped(n.done, note), n.explainTest()
	e.Result = append(n.outline(tree, 0), Note{e.At, fmt.Sprintf("about %s cycles in place of %s%s", roughly(after), roughly(before), n.explainSizes())})
	return e
}

func byLine(notes []Note) []Note {
	slices.SortStableFunc(notes, func(a, b Note) int { return cmp.Compare(a.At.Line, b.At.Line) })
	return notes
}

// roughly writes an estimate with the two digits that it deserves.
func roughly(cycles float64) string {
	unit := math.Pow(10, max(0, math.Floor(math.Log10(cycles))-1))
	return fmt.Sprintf("%.0f", math.Round(cycles/unit)*unit)
}

func (n *nest) explainTest() []Note {
	var notes []Note
	at := n.loops[0].Pos
	for _, a := range arraysOf(n.tree) {
		if others := filtered(n.overlaps, func(pair [2]*array) bool { return pair[0] == a }); len(others) > 0 {
			names := mapped(others, func(pair [2]*array) string { return pair[1].name })
			notes = append(notes, Note{at, fmt.Sprintf("%s does not overlap %s", a.name, strings.Join(names, ", "))})
		}
	}
	return append(notes, mapped(n.assumed, func(fact sum) Note { return Note{at, n.inequality(fact)} })...)
}

func (n *nest) explainViolation(c *conflict) string {
	if c.from.array.own {
		return "it would reorder the uses of " + c.from.array.name
	}
	return fmt.Sprintf("it would reorder %s at line %d and %s at line %d", n.describe(c.to), c.to.at.Line, n.describe(c.from), c.from.at.Line)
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
			lower := func(s sum) bool { return s.Of(it.v) > 0 }
			limits := slices.Concat(filtered(it.limits, lower), filtered(it.limits, func(s sum) bool { return !lower(s) }))
			notes = append(notes, Note{it.at, indent + word + strings.Join(mapped(limits, n.inequality), ", ")})
			notes = append(notes, n.outline(it.body, depth+1)...)
		}
	}
	return notes
}

func (n *nest) explainAccesses() []Note {
	var notes []Note
	var seen []*ref
	e := n.midway(nil)
	lines, _, pages := n.caches()
	for _, s := range sitesOf(nil, n.tree) {
		for _, r := range s.refs() {
			if r.array.own || slices.ContainsFunc(seen, r.same) {
				continue
			}
			b := e.box(r, s.loops)
			inLines, _ := e.blocks(b, lines)
			inPages, _ := e.blocks(b, pages)
			notes = append(notes, Note{r.at, fmt.Sprintf("%s: %s; %s, %s", n.describe(r),
				n.explainReuse(n.reuseOf(r, s, seen), s.loops), roundedUp(inLines, "line"), roundedUp(inPages, "page"))})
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

func roundedUp(count float64, noun string) string {
	if math.Ceil(count) == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%.0f %ss", math.Ceil(count), noun)
}
