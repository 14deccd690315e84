package list

import (
	"bytes"
	"errors"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/text/quote"
)

// This file says what to do about input that is refused. It advises a flag only where that helps.

// plainForm returns a route that is sure to be read.
func (r *Route) plainForm() string {
	switch {
	case !r.board.Coordinates:
		return "a1 b3 c5"
	case r.board.Origin == 1:
		return "1,1 2,3"
	}
	return "0,0 1,2"
}

func (r *Route) formAdvice() string { return "print the squares alone, as in " + r.plainForm() }

// numbersAdvice is for numbers where names are expected.
func (r *Route) numbersAdvice() string {
	const origin = "for coordinates add --origin 0 or --origin 1"
	if r.each {
		return origin
	}
	return origin + ", and for a board with numbered squares add --matrix"
}

// twoRoutesAdvice is for a second route after so many squares. --each helps if those are one line.
func (r *Route) twoRoutesAdvice(squares int) string {
	if r.each || squares < 2 || squares != r.layout.firstCount {
		return "check each route by itself"
	}
	return "for one route on each line, add --each"
}

// errNoRoute is for an input of text alone. It names the line with the most numbers.
func (r *reader) errNoRoute() error {
	var nearest textLine
	most := -1
	for _, t := range r.texts {
		if err := r.checkWords(t); err != nil {
			return r.text.Errorf(t.number, "%w", err)
		}
		if numbers := shape.CountDigitRuns(t.text); numbers > most && !t.isComment {
			nearest, most = t, numbers
		}
	}
	switch {
	case most < 0:
		return r.text.Errorf(0, "there is no route to check; %s", r.formAdvice())
	case errors.Is(nearest.notSquares, source.ErrNeedsOrigin):
		return r.text.Errorf(nearest.number, "%w", nearest.notSquares)
	}
	return r.text.Errorf(nearest.number, "there is no route to check, and %s comes nearest: %w; %s",
		quote.Text(string(bytes.TrimSpace(nearest.text))), nearest.notSquares, r.formAdvice())
}
