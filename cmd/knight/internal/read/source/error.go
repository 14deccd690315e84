package source

import (
	"errors"
	"fmt"
)

// An Error is a fault in an input.
type Error struct {
	Name string
	Line int // 0 if the fault is not in one line
	Err  error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.Name, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.Name, e.Line, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// Errorf returns the fault of a line, or of the whole input if that is 0.
func (s *Source) Errorf(line int, format string, args ...any) error {
	return &Error{s.Name, line, fmt.Errorf(format, args...)}
}

// A Doubt is a fault after which any later line might be misread, so no reader goes on.
type Doubt string

func (d Doubt) Error() string { return string(d) }

// Doubtf returns a Doubt, formatted as by fmt.Sprintf.
func Doubtf(format string, args ...any) error { return Doubt(fmt.Sprintf(format, args...)) }

// WithTitleHint is for the fault of a line that stands where a title could. A Doubt has advice of its own.
func WithTitleHint(fault error) error {
	if errors.As(fault, new(Doubt)) {
		return fault
	}
	return fmt.Errorf("%w; if the line is a title, put # before it", fault)
}

// ErrNeedsOrigin is the fault of coordinates where names are expected.
var ErrNeedsOrigin = errors.New("these are numbers, and squares are written like e4; " +
	"for coordinates add --origin 0 or --origin 1, the number of the first file and rank")
