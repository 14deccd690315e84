package main

import (
	"flag"
	"time"

	"github.com/knight/knight/cmd/knight/internal/answer"
	"github.com/knight/knight/internal/cli"
)

// This file holds the flags that tour, tour --full and collect share.

const solveHelp = `  --to END       stop on END, which counts as listed
  --timeout T    the time for each set (default 10s; 0 does not search)
  --format F     text (default), number, json, board, or svg for one set
  --keep-going   report each bad line of the input and solve the rest
` + diagramHelp + puzzleHelp

const outcomeHelp = `A time-out or Ctrl-C gives the best tour so far, marked "not proven shortest".
If there is no tour, or none was found, the exit status is 1.
`

const usualTimeout = 10 * time.Second

// tourFlags are the flags of every kind of tour.
type tourFlags struct {
	boardFlags   *boardFlags
	diagramFlags diagramFlags
	format       answer.Format
	timeout      time.Duration
	hasTimeout   bool
	to           *string
	keepGoing    bool
}

func (f *tourFlags) define(flags *flag.FlagSet, board *boardFlags) {
	f.boardFlags = board
	f.diagramFlags.define(flags)
	f.diagramFlags.definePuzzle(flags)
	defineFormat(flags, &f.format)
	cli.Switch(flags, &f.keepGoing, "keep-going")
	cli.Optional(flags, &f.to, "to", "one square")
	f.timeout = usualTimeout
	cli.Func(flags, "timeout", "a time such as 10s or 500ms", func(value string) bool {
		timeout, err := time.ParseDuration(value)
		f.timeout, f.hasTimeout = timeout, true
		return err == nil && timeout >= 0
	})
}
