package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"pegasus/internal/driver"
	"pegasus/internal/output"
)

type sweepFormat func(driver.Sweep) ([]byte, error)

// The forms of a sweep on standard output, and in a file by its extension.
var (
	sweepFormatNames = []string{"table", "csv"}
	sweepFormats     = []sweepFormat{driver.Sweep.Table, driver.Sweep.CSV}
	sweepFiles       = map[string]sweepFormat{".csv": driver.Sweep.CSV, ".svg": driver.Sweep.SVG}
)

func sweepCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sweep FILE... --top NAME --vary KEY=A,B,C... [flags] [-- ARG...]",
		Short: "Run the circuit for each value of a parameter, and plot the cycles",
		Long: "Compile and run the program for every combination of the values, on all processors. Each gets the same\n" +
			"arguments and standard input, and its standard output is dropped. A point that fails leaves the others.\n" +
			"A KEY is level, memory, clock, unroll, latency.OP, or a parameter of the machine.",
		Example: "  pegasus sweep dot.c --top kernel --vary lsq.entries=2,4,8,16,32\n" +
			"  pegasus sweep dot.c --top kernel --vary memory=cache,sram --vary latency.mul=1,3 -o dot.csv -o dot.svg",
	}
	flags := addCompileFlags(cmd)
	run := addRunFlags(cmd, flags)
	vary := cmd.Flags().StringArray("vary", nil, "try each value of `KEY=A,B,C`; repeat it for every combination")
	var format int
	cmd.Flags().Var(oneOf(&format, sweepFormatNames...), "format", "the form of the result on standard output")
	paths := cmd.Flags().StringArrayP("output", "o", nil, "also write the figures to `FILE`.csv, or a plot to FILE.svg; may be repeated")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		axes, err := parseAxes(*vary)
		if err != nil {
			return err
		}
		if err := checkOutputs(*paths...); err != nil {
			return err
		}
		for _, path := range *paths {
			if sweepFiles[extension(path)] == nil {
				return fmt.Errorf("-o %s: unknown kind of file; choose from .csv, .svg", path)
			}
		}
		files, argv := splitArguments(cmd, args)
		program, err := flags.load(files)
		if err != nil {
			return err
		}
		run.Args, run.Stdin, run.Stderr = argv, cmd.InOrStdin(), cmd.ErrOrStderr()
		keys, points := combine(axes, flags.options)
		warnOfIdleKeys(cmd, keys, points)
		sweep, err := program.Sweep(cmd.Context(), keys, points, *run)
		if err != nil {
			return err
		}
		return errors.Join(writeSweep(cmd, sweep, sweepFormats[format], *paths), sweep.Err())
	}
	return cmd
}

// writeSweep tries every output, so that one that cannot be written does not lose the results.
func writeSweep(cmd *cobra.Command, sweep driver.Sweep, format sweepFormat, paths []string) (failures error) {
	for _, path := range paths {
		text, err := sweepFiles[extension(path)](sweep)
		if err == nil {
			err = output.Write(path, text)
		}
		failures = errors.Join(failures, err)
	}
	text, err := format(sweep)
	if err == nil {
		_, err = cmd.OutOrStdout().Write(text)
	}
	return errors.Join(failures, err)
}
