package main

import (
	"flag"
	"slices"

	"github.com/knight/knight/internal/cli"
)

// A format is a value of --format.
type format string

const (
	formatText   format = "text"
	formatNumber format = "number"
	formatJSON   format = "json"
	formatBoard  format = "board"
	formatSVG    format = "svg"
)

func (f *format) define(flags *flag.FlagSet) {
	flags.StringVar((*string)(f), "format", string(formatText), "a format such as json")
}

// check refuses any format but those that a use of the command allows.
func (f format) check(use string, allowed ...format) error {
	if !slices.Contains(allowed, f) {
		return cli.BadValue("--format for "+use, string(f), cli.OneOf(allowed...))
	}
	return nil
}

func (f format) isDiagram() bool { return f == formatBoard || f == formatSVG }
