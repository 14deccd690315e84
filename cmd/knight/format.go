package main

import (
	"flag"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/answer"
	"github.com/knight/knight/cmd/knight/internal/console"
	"github.com/knight/knight/cmd/knight/internal/scene"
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

// newAnswers returns the writer of a call's results, which the console flushes from now on.
func newAnswers(c *console.Console, s *scene.Scene, f answer.Format, question answer.Question) *answer.Writer {
	w := answer.NewWriter(c.Out, s, f, question)
	c.SetFlush(w.Flush)
	return w
}
