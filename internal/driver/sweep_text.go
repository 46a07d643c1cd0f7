package driver

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"pegasus/internal/plot"
)

// settings names the point's values of the keys from first up to end.
func (s Sweep) settings(p Point, first, end int) string {
	var parts []string
	for i := first; i < end; i++ {
		parts = append(parts, s.Keys[i]+"="+p.Values[i])
	}
	return strings.Join(parts, " ")
}

func (p Point) microseconds() float64 {
	return float64(p.Report.Cycles) * float64(p.Options.Clock) / 1e6
}

// speedup compares the time of p, which has figures, with that of the first point that has some.
func (s Sweep) speedup(p Point) string {
	first := s.Points[slices.IndexFunc(s.Points, func(p Point) bool { return p.Err == nil })]
	return fmt.Sprintf("%.2f", first.microseconds()/p.microseconds())
}

func (p Point) status() string {
	switch {
	case p.Err == nil:
		return "ok"
	case errors.Is(p.Err, errInterrupted):
		return "interrupted"
	}
	return "failed"
}

// remark is what a reader must know beside the point's figures.
func (p Point) remark() string {
	switch {
	case p.Err != nil:
		return p.status()
	case p.Path > p.Options.Clock:
		return fmt.Sprintf("clock not met: %.2f ns", float64(p.Path)/1000)
	case p.Report.Status != 0:
		return fmt.Sprint("exit status ", p.Report.Status)
	}
	return ""
}

// chart shows cycles, or time if the clock varies. The last key varies within each group of bars.
func (s Sweep) chart() plot.Chart {
	timed := slices.ContainsFunc(s.Points, func(p Point) bool { return p.Options.Clock != s.Points[0].Options.Clock })
	chart, last := plot.Chart{Title: s.Top + ": cycles"}, len(s.Keys)-1
	if timed {
		chart.Title = s.Top + ": microseconds"
	}
	for _, p := range s.Points {
		bar := plot.Bar{Group: s.settings(p, 0, last), Label: s.settings(p, last, last+1)}
		if p.Err == nil && timed {
			bar.Value, bar.Note = p.microseconds(), fmt.Sprintf("%.3f", p.microseconds())
		} else if p.Err == nil {
			bar.Value, bar.Note = float64(p.Report.Cycles), fmt.Sprint(p.Report.Cycles)
		}
		bar.Note = strings.TrimSpace(bar.Note + "  " + p.remark())
		chart.Bars = append(chart.Bars, bar)
	}
	return chart
}

// SVG returns a plot with a bar for each point.
func (s Sweep) SVG() ([]byte, error) { return []byte(s.chart().SVG()), nil }

// Table returns the main figures and a bar for each point, for people to read.
func (s Sweep) Table() ([]byte, error) {
	const longestBar = 30
	lines := []string{strings.Join(s.Keys, "\t") + "\tcycles\tmicroseconds\tspeed-up\t"}
	for i, strip := range s.chart().Strips(longestBar) {
		p := s.Points[i]
		figures, tail := "-\t-\t-", p.remark()
		if p.Err == nil {
			figures, tail = fmt.Sprintf("%d\t%.3f\t%s", p.Report.Cycles, p.microseconds(), s.speedup(p)), strings.TrimSpace(strip+"  "+tail)
		} else if !errors.Is(p.Err, errInterrupted) {
			cause, _, _ := strings.Cut(p.Err.Error(), "\n")
			tail += ": " + strings.ReplaceAll(cause, "\t", " ")
		}
		lines = append(lines, strings.Join(p.Values, "\t")+"\t"+figures+"\t  "+tail)
	}
	var text bytes.Buffer
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	_, err := fmt.Fprintln(table, strings.Join(lines, "\n"))
	err = errors.Join(err, table.Flush())
	return text.Bytes(), err
}

// CSV returns a header and a row for each point, in the order of the points.
func (s Sweep) CSV() ([]byte, error) {
	counts := slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return c.name == "level" || c.name == "speedup" })
	header := append(slices.Clone(s.Keys), "status")
	for _, c := range counts {
		header = append(header, c.name)
	}
	header = append(header, "microseconds", "speedup", "path_ns", "exit_status", "error")
	rows := [][]string{header}
	for _, p := range s.Points {
		var row []string
		for _, value := range p.Values {
			row = append(row, textCell(value))
		}
		if row = append(row, p.status()); p.Err != nil {
			rows = append(rows, slices.Concat(row, make([]string, len(header)-len(row)-1), []string{textCell(p.Err.Error())}))
			continue
		}
		for _, c := range counts {
			row = append(row, c.value(LevelResult{Report: p.Report}))
		}
		rows = append(rows, append(row, fmt.Sprintf("%.3f", p.microseconds()), s.speedup(p),
			fmt.Sprintf("%.2f", float64(p.Path)/1000), fmt.Sprint(p.Report.Status), ""))
	}
	var text bytes.Buffer
	err := csv.NewWriter(&text).WriteAll(rows)
	return text.Bytes(), err
}

// textCell keeps a spreadsheet from reading text, such as a file's name, as a formula.
func textCell(text string) string {
	if strings.IndexAny(text, "=+-@\t\r") == 0 {
		return "'" + text
	}
	return text
}
