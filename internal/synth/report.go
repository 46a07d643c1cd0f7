package synth

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// reportFormat rises when a key of the report is removed or changes its meaning.
const reportFormat = 1

// Report holds what Yosys made of a design. Times are cell delays in nanoseconds, with no routing.
type Report struct {
	Format    int            `json:"format"`
	Top       string         `json:"top"`
	LUTs      int            `json:"luts"` // those that serve as RAM or as shift registers included
	Registers int            `json:"registers"`
	DSPs      int            `json:"dsps"`
	RAMs      int            `json:"rams"` // block RAMs, of 18 or 36 Kbit
	Longest   float64        `json:"ns"`
	Path      []Step         `json:"path"`
	Cells     map[string]int `json:"cells"`
}

// Step is a stretch of the longest path that belongs to one source line.
type Step struct {
	Until float64  `json:"ns"`
	Line  string   `json:"line"` // file:line, or empty where synthesis left no name
	Cells []string `json:"cells"`
}

// kinds says what each cell counts as.
var kinds = []struct {
	cells  *regexp.Regexp
	weight int
	count  func(*Report) *int
}{
	{regexp.MustCompile(`^(LUT\d|INV|SRL\w+)$`), 1, func(r *Report) *int { return &r.LUTs }},
	{regexp.MustCompile(`^RAM\d+X1\w+$`), 2, func(r *Report) *int { return &r.LUTs }},
	{regexp.MustCompile(`^RAM\d+M$`), 4, func(r *Report) *int { return &r.LUTs }},
	{regexp.MustCompile(`^FD`), 1, func(r *Report) *int { return &r.Registers }},
	{regexp.MustCompile(`^DSP`), 1, func(r *Report) *int { return &r.DSPs }},
	{regexp.MustCompile(`^RAMB`), 1, func(r *Report) *int { return &r.RAMs }},
}

var (
	cellCount = regexp.MustCompile(`(?m)^ +([A-Z]\w+) +(\d{1,9})$`)
	// A hop is a cell with the time at its output, and then the net at its input.
	hop = regexp.MustCompile(`(?m)^ +(\d{1,9}) (\S+) \((\w+)\.\S+\)\n +(.*)$`)
	// publicName finds, within a name that Yosys made up, that of a wire or an instance of the top module.
	publicName = regexp.MustCompile(`(?:^|\\)(\w+)`)
)

func parse(d Design, timing, cells string) (Report, error) {
	r := Report{Format: reportFormat, Top: d.Top, Cells: map[string]int{}, Path: path(d, timing)}
	for _, match := range cellCount.FindAllStringSubmatch(cells, -1) {
		count := number(match[2])
		r.Cells[match[1]] = count
		for _, kind := range kinds {
			if kind.cells.MatchString(match[1]) {
				*kind.count(&r) += kind.weight * count
			}
		}
	}
	if len(r.Cells) == 0 || len(r.Path) == 0 {
		return Report{}, errors.New("cannot read the cells and the longest path from what Yosys printed; Yosys 0.23 is known to work")
	}
	r.Longest = r.Path[len(r.Path)-1].Until
	return r, nil
}

func number(digits string) int {
	n, err := strconv.Atoi(digits)
	if err != nil {
		panic(err)
	}
	return n
}

// path reads the hops, which Yosys lists from the last. A cell with no name of ours takes the line of
// the net that it drives, and failing that joins the step before it.
func path(d Design, timing string) []Step {
	line := func(names ...string) string {
		for _, name := range names {
			if match := publicName.FindStringSubmatch(name); match != nil && d.Line(match[1]).Known() {
				return d.Line(match[1]).String()
			}
		}
		return ""
	}
	var steps []Step
	hops := hop.FindAllStringSubmatch(timing, -1)
	for i, h := range slices.Backward(hops) {
		at := line(h[2], hops[max(0, i-1)][4])
		if len(steps) == 0 || at != "" && at != steps[len(steps)-1].Line {
			steps = append(steps, Step{Line: at})
		}
		last := &steps[len(steps)-1]
		last.Until, last.Cells = float64(number(h[1]))/1000, append(last.Cells, h[3])
	}
	return steps
}

// JSON returns the report as the text of a file.
func (r Report) JSON() ([]byte, error) {
	text, err := json.MarshalIndent(r, "", "  ")
	return append(text, '\n'), err
}

// Text returns the report for a reader.
func (r Report) Text() string {
	var s strings.Builder
	fmt.Fprintf(&s, "%s, in Xilinx 7-series cells\n", r.Top)
	fmt.Fprintf(&s, "LUTs       %7d\nregisters  %7d\nDSPs       %7d\nblock RAMs %7d\n", r.LUTs, r.Registers, r.DSPs, r.RAMs)
	fmt.Fprintf(&s, "longest path: %.2f ns of cell delay\n", r.Longest)
	for _, step := range r.Path {
		fmt.Fprintf(&s, "  %5.2f  %s  %s\n", step.Until, cmp.Or(step.Line, "(no line)"), strings.Join(step.Cells, " "))
	}
	return s.String()
}
