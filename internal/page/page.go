// Package page writes the results of a run or of a comparison as one HTML file that needs nothing else.
//
// The template escapes all text. Only the pictures bypass it, and packages draw and plot escape those.
package page

import (
	"bytes"
	"embed"
	"html/template"

	"pegasus/internal/arith"
	"pegasus/internal/driver"
	"pegasus/pssa"
)

// Subject is what was run.
type Subject struct {
	Files []string
	Flags []string // each with its value, as typed
	Clock arith.Picos
}

// content is all that the template shows. Parts that a run lacks are zero.
type content struct {
	Subject
	Report   driver.Report
	Figures  []figure
	Levels   *levels
	Loops    loopTable
	Timeline timeline
	Sources  []listing
	Graph    graphs
	Arrays   []arrayRow
}

// Run returns the page of a run. The report must have a profile.
func Run(s Subject, c *driver.Circuit, r driver.Report) []byte {
	return newContent(s, r, c.Graph(), c.Path().Delay).render()
}

// Compare returns the page of the highest level, with the speed-up of each. The levels must have profiles.
func Compare(s Subject, c driver.Comparison) []byte {
	last := c.Levels[len(c.Levels)-1]
	last.Report.Profile = last.Profile
	page := newContent(s, last.Report, last.Graph, last.Path)
	page.Levels = newLevels(c)
	page.Figures = append([]figure{speedupFigure(last)}, page.Figures...)
	return page.render()
}

func newContent(s Subject, r driver.Report, g *pssa.Graph, path arith.Picos) content {
	p := r.Profile
	return content{Subject: s, Report: r, Figures: figures(r, s.Clock, path), Loops: newLoopTable(p), Timeline: newTimeline(p),
		Sources: listings(g, p), Graph: newGraphs(g, p), Arrays: arrayRows(p)}
}

//go:embed assets
var assets embed.FS

func asset(name string) string {
	text, err := assets.ReadFile("assets/" + name)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func (c content) render() []byte {
	layout := template.Must(template.New("page.html").Funcs(template.FuncMap{
		"style":   func(name string) template.CSS { return template.CSS(asset(name)) },
		"script":  func(name string) template.JS { return template.JS(asset(name)) },
		"count":   count[uint64],
		"percent": percent,
		"width":   width,
	}).ParseFS(assets, "assets/*.html"))
	var text bytes.Buffer
	if err := layout.Execute(&text, c); err != nil {
		panic(err)
	}
	return text.Bytes()
}
