package tour

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/knight/knight/internal/board"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/table/grid"
)

// This file goes on from the first steps of a full tour.

func validateSteps(b *board.Board, from grid.Point, options Options) error {
	if len(options.Steps) == 0 {
		return nil
	}
	if options.AnyStart {
		return errors.New("a tour with Steps starts on from, so they don't go with AnyStart")
	}
	squares := append([]grid.Point{from}, options.Steps...)
	if move, why := b.FirstMisstep(squares, true); why != board.Legal {
		return rect.Errorf("move %d of the steps, from %v to %v, %s", move, squares[move-1], squares[move], why)
	}
	return nil
}

// after returns what is left to do after some legal steps: a tour from the last of them, on a
// board where the others are blocked. Its error wraps ErrNoTour, if the steps rule one out.
func (t *fullTask) after(steps []grid.Point) (*fullTask, error) {
	last := steps[len(steps)-1]
	taken := slices.Clone(steps[:len(steps)-1])
	isWhole := 1+len(steps) == t.free()
	switch {
	case t.isClosed(): // the start stays free, as the end
	case last == *t.start:
		return nil, noTour("the steps return to the start, which only a closed tour does")
	case t.end != nil && slices.Contains(steps, *t.end) && !(isWhole && last == *t.end):
		return nil, noTour("the steps land on the end, %v, too early", *t.end)
	default:
		taken = append(taken, *t.start)
	}
	left := &board.Board{Size: t.Size, Blocked: rect.Union(t.Size.Mask(taken), t.Blocked)}
	rest := &fullTask{Board: left, start: &last, end: t.end}
	rest.takeCensus()
	return rest, nil
}

// finish returns a whole tour that starts with some legal steps. It never passes on the
// reason why the rest has no tour, for that is about another board than the caller's.
func (t *fullTask) finish(ctx context.Context, steps []grid.Point) (Tour, error) {
	if t.free() > 2 {
		if err := cmp.Or(t.checkColours(), t.checkFourWide()); err != nil {
			return Tour{}, err // no other steps would do either
		}
	}
	rest, err := t.after(steps)
	if err != nil {
		return Tour{}, err
	}
	const deadEnd = "%w that starts with these steps: "
	last := *rest.start
	if p, isCutOff := rest.cutOff(); isCutOff {
		return Tour{}, rect.Errorf(deadEnd+"the knight can no longer get from %v to %v", ErrNoTour, last, p)
	}
	squares, err := rest.solve(ctx)
	if errors.Is(err, ErrNoTour) {
		return Tour{}, rect.Errorf(deadEnd+"every way on from %v has been ruled out", ErrNoTour, last)
	}
	if err != nil {
		return Tour{}, err
	}
	return Tour{Route: slices.Concat([]grid.Point{*t.start}, steps, squares[1:]), Optimal: true}, nil
}
