package tour

import (
	"context"
	"errors"

	"github.com/knight/knight/internal/board"
	"github.com/knight/knight/internal/rect"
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
	squares := []grid.Point{pointOf(from)}
	for s := range table.H8 + 1 {
		if targets>>s&1 != 0 {
			squares = append(squares, pointOf(s))
		}
	}
	obstacles := chessboardWithout(board.Blocked &^ targets &^ (1 << from))
	t, err := shortest(ctx, obstacles, squares, Options{Open: true, Revisit: true})
	for _, p := range t.Route {
		route = append(route, table.NewSquare(p.X, p.Y))
	}
	return route, t.Optimal, rect.Spell(err, func(p grid.Point) string { return table.NewSquare(p.X, p.Y).String() })
}

func pointOf(s table.Square) grid.Point { return grid.Point{X: s.File(), Y: s.Rank()} }

// chessboardWithout returns the chessboard on which the squares of a bitboard are blocked.
func chessboardWithout(blocked uint64) *board.Board {
	b := &board.Board{Size: rect.Chessboard()}
	if blocked != 0 {
		b.Blocked = make(rect.Mask, 64)
		for i := range b.Blocked {
			b.Blocked[i] = blocked>>i&1 != 0
		}
	}
	return b
}
