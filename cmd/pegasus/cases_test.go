package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"pegasus/internal/driver"
	"pegasus/internal/drivertest"
)

var cases = flag.String("cases", "../../testdata/cases/*/*.c", "the files that TestCases runs")

// The lines of a case that are checked. docs/testing.md describes them.
var (
	directiveLine = regexp.MustCompile(`^\s*//\s*(expect|cosim)\b(.*)`)
	expectation   = regexp.MustCompile(`^([^:]*): *(\S+) +(==|!=|<=|>=|<|>) +(\d+)\s*$`)
)

func TestCases(t *testing.T) {
	for _, file := range drivertest.Files(t, *cases) {
		t.Run(filepath.Base(filepath.Dir(file))+"/"+strings.TrimSuffix(filepath.Base(file), ".c"), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			s := drivertest.NewSubject(t, file)
			s.CheckAll(t, drivertest.EverySetting(1))
			if _, err := runWith(t.Context(), s, "--set lsq.entries=2"); err != nil {
				t.Errorf("--set lsq.entries=2: %v", err)
			}
			for i, line := range strings.Split(string(text), "\n") {
				if err := checkLine(t.Context(), s, line); err != nil {
					t.Errorf("%s:%d: %s: %v", filepath.Base(file), i+1, line, err)
				}
			}
		})
	}
}

func TestWrongLinesFail(t *testing.T) {
	s := drivertest.NewSubject(t, "../../testdata/cases/basic/dot.c")
	for line, want := range map[string]string{
		"// expect: loads == 1999":            "it is 2000",
		"// expect: loads != 2000":            "it is 2000",
		"// expect: loads < 2000":             "it is 2000",
		"// expect: loads > 2000":             "it is 2000",
		"// expect: loads <= 1999":            "it is 2000",
		"// expect: loads >= 2001":            "it is 2000",
		"// expect: passes.nothing == 0":      "no figure",
		"// expect: static == 0":              "no figure",
		"// expect loads == 2000":             "write it as",
		"// expect --fast: loads == 2000":     "unknown flag",
		"// expect sram: loads == 2000":       "is no flag",
		"// expect -DN=1: loads == 2000":      "has no effect",
		"// cosim --disable nothing":          "no pass",
		"//expect --memory sram: cycles < 10": "it is 1",
	} {
		if err := checkLine(t.Context(), s, line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", line, err, want)
		}
	}
}

func checkLine(ctx context.Context, s drivertest.Subject, line string) error {
	directive := directiveLine.FindStringSubmatch(line)
	switch {
	case directive == nil:
		return nil
	case directive[1] == "expect":
		return expect(ctx, s, directive[2])
	}
	o, engine, err := parseFlags("--engine icarus " + directive[2])
	if err != nil {
		return err
	}
	return s.Cosimulate(ctx, o, engine)
}

func expect(ctx context.Context, s drivertest.Subject, text string) error {
	parts := expectation.FindStringSubmatch(text)
	if parts == nil {
		return errors.New("write it as 'expect FLAGS: KEY OPERATOR NUMBER'")
	}
	flags, key, operator := parts[1], parts[2], parts[3]
	want, err := strconv.ParseUint(parts[4], 10, 64)
	if err != nil {
		return err
	}
	report, err := runWith(ctx, s, flags)
	if err != nil {
		return err
	}
	got, err := figure(report, key)
	if err != nil {
		return err
	}
	holds := map[string]bool{"==": got == want, "!=": got != want, "<": got < want, "<=": got <= want, ">": got > want, ">=": got >= want}
	if !holds[operator] {
		return fmt.Errorf("it is %d", got)
	}
	return nil
}

func runWith(ctx context.Context, s drivertest.Subject, flags string) (driver.Report, error) {
	o, engine, err := parseFlags(flags)
	if err != nil {
		return driver.Report{}, err
	}
	return s.Run(ctx, o, engine)
}

// parseFlags reads flags as run does. A case is loaded once and has a fixed limit, so flags for those are refused.
func parseFlags(text string) (driver.Options, driver.Engine, error) {
	cmd := &cobra.Command{}
	flags := addCompileFlags(cmd)
	run := addRunFlags(cmd, flags)
	err := errors.Join(cmd.ParseFlags(strings.Fields(text)), flags.settle())
	for _, word := range cmd.Flags().Args() {
		err = errors.Join(err, fmt.Errorf("%q is no flag", word))
	}
	for _, name := range []string{"top", "include", "define", "clang", "max-cycles", "arg"} {
		if cmd.Flags().Changed(name) {
			err = errors.Join(err, fmt.Errorf("--%s has no effect in a case", name))
		}
	}
	return flags.options, run.Engine, err
}

// figure returns the count under a dotted key of the report's JSON.
func figure(report driver.Report, key string) (count uint64, err error) {
	text, err := report.JSON()
	for name := range strings.SplitSeq(key, ".") {
		var object map[string]json.RawMessage
		err = errors.Join(err, json.Unmarshal(text, &object))
		text = object[name]
	}
	if errors.Join(err, json.Unmarshal(text, &count)) != nil {
		return 0, fmt.Errorf("the report has no figure %s", key)
	}
	return count, nil
}
