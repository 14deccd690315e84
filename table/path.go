package table

import (
	"iter"

	"github.com/knight/knight/internal/route"
)

// Path returns a shortest route between two squares, both ends included. It is
// always the first of [Paths]. It panics if a square is not Valid.
func Path(from, to Square) []Square { return Board{}.Path(from, to) }

// Paths yields every shortest route between two squares, both ends included.
// The routes come in ascending order, as slices.Compare has it, and the caller
// may keep or change each one. It panics if a square is not Valid.
func Paths(from, to Square) iter.Seq[[]Square] { return Board{}.Paths(from, to) }

// CountPaths returns the number of shortest routes between two squares, which
// is 1 from a square to itself. It panics if a square is not Valid.
func CountPaths(from, to Square) int { return Board{}.CountPaths(from, to) }

// Path is like the function [Path], but keeps off the blocked squares. It
// returns nil if there is no route.
func (b Board) Path(from, to Square) []Square {
	distance := b.distanceToTarget(from, to)
	moves := distance(pointOf(from))
	if moves == route.None {
		return nil
	}
	path := make([]Square, 0, moves+1)
	for p := range distance.First(pointOf(from)) {
		path = append(path, NewSquare(p.X, p.Y))
	}
	return path
}

// Paths is like the function [Paths], but keeps off the blocked squares. It
// yields nothing if there is no route.
func (b Board) Paths(from, to Square) iter.Seq[[]Square] {
	distance := b.distanceToTarget(from, to)
	return func(yield func([]Square) bool) {
		for points := range distance.All(pointOf(from)) {
			path := make([]Square, len(points))
			for i, p := range points {
				path[i] = NewSquare(p.X, p.Y)
			}
			if !yield(path) {
				return
			}
		}
	}
}

// CountPaths is like the function [CountPaths], but keeps off the blocked
// squares. It returns 0 if there is no route.
func (b Board) CountPaths(from, to Square) int {
	return route.Count(b.distanceToTarget(from, to), pointOf(from), 1, func(a, b int) int { return a + b })
}

type point struct{ X, Y int }

func pointOf(s Square) point { return point{s.File(), s.Rank()} }

// distanceToTarget measures how far each square is from to, for a knight that
// has left from.
func (b Board) distanceToTarget(from, to Square) route.DistanceToTarget[point] {
	start, target := bit(from), bit(to)
	moves := &distance[to] // the table is symmetric
	free := ^b.Blocked | start
	reached := free
	if b.Blocked != 0 {
		moves, reached = new([64]uint8), 0
		for n, ring := uint8(0), target&free; ring != 0; n++ {
			for rest := ring; rest != 0; rest &= rest - 1 {
				moves[lowest(rest)] = n
			}
			reached |= ring
			ring = attacks(ring) & free &^ reached
		}
	}
	return func(p point) int {
		if s := NewSquare(p.X, p.Y); s.Valid() && reached>>s&1 != 0 {
			return int(moves[s])
		}
		return route.None
	}
}
