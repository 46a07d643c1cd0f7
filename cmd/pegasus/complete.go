package main

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"pegasus/internal/arith"
	"pegasus/internal/driver"
	"pegasus/internal/machine"
)

// addCompletions teaches the shell the files and flag values of a command.
func addCompletions(cmd *cobra.Command) {
	cmd.ValidArgsFunction = extensions("c", "ll")
	byFlag := map[string]cobra.CompletionFunc{
		"after":   words(driver.Stages()),
		"disable": inList(words(driver.Switches())),
		"latency": inList(keys(arith.Families())),
		"set":     keys(machine.Keys()),
		"vary":    keys(variableKeys()),
		"machine": extensions("toml"),
		"include": cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		complete := byFlag[flag.Name]
		if choice, isChoice := flag.Value.(interface{ choices() []string }); isChoice {
			complete = words(choice.choices())
		}
		if complete == nil {
			return
		}
		if err := cmd.RegisterFlagCompletionFunc(flag.Name, complete); err != nil {
			panic(err)
		}
	})
}

func extensions(list ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(list, cobra.ShellCompDirectiveFilterFileExt)
}

func words(list []string) cobra.CompletionFunc {
	return cobra.FixedCompletions(list, cobra.ShellCompDirectiveNoFileComp)
}

// keys completes the KEY= of KEY=VALUE.
func keys(list []string) cobra.CompletionFunc {
	var starts []string
	for _, key := range list {
		starts = append(starts, key+"=")
	}
	return cobra.FixedCompletions(starts, cobra.ShellCompDirectiveNoFileComp|cobra.ShellCompDirectiveNoSpace)
}

// inList completes the last item of a list with commas.
func inList(item cobra.CompletionFunc) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) (lists []string, _ cobra.ShellCompDirective) {
		earlier := typed[:strings.LastIndex(typed, ",")+1]
		items, directive := item(cmd, args, typed[len(earlier):])
		for _, next := range items {
			lists = append(lists, earlier+next)
		}
		return lists, directive
	}
}
