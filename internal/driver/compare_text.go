package driver

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
)

// column is one figure of a comparison, under its name in CSV and its title in the table.
type column struct {
	name, title string
	cache       bool // the table leaves it out when no access went to a cache
	value       func(LevelResult) string
}

func count[T int | uint64](figure func(Report) T) func(LevelResult) string {
	return func(l LevelResult) string { return fmt.Sprint(figure(l.Report)) }
}

var columns = []column{
	{"level", "level", false, func(l LevelResult) string { return fmt.Sprint("O", l.Level) }},
	{"cycles", "cycles", false, count(func(r Report) uint64 { return r.Cycles })},
	{"speedup", "speed-up", false, func(l LevelResult) string { return fmt.Sprintf("%.2f", l.Speedup) }},
	{"static_loads", "static\nloads", false, count(func(r Report) int { return r.Static.Loads })},
	{"static_stores", "static\nstores", false, count(func(r Report) int { return r.Static.Stores })},
	{"loads", "executed\nloads", false, count(func(r Report) uint64 { return r.Loads })},
	{"stores", "executed\nstores", false, count(func(r Report) uint64 { return r.Stores })},
	{"l1_misses", "L1\nmisses", true, count(func(r Report) uint64 { return r.L1.Misses })},
	{"l2_misses", "L2\nmisses", true, count(func(r Report) uint64 { return r.L2.Misses })},
	{"tlb_misses", "TLB\nmisses", true, count(func(r Report) uint64 { return r.TLB.Misses })},
}

// rows returns the cells of each level.
func (c Comparison) rows(shown []column) [][]string {
	rows := make([][]string, len(c.Levels))
	for i, level := range c.Levels {
		for _, col := range shown {
			rows[i] = append(rows[i], col.value(level))
		}
	}
	return rows
}

// Table returns the comparison for people to read.
func (c Comparison) Table() ([]byte, error) {
	baseline := c.Levels[0].Report
	shown := slices.DeleteFunc(slices.Clone(columns), func(col column) bool { return col.cache && baseline.L1.Accesses == 0 })
	var upper, lower []string
	for _, col := range shown {
		first, second, found := strings.Cut(col.title, "\n")
		if !found {
			first, second = "", first
		}
		upper, lower = append(upper, first), append(lower, second)
	}
	var text bytes.Buffer
	fmt.Fprintf(&text, "%s: %s (engine %s)", c.Top, plural(uint64(baseline.Calls), "call"), baseline.Engine)
	if baseline.Status != 0 {
		fmt.Fprintf(&text, "; the program exited with status %d", baseline.Status)
	}
	text.WriteString("\n")
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	var err error
	for _, row := range append([][]string{upper, lower}, c.rows(shown)...) {
		_, failure := fmt.Fprintln(table, strings.Join(row, "\t")+"\t")
		err = errors.Join(err, failure)
	}
	err = errors.Join(err, table.Flush())
	return text.Bytes(), err
}

// SoFar returns the summary of each level that had begun to run when a comparison was interrupted.
func (c Comparison) SoFar() string {
	var text strings.Builder
	for _, l := range c.Levels {
		if l.Report.Engine != "" {
			first, _, _ := strings.Cut(l.Report.Summary(), "\n")
			fmt.Fprintf(&text, "-O%d: %s\n", l.Level, first)
		}
	}
	return text.String()
}

// CSV returns a header and a row for each level. The columns are the same for every machine.
func (c Comparison) CSV() ([]byte, error) {
	var header []string
	for _, col := range columns {
		header = append(header, col.name)
	}
	var text bytes.Buffer
	err := csv.NewWriter(&text).WriteAll(append([][]string{header}, c.rows(columns)...))
	return text.Bytes(), err
}

// JSON returns the comparison as the text of a file.
func (c Comparison) JSON() ([]byte, error) { return jsonFile(c) }
