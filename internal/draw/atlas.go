package draw

import "pegasus/pssa"

// mostInSheet is the boxes of one region past which even an atlas hides its values. Their wires grow faster than they do.
const mostInSheet = 1500

// Atlas returns a picture of the function, and one of each loop that an earlier picture folds.
// It leaves folded the loops that wanted refuses.
func Atlas(g *pssa.Graph, v View, wanted func(loop *pssa.Node) bool) []*Picture {
	sheets := []*Picture{sheet(g, v, g.Root)}
	for i := 0; i < len(sheets); i++ {
		for _, loop := range sheets[i].folded {
			if wanted(loop) {
				sheets = append(sheets, sheet(g, v, loop.Body))
			}
		}
	}
	return sheets
}

// sheet shows r's own values even past v.MaxNodes, since no other picture will.
func sheet(g *pssa.Graph, v View, r *pssa.Region) *Picture {
	v.Loop = r.Loop
	if own := uint((&Picture{View: v}).size(r)); v.MaxNodes > 0 && own <= mostInSheet {
		v.MaxNodes = max(v.MaxNodes, own)
	}
	return New(g, v)
}

// Title names the function or the loop that the picture shows.
func (p *Picture) Title() string { return p.heading(p.top) }
