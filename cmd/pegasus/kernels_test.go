package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pegasus/internal/driver"
	"pegasus/internal/drivertest"
	"pegasus/internal/profile"
)

var withYosys = flag.Bool("synth", false, "with -update, also measure each kernel's clock and area")

const (
	resultsPage = repository + "/docs/results.md"
	// peerFlags give the memory and the latencies under which Dynamatic's published counts can be compared.
	peerFlags = "--memory sram --latency mul=4,fadd=6,fmul=4 "
)

// kernelLine is a row of the table of kernels: a link to the source, flags, Dynamatic's count, and our figures.
var kernelLine = regexp.MustCompile("(?m)^(\\| \\[\\w+\\]\\(\\.\\./(testdata/\\S+\\.c)\\)(?: `(.*?)`)? \\|.*?\\|) (.*) \\|$")

// The places of our figures in a row.
const (
	cyclesColumn = iota
	reachedColumn
	boundColumn
	estimateColumn
	yosysColumn
	lutsColumn
	registersColumn
	dspsColumn
	columns
)

type kernelRow struct {
	line, head  string
	file, flags string
	figures     [columns]string
}

func results(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile(resultsPage)
	must(t, err)
	return string(text)
}

func kernelRows(t *testing.T) (rows []kernelRow) {
	t.Helper()
	_, section, _ := strings.Cut(results(t), "\n## Small kernels")
	section, _, _ = strings.Cut(section, "\n## ")
	for _, m := range kernelLine.FindAllStringSubmatch(section, -1) {
		row := kernelRow{line: m[0], head: m[1], file: filepath.Join(repository, m[2]), flags: peerFlags + m[3]}
		copy(row.figures[:], strings.Split(m[4], " | "))
		rows = append(rows, row)
	}
	for _, file := range drivertest.Files(t, filepath.Join(repository, "testdata/kernels/*.c")) {
		if !slices.ContainsFunc(rows, func(row kernelRow) bool { return row.file == file }) {
			t.Fatalf("docs/results.md has no row for %s", file)
		}
	}
	return rows
}

func caseName(file string) string { return strings.TrimSuffix(filepath.Base(file), ".c") }

// TestKernelTable holds each kernel to the cycles that docs/results.md gives for it. With -update it writes them there.
func TestKernelTable(t *testing.T) {
	for _, row := range kernelRows(t) {
		t.Run(caseName(row.file), func(t *testing.T) {
			report, err := runWith(t.Context(), drivertest.NewSubject(t, row.file), row.flags)
			must(t, err)
			if *update {
				row.measure(t)
				line := fmt.Sprintf("%s %s |", row.head, strings.Join(row.figures[:], " | "))
				t.Log(line)
				must(t, os.WriteFile(resultsPage, []byte(strings.Replace(results(t), row.line, line, 1)), 0o666))
			}
			if got, want := grouped(report.Cycles), row.figures[cyclesColumn]; got != want {
				t.Errorf("takes %s cycles, but docs/results.md says %s; if that is meant, run scripts/measure", got, want)
			}
		})
	}
}

func (row *kernelRow) measure(t *testing.T) {
	t.Helper()
	o, _, err := parseFlags(row.flags)
	must(t, err)
	c, err := drivertest.Load(t, row.file).Compile(o)
	must(t, err)
	report, err := c.Run(t.Context(), driver.RunOptions{Profile: true})
	must(t, err)
	innermost := slices.DeleteFunc(report.Loops, func(l profile.Loop) bool { return l.Possible == 0 })
	busiest := slices.MaxFunc(innermost, func(a, b profile.Loop) int { return cmp.Compare(a.Cycles, b.Cycles) })
	f := &row.figures
	f[cyclesColumn], f[reachedColumn], f[boundColumn] = grouped(report.Cycles), fmt.Sprintf("%.2f", busiest.Reached), fmt.Sprintf("%.3g", busiest.Possible)
	f[estimateColumn] = fmt.Sprintf("%.2f", float64(c.Path().Delay)/1000)
	if *withYosys {
		mapped, err := c.Synthesize(t.Context())
		must(t, err)
		f[yosysColumn] = fmt.Sprintf("%.2f", mapped.Longest)
		f[lutsColumn], f[registersColumn], f[dspsColumn] = grouped(mapped.LUTs), grouped(mapped.Registers), grouped(mapped.DSPs)
	}
}

// grouped writes a count with commas between its thousands.
func grouped[Count int | uint64](n Count) string {
	if n < 1000 {
		return strconv.Itoa(int(n))
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

// TestIRIsAsQuickAsC allows a kernel from clang's -O0 or -O1 IR a tenth more cycles than it takes from C.
func TestIRIsAsQuickAsC(t *testing.T) {
	rows := kernelRows(t)
	// Clang reshapes these: it nests a loop within itself, and drops the sign of a bound.
	for _, name := range []string{"basic/stack_machine", "nests/fuse_peeled", "nests/fuse_shifted"} {
		rows = append(rows, kernelRow{file: filepath.Join(repository, "testdata/cases", name+".c"), flags: peerFlags})
	}
	ways := [][2]string{{"clang", "-O0"}, {"clang", "-O1"}}
	if newest, err := exec.LookPath("clang-22"); err == nil {
		ways = append(ways, [2]string{newest, "-O1"})
	}
	for _, row := range rows {
		t.Run(caseName(row.file), func(t *testing.T) {
			t.Parallel()
			s := drivertest.NewSubject(t, row.file)
			fromC, err := runWith(t.Context(), s, row.flags)
			must(t, err)
			for _, way := range ways {
				fromIR, err := runWith(t.Context(), s.Through(t, way[0], way[1], "-fno-inline"), row.flags)
				must(t, err)
				if 10*fromIR.Cycles > 11*fromC.Cycles {
					t.Errorf("%s %s: %d cycles, against %d from C", way[0], way[1], fromIR.Cycles, fromC.Cycles)
				}
			}
		})
	}
}
