// Package rect holds the geometry of a rectangular board: the indexes of its
// squares, masks of them, and the limit on its size.
package rect

import (
	"fmt"
	"slices"

	"github.com/knight/knight/table/grid"
)

// MaxSquares is the size of the largest board that is searched. Nothing is stored
// for each square of a larger one.
const MaxSquares = 1_000_000

// A Rect is the size of a board. The zero Rect stands for the endless board.
type Rect grid.Board

// Chessboard returns the size of the chessboard.
func Chessboard() Rect { return Rect{Width: 8, Height: 8} }

// String returns the size as --board takes it: "10x8", or "infinite".
func (r Rect) String() string {
	if r.Endless() {
		return "infinite"
	}
	return fmt.Sprintf("%dx%d", r.Width, r.Height)
}

// IsChessboard reports whether the board is 8 by 8.
func (r Rect) IsChessboard() bool { return r == Chessboard() }

// Endless reports whether the board has no edges.
func (r Rect) Endless() bool { return r.Width == 0 }

// Searchable reports whether the board has from 1 to MaxSquares squares.
func (r Rect) Searchable() bool {
	return min(r.Width, r.Height) >= 1 && r.Width <= MaxSquares/r.Height
}

// Contains reports whether p is a square of a board that is not Endless.
func (r Rect) Contains(p grid.Point) bool { return grid.Board(r).Contains(p) }

// Excludes reports whether p is off the board. No square is off the endless one.
func (r Rect) Excludes(p grid.Point) bool { return !r.Endless() && !r.Contains(p) }

// Squares returns the number of squares of a Searchable board.
func (r Rect) Squares() int { return r.Width * r.Height }

// Index numbers the squares of a Searchable board from 0, rank by rank.
func (r Rect) Index(p grid.Point) int { return p.Y*r.Width + p.X }

// Point returns the square with an Index.
func (r Rect) Point(index int) grid.Point {
	return grid.Point{X: index % r.Width, Y: index / r.Width}
}

// A Mask is a set of squares: it is true at the Index of each. A nil Mask is empty.
type Mask []bool

// Has reports whether the square with an index is in the mask.
func (m Mask) Has(index int) bool { return m != nil && m[index] }

// Count returns the number of squares in the mask.
func (m Mask) Count() (count int) {
	for _, isSet := range m {
		if isSet {
			count++
		}
	}
	return count
}

// Union returns the squares that are in either of two masks. It may reuse their memory.
func Union(a, b Mask) Mask {
	if a == nil {
		return b
	}
	for i, isSet := range b {
		a[i] = a[i] || isSet
	}
	return a
}

// Mask returns the mask of some squares, which is nil if there are none.
func (r Rect) Mask(squares []grid.Point) Mask {
	if len(squares) == 0 {
		return nil
	}
	mask := make(Mask, r.Squares())
	for _, p := range squares {
		mask[r.Index(p)] = true
	}
	return mask
}

// Points returns the squares of a mask, by ascending Index.
func (r Rect) Points(mask Mask) (squares []grid.Point) {
	squares = slices.Grow(squares, mask.Count()) // growing by steps would take five times the memory
	for i, isSet := range mask {
		if isSet {
			squares = append(squares, r.Point(i))
		}
	}
	return squares
}
