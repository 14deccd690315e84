// Package board finds distances and routes on a rectangle with obstacles. It is the
// one place that chooses a method. On an empty board that is the table or the formula.
// The legs of a tour on the chessboard flood a bitboard. Anything else takes A* (astar.go)
// or a search of the whole board (whole.go), as choose.go decides.
package board

import (
	"fmt"
	"iter"
	"math/big"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table"
	"github.com/knight/knight/table/grid"
)

// A Board is a rectangle with what stands in the knight's way. Unless it IsEmpty, it
// must be Searchable. Its fields must not change once it has measured a distance.
type Board struct {
	Size    rect.Rect
	Blocked rect.Mask // where the knight may not stand
	EndOnly rect.Mask // where a route may start or end, but not pass through

	whole       wholeSearches
	tree        routeTree
	descent     descent
	astar       astar
	spent       []int32 // by square, the effort of A* on queries that start or end there
	failures    int     // how often in a row A* has run out of its budget
	endOnlyBits uint64  // EndOnly as a bitboard, once flood has needed it
}

// New returns a Searchable board with some blocked squares, which must be on it.
func New(size grid.Board, blocked []grid.Point) (*Board, error) {
	r := rect.Rect(size)
	if !r.Searchable() {
		return nil, fmt.Errorf("the board must have 1 to %d squares, not %dx%d", rect.MaxSquares, r.Width, r.Height)
	}
	for _, p := range blocked {
		if !r.Contains(p) {
			return nil, rect.Errorf("%v is off the board", p)
		}
	}
	return &Board{Size: r, Blocked: r.Mask(blocked)}, nil
}

// IsEmpty reports whether nothing stands in the knight's way.
func (b *Board) IsEmpty() bool { return b.Blocked == nil && b.EndOnly == nil }

// IsBlocked reports whether a square is among Blocked.
func (b *Board) IsBlocked(p grid.Point) bool { return b.Blocked.Has(b.Size.Index(p)) }

// UsesTable reports whether every distance is that of package table.
func (b *Board) UsesTable() bool { return b.Size.IsChessboard() && b.IsEmpty() }

// Distance returns the least number of moves between two squares, or route.None.
func (b *Board) Distance(from, to grid.Point) int {
	switch {
	case b.Size.Endless():
		return grid.Distance(from, to)
	case b.UsesTable():
		return table.Distance(table.Square(b.Size.Index(from)), table.Square(b.Size.Index(to)))
	case b.IsEmpty():
		return b.emptyDistance(from, to)
	case b.Size.IsChessboard() && b.Blocked == nil:
		return b.flood(from, to)
	}
	return b.searchDistance(from, to)
}

// Distances returns the Distance from a square to each, by its Index. The board must be
// Searchable, and the caller must not change the slice.
func (b *Board) Distances(from grid.Point) []int32 {
	if !b.IsEmpty() {
		return b.searchWhole(from)
	}
	distances := make([]int32, 0, b.Size.Squares())
	for y := range b.Size.Height {
		for x := range b.Size.Width {
			distances = append(distances, int32(b.emptyDistance(from, grid.Point{X: x, Y: y})))
		}
	}
	return distances
}

// emptyDistance is Distance as if the board were empty, by formula.
func (b *Board) emptyDistance(from, to grid.Point) int {
	if moves, ok := grid.Board(b.Size).Distance(from, to); ok {
		return moves
	}
	return route.None
}

// flood is Distance for the chessboard with only EndOnly squares. For the few legs of
// a tour, flooding a bitboard for each is quicker than a search from each start.
func (b *Board) flood(from, to grid.Point) int {
	if b.endOnlyBits == 0 {
		for i, isEndOnly := range b.EndOnly {
			if isEndOnly {
				b.endOnlyBits |= 1 << i
			}
		}
	}
	start, target := table.Square(b.Size.Index(from)), table.Square(b.Size.Index(to))
	obstacles := table.Board{Blocked: b.endOnlyBits &^ (1 << target)}
	if moves, ok := obstacles.Distance(start, target); ok {
		return moves
	}
	return route.None
}

// Path yields the squares of the first shortest route, or nothing if there is none.
// Like Paths, it must be used up before the next call on the board.
func (b *Board) Path(from, to grid.Point) iter.Seq[grid.Point] {
	switch {
	case b.Size.Endless():
		return grid.Path(from, to)
	case b.searchesRoutes():
		return b.searchPath(from, to)
	}
	return b.distanceToTarget(from, to).First(from)
}

// Paths yields every shortest route on a Searchable board, in a slice that it reuses.
func (b *Board) Paths(from, to grid.Point) iter.Seq[[]grid.Point] {
	return b.distanceToTarget(from, to).All(from)
}

// CountPaths returns the number of shortest routes on a Searchable board.
func (b *Board) CountPaths(from, to grid.Point) *big.Int {
	// The count is the same both ways, so the end that other queries share is made the target.
	if b.searchesRoutes() && b.whole.kept(to) == nil && (b.whole.kept(from) != nil || b.isBusier(from, to)) {
		from, to = to, from
	}
	count := route.Count(b.distanceToTarget(from, to), from, *big.NewInt(1), func(sum, more big.Int) big.Int {
		return *sum.Add(&sum, &more)
	})
	return &count
}

// distanceToTarget measures how far each square is from to, for a knight that has left
// from. For a square that lies on no shortest route, it may give more, or route.None.
func (b *Board) distanceToTarget(from, to grid.Point) route.DistanceToTarget[grid.Point] {
	if !b.searchesRoutes() {
		return b.withinBoard(from, to, func(p grid.Point) int { return b.Distance(to, p) })
	}
	distance := b.tryRoutes(from, to)
	if distance == nil {
		distance = b.wholeRoutes(to)
	}
	return b.withinBoard(from, to, distance)
}

// searchesRoutes reports whether routes need a search of their own, and not just Distance.
func (b *Board) searchesRoutes() bool { return !b.IsEmpty() && !b.Size.IsChessboard() }

// withinBoard makes a distance route.None wherever a route between two squares may not land.
func (b *Board) withinBoard(from, to grid.Point, distance func(grid.Point) int) route.DistanceToTarget[grid.Point] {
	return func(p grid.Point) int {
		if !b.Size.Contains(p) || b.EndOnly.Has(b.Size.Index(p)) && p != from && p != to {
			return route.None
		}
		return distance(p)
	}
}
