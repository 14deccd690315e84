package main

import (
	"errors"
	"io"
	"os"

	"github.com/knight/knight/cmd/knight/internal/console"
	"github.com/knight/knight/cmd/knight/internal/input"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/internal/text/quote"
)

// A source is an open input. It flushes the console before each read, so that a
// program which waits for its answer gets it.
type source struct {
	console *console.Console
	name    string // for messages
	in      io.Reader
}

// withSource calls read with a file, or with standard input for "-".
func withSource(c *console.Console, file string, read func(source) error) error {
	if file == "-" {
		return read(source{c, "stdin", c.In})
	}
	name := quote.File(file)
	f, err := os.Open(file)
	if err != nil {
		return fileError(name, err)
	}
	defer f.Close()
	return read(source{c, name, f})
}

func (s source) Read(p []byte) (int, error) {
	if err := s.console.Flush(); err != nil {
		return 0, err
	}
	n, err := s.in.Read(p)
	if err != nil && err != io.EOF {
		err = fileError(s.name, err)
	}
	return n, err
}

// promptIfTyped tells a person at a terminal what to type, and reports whether there is one.
func (s source) promptIfTyped(hint string) bool {
	if !console.IsTerminal(s.in) {
		return false
	}
	s.console.Warn(hint + "; " + console.EndOfInputKeys() + " to end")
	return true
}

func fileError(name string, err error) error { return &input.Error{Name: name, Err: cli.Cause(err)} }

// A reader is an input.Reader that reports to the console.
type reader struct {
	input.Reader
	console   *console.Console
	keepGoing bool
}

func newReader(c *console.Console, s *scene.Scene, keepGoing bool) *reader {
	return &reader{input.Reader{Notation: s.Notation, HasObstacles: s.HasObstacles(), Note: c.Warn}, c, keepGoing}
}

// readQueries reads the queries in files.
func (r *reader) readQueries(files []string, h input.Handler) error {
	hint := "type two squares, such as e2 e4"
	if r.Notation.Coordinates {
		hint = "type four numbers, such as 1 1 2 3"
	}
	r.console.WidenPipe()
	for _, file := range files {
		err := withSource(r.console, file, func(in source) error {
			r.prepareFor(in, hint)
			return r.Queries(in.name, in, h)
		})
		if err == nil {
			continue
		}
		if !r.keepGoing || r.console.Flush() != nil {
			return err
		}
		r.console.ReportAndContinue(err)
	}
	return nil
}

// prepareFor decides what a bad line of an input does. It ends the reading, except
// under --keep-going or when a person is typing, who gets the hint too.
func (r *reader) prepareFor(in source, hint string) {
	switch {
	case in.promptIfTyped(hint):
		r.BadLine = r.console.ReportAndContinue
	case r.keepGoing:
		askedForOrigin := false // once is enough for a whole file of numbers
		r.BadLine = func(err error) {
			if errors.Is(err, input.ErrNeedsOrigin) {
				if askedForOrigin {
					return
				}
				askedForOrigin = true
			}
			r.console.ReportAndContinue(err)
		}
	default:
		r.BadLine = nil
	}
}
