// Package board answers for the board that a call of knight describes. It chooses
// between the table, the formula and a search. Where it says that it UsesTable,
// package answer reads the table itself.
package board

import (
	"iter"
	"math/big"

	"github.com/knight/knight/internal/bfs"
	"github.com/knight/knight/internal/fen"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table"
	"github.com/knight/knight/table/grid"
)

// A Board is a board with what stands in the knight's way. Its fields must not
// change once a method has been called.
type Board struct {
	notation.Notation
	Avoid    []bool        // by the Index of a square, whether it is blocked; nil for none
	Stops    []bool        // the same, whether a route may only start or end on it
	Position *fen.Position // the pieces, on the chessboard
	Safe     bool          // keep off the squares that the other side attacks

	searches searches
	stops    uint64 // Stops as a bitboard, once flood has needed it
}

// IsEmpty reports whether nothing stands in the knight's way.
func (b *Board) IsEmpty() bool { return b.Avoid == nil && b.Stops == nil && b.Position == nil }

// UsesTable reports whether every distance is that of package table.
func (b *Board) UsesTable() bool { return b.Size.IsChessboard() && b.IsEmpty() }

// Distance returns the least number of moves between two squares, or route.None.
// Unless the board IsEmpty, it must be Searchable.
func (b *Board) Distance(from, to grid.Point) int {
	switch {
	case b.Stops != nil && b.Avoid == nil && b.Size.IsChessboard():
		return b.flood(from, to)
	case !b.IsEmpty():
		return int(b.search(from)[b.Size.Index(to)])
	case b.UsesTable():
		return table.Distance(table.Square(b.Size.Index(from)), table.Square(b.Size.Index(to)))
	case b.Size.Endless():
		return grid.Distance(from, to)
	}
	if moves, ok := grid.Board(b.Size).Distance(from, to); ok {
		return moves
	}
	return route.None
}

// flood is Distance for the chessboard with only Stops. For the few legs of a tour,
// a flood of a bitboard for each is quicker than a search from each start.
func (b *Board) flood(from, to grid.Point) int {
	if b.stops == 0 {
		for s, isStop := range b.Stops {
			if isStop {
				b.stops |= 1 << s
			}
		}
	}
	start, target := table.Square(b.Size.Index(from)), table.Square(b.Size.Index(to))
	if moves, ok := (table.Board{Blocked: b.stops &^ (1 << target)}).Distance(start, target); ok {
		return moves
	}
	return route.None
}

// Path yields the squares of the first shortest route, or nothing if there is none.
func (b *Board) Path(from, to grid.Point) iter.Seq[grid.Point] {
	if b.Size.Endless() {
		return grid.Path(from, to)
	}
	return b.distanceToTarget(from, to).First(from)
}

// Paths yields every shortest route on a Searchable board, in a slice that it reuses.
func (b *Board) Paths(from, to grid.Point) iter.Seq[[]grid.Point] {
	return b.distanceToTarget(from, to).All(from)
}

// CountPaths returns the number of shortest routes on a Searchable board.
func (b *Board) CountPaths(from, to grid.Point) *big.Int {
	count := route.Count(b.distanceToTarget(from, to), from, *big.NewInt(1), func(sum, more big.Int) big.Int {
		return *sum.Add(&sum, &more)
	})
	return &count
}

// distanceToTarget measures how far each square is from to, for a knight that
// has left from.
func (b *Board) distanceToTarget(from, to grid.Point) route.DistanceToTarget[grid.Point] {
	distance, stops := func(p grid.Point) int { return b.Distance(to, p) }, b.Stops
	if b.Position != nil { // the obstacles depend on the start
		search := b.obstacles(from)
		moves := search.From(b.Size.Index(to))
		distance, stops = func(p grid.Point) int { return int(moves[b.Size.Index(p)]) }, search.Stops
	}
	return func(p grid.Point) int {
		if !b.Size.Contains(p) || stops != nil && stops[b.Size.Index(p)] && p != from && p != to {
			return route.None
		}
		return distance(p)
	}
}

// obstacles returns the board as a knight that starts on from finds it.
func (b *Board) obstacles(from grid.Point) bfs.Board {
	search := bfs.Board{Width: b.Size.Width, Height: b.Size.Height, Leaps: bfs.Knight, Blocked: b.Avoid, Stops: b.Stops}
	if b.Position != nil {
		b.addPieces(&search, from)
	}
	return search
}
