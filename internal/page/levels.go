package page

import (
	"html/template"

	"pegasus/internal/driver"
)

// levels is what a comparison adds to the page.
type levels struct {
	Rows   []levelRow
	Last   driver.Level
	Graphs []levelGraph // of the lowest level and the highest
}

type levelRow struct {
	driver.LevelResult
	Length float64 // of its bar
}

type levelGraph struct {
	driver.LevelResult
	When string
	SVG  template.HTML
}

func newLevels(c driver.Comparison) *levels {
	first, last, best := c.Levels[0], c.Levels[len(c.Levels)-1], 0.0
	l := &levels{Last: last.Level, Graphs: []levelGraph{{first, "Before", tokenGraph(first.Graph)}, {last, "After", tokenGraph(last.Graph)}}}
	for _, level := range c.Levels {
		best = max(best, level.Speedup)
	}
	for _, level := range c.Levels {
		l.Rows = append(l.Rows, levelRow{level, level.Speedup / best})
	}
	return l
}
