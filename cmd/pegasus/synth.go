package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"pegasus/internal/output"
)

func synthCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "synth FILE... --top NAME [flags]",
		Short: "Show area and the longest path, from Yosys",
		Long: "Map the design to Xilinx 7-series cells with Yosys, and show its LUTs, registers, DSPs and block RAMs, and\n" +
			"its longest path with the source lines that it goes through. Times are cell delays, with no routing.",
		Example: "  pegasus synth dot.c --top kernel --memory sram\n" +
			"  pegasus synth dot.c --top kernel --clock 4 --report dot.json",
	}
	flags := addCompileFlags(cmd)
	reportFile := cmd.Flags().String("report", "", "write the figures to `FILE.json`")
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		if err := checkOutputs(*reportFile); err != nil {
			return err
		}
		circuit, err := flags.compile(cmd, files)
		if err != nil {
			return err
		}
		report, err := circuit.Synthesize(cmd.Context())
		if err != nil {
			return err
		}
		clock, verdict := nanoseconds(flags.options.Clock), "met"
		if report.Longest > clock {
			verdict = "not met"
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%sthe clock of %g ns is %s; the estimate was %.2f ns\n",
			report.Text(), clock, verdict, nanoseconds(circuit.Path().Delay))
		if err != nil || *reportFile == "" {
			return err
		}
		text, err := report.JSON()
		if err != nil {
			return err
		}
		return output.Write(*reportFile, text)
	}
	return cmd
}
