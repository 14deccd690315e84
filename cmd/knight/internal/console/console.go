// Package console holds knight's standard streams, the terminal, interrupts, and
// whatever differs from one system to another.
package console

import (
	"bufio"
	"cmp"
	"fmt"
	"io"

	"github.com/knight/knight/internal/cli"
)

// A Console is the standard streams. It writes pending results before each
// message, so that the two come out in order.
type Console struct {
	In  io.Reader
	Out *bufio.Writer // to standard output; it remembers a failed write

	stdout, stderr io.Writer
	flush          func() error
	failed         bool // an error was reported, and the run went on
}

// New returns a console on three streams.
func New(stdin io.Reader, stdout, stderr io.Writer) *Console {
	out := bufio.NewWriterSize(cli.Output{Writer: stdout}, 64<<10)
	return &Console{In: stdin, Out: out, stdout: stdout, stderr: stderr, flush: out.Flush}
}

// Print adds text to the results.
func (c *Console) Print(text string) error {
	_, err := c.Out.WriteString(text)
	return err
}

// Flush writes the pending results.
func (c *Console) Flush() error { return c.flush() }

// SetFlush is for a writer with a buffer of its own in front of Out. From now on
// the console calls flush, which must flush both.
func (c *Console) SetFlush(flush func() error) { c.flush = flush }

// WidenPipe prepares standard output for a large batch, if it is a pipe.
func (c *Console) WidenPipe() { widenPipe(c.stdout) }

// Warn writes a message, unless a failed write is about to end the run.
func (c *Console) Warn(message string) {
	if c.Flush() == nil {
		fmt.Fprintln(c.stderr, "knight:", message)
	}
}

// ReportAndContinue reports an error that does not stop the run but sets its exit status.
func (c *Console) ReportAndContinue(err error) {
	c.Warn(err.Error())
	c.failed = true
}

// Finish flushes the results. It takes the command's error, and returns the one that
// the run ends with.
func (c *Console) Finish(err error) error {
	err = cmp.Or(c.Flush(), err)
	if err == nil && c.failed {
		return cli.ErrReported
	}
	return err
}
