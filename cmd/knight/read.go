package main

import (
	"errors"
	"io"
	"os"

	"github.com/knight/knight/cmd/knight/internal/console"
	"github.com/knight/knight/cmd/knight/internal/read/query"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/internal/text/quote"
)

// An input is an open file. It flushes the console before each read, so that a
// program which waits for its answer gets it.
type input struct {
	console *console.Console
	name    string // for messages
	file    io.Reader
}

// withInput calls read with a file, or with standard input for "-".
func withInput(c *console.Console, file string, read func(input) error) error {
	if file == "-" {
		return read(input{c, "stdin", c.In})
	}
	name := quote.File(file)
	f, err := os.Open(file)
	if err != nil {
		return fileError(name, err)
	}
	defer f.Close()
	return read(input{c, name, f})
}

// source returns the input as the readers take it.
func (in input) source() *source.Source {
	return &source.Source{Name: in.name, In: in, Note: in.console.Warn}
}

func (in input) Read(p []byte) (int, error) {
	if err := in.console.Flush(); err != nil {
		return 0, err
	}
	n, err := in.file.Read(p)
	if err != nil && err != io.EOF {
		err = fileError(in.name, err)
	}
	return n, err
}

// promptIfTyped tells a person at a terminal what to type, and reports whether there is one.
func (in input) promptIfTyped(hint string) bool {
	if !console.IsTerminal(in.file) {
		return false
	}
	in.console.Warn(hint + "; " + console.EndOfInputKeys() + " to end")
	return true
}

func fileError(name string, err error) error { return &source.Error{Name: name, Err: cli.Cause(err)} }

// A reader is a query.Reader that reports to the console.
type reader struct {
	query.Reader
	console   *console.Console
	keepGoing bool
}

func newReader(c *console.Console, s *scene.Scene, keepGoing bool) *reader {
	r := &reader{console: c, keepGoing: keepGoing}
	r.Notation, r.HasObstacles, r.HasSize = s.Notation, s.HasObstacles(), s.HasSize
	return r
}

// readQueries reads the queries in files.
func (r *reader) readQueries(files []string, h query.Handler) error {
	hint := "type two squares, such as e2 e4"
	if r.Notation.Coordinates {
		hint = "type four numbers, such as 1 1 2 3"
	}
	r.console.WidenPipe()
	for _, file := range files {
		err := withInput(r.console, file, func(in input) error {
			r.prepareFor(in, hint)
			return r.Queries(in.source(), h)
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
func (r *reader) prepareFor(in input, hint string) {
	switch {
	case in.promptIfTyped(hint):
		r.BadLine = r.console.ReportAndContinue
	case r.keepGoing:
		askedForOrigin := false // once is enough for a whole file of numbers
		r.BadLine = func(err error) {
			if errors.Is(err, source.ErrNeedsOrigin) {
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
