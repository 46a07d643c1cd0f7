package draw

import (
	"fmt"
	"strings"

	"github.com/emicklei/dot"

	"pegasus/pssa"
)

const font = "Helvetica"

// DOT returns the picture for Graphviz.
func (p *Picture) DOT() string {
	root := dot.NewGraph(dot.Directed)
	root.Attrs("fontname", font, "fontsize", 11, "ranksep", 0.35, "nodesep", 0.3, "newrank", true)
	root.Attr("label", legend())
	clusters := map[*pssa.Region]*dot.Graph{p.graph.Root: p.cluster(root, "function", p.graph.Root)}
	nodes := map[*pssa.Node]dot.Node{}
	for _, n := range p.nodes {
		cluster := clusters[p.frame(n)]
		if p.isOpen(n) {
			cluster = p.cluster(cluster, n.Ref(), n.Body)
			clusters[n.Body] = cluster
		}
		style := nodeStyles[n.Kind]
		nodes[n] = cluster.Node(n.Ref())
		nodes[n].Attrs("label", escape(p.label(n)), "tooltip", escape(title(n.Ref(), position(n))), "shape", style.shape,
			"style", "filled", "fillcolor", style.fill, "fontname", font, "fontsize", 10, "height", 0.3, "margin", "0.06,0.03")
	}
	for _, e := range p.edges {
		from, to := nodes[e.from], nodes[e.to]
		if e.back { // drawn in reverse, so that it does not push its target down the page
			from, to = to, from
		}
		line := root.Edge(from, to)
		line.Attrs("class", e.class(), "color", e.style.color, "style", e.style.line, "arrowsize", 0.7, "penwidth", 1.2)
		if e.back {
			line.Attrs("dir", "back", "arrowtail", "empty", "arrowsize", 1.1)
		}
	}
	return root.String()
}

func (p *Picture) cluster(parent *dot.Graph, id string, r *pssa.Region) *dot.Graph {
	cluster := parent.Subgraph(id, dot.ClusterOption{})
	cluster.Attrs("label", escape(p.heading(r)), "labeljust", "l", "fontname", font, "fontsize", 12,
		"style", "rounded,filled", "color", frameColor, "fillcolor", frameFill(r))
	return cluster
}

func legend() dot.HTML {
	var text string
	for _, s := range edgeStyles {
		text += fmt.Sprintf(`<font color="%s">%s: %s</font> &nbsp; `, s.color, s.line, s.name)
	}
	return dot.HTML(text + "hollow head: back edge")
}

// escape keeps Graphviz from reading an entity in a name. The dot package quotes the rest.
func escape(text string) string { return strings.ReplaceAll(text, "&", "&amp;") }
