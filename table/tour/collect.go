package tour

import (
	"context"
	"errors"

	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table"
	"github.com/knight/knight/table/grid"
)

// Collect returns the shortest route from a square that lands on each square of
// the bitboard targets, and whether it is proven shortest. It is Shortest, open and
// with revisits, in the terms of an engine.
//
// The start and the targets may be among board.Blocked, so that a position's
// occupancy and the other side's pawns can be passed as they are. There may be 62
// targets besides the start.
func Collect(ctx context.Context, board table.Board, from table.Square, targets uint64) (route []table.Square, optimal bool, err error) {
	if !from.Valid() {
		return nil, false, errors.New("the start is off the board")
	}
	chess := notation.Chess()
	squares := []grid.Point{chess.Size.Point(int(from))}
	options := Options{Open: true, Revisit: true}
	for s := range table.H8 + 1 {
		if targets>>s&1 != 0 {
			squares = append(squares, chess.Size.Point(int(s)))
		} else if board.Blocked>>s&1 != 0 && s != from {
			options.Blocked = append(options.Blocked, chess.Size.Point(int(s)))
		}
	}
	t, err := Shortest(ctx, grid.Board(chess.Size), squares, options)
	for _, p := range t.Route {
		route = append(route, table.NewSquare(p.X, p.Y))
	}
	return route, t.Optimal, chess.Spell(err)
}
