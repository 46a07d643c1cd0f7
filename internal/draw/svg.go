package draw

import (
	"fmt"
	"strings"

	"pegasus/internal/plot"
	"pegasus/pssa"
)

// SVG returns the picture as one svg element. It has no id, style sheet or script, so a page may hold several.
//
// A box is a g of class "node" and its kind, with "folded" for a folded loop; a loop's frame is a g of class
// "frame". Both have data-node, the node's ID, and data-file and data-line if those are known. An edge is made of
// paths of class "edge" and its kind. A path has data-from if all that it carries comes from one node, and
// data-to if it reaches a node or gathers tokens for it.
func (p *Picture) SVG() string {
	root := p.frames()
	root.arrange()
	var s svgWriter
	if p.Bare {
		s.Open(root.self.w+2*margin, root.self.h+2*margin, fontSize)
		s.frame(root, margin, margin)
		return s.Close()
	}
	notes := p.Notes()
	width := max(root.self.w, legendWidth)
	for _, note := range notes {
		width = max(width, textWidth(note))
	}
	top := float64(margin + (len(notes)+1)*(lineHeight+4))
	s.Open(width+2*margin, top+root.self.h+margin, fontSize)
	s.legend(margin, margin+lineHeight/2)
	for i, note := range notes {
		s.Text(margin, float64(margin+10+(i+1)*(lineHeight+4)), plot.Start, note)
	}
	s.frame(root, margin+(width-root.self.w)/2, top)
	return s.Close()
}

const margin, legendWidth = 8, 440

// Legend returns the key to the edges, which a Bare picture lacks, as one svg element.
func Legend() string {
	var s svgWriter
	s.Open(legendWidth, lineHeight+2, fontSize)
	s.legend(1, lineHeight/2+1)
	return s.Close()
}

type svgWriter struct{ plot.Canvas }

func (s *svgWriter) legend(x, y float64) {
	for _, style := range edgeStyles {
		s.Printf(`<path d="M%.1f %.1fh24" %s/>`, x, y, style.stroke())
		s.Text(x+29, y+4, plot.Start, style.name)
		x += textWidth(style.name) + 44
	}
	s.Printf(`<path d="M%.1f %.1fv-8l9 4zv-4" fill="white" stroke="%s"/>`, x, y+4, dataEdge.color)
	s.Text(x+14, y+4, plot.Start, "to the next iteration")
}

func (e edgeStyle) stroke() string {
	return fmt.Sprintf(`fill="none" stroke="%s" stroke-dasharray="%s"`, e.color, e.dashes)
}

func (s *svgWriter) frame(f *frame, x, y float64) {
	s.Printf(`<g class="frame"%s transform="translate(%.1f %.1f)">`, identity(f.region.Loop), x, y)
	s.Printf(`<rect width="%.1f" height="%.1f" rx="8" fill="%s" stroke="%s"/>`, f.self.w, f.self.h, frameFill(f.region), frameColor)
	for _, v := range f.vertices {
		if v.inner != nil {
			s.frame(v.inner, v.x-v.w/2, v.y)
		} else if !v.isPoint() {
			s.box(v)
		}
	}
	for _, l := range f.links {
		s.link(l, f.layers[l.upper.at.layer], f.layers[l.lower.at.layer])
	}
	s.Printf(`<rect x="6" y="4" width="%.1f" height="15" fill="%s" opacity="0.85"/>`, textWidth(f.heading)+4, frameFill(f.region))
	s.Printf(`<text x="8" y="15" font-weight="bold">%s</text></g>`, plot.Escape(f.heading))
}

func identity(n *pssa.Node) string {
	if n == nil {
		return ""
	}
	text := fmt.Sprintf(` data-node="%d"`, n.ID)
	if at := position(n); at.Known() {
		text += fmt.Sprintf(` data-file="%s" data-line="%d"`, plot.Escape(at.File), at.Line)
	}
	return text
}

func (s *svgWriter) box(v *vertex) {
	n, class, radius := v.node, v.node.Kind.String(), 3
	if n.Kind == pssa.Pure {
		radius = 12
	} else if v.folded {
		class += " folded"
	}
	s.Printf(`<g class="node %s"%s><title>%s</title>`, class, identity(n), plot.Escape(title(n.Ref(), position(n))))
	s.Printf(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%d" fill="%s" stroke="#555"/>`,
		v.x-v.w/2, v.y, v.w, v.h, radius, nodeStyles[n.Kind].fill)
	for i, line := range strings.Split(v.text, "\n") {
		s.Text(v.x, v.y+float64((i+1)*lineHeight), plot.Middle, line)
	}
	s.Printf("</g>")
}

func (l *link) identity() string {
	switch {
	case l.gathered:
		return fmt.Sprintf(`data-to="%d"`, l.target.ID)
	case l.tip:
		return fmt.Sprintf(`data-from="%d" data-to="%d"`, l.source.ID, l.target.ID)
	}
	return fmt.Sprintf(`data-from="%d"`, l.source.ID)
}

// link runs straight within a layer and bends only between two, so it never crosses a box.
func (s *svgWriter) link(l *link, upper, lower layer) {
	const head = 7
	x1, y1, x2, y2 := l.upperX(), l.upper.at.y+l.upper.at.h, l.lowerX(), l.lower.at.y
	if l.upper.at.rank == topRank {
		y1 = 0
	}
	from, to := upper.bottom, lower.top
	tipX, tipY, rise := x2, y2, -head
	if l.tip {
		if l.upwards {
			tipX, tipY, rise, from = x1, y1, head, from+head
		} else {
			to -= head
		}
	}
	s.Printf(`<path class="edge %s" %s d="M%.1f %.1fV%.1fC%.1f %.1f %.1f %.1f %.1f %.1fV%.1f" %s/>`,
		edge{style: l.style, back: l.back}.class(), l.identity(), x1, y1, from, x1, (from+to)/2, x2, (from+to)/2, x2, to, y2, l.style.stroke())
	if l.tip {
		fill := l.style.color
		if l.back {
			fill = "white"
		}
		s.Printf(`<path class="head" d="M%.1f %.1fl-3 %dh6z" fill="%s" stroke="%s"/>`, tipX, tipY, rise, fill, l.style.color)
	}
}
