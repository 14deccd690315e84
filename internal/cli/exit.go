package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"syscall"
)

// A UsageError is an error in the arguments. It ends in exit status 2.
type UsageError struct{ error }

func (e UsageError) Unwrap() error { return e.error }

// Usagef returns a UsageError, formatted as by fmt.Errorf.
func Usagef(format string, args ...any) error { return UsageError{fmt.Errorf(format, args...)} }

// ErrReported ends in exit status 1 with no further message.
var ErrReported = errors.New("reported already")

// Exit writes the message for err, if it calls for one, and returns the exit status.
func Exit(program string, err error, stderr io.Writer) int {
	if err == nil || isClosedPipe(err) {
		return 0
	}
	if !errors.Is(err, ErrReported) {
		fmt.Fprintf(stderr, "%s: %v\n", program, err)
	}
	if errors.As(err, new(UsageError)) {
		return 2
	}
	return 1
}

// isClosedPipe reports whether whoever read the output has stopped. On Unix the
// Go runtime ends the program by SIGPIPE before that shows on standard output.
func isClosedPipe(err error) bool {
	if runtime.GOOS == "windows" {
		const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232)
		return errors.Is(err, brokenPipe) || errors.Is(err, noData)
	}
	return errors.Is(err, syscall.EPIPE)
}

// Cause strips a file error of the system call and the path, for a message
// that names the place in its own way.
func Cause(err error) error {
	if path := (*fs.PathError)(nil); errors.As(err, &path) {
		return path.Err
	}
	if link := (*os.LinkError)(nil); errors.As(err, &link) {
		return link.Err
	}
	return err
}

// ErrWrite is wrapped by the errors of an Output.
var ErrWrite = errors.New("cannot write the output")

// Output wraps standard output so that a failed write says what failed.
type Output struct{ io.Writer }

func (o Output) Write(p []byte) (int, error) {
	n, err := o.Writer.Write(p)
	if err != nil {
		err = fmt.Errorf("%w: %w", ErrWrite, Cause(err))
	}
	return n, err
}
