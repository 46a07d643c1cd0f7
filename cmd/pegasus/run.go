package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"pegasus/internal/driver"
	"pegasus/internal/output"
	"pegasus/internal/page"
)

func runCommand(status *int) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run FILE... [flags] [-- ARG...]",
		Short: "Run a program, with its top function on the simulated circuit",
		Long: "Run main on the host, and each call of the top function on the circuit. Every call's result and memory\n" +
			"are checked against the reference. The program's output and exit status pass through unchanged, and a\n" +
			"summary goes to standard error, with what limits each loop and what would help. Ctrl-C stops the run and\n" +
			"reports what there is. A failure of Pegasus itself exits with status 125.",
		Example: "  pegasus run dot.c --top kernel --html dot.html\n" +
			"  pegasus run dot.c --top kernel -O1 --memory sram --engine icarus --report dot.json\n" +
			"  pegasus run sum.c --top sum --arg 'a=[100]:random' --arg n=100\n" +
			"  pegasus run main.c filter.c -I include --top filter -- 64",
	}
	flags := addCompileFlags(cmd)
	run := addRunFlags(cmd, flags)
	var reportFile string
	cmd.Flags().StringVar(&reportFile, "report", "", "write the figures to `FILE.json`")
	vcd := cmd.Flags().String("vcd", "", "write the waveform to `FILE.vcd`")
	html := addPageFlag(cmd)
	noProfile := cmd.Flags().Bool("no-profile", false, "leave out the table of loops, and the work of gathering it")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *noProfile && *html != "" {
			return errors.New("--html shows the profile; leave out --no-profile")
		}
		if err := checkOutputs(reportFile, *vcd, *html); err != nil {
			return err
		}
		files, argv := splitArguments(cmd, args)
		circuit, err := flags.compile(cmd, files)
		if err != nil {
			return err
		}
		run.Args, run.Stdin, run.Stdout, run.Stderr = argv, cmd.InOrStdin(), cmd.OutOrStdout(), cmd.ErrOrStderr()
		run.Profile = !*noProfile
		report, err := runWithWaves(cmd.Context(), circuit, *run, *vcd)
		if err != nil && !report.Interrupted {
			return err
		}
		*status = report.Status
		cmd.PrintErr(report.Summary(), report.LoopTable())
		warnOfClock(cmd, circuit.Path().Delay, flags.options.Clock, circuit.Path().End)
		if *html != "" {
			err = errors.Join(output.Write(*html, page.Run(flags.subject(files), circuit, report)), err)
		}
		return errors.Join(writeReport(reportFile, report), err)
	}
	return cmd
}

// runWithWaves keeps the waveform of a run that fails, which is when it is most wanted.
func runWithWaves(ctx context.Context, circuit *driver.Circuit, o driver.RunOptions, path string) (driver.Report, error) {
	if path == "" {
		return circuit.Run(ctx, o)
	}
	stream, err := output.NewStream(path)
	if err != nil {
		return driver.Report{}, err
	}
	o.Waves = stream
	report, err := circuit.Run(ctx, o)
	return report, cmp.Or(err, stream.Close())
}

func writeReport(path string, report driver.Report) error {
	if path == "" {
		return nil
	}
	text, err := report.JSON()
	if err != nil {
		return err
	}
	return output.Write(path, text)
}
