// Package grid tells how many knight moves lie between two points of an empty
// board of any size, or of the endless board, and by which way.
//
//	grid.Distance(grid.Point{X: 0, Y: 0}, grid.Point{X: -5, Y: 3})                    // 4
//	grid.Board{Width: 100, Height: 100}.Distance(grid.Point{}, grid.Point{X: 30, Y: 50}) // 28, true
//
// A distance comes from a formula, in constant time and with no allocation. A
// route is walked by that distance, a step at a time, in constant memory. Every
// function is safe from any number of goroutines.
package grid

import (
	"iter"
	"math"

	"github.com/knight/knight/internal/route"
)

// MaxCoordinate is the greatest coordinate, positive or negative, and the longest
// side of a Board. It is over 10^18 on 64-bit machines. A function panics on an
// argument beyond it, but a route on the endless board may step past it.
const MaxCoordinate = math.MaxInt / 8

// A Point is a square: X is its file and Y its rank.
type Point struct{ X, Y int }

// Distance returns the least number of knight moves between two points of the
// endless board: 3 from {0, 0} to {1, 0}. It panics if a coordinate is beyond
// MaxCoordinate.
func Distance(from, to Point) int {
	checkRange(from, to)
	return endless(displacement(from, to))
}

// Path yields a shortest route on the endless board, both ends included. Of
// several, it is the one that always steps to the lowest Y, then the lowest X.
// It panics if a coordinate is beyond MaxCoordinate.
func Path(from, to Point) iter.Seq[Point] {
	checkRange(from, to)
	return route.DistanceToTarget[Point](func(p Point) int { return endless(displacement(p, to)) }).First(from)
}

func checkRange(a, b Point) {
	const m = MaxCoordinate // a number below -m wraps to a large uint
	if uint(a.X+m) > 2*m || uint(a.Y+m) > 2*m || uint(b.X+m) > 2*m || uint(b.Y+m) > 2*m {
		panic("grid: a coordinate is beyond MaxCoordinate")
	}
}

// A Board is an empty rectangle whose squares run from {0, 0} to
// {Width - 1, Height - 1}.
type Board struct{ Width, Height int }

// Contains reports whether p is a square of the board. It never panics.
func (b Board) Contains(p Point) bool {
	return 0 <= p.X && p.X < b.Width && 0 <= p.Y && p.Y < b.Height
}

// Distance returns the least number of knight moves between two squares, or 0
// and false if there is no route, as to the middle of 3x3. It panics if a point
// is off the board or a side is beyond MaxCoordinate.
func (b Board) Distance(from, to Point) (moves int, ok bool) {
	b.check(from, to)
	dx, dy := displacement(from, to)
	if b.Width <= 4 || b.Height <= 4 {
		return b.narrowDistance(from, to, dx, dy)
	}
	if (dx^1)|(dy^1) == 0 && b.corner(from)|b.corner(to) != 0 {
		return 4, true // both routes of two moves to the diagonal neighbour leave the board
	}
	return endless(dx, dy), true
}

// Path yields a shortest route, both ends included, or nothing if there is none.
// Of several, it is the one that always steps to the lowest Y, then the lowest X.
// It panics if a point is off the board or a side is beyond MaxCoordinate.
func (b Board) Path(from, to Point) iter.Seq[Point] {
	b.check(from, to)
	return route.DistanceToTarget[Point](func(p Point) int {
		if b.Contains(p) {
			if moves, ok := b.Distance(p, to); ok {
				return moves
			}
		}
		return route.None
	}).First(from)
}

func (b Board) check(from, to Point) {
	width, height := uint(b.Width), uint(b.Height) // a negative number wraps to a large uint
	if width|height > MaxCoordinate || uint(from.X) >= width || uint(to.X) >= width || uint(from.Y) >= height || uint(to.Y) >= height {
		panic("grid: a point is off the board, or a side is beyond MaxCoordinate")
	}
}
