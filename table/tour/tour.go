// Package tour finds the shortest route of a knight through some squares, and a
// tour of them all, and counts those.
//
//	route, _, err := tour.Collect(ctx, table.Board{}, table.E4, 1<<table.C5|1<<table.D7) // [e4 c5 d7]
//
// A call has one of three outcomes, bad arguments aside: a tour; an error that
// wraps ErrNoTour, if it is proven that there is none; or the context's error, if
// that ended before any was found. Unless the context ends, the same call gives
// the same tour, but which of several equally good ones may change from one release
// to the next. Every function is safe from any number of goroutines.
//
// Shortest and Collect solve a travelling salesman problem exactly, by branch and cut.
// Full first tries some counting arguments, and then searches the board's 2-factors.
// CountFull counts those tours by a sweep over the board, and has outcomes of its own.
package tour

import (
	"errors"
	"slices"

	"github.com/knight/knight/internal/board"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/table/grid"
)

// Options say what kind of tour is wanted. The zero Options ask for a closed
// tour of the empty board.
type Options struct {
	Blocked []grid.Point // squares on which the knight may not land
	Open    bool         // end anywhere, instead of returning to the start
	End     *grid.Point  // end here, Open or not; on the start, that is a closed tour
	Revisit bool         // listed squares may be landed on again; Shortest only

	AnyStart bool // start elsewhere if no tour starts on from; Full and CountFull only

	// Steps are the squares after from on which the tour must land first; Full and CountFull only.
	// They must be a legal route from there, and don't go with AnyStart.
	Steps []grid.Point

	// Memory is the most bytes for CountFull, or 0 for its usual limit.
	Memory int64
	// Progress is called by CountFull as it goes, on the caller's goroutine, with how many of
	// the squares are swept. A count that needs no sweep does not call it.
	Progress func(swept, squares int)
}

// A Tour is a route through some listed squares, or through all.
type Tour struct {
	Order   []grid.Point // the listed squares, each once, as the route first reaches them; nil from Full
	Route   []grid.Point // every square landed on, both ends included
	Optimal bool         // it is proven that none is shorter; always so from Full
}

// Moves returns the tour's length, which is 0 for the zero Tour.
func (t Tour) Moves() int { return max(len(t.Route)-1, 0) }

// ErrNoTour means that it is proven that there is no tour. The error that wraps it gives the reason.
var ErrNoTour = errors.New("there is no tour")

// provenBySearch is the reason where there is no plainer one.
const provenBySearch = "a complete search has ruled out every route"

// noTour returns an error that wraps ErrNoTour. Its args may be squares.
func noTour(reason string, args ...any) error {
	return rect.Errorf("%w: "+reason, append([]any{ErrNoTour}, args...)...)
}

// newBoard checks a call's board, and the squares on which the knight must land.
func newBoard(size grid.Board, squares []grid.Point, options Options) (*board.Board, error) {
	b, err := board.New(size, options.Blocked)
	if err != nil {
		return nil, err
	}
	if options.End != nil {
		squares = append(slices.Clip(squares), *options.End)
	}
	for _, p := range squares {
		if !size.Contains(p) {
			return nil, rect.Errorf("%v is off the board", p)
		}
		if b.IsBlocked(p) {
			return nil, rect.Errorf("the knight must land on %v, which is blocked", p)
		}
	}
	return b, nil
}
