package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"pegasus/internal/draw"
	"pegasus/internal/driver"
	"pegasus/internal/output"
	"pegasus/pssa"
)

// pictureFormats holds what writes each kind of picture, by extension.
var pictureFormats = map[string]func(*draw.Picture) string{".svg": (*draw.Picture).SVG, ".dot": (*draw.Picture).DOT}

func graphCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "graph FILE... --top NAME [flags]",
		Short: "Print or draw the dataflow graph",
		Long:  "Print the top function's dataflow graph as text, or write it to FILE.txt, or draw it in FILE.svg, or in FILE.dot\nfor Graphviz.",
		Example: "  pegasus graph dot.c --top kernel -o dot.svg\n" +
			"  pegasus graph sha.c --top transform --loop 42 --tokens -o tokens.svg\n" +
			"  pegasus graph dot.c --top kernel --after build",
	}
	flags := addCompileFlags(cmd)
	var view draw.View
	after := cmd.Flags().String("after", "", "show the graph as `PASS` leaves it; 'build' comes before all passes")
	loop := cmd.Flags().String("loop", "", "draw only the loop at `LINE`, at FILE:LINE, or with the number %N")
	cmd.Flags().BoolVar(&view.Tokens, "tokens", false, "draw only the accesses and loops, and the order between them")
	cmd.Flags().UintVar(&view.MaxNodes, "max-nodes", draw.DefaultMaxNodes, "fold inner loops past `N` nodes; 0 is no limit")
	path := cmd.Flags().StringP("output", "o", "", "write to `FILE`, which ends in .svg, .dot or .txt")
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		render, err := pictureFormat(cmd, *path)
		if err != nil {
			return err
		}
		program, err := flags.load(files)
		if err != nil {
			return err
		}
		g, err := driver.Await(cmd.Context(), func() (*pssa.Graph, error) { return program.Graph(flags.options, *after) })
		switch {
		case err != nil:
			return err
		case *path == "":
			_, err = fmt.Fprint(cmd.OutOrStdout(), g)
			return err
		case render == nil:
			return output.Write(*path, []byte(g.String()))
		}
		if view.Loop, err = chooseLoop(cmd, g, *loop); err != nil {
			return err
		}
		picture := draw.New(g, view)
		for _, note := range picture.Notes() {
			cmd.PrintErrln("pegasus: note:", note)
		}
		text, err := driver.Await(cmd.Context(), func() (string, error) { return render(picture), nil })
		if err != nil {
			return err
		}
		return output.Write(*path, []byte(text))
	}
	return cmd
}

// pictureFormat returns what draws the file, or nil for the text form.
func pictureFormat(cmd *cobra.Command, path string) (func(*draw.Picture) string, error) {
	if err := checkOutputs(path); err != nil {
		return nil, err
	}
	switch render := pictureFormats[extension(path)]; {
	case render != nil:
		return render, nil
	case path != "" && extension(path) != ".txt":
		return nil, fmt.Errorf("-o %s: unknown kind of file; choose from .dot, .svg, .txt", path)
	case slices.ContainsFunc([]string{"loop", "tokens", "max-nodes"}, cmd.Flags().Changed):
		return nil, errors.New("--loop, --tokens and --max-nodes shape a picture; add -o FILE.svg or -o FILE.dot")
	}
	return nil, nil
}

func chooseLoop(cmd *cobra.Command, g *pssa.Graph, name string) (*pssa.Node, error) {
	if name == "" {
		return nil, nil
	}
	loops, err := draw.FindLoops(g, name)
	if err != nil {
		return nil, fmt.Errorf("--loop: %w", err)
	}
	var others []string
	for _, other := range loops[1:] {
		others = append(others, other.Ref())
	}
	if len(others) > 0 {
		cmd.PrintErrf("pegasus: note: this is loop %s; for another of that line, give --loop one of %s\n", loops[0].Ref(), strings.Join(others, ", "))
	}
	return loops[0], nil
}
