// Package draw turns a dataflow graph into a picture: SVG with a layout of its own, or DOT for Graphviz.
//
// Each hyperblock is a frame. Constants and wiring cost no hardware, so they appear only in the
// labels of their users. Nodes have the same numbers as in the text form.
package draw

import (
	"fmt"
	"strings"

	"pegasus/internal/op"
	"pegasus/pssa"
)

// DefaultMaxNodes is about as many nodes as a reader can follow.
const DefaultMaxNodes = 100

// View says which part of a graph to show. The zero value shows all of it.
type View struct {
	Loop     *pssa.Node // only this loop, and the values that feed it; see FindLoops
	Tokens   bool       // only the effects, and the order between them
	MaxNodes uint       // past this many, inner loops are folded and then values are hidden; 0 is no limit
	Bare     bool       // no legend and no word of flags, for a page that has its own
}

// Picture is what a View leaves of a graph.
type Picture struct {
	View
	graph   *pssa.Graph
	top     *pssa.Region
	open    map[*pssa.Region]bool // drawn as frames
	nodes   []*pssa.Node          // each loop before its body
	edges   []edge
	folded  []*pssa.Node // the loops that are one box
	crowded bool         // values are left out to meet MaxNodes
	// Where the accesses alone are too many, one box stands for each bundle of them.
	bundles map[*pssa.Node]*bundle
}

type edge struct {
	from, to *pssa.Node
	style    edgeStyle
	back     bool // to the next iteration
}

// New chooses what to draw of g.
func New(g *pssa.Graph, v View) *Picture {
	p := &Picture{View: v, graph: g, top: g.Root, open: map[*pssa.Region]bool{g.Root: true}}
	if v.Loop != nil {
		p.top = v.Loop.Body
	}
	if !v.Tokens && !p.fits(p.size(p.top)) {
		p.Tokens, p.crowded = true, true
	}
	if !p.fits(p.size(p.top)) {
		p.bundles = findBundles(p.top)
	}
	p.unfold()
	p.collect(p.top)
	p.connect()
	return p
}

// Notes says what the picture leaves out for its size, and how to see it.
func (p *Picture) Notes() []string {
	var notes []string
	if p.crowded {
		notes = append(notes, "only accesses, loops and tokens are drawn; --max-nodes 0 adds the values")
	}
	if len(p.bundles) > 0 {
		notes = append(notes, "like accesses between two loops share one box")
	}
	if len(p.folded) > 0 {
		notes = append(notes, fmt.Sprintf("folded loops: %d; --loop opens one, and --max-nodes 0 opens all", len(p.folded)))
	}
	return notes
}

func (p *Picture) fits(nodes int) bool { return p.MaxNodes == 0 || uint(nodes) <= p.MaxNodes }

// size counts the boxes of r, with its inner loops folded.
func (p *Picture) size(r *pssa.Region) (count int) {
	for _, n := range r.Nodes {
		if p.hasBox(n) {
			count++
		}
	}
	return count
}

func (p *Picture) wants(n *pssa.Node) bool {
	if p.Tokens {
		return n.IsEffect() || n.Kind == pssa.Generator || n.Kind == pssa.Check
	}
	return n.Kind != pssa.Const && !isWiring(n)
}

func (p *Picture) hasBox(n *pssa.Node) bool { return p.wants(n) && p.leader(n) == n }

// unfold opens loops, outer before inner, while they fit.
func (p *Picture) unfold() {
	p.open[p.top] = true
	total := p.size(p.top)
	for queue := []*pssa.Region{p.top}; len(queue) > 0; queue = queue[1:] {
		for _, n := range queue[0].Nodes {
			if n.Kind != pssa.Loop {
				continue
			}
			if grown := total + p.size(n.Body); p.fits(grown) {
				total, p.open[n.Body], queue = grown, true, append(queue, n.Body)
			} else {
				p.folded = append(p.folded, n)
			}
		}
	}
}

