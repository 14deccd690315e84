package tour

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/knight/knight/internal/board"
	"github.com/knight/knight/internal/deadline"
	"github.com/knight/knight/table/grid"
	"github.com/knight/knight/table/tour/internal/cycles"
	"github.com/knight/knight/table/tour/internal/tsp"
)

// Full returns a tour from a square that lands on every free square exactly once.
// With one free square, that takes 0 moves. The board may have 1,000,000 squares.
//
// It soon has a tour or a proof for any board without blocked squares, closed or
// Open, and for any with up to 64 free squares. On another board that has no tour,
// it may search until ctx ends, and then returns ctx's error.
func Full(ctx context.Context, board grid.Board, from grid.Point, options Options) (Tour, error) {
	b, err := newBoard(board, []grid.Point{from}, options)
	if err != nil {
		return Tour{}, err
	}
	if options.Revisit {
		return Tour{}, errors.New("a tour of every square cannot revisit any")
	}
	t := fullTask{Board: b, from: from, end: options.End}
	if options.ending(from) == closed {
		t.end = &from
	}
	squares, err := t.solve(ctx)
	return Tour{Route: squares, Optimal: err == nil}, err
}

// A fullTask is a call of Full.
type fullTask struct {
	*board.Board
	from grid.Point
	end  *grid.Point // from, for a closed tour; nil for anywhere
}

// heuristicRounds limits the heuristic on a small board; after that the exact solver takes over.
const heuristicRounds = 100

func (t fullTask) solve(ctx context.Context) ([]grid.Point, error) {
	census := t.census()
	free := census.free()
	if free <= 2 { // too few for two links each
		return t.solveExactly(ctx)
	}
	if err := cmp.Or(t.checkReach(), t.checkColours(census), t.checkFourWide(census)); err != nil {
		return nil, err
	}
	rounds := math.MaxInt
	if free <= tsp.MaxCities {
		rounds = heuristicRounds
	}
	factor := cycles.New(grid.Board(t.Size), t.IsBlocked, t.from, t.end)
	switch short, err := factor.Complete(ctx); {
	case short != nil:
		return nil, noTour("%v and the squares round it have too few free neighbours for the knight to pass through each", *short)
	case err == nil && factor.Join(ctx, rounds):
		return factor.Route(), nil
	case free <= tsp.MaxCities:
		return t.solveExactly(ctx)
	}
	return nil, deadline.Err(ctx)
}

// solveExactly lists every free square for the solver of Shortest.
func (t fullTask) solveExactly(ctx context.Context) ([]grid.Point, error) {
	squares := []grid.Point{t.from}
	for i := range t.Size.Squares() {
		if p := t.Size.Point(i); !t.IsBlocked(p) && p != t.from {
			squares = append(squares, p)
		}
	}
	ends := []*grid.Point{t.end}
	if t.end == nil && len(squares) == tsp.MaxCities { // there is no room for the city of a free end
		ends = nil
		for i, p := range squares {
			if colour(p) != colour(t.from) {
				ends = append(ends, &squares[i])
			}
		}
	}
	var found Tour
	err := ErrNoTour
	for i := 0; i < len(ends) && errors.Is(err, ErrNoTour); i++ {
		var listed *task
		if listed, err = newTask(&board.Board{Size: t.Size, Blocked: t.Blocked}, squares, Options{Open: true, End: ends[i]}); err == nil {
			found, err = listed.solve(ctx)
		}
	}
	return found.Route, err
}
