package main

import (
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"pegasus/internal/page"
)

func addPageFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("html", "", "write a page with the loops, the source and the graph to `FILE.html`")
}

// A page always names the main flags, and others if they were given. It never names those that only say where results go.
var (
	mainFlags   = []string{"optimize", "memory", "clock", "engine"}
	outputFlags = []string{"html", "report", "vcd", "output", "format"}
)

// subject says what was run, in the words of the command line.
func (c *compileFlags) subject(files []string) page.Subject {
	s := page.Subject{Files: files, Clock: c.options.Clock}
	c.cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if !flag.Changed && !slices.Contains(mainFlags, flag.Name) || slices.Contains(outputFlags, flag.Name) {
			return
		}
		values := []string{flag.Value.String()}
		if list, isList := flag.Value.(pflag.SliceValue); isList {
			values = list.GetSlice()
		}
		for _, value := range values {
			s.Flags = append(s.Flags, spell(flag, value))
		}
	})
	return s
}

func spell(flag *pflag.Flag, value string) string {
	switch {
	case flag.Shorthand != "":
		return "-" + flag.Shorthand + value
	case flag.NoOptDefVal == "":
		return "--" + flag.Name + " " + value
	case flag.NoOptDefVal == value:
		return "--" + flag.Name
	}
	return "--" + flag.Name + "=" + value
}
