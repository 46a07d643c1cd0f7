package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"pegasus/internal/arith"
	"pegasus/internal/driver"
	"pegasus/internal/output"
	"pegasus/internal/source"
)

func buildCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "build FILE... --top NAME -o DIR [flags] [-- ARG...]",
		Short: "Write the circuit as Verilog, with a test bench",
		Long: "Write the design to DIR/*.v, with the top module NAME, and its test bench to DIR/tb/. If the program\n" +
			"has a main that ends soon and reads no input, it is run, and the test bench repeats its calls.",
		Example: "  pegasus build dot.c --top kernel -o rtl\n" +
			"  pegasus build dot.c --top kernel --memory sram --clock 4 -o rtl",
	}
	flags := addCompileFlags(cmd)
	dir := cmd.Flags().StringP("output", "o", "", "write the files to `DIR`")
	noCalls := cmd.Flags().Bool("no-calls", false, "do not run main; the test bench then has no calls")
	var values []string
	addValuesFlag(cmd, &values)
	cmd.MarkFlagsMutuallyExclusive("arg", "no-calls")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *dir == "" {
			return errors.New("name the folder to write with -o DIR")
		}
		files, argv := splitArguments(cmd, args)
		circuit, err := flags.compile(cmd, files)
		if err != nil {
			return err
		}
		stimulus, calls := driver.Stimulus{}, "none"
		if !*noCalls {
			if stimulus, err = circuit.Record(cmd.Context(), argv, values); err != nil && len(values) > 0 {
				return err
			}
			calls = describeCalls(stimulus, err)
		}
		if err := cmd.Context().Err(); err != nil {
			return err
		}
		if err := output.Folder(*dir, circuit.Files(stimulus)); err != nil {
			return err
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "wrote %s to %s\nlongest path: about %.2f ns, for a clock of %g ns\ncalls in the test bench: %s\n",
			flags.source.Top, *dir, nanoseconds(circuit.Path().Delay), nanoseconds(flags.options.Clock), calls)
		warnOfClock(cmd, circuit.Path().Delay, flags.options.Clock, circuit.Path().End)
		return err
	}
	return cmd
}

// describeCalls says what recording gave. A program that gives no calls still has a design.
func describeCalls(stimulus driver.Stimulus, err error) string {
	switch {
	case err != nil:
		return fmt.Sprintf("none (%v)", err)
	case stimulus.Partial:
		return fmt.Sprint("the first ", stimulus.Calls)
	}
	return fmt.Sprint(stimulus.Calls)
}

// warnOfClock says where the longest path lies, if it is longer than the clock.
func warnOfClock(cmd *cobra.Command, path, clock arith.Picos, at source.Pos) {
	if path <= clock {
		return
	}
	cmd.PrintErrln("pegasus: warning:", at.Errorf("a path of %.2f ns ends here, so the clock of %g ns is not met; "+
		"raise --clock, or --latency if it fixes this operator, or make the load-store queue smaller", nanoseconds(path), nanoseconds(clock)))
}
