package console

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"time"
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

// ExitIfStuck is for a write that may wait on a pager. Until done is called, a Ctrl-C that ends
// ctx also ends the program, with status 1, unless the write is over in a moment.
func ExitIfStuck(ctx context.Context) (done func()) {
	if ctx.Err() != nil { // Ctrl-C is no longer caught
		return func() {}
	}
	written := make(chan struct{})
	stop := context.AfterFunc(ctx, func() {
		select {
		case <-written:
		case <-time.After(200 * time.Millisecond):
			os.Exit(1) // with no message, for standard error may wait on the pager too
		}
	})
	return func() {
		stop()
		close(written)
	}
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
