package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/board"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
	"github.com/knight/knight/table/tour"
)

// This file goes on from the first steps of a full tour.

// A remainder is what is left of a full tour after its first steps: a tour from the last
// of them, on a board where the others are blocked.
type remainder struct {
	from    grid.Point
	options tour.Options
}

// newRemainder returns an error that wraps tour.ErrNoTour if the steps have passed the tour's end.
func newRemainder(s *scene.Scene, steps []grid.Point, options tour.Options) (remainder, error) {
	start, last := steps[0], steps[len(steps)-1]
	if len(steps) == 1 {
		return remainder{start, options}, nil
	}
	taken := steps[:len(steps)-1]
	isWhole := len(steps)+len(options.Blocked) == s.Size.Squares()
	switch end := options.End; {
	case returnsTo(start, options): // the start stays free, as the end
		options.End, taken = &start, taken[1:]
	case end != nil && slices.Contains(steps, *end) && !(isWhole && *end == last):
		return remainder{}, fmt.Errorf("%w: the steps land on the end, %s, too early", tour.ErrNoTour, s.Format(*end))
	}
	options.Blocked = slices.Concat(options.Blocked, taken)
	return remainder{last, options}, nil
}

// returnsTo reports whether some options ask for a closed tour from a start.
func returnsTo(start grid.Point, options tour.Options) bool {
	if options.End != nil {
		return *options.End == start
	}
	return !options.Open
}

// finishTour returns a full tour that starts with some legal steps. The reason for no
// tour after two steps or more is about the remainder, and not fit for the user.
func finishTour(ctx context.Context, s *scene.Scene, steps []grid.Point, options tour.Options) (tour.Tour, error) {
	rest, err := newRemainder(s, steps, options)
	if err != nil {
		return tour.Tour{}, err
	}
	t, err := tour.Full(ctx, grid.Board(s.Size), rest.from, rest.options)
	if err == nil && len(steps) > 1 {
		t.Route = slices.Concat(steps[:len(steps)-1], t.Route)
	}
	return t, err
}

// explainDeadEnd returns the error for steps that are proven to start no tour.
func explainDeadEnd(ctx context.Context, call *tourCall, steps []grid.Point) error {
	s := call.scene
	ctx, cancel := withShortTimeout(ctx, call)
	defer cancel()
	if _, err := finishTour(ctx, s, steps[:1], call.options); errors.Is(err, tour.ErrNoTour) {
		return err // no other steps would do either
	}
	rest, err := newRemainder(s, steps, call.options)
	if err != nil {
		return err
	}
	noTour := fmt.Errorf("%w that starts with these %d steps", tour.ErrNoTour, len(steps))
	left := &board.Board{Size: s.Size, Blocked: s.Size.Mask(rest.options.Blocked)}
	for i, moves := range left.Distances(rest.from) {
		if moves == route.None && !left.Blocked.Has(i) {
			return fmt.Errorf("%w: the knight can no longer get from %s to %s",
				noTour, s.Format(rest.from), s.Format(s.Size.Point(i)))
		}
	}
	return fmt.Errorf("%w: every way on from %s has been ruled out", noTour, s.Format(rest.from))
}
