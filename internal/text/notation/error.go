package notation

import (
	"fmt"
	"slices"

	"github.com/knight/knight/table/grid"
)

// A squareError remembers which squares it names, so that it can be restated.
type squareError struct {
	error
	format string
	args   []any
}

func (e *squareError) Unwrap() error { return e.error }

// Errorf is like fmt.Errorf, and writes each grid.Point among args as a square.
func (n Notation) Errorf(format string, args ...any) error {
	written := slices.Clone(args)
	for i, arg := range args {
		if p, ok := arg.(grid.Point); ok {
			written[i] = n.Format(p)
		}
	}
	return &squareError{fmt.Errorf(format, written...), format, args}
}

// Restate returns an error from Errorf with its squares in this notation, and any other as it is.
func (n Notation) Restate(err error) error {
	if e, ok := err.(*squareError); ok {
		return n.Errorf(e.format, e.args...)
	}
	return err
}