func (p *Picture) collect(r *pssa.Region) {
	if r == p.top && r.Loop != nil {
		p.nodes = append(p.nodes, r.Loop)
	}
	for _, n := range r.Nodes {
		if p.hasBox(n) {
			p.nodes = append(p.nodes, n)
		}
		if p.isOpen(n) {
			p.collect(n.Body)
		}
	}
}

func (p *Picture) isOpen(n *pssa.Node) bool { return n.Kind == pssa.Loop && p.open[n.Body] }

func (p *Picture) isOutside(n *pssa.Node) bool { return !p.top.Encloses(n.Region) }

// frame returns the region in whose frame n lies. All that is outside the chosen loop lies in the function's.
func (p *Picture) frame(n *pssa.Node) *pssa.Region {
	if p.isOutside(n) {
		return p.graph.Root
	}
	return n.Region
}

// box returns n, or the folded loop or the bundle that stands for it.
func (p *Picture) box(n *pssa.Node) *pssa.Node {
	for !p.isOutside(n) && !p.open[n.Region] {
		n = n.Region.Loop
	}
	return p.leader(n)
}

// connect finds the edges between boxes, and adds the nodes outside the chosen loop that feed it.
func (p *Picture) connect() {
	var feeders []*pssa.Node
	known, fed := map[edge]bool{}, map[*pssa.Node]bool{p.Loop: true}
	add := func(from, to *pssa.Node, style edgeStyle, back bool) {
		e := edge{p.box(from), p.box(to), style, back}
		if known[e] || !p.wants(from) || e.from == e.to && (e.from != from || e.to != to) {
			return
		}
		known[e], p.edges = true, append(p.edges, e)
		if p.isOutside(from) && !fed[from] {
			fed[from], feeders = true, append(feeders, from)
		}
	}
	visit := func(n *pssa.Node) {
		for _, token := range n.After {
			if n != p.Loop { // what the whole loop waits for belongs to the picture around it
				add(token, n, tokenEdge, !n.IsEffect())
			}
		}
		for i, in := range n.In {
			if !p.Tokens && p.wants(n) {
				add(throughWiring(in), n, styleOf(in), i == 1 && (n.Kind == pssa.Mu || p.isOpen(n)))
			}
		}
	}
	if p.Loop != nil {
		visit(p.Loop)
	}
	for n := range p.top.All() {
		visit(n)
	}
	p.nodes = append(feeders, p.nodes...)
}

func isShift(n *pssa.Node) bool {
	return (n.Is(op.Shl) || n.Is(op.LShr) || n.Is(op.AShr)) && n.In[1].Kind == pssa.Const
}

func isWiring(n *pssa.Node) bool { return n.Op.IsCast() || isShift(n) }

func throughWiring(n *pssa.Node) *pssa.Node {
	for isWiring(n) {
		n = n.In[0]
	}
	return n
}

// FindLoops returns the loops that LINE, FILE:LINE or %NUMBER names, outer before inner. Inlining and
// the passes may leave several on one line.
func FindLoops(g *pssa.Graph, name string) ([]*pssa.Node, error) {
	const mostListed = 20
	var found []*pssa.Node
	var others []string
	name = strings.TrimSpace(name)
	for _, r := range g.Root.Regions()[1:] {
		at := position(r.Loop)
		if name == r.Loop.Ref() || name == fmt.Sprint(at.Line) || strings.HasSuffix("/"+at.String(), "/"+name) {
			found = append(found, r.Loop)
		} else if len(others) < mostListed {
			others = append(others, title(r.Loop.Ref(), at))
		} else if len(others) == mostListed {
			others = append(others, "...")
		}
	}
	switch {
	case len(found) > 0:
		return found, nil
	case len(others) == 0:
		return nil, fmt.Errorf("the graph of %s has no loop", g.Name)
	}
	return nil, fmt.Errorf("%q names no loop; the loops are %s", name, strings.Join(others, ", "))
}
