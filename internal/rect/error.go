package rect

import (
	"fmt"
	"slices"

	"github.com/knight/knight/table/grid"
)

// A squareError keeps the arguments of its message, so that Spell can write the
// squares among them in another way.
type squareError struct {
	error
	format string
	args   []any
}

func (e *squareError) Unwrap() error { return e.error }

// Errorf is like fmt.Errorf, and writes each grid.Point among args as x,y.
func Errorf(format string, args ...any) error {
	return newSquareError(format, args, func(p grid.Point) string { return fmt.Sprintf("%d,%d", p.X, p.Y) })
}

// Spell returns an error from Errorf with its squares written by spell. It returns
// any other error as it is.
func Spell(err error, spell func(grid.Point) string) error {
	if e, ok := err.(*squareError); ok {
		return newSquareError(e.format, e.args, spell)
	}
	return err
}

func newSquareError(format string, args []any, spell func(grid.Point) string) error {
	spelled := slices.Clone(args)
	for i, arg := range args {
		if p, ok := arg.(grid.Point); ok {
			spelled[i] = spell(p)
		}
	}
	return &squareError{fmt.Errorf(format, spelled...), format, args}
}
