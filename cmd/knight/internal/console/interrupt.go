package console

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
)

// ErrInterrupted is the error of a read that Ctrl-C has ended.
var ErrInterrupted = errors.New("interrupted before the end of the input")

// UntilInterrupt returns a context that Ctrl-C ends. A second Ctrl-C ends the
// program at once. Where SIGINT is ignored, as in a background job, it stays so.
func UntilInterrupt() (context.Context, context.CancelFunc) {
	if signal.Ignored(os.Interrupt) {
		return context.WithCancel(context.Background())
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// Interruptible returns a reader of in that gives up a waiting read when ctx ends.
func Interruptible(ctx context.Context, in io.Reader) io.Reader { return interruptible{ctx, in} }

type interruptible struct {
	ctx context.Context
	in  io.Reader
}

func (r interruptible) Read(p []byte) (int, error) {
	if r.ctx.Err() != nil {
		return 0, ErrInterrupted
	}
	var (
		n    int
		err  error
		own  = make([]byte, len(p)) // the read may outlive this call
		done = make(chan struct{})
	)
	go func() {
		n, err = r.in.Read(own)
		close(done)
	}()
	select {
	case <-done:
		return copy(p, own[:n]), err
	case <-r.ctx.Done():
		return 0, ErrInterrupted
	}
}
