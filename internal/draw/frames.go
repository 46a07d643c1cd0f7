package draw

import (
	"strings"
	"unicode/utf8"

	"pegasus/pssa"
)

// Sizes in pixels. Text is monospaced, so its width is known without the font.
const (
	fontSize   = 11
	charWidth  = 0.61 * fontSize
	lineHeight = 13
	textMargin = 7
)

// vertex is what the layout places: a node's box, an inner frame, or a point that a wire goes through.
type vertex struct {
	node   *pssa.Node
	text   string
	folded bool
	inner  *frame

	rank       int // wires lead from lower ranks to higher ones
	layer      int
	x, y, w, h float64 // x is the middle and y the top, within the frame
	up, down   []*link
}

// end is where a wire meets a vertex. At an inner frame it goes on from one of its ports, if it has one.
type end struct{ at, port *vertex }

// wire is the part of an edge that lies in one frame. It always leads down the page.
type wire struct {
	upper, lower   end
	style          edgeStyle
	source, target *pssa.Node // target is nil if the edge goes on in another frame
	back, upwards  bool
}

// frame is one region, laid out by itself. Wires cross its border at ports, in its first and last layer.
type frame struct {
	region   *pssa.Region
	heading  string
	parent   *frame
	self     *vertex // in the parent
	vertices []*vertex
	ports    map[portKey]*vertex
	wires    []wire
	known    map[wire]bool

	layers []layer
	links  []*link
}

// portKey makes all the users of a value share one port.
type portKey struct {
	source        *pssa.Node
	style         edgeStyle
	rank          int
	back, upwards bool
}

// The ranks of ports.
const topRank, bottomRank = -1, 1 << 30

// site is a vertex and its frame.
type site struct {
	frame *frame
	at    *vertex
}

func textWidth(line string) float64 { return float64(utf8.RuneCountInString(line)) * charWidth }

func newFrame(r *pssa.Region, heading string, parent *frame) *frame {
	f := &frame{region: r, heading: heading, parent: parent, ports: map[portKey]*vertex{}, known: map[wire]bool{}}
	f.self = &vertex{node: r.Loop, inner: f}
	return f
}

func (f *frame) add(v *vertex) site {
	v.rank, f.vertices = len(f.vertices), append(f.vertices, v)
	return site{f, v}
}

func (p *Picture) newBox(n *pssa.Node) *vertex {
	v := &vertex{node: n, text: p.label(n), folded: n.Kind == pssa.Loop && !p.isOpen(n), h: textMargin}
	for line := range strings.SplitSeq(v.text, "\n") {
		v.w, v.h = max(v.w, textWidth(line)+2*textMargin), v.h+lineHeight
	}
	return v
}

// frames returns the function's frame, with all that it holds wired and not yet placed.
func (p *Picture) frames() *frame {
	root := newFrame(p.graph.Root, p.heading(p.graph.Root), nil)
	frames := map[*pssa.Region]*frame{p.graph.Root: root}
	sites, tests := map[*pssa.Node]site{}, map[*pssa.Node]site{}
	for _, n := range p.nodes {
		f := frames[p.frame(n)]
		if p.isOpen(n) {
			frames[n.Body] = newFrame(n.Body, p.heading(n.Body), f)
			sites[n] = f.add(frames[n.Body].self)
		} else {
			sites[n] = f.add(p.newBox(n))
		}
	}
	for _, n := range p.nodes {
		if p.isOpen(n) && !p.Tokens {
			tests[n] = frames[n.Body].add(p.newBox(n))
		}
	}
	for _, e := range p.edges {
		to := sites[e.to]
		if e.back && e.to.Kind == pssa.Loop { // the loop's test stands last in its frame
			to, e.back = tests[e.to], false
		}
		route(e, sites[e.from], to)
	}
	return root
}

// outward returns s and each frame around it, as a vertex of its parent.
func (s site) outward() []site {
	sites := []site{s}
	for f := s.frame; f.parent != nil; f = f.parent {
		sites = append(sites, site{f.parent, f.self})
	}
	return sites
}

// route adds the wires of an edge: out of the frames around its source, across the one that holds
// both ends, and into those around its target. An edge from a box to itself is left to the label.
func route(e edge, from, to site) {
	out, in := from.outward(), to.outward()
	for len(out) > 1 && len(in) > 1 && out[len(out)-1].at == in[len(in)-1].at {
		out, in = out[:len(out)-1], in[:len(in)-1]
	}
	first, last := out[len(out)-1], in[len(in)-1]
	if first.at == last.at {
		return
	}
	upwards := first.at.rank > last.at.rank
	leave, enter := bottomRank, topRank
	if upwards {
		leave, enter = enter, leave
	}
	join := func(f *frame, a, b end) {
		w := wire{upper: a, lower: b, style: e.style, source: e.from, back: e.back, upwards: upwards}
		if b.at == to.at {
			w.target = e.to
		}
		if upwards {
			w.upper, w.lower = b, a
		}
		if !f.known[w] {
			f.known[w], f.wires = true, append(f.wires, w)
		}
	}
	var exit, entry *vertex
	for _, s := range out[:len(out)-1] {
		port := s.frame.port(portKey{e.from, e.style, leave, e.back, upwards})
		join(s.frame, end{s.at, exit}, end{at: port})
		exit = port
	}
	for _, s := range in[:len(in)-1] {
		port := s.frame.port(portKey{e.from, e.style, enter, e.back, upwards})
		join(s.frame, end{at: port}, end{s.at, entry})
		entry = port
	}
	join(first.frame, end{first.at, exit}, end{last.at, entry})
}

func (f *frame) port(key portKey) *vertex {
	if f.ports[key] == nil {
		f.ports[key] = f.add(&vertex{}).at
		f.ports[key].rank = key.rank
	}
	return f.ports[key]
}
