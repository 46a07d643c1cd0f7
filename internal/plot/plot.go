// Package plot draws figures as bars, in SVG or in a terminal.
package plot

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Chart is a list of horizontal bars on one scale, which starts at 0.
type Chart struct {
	Title string
	Bars  []Bar
}

// Bar is one figure. Neighbours of one Group stand together under its name, and bars of one Label share a colour.
type Bar struct {
	Group, Label string
	Value        float64 // 0 draws no bar
	Note         string  // what follows the bar, such as its value
}

var colors = []string{"#3b73b9", "#e08a2e", "#3f9b6d", "#b8506b", "#7d62b0", "#3aa3b5", "#8c7853", "#7a8493"}

// share returns the length of each bar as a part of the longest.
func (c Chart) share() func(Bar) float64 {
	most := 0.0
	for _, b := range c.Bars {
		most = max(most, b.Value)
	}
	return func(b Bar) float64 {
		if b.Value <= 0 {
			return 0
		}
		return b.Value / most
	}
}

// Strips returns each bar as a run of at most width characters.
func (c Chart) Strips(width int) []string {
	share := c.share()
	strips := make([]string, len(c.Bars))
	for i, b := range c.Bars {
		if b.Value > 0 {
			strips[i] = strings.Repeat("#", max(1, int(share(b)*float64(width)+0.5)))
		}
	}
	return strips
}

// SVG returns the chart as one svg element.
func (c Chart) SVG() string {
	const fontSize, margin, row, longest = 12, 14, 20, 420
	width := func(text string) float64 { return float64(utf8.RuneCountInString(text)) * 0.61 * fontSize }
	opens := func(i int) bool { return c.Bars[i].Group != "" && (i == 0 || c.Bars[i].Group != c.Bars[i-1].Group) }
	labelWidth, noteWidth, headingWidth, height := 0.0, 0.0, width(c.Title), 2.0*margin+row
	for i, b := range c.Bars {
		labelWidth, noteWidth, headingWidth = max(labelWidth, width(b.Label)), max(noteWidth, width(b.Note)), max(headingWidth, width(b.Group))
		if height += row; opens(i) {
			height += row + 4
		}
	}
	axis := 2*margin + labelWidth + 6
	var s Canvas
	s.Open(max(axis+longest+6+noteWidth, margin+headingWidth)+margin, height, fontSize)
	s.Printf(`<text x="%d" y="%d" font-weight="bold">%s</text>`, margin, margin+fontSize, Escape(c.Title))
	var labels []string
	share, y := c.share(), float64(margin+row)
	for i, b := range c.Bars {
		if opens(i) {
			y += row + 4
			s.Text(margin, y-6, Start, b.Group)
		}
		if b.Group != "" && !slices.Contains(labels, b.Label) {
			labels = append(labels, b.Label)
		}
		color := colors[max(0, slices.Index(labels, b.Label))%len(colors)]
		s.Text(axis-6, y+14, End, b.Label)
		s.Printf(`<rect class="bar" x="%.1f" y="%.1f" width="%.1f" height="%d" fill="%s"/>`, axis, y+2, share(b)*longest, row-4, color)
		s.Printf(`<path d="M%.1f %.1fv%d" stroke="#555"/>`, axis, y, row)
		s.Text(axis+share(b)*longest+6, y+14, Start, b.Note)
		y += row
	}
	return s.Close()
}
