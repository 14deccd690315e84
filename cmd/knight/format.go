package main

import (
	"flag"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/answer"
	"github.com/knight/knight/internal/cli"
)

func defineFormat(flags *flag.FlagSet, f *answer.Format) {
	flags.StringVar((*string)(f), "format", string(answer.Text), "a format such as json")
}

// validateFormat refuses any format but those that a use of the command allows.
func validateFormat(f answer.Format, use string, allowed ...answer.Format) error {
	if !slices.Contains(allowed, f) {
		return cli.BadValue("--format for "+use, string(f), cli.OneOf(allowed...))
	}
	return nil
}
