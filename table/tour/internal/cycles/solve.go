// Package cycles finds a knight's tour of all free squares of a board, or proves that
// there is none, by joining the cycles of a 2-factor.
//
// A 2-factor is a set of moves, here called links, that has two at every square. It
// covers the board with disjoint cycles, and a closed tour is a 2-factor with a single
// cycle. Each end of an open tour has one link, so one of its "cycles" is a path.
//
//  1. Every move joins a dark square to a light one, so finding a 2-factor is a bipartite
//     matching problem, which augmenting paths solve (augment.go; Berge, "Two theorems
//     in graph theory", 1957). If there is no 2-factor, there is no tour.
//  2. A heuristic patches the cycles together (join.go; after Karp, "A patching algorithm
//     for the nonsymmetric traveling-salesman problem", 1979). It is fast, but may stall.
//  3. An exact search then takes over (search.go). It branches on moves, and drops those
//     that lie in no 2-factor (residual.go; Régin, "A filtering algorithm for constraints
//     of difference in CSPs", 1994).
package cycles

import (
	"context"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/table/grid"
)

// A Problem asks for a tour of the free squares of a board. There must be at least three,
// all within the knight's reach of each other, and their colours must allow the tour.
type Problem struct {
	Size    rect.Rect
	Blocked rect.Mask
	// Start and End are nil for anywhere. If they are the same square, the tour is closed.
	Start, End *grid.Point
}

// quickSquares is the most free squares of a board on which steps 1 and 2 run even if the
// context has ended. They take a moment there, and so the chessboard always gets its tour.
const quickSquares = 64

// Solve returns the squares of a tour, both ends included, or nil if there is none. It
// returns an error only if ctx ends first. The same problem gives the same tour.
func Solve(ctx context.Context, p Problem) ([]grid.Point, error) {
	f := newFactor(p)
	heuristicCtx := ctx
	if len(f.free) <= quickSquares {
		heuristicCtx = context.WithoutCancel(ctx)
	}
	if exists, err := f.complete(heuristicCtx); !exists {
		return nil, err
	}
	if f.join(heuristicCtx) {
		return f.route(p), nil
	}
	if found, err := newSearch(f).run(ctx); !found {
		return nil, err
	}
	return f.route(p), nil
}
