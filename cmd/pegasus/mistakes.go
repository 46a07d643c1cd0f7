package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// explainFlagError rewords the messages of pflag that speak of its own workings.
func explainFlagError(cmd *cobra.Command, err error) error {
	var unknown *pflag.NotExistError
	var invalid *pflag.InvalidValueError
	switch {
	case errors.As(err, &unknown) && unknown.GetSpecifiedShortnames() != "":
		word := unknown.GetSpecifiedShortnames()
		if name, _, _ := strings.Cut(word, "="); cmd.Flags().Lookup(name) != nil {
			return fmt.Errorf("unknown flag: -%s; write --%[1]s", word)
		}
		err = fmt.Errorf("unknown flag: -%s", word)
	case errors.As(err, &invalid) && errors.As(err, new(*strconv.NumError)) && invalid.GetFlag().Value.Type() != "bool":
		err = fmt.Errorf("invalid argument %q for \"--%s\" flag: give a whole number from 0 up, in at most 18 digits", invalid.GetValue(), invalid.GetFlag().Name)
	}
	return fmt.Errorf("%w (see '%s --help')", err, cmd.CommandPath())
}
