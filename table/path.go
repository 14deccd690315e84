package table

import (
	"iter"

	"github.com/knight/knight/internal/route"
)

// The table is symmetric, so distance[to] holds every distance to that square.

// Path returns a shortest route between two squares, both ends included. It is
// always the first of [Paths]. It panics if a square is not Valid.
func Path(from, to Square) []Square { return route.First(from, &distance[to]) }

// Paths yields every shortest route between two squares, both ends included.
// The routes come in ascending order, as slices.Compare has it, and the caller
// may keep or change each one. It panics if a square is not Valid.
func Paths(from, to Square) iter.Seq[[]Square] { return route.All(from, &distance[to]) }

// CountPaths returns the number of shortest routes between two squares, which
// is 1 from a square to itself. It panics if a square is not Valid.
func CountPaths(from, to Square) int { return route.Count(from, &distance[to]) }
