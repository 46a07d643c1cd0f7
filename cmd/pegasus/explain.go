package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"pegasus/internal/driver"
)

func explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain FILE... --top NAME [flags]",
		Short: "Say what was done to each loop nest, and why",
		Long: "Print each loop nest's bounds, accesses, reuse and dependences, the transformations that were made,\n" +
			"and those that were not, with the reason. A name with ' counts its loop's iterations from 0.",
		Example: "  pegasus explain transpose.c --top kernel",
	}
	flags := addCompileFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		program, err := flags.load(files)
		if err != nil {
			return err
		}
		text, err := driver.Await(cmd.Context(), func() (string, error) { return program.Explain(flags.options) })
		if err != nil {
			return err
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), text)
		return err
	}
	return cmd
}
