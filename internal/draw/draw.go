// Package draw turns a dataflow graph into a picture for Graphviz.
//
// Each hyperblock is a cluster. Constants and casts cost no hardware, so they appear only in the
// labels of their users. Nodes have the same numbers as in the text form.
package draw

import (
	"fmt"

	"github.com/emicklei/dot"

	"pegasus/pssa"
)

const font = "Helvetica"

// edgeStyle tells one kind of edge from another, even without colour.
type edgeStyle struct{ name, color, line string }

var (
	dataEdge      = edgeStyle{"data", "#303030", "solid"}
	predicateEdge = edgeStyle{"predicate", "#1f66c1", "dotted"}
	tokenEdge     = edgeStyle{"token", "#c62828", "dashed"}
)

type nodeStyle struct{ shape, fill string }

var nodeStyles = map[pssa.Kind]nodeStyle{
	pssa.Arg:       {"invhouse", "#e0e0e0"},
	pssa.Pure:      {"ellipse", "white"},
	pssa.Mu:        {"invtrapezium", "#d5ecd4"},
	pssa.Eta:       {"trapezium", "#d5ecd4"},
	pssa.Load:      {"box", "#fff1c2"},
	pssa.Store:     {"box", "#ffd9a8"},
	pssa.Loop:      {"hexagon", "#cfe0f7"},
	pssa.Generator: {"octagon", "#f9d4d4"},
	pssa.Check:     {"octagon", "#f9d4d4"},
	pssa.Return:    {"house", "#e0e0e0"},
}

// clusterFills alternate with depth, so that a loop stands out from the one around it.
var clusterFills = [...]string{"#fcfcfc", "#eef2f8", "#f8f5ec"}

// DOT returns the picture of g.
func DOT(g *pssa.Graph) string {
	p := picture{root: dot.NewGraph(dot.Directed), nodes: make([]dot.Node, g.NumNodes())}
	p.root.Attrs("fontname", font, "fontsize", 11, "ranksep", 0.35, "nodesep", 0.3, "newrank", true)
	p.root.Attr("label", legend())
	p.region(p.root, g.Root, title(g.Name, g.Pos))
	for n := range g.Root.All() {
		if drawn(n) {
			p.edges(n)
		}
	}
	return p.root.String()
}

func legend() dot.HTML {
	var text string
	for _, s := range []edgeStyle{dataEdge, predicateEdge, tokenEdge} {
		text += fmt.Sprintf(`<font color="%s">%s: %s</font> &nbsp; `, s.color, s.line, s.name)
	}
	return dot.HTML(text + "hollow head: back edge")
}

type picture struct {
	root  *dot.Graph
	nodes []dot.Node // by ID
}

func (p *picture) region(parent *dot.Graph, r *pssa.Region, name string) {
	id := "function"
	if r.Loop != nil {
		id = r.Loop.Ref()
	}
	cluster := parent.Subgraph(id, dot.ClusterOption{})
	cluster.Attrs("label", escape(name), "labeljust", "l", "fontname", font, "fontsize", 12,
		"style", "rounded,filled", "color", "#8a94a6", "fillcolor", clusterFills[r.Depth%len(clusterFills)])
	if r.Loop != nil {
		p.node(cluster, r.Loop)
	}
	for _, n := range r.Nodes {
		if n.Kind == pssa.Loop {
			p.region(cluster, n.Body, title("loop", n.Pos))
		} else if drawn(n) {
			p.node(cluster, n)
		}
	}
}

func (p *picture) node(cluster *dot.Graph, n *pssa.Node) {
	style := nodeStyles[n.Kind]
	p.nodes[n.ID] = cluster.Node(n.Ref())
	p.nodes[n.ID].Attrs("label", escape(label(n)), "tooltip", escape(title(n.Ref(), n.Pos)), "shape", style.shape,
		"style", "filled", "fillcolor", style.fill, "fontname", font, "fontsize", 10, "height", 0.3, "margin", "0.06,0.03")
}

func (p *picture) edges(n *pssa.Node) {
	for i, in := range n.In {
		style := dataEdge
		if in.Width == 1 {
			style = predicateEdge
		}
		if from := throughCasts(in); drawn(from) {
			p.edge(from, n, style, i == 1 && (n.Kind == pssa.Mu || n.Kind == pssa.Loop))
		}
	}
	for _, token := range n.After {
		p.edge(token, n, tokenEdge, !n.IsEffect())
	}
}

func (p *picture) edge(from, to *pssa.Node, style edgeStyle, back bool) {
	class := style.name
	if back { // drawn in reverse, so that it does not push its target down the page
		from, to, class = to, from, class+" back"
	}
	e := p.root.Edge(p.nodes[from.ID], p.nodes[to.ID])
	e.Attrs("class", class, "color", style.color, "style", style.line, "arrowsize", 0.7, "penwidth", 1.2)
	if back {
		e.Attrs("dir", "back", "arrowtail", "empty", "arrowsize", 1.1)
	}
}

func drawn(n *pssa.Node) bool { return n.Kind != pssa.Const && !n.Op.IsCast() }

func throughCasts(n *pssa.Node) *pssa.Node {
	for n.Op.IsCast() {
		n = n.In[0]
	}
	return n
}
