package page

import (
	"html/template"

	"pegasus/internal/draw"
	"pegasus/internal/profile"
	"pegasus/pssa"
)

// sheetNodes is the boxes up to which a picture opens its inner loops.
const sheetNodes = 120

// graphs holds the pictures of the graph, and what the script colours them by.
type graphs struct {
	Legend template.HTML
	Sheets []sheet
	Counts counts
}

// sheet is one picture: of the function, or of a loop that an earlier one folds.
type sheet struct {
	Title   string
	Loop    *pssa.Node
	Tokens  bool // it is among those that were asked to show tokens alone
	Crowded bool // it shows tokens alone for its size
	SVG     template.HTML
}

func newGraphs(g *pssa.Graph, p *profile.Profile) graphs {
	all := graphs{Legend: template.HTML(draw.Legend()), Counts: newCounts(g, p)}
	ran := func(loop *pssa.Node) bool { return !p.Measured || all.Counts.Loops[loop.ID].Runs > 0 }
	for _, tokens := range []bool{false, true} {
		for _, picture := range draw.Atlas(g, draw.View{Tokens: tokens, MaxNodes: sheetNodes, Bare: true}, ran) {
			all.Sheets = append(all.Sheets, sheet{picture.Title(), picture.Loop, tokens, picture.Tokens && !tokens, template.HTML(picture.SVG())})
		}
	}
	return all
}

func tokenGraph(g *pssa.Graph) template.HTML {
	return template.HTML(draw.New(g, draw.View{Tokens: true, MaxNodes: sheetNodes, Bare: true}).SVG())
}

// counts is what ran and what stalled, by node ID.
type counts struct {
	Measured bool                 `json:"measured"`
	Cycles   uint64               `json:"cycles"`
	Nodes    map[int]profile.Node `json:"nodes"` // none that never ran
	Loops    map[int]profile.Node `json:"loops"` // the iterations, and the stalls of all nodes within
}

func newCounts(g *pssa.Graph, p *profile.Profile) counts {
	c := counts{p.Measured, p.Cycles, map[int]profile.Node{}, map[int]profile.Node{}}
	for n := range g.Root.All() {
		if !p.Measured || p.Nodes[n.ID].Runs == 0 {
			continue
		}
		own, inner := p.Nodes[n.ID], n.Region
		c.Nodes[n.ID] = own
		if inner.Loop != nil {
			c.Loops[inner.Loop.ID] = profile.Node{Runs: own.Runs, Stalls: c.Loops[inner.Loop.ID].Stalls}
		}
		if n.Kind == pssa.Loop {
			inner = n.Body
		}
		for ; inner.Loop != nil; inner = inner.Loop.Region {
			loop := c.Loops[inner.Loop.ID]
			loop.Stalls += own.Stalls
			c.Loops[inner.Loop.ID] = loop
		}
	}
	return c
}
