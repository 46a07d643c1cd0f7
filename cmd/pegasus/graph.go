package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"pegasus/internal/draw"
	"pegasus/internal/output"
	"pegasus/pssa"
)

func graphCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "graph FILE... --top NAME [flags]",
		Short: "Print or draw the dataflow graph",
		Long:  "Print the top function's dataflow graph as text, or write it to FILE.txt, or draw it in FILE.dot for Graphviz.",
		Example: "  pegasus graph dot.c --top kernel --after build\n" +
			"  pegasus graph dot.c --top kernel -o dot.dot && dot -Tsvg -O dot.dot",
	}
	flags := addCompileFlags(cmd)
	after := cmd.Flags().String("after", "", "show the graph as `PASS` leaves it; 'build' comes before all passes")
	path := cmd.Flags().StringP("output", "o", "", "write to `FILE`, which ends in .dot or .txt")
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		render, err := renderer(*path)
		if err != nil {
			return err
		}
		program, err := flags.load(files)
		if err != nil {
			return err
		}
		g, err := program.Graph(flags.options, *after)
		if err != nil {
			return err
		}
		if *path != "" {
			return output.Write(*path, []byte(render(g)))
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), render(g))
		return err
	}
	return cmd
}

func renderer(path string) (func(*pssa.Graph) string, error) {
	switch extension := filepath.Ext(path); {
	case path == "" || extension == ".txt":
		return (*pssa.Graph).String, nil
	case extension == ".dot":
		return draw.DOT, nil
	}
	return nil, fmt.Errorf("-o %s: unknown kind of file; choose from .dot, .txt", path)
}
