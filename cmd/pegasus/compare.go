package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"pegasus/internal/driver"
	"pegasus/internal/output"
	"pegasus/internal/page"
)

// The forms of a comparison, and what writes each.
var (
	formatNames = []string{"table", "csv", "json"}
	formatters  = []func(driver.Comparison) ([]byte, error){driver.Comparison.Table, driver.Comparison.CSV, driver.Comparison.JSON}
)

func compareCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare FILE... --top NAME [flags] [-- ARG...]",
		Short: "Show cycles, accesses and speed-up at each level",
		Long: "Compile and run the program at -O0 and at each level up to that of -O, and show the cycles, the loads and\n" +
			"stores, the cache misses and the speed-up over -O0. Every level gets the same arguments and standard input.\n" +
			"The program's standard output is dropped.",
		Example: "  pegasus compare dot.c --top kernel --html dot.html\n" +
			"  pegasus compare dot.c --top kernel --memory sram -o dot.csv\n" +
			"  pegasus compare filter.c --top filter --format json -- 64 < samples.txt",
	}
	flags := addCompileFlags(cmd)
	cmd.Flags().Lookup("optimize").Usage = "the highest level to compare, as in -O2"
	run := addRunFlags(cmd, flags)
	var format int
	cmd.Flags().Var(oneOf(&format, formatNames...), "format", "the form of the result; -o FILE.csv and -o FILE.json imply theirs")
	path := cmd.Flags().StringP("output", "o", "", "write the result to `FILE`")
	html := addPageFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := checkOutputs(*path, *html); err != nil {
			return err
		}
		if !cmd.Flags().Changed("format") {
			if slices.Contains([]string{".html", ".svg"}, extension(*path)) {
				return fmt.Errorf("-o %s: this would be a table in text; --html FILE writes a page with a chart", *path)
			}
			format = max(0, slices.Index(formatNames, strings.TrimPrefix(extension(*path), ".")))
		}
		files, argv := splitArguments(cmd, args)
		program, err := flags.load(files)
		if err != nil {
			return err
		}
		run.Args, run.Stdin, run.Stderr = argv, cmd.InOrStdin(), cmd.ErrOrStderr()
		run.Profile = *html != ""
		comparison, err := program.Compare(cmd.Context(), flags.options, *run)
		if err != nil {
			cmd.PrintErr(comparison.SoFar())
			return err
		}
		err = writeComparison(cmd, comparison, format, *path)
		if *html != "" {
			err = errors.Join(err, output.Write(*html, page.Compare(flags.subject(files), comparison)))
		}
		return err
	}
	return cmd
}

func writeComparison(cmd *cobra.Command, comparison driver.Comparison, format int, path string) error {
	text, err := formatters[format](comparison)
	if err != nil {
		return err
	}
	if path != "" {
		return output.Write(path, text)
	}
	_, err = cmd.OutOrStdout().Write(text)
	return err
}
