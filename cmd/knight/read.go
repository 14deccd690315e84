package main

import (
	"errors"
	"io"
	"os"
	"runtime"

	"github.com/knight/knight/cmd/knight/internal/input"
	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/internal/text/quote"
)

const stdinName = "stdin"

// readQueries reads the queries in files, of which "-" is standard input.
func (c *console) readQueries(r *input.Reader, files []string, keepGoing bool, h input.Handler) error {
	hint := "type two squares, such as e2 e4"
	if r.Notation.Coordinates {
		hint = "type four numbers, such as 1 1 2 3"
	}
	readFile := func(file string) error {
		name, in := stdinName, c.stdin
		if file != "-" {
			name = quote.File(file)
			f, err := os.Open(file)
			if err != nil {
				return fileError(name, err)
			}
			defer f.Close()
			in = f
		}
		return r.Queries(name, c.prepare(r, name, in, keepGoing, hint), h)
	}
	widenPipe(c.stdout)
	for _, file := range files {
		if err := readFile(file); err != nil {
			if !keepGoing || c.flush() != nil {
				return err
			}
			c.reportAndContinue(err)
		}
	}
	return nil
}

// prepare sets up r for one input, and returns what it is to read. If a person
// is typing, it prints the hint, and a bad line does not end the reading.
func (c *console) prepare(r *input.Reader, name string, in io.Reader, keepGoing bool, hint string) io.Reader {
	r.Note, r.BadLine = c.warn, nil
	if isTerminal(in) {
		endKey := "Ctrl-D"
		if runtime.GOOS == "windows" {
			endKey = "Ctrl-Z and Enter"
		}
		c.warn(hint + "; " + endKey + " to end")
		r.BadLine = c.reportAndContinue
	} else if keepGoing {
		askedForOrigin := false // once is enough for a whole file of numbers
		r.BadLine = func(err error) {
			if needsOrigin := errors.Is(err, input.ErrNeedsOrigin); !needsOrigin || !askedForOrigin {
				askedForOrigin = askedForOrigin || needsOrigin
				c.reportAndContinue(err)
			}
		}
	}
	return source{c, name, in}
}

// A source is an input that has the console flushed before each read, and that
// gives its name when a read fails.
type source struct {
	console *console
	name    string
	in      io.Reader
}

func (s source) Read(p []byte) (int, error) {
	if err := s.console.flush(); err != nil {
		return 0, err
	}
	n, err := s.in.Read(p)
	if err != nil && err != io.EOF {
		err = fileError(s.name, err)
	}
	return n, err
}

func fileError(name string, err error) error { return &input.Error{Name: name, Err: cli.Cause(err)} }
