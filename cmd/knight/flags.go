package main

import (
	"flag"
	"slices"
	"time"

	"github.com/knight/knight/cmd/knight/internal/answer"
	"github.com/knight/knight/internal/cli"
)

// callFlags are the flags of a call, as they were given. One that the command does not take has
// its default. They are passed by value, and hold nothing that a command works out.
type callFlags struct {
	board   boardFlags
	diagram diagramFlags
	format  answer.Format

	from, to   *string
	timeout    time.Duration
	hasTimeout bool

	help, version, keepGoing       bool
	all, count                     bool
	full, open, revisit            bool
	closed, shortest, each, matrix bool
}

// define returns the flags of all commands, which fill in f as they are set.
func (f *callFlags) define() *flag.FlagSet {
	flags := flag.NewFlagSet("knight", flag.ContinueOnError)
	f.board.define(flags)
	f.diagram.define(flags)
	flags.StringVar((*string)(&f.format), "format", string(answer.Text), "a format such as json")
	cli.Optional(flags, &f.from, "from", "one square")
	cli.Optional(flags, &f.to, "to", "one square")
	f.timeout = usualTimeout
	cli.Func(flags, "timeout", "a time such as 10s or 500ms", func(value string) bool {
		timeout, err := time.ParseDuration(value)
		f.timeout, f.hasTimeout = timeout, true
		return err == nil && timeout >= 0
	})
	cli.Switch(flags, &f.help, "help", "h")
	cli.Switch(flags, &f.version, "version")
	cli.Switch(flags, &f.keepGoing, "keep-going")
	cli.Switch(flags, &f.all, "all")
	cli.Switch(flags, &f.count, "count")
	cli.Switch(flags, &f.full, "full")
	cli.Switch(flags, &f.open, "open")
	cli.Switch(flags, &f.revisit, "revisit")
	cli.Switch(flags, &f.closed, "closed")
	cli.Switch(flags, &f.shortest, "shortest")
	cli.Switch(flags, &f.each, "each")
	cli.Switch(flags, &f.matrix, "matrix")
	return flags
}

// validateFormat refuses any format but those that a use of the command allows.
func validateFormat(f answer.Format, use string, allowed ...answer.Format) error {
	if !slices.Contains(allowed, f) {
		return cli.BadValue("--format for "+use, string(f), cli.OneOf(allowed...))
	}
	return nil
}
