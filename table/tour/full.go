package tour

import (
	"cmp"
	"context"
	"errors"
	"iter"

	"github.com/knight/knight/internal/board"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/table/grid"
	"github.com/knight/knight/table/tour/internal/cycles"
)

// Full returns a tour from a square that lands on every free square exactly once.
// With one free square, that takes 0 moves. The board may have 1,000,000 squares.
//
// With Steps, it returns a whole tour that starts with them. So ErrNoTour then means that
// they cannot be finished.
//
// Under AnyStart, a tour that is not closed starts on from if it can, and elsewhere if
// not. ErrNoTour then means that there is none from any square.
//
// The search is complete: given time, it finds a tour or proves that there is none. That
// is usually quick, but the problem is NP-complete, so give ctx a deadline if the blocked
// squares come from a stranger.
func Full(ctx context.Context, board grid.Board, from grid.Point, options Options) (Tour, error) {
	t, err := newFullTask(board, from, options)
	if err != nil {
		return Tour{}, err
	}
	if err := t.checkReach(); err != nil {
		return Tour{}, err
	}
	if len(options.Steps) > 0 {
		return t.finish(ctx, options.Steps)
	}
	squares, err := t.solve(ctx)
	if errors.Is(err, ErrNoTour) && options.AnyStart && !t.isClosed() {
		t.start = nil
		squares, err = t.solve(ctx)
	}
	return Tour{Route: squares, Optimal: err == nil}, err
}

// A fullTask is a call of Full or CountFull.
type fullTask struct {
	*board.Board
	start, end *grid.Point // nil for anywhere; the same square for a closed tour
	namesStart bool        // an error says on which square no tour starts
	census
}

func newFullTask(board grid.Board, from grid.Point, options Options) (*fullTask, error) {
	b, err := newBoard(board, []grid.Point{from}, options)
	if err != nil {
		return nil, err
	}
	if options.Revisit {
		return nil, errors.New("a tour of every square cannot revisit any")
	}
	if err := validateSteps(b, from, options); err != nil {
		return nil, err
	}
	t := &fullTask{Board: b, start: &from, end: options.End, namesStart: !options.AnyStart}
	if options.ending(from) == closed {
		t.end = &from
	}
	t.takeCensus()
	return t, nil
}

func (t *fullTask) isClosed() bool { return t.start != nil && t.end != nil && *t.start == *t.end }

// solve finds the tour of a board that has passed checkReach.
func (t *fullTask) solve(ctx context.Context) ([]grid.Point, error) {
	if t.free() <= 2 {
		return t.tinyTour(), nil
	}
	if err := cmp.Or(t.checkColours(), t.checkFourWide()); err != nil {
		return nil, err
	}
	squares, err := cycles.Solve(ctx, cycles.Problem{Size: t.Size, Blocked: t.Blocked, Start: t.start, End: t.end})
	if squares == nil && err == nil {
		return nil, cmp.Or(t.checkDeadEnds(), t.noTour(provenBySearch))
	}
	return squares, err
}

// tinyTour returns the tour of one free square, or of two that are a move apart.
func (t *fullTask) tinyTour() []grid.Point {
	squares := []grid.Point{*t.start}
	for p := range t.freeSquares() {
		if p != *t.start {
			squares = append(squares, p)
		}
	}
	if len(squares) == 2 && t.isClosed() {
		squares = append(squares, *t.start)
	}
	return squares
}

func (t *fullTask) freeSquares() iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for y := range t.Size.Height {
			for x := range t.Size.Width {
				if p := (grid.Point{X: x, Y: y}); !t.IsBlocked(p) && !yield(p) {
					return
				}
			}
		}
	}
}

// noTour is like the function noTour, and names the start if the caller chose it.
func (t *fullTask) noTour(reason string, args ...any) error {
	if !t.namesStart {
		return noTour(reason, args...)
	}
	return rect.Errorf("%w from %v: "+reason, append([]any{ErrNoTour, *t.start}, args...)...)
}
