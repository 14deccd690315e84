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
	if min(a.X, a.Y, b.X, b.Y) < -MaxCoordinate || max(a.X, a.Y, b.X, b.Y) > MaxCoordinate {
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
	moves = b.distance(from, to)
	return max(moves, 0), moves != route.None
}

// Path yields a shortest route, both ends included, or nothing if there is none.
// Of several, it is the one that always steps to the lowest Y, then the lowest X.
// It panics if a point is off the board or a side is beyond MaxCoordinate.
func (b Board) Path(from, to Point) iter.Seq[Point] {
	b.check(from, to)
	return route.DistanceToTarget[Point](func(p Point) int {
		if !b.Contains(p) {
			return route.None
		}
		return b.distance(p, to)
	}).First(from)
}

func (b Board) check(from, to Point) {
	if min(from.X, from.Y, to.X, to.Y) < 0 || max(from.X, to.X) >= b.Width || max(from.Y, to.Y) >= b.Height ||
		max(b.Width, b.Height) > MaxCoordinate {
		panic("grid: a point is off the board, or a side is beyond MaxCoordinate")
	}
}
