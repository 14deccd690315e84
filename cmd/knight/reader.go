package main

import (
	"fmt"
	"io"
	"runtime"

	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/internal/input"
)

const stdinName = "stdin"

// reader returns the reader of one input. If a person is typing it, it prints
// the hint, and a bad line does not end the reading.
func (c *call) reader(name string, in io.Reader, hint string) input.Reader {
	r := input.Reader{Name: name, In: namedReader{name, in}, Note: c.tell}
	typed := isTerminal(in)
	if typed {
		endKey := "Ctrl-D"
		if runtime.GOOS == "windows" {
			endKey = "Ctrl-Z and Enter"
		}
		c.tell(hint + "; " + endKey + " to end")
	}
	if typed || c.keepGoing {
		r.BadLine = c.passOver
	}
	return r
}

// passOver reports an error that does not stop the run but sets its exit status.
func (c *call) passOver(err error) {
	c.tell(err.Error())
	c.failed = true
}

// A namedReader names its input when a read fails.
type namedReader struct {
	name string
	in   io.Reader
}

func (r namedReader) Read(p []byte) (int, error) {
	n, err := r.in.Read(p)
	if err != nil && err != io.EOF {
		err = fileError(r.name, err)
	}
	return n, err
}

func fileError(name string, err error) error { return fmt.Errorf("%s: %w", name, cli.Cause(err)) }
