package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"

	"github.com/knight/knight/cmd/knight/internal/answer"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/cli"
)

// A console is the standard streams. It writes pending results before each
// message and each read, so that they come in order and nobody waits in vain.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	out            *bufio.Writer // to stdout; it remembers a failed write
	flush          func() error  // writes the pending results
	failed         bool          // an error was reported, and the run went on
}

func newConsole(stdin io.Reader, stdout, stderr io.Writer) *console {
	out := bufio.NewWriterSize(cli.Output{Writer: stdout}, 64<<10)
	return &console{stdin: stdin, stdout: stdout, stderr: stderr, out: out, flush: out.Flush}
}

// finish takes the command's error, and returns the one that the run ends with.
func (c *console) finish(err error) error {
	if err = cmp.Or(c.flush(), err); err == nil && c.failed {
		return cli.ErrReported
	}
	return err
}

func (c *console) print(text string) error {
	_, err := c.out.WriteString(text)
	return err
}

// answers returns the writer of a call's results, which the console then flushes.
func (c *console) answers(b *scene.Scene, f format, question answer.Question) *answer.Writer {
	w := answer.NewWriter(c.out, b, answer.Format(f), question)
	c.flush = w.Flush
	return w
}

// warn writes a message, unless a failed write is about to end the run.
func (c *console) warn(message string) {
	if c.flush() == nil {
		fmt.Fprintln(c.stderr, "knight:", message)
	}
}

// reportAndContinue reports an error that does not stop the run but sets its exit status.
func (c *console) reportAndContinue(err error) {
	c.warn(err.Error())
	c.failed = true
}
