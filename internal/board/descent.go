package board

import (
	"iter"
	"slices"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// A descent remembers the leap by which the first route to one target leaves each square.
// Such routes soon run together, and a byte for each step is far quicker to read than
// the distances of eight neighbours.
type descent struct {
	target   grid.Point
	nextLeap []uint8 // by square, 1 + an index into route.Leaps, or 0 if it is not known yet
}

// path is distance.First, for the distance to a target.
func (d *descent) path(size rect.Rect, from, target grid.Point, distance route.DistanceToTarget[grid.Point]) iter.Seq[grid.Point] {
	if d.nextLeap == nil || d.target != target {
		// Forgetting the last target's leaps takes about as long as a move for every so many squares.
		const squaresPerMove = 2048
		if distance(from) < size.Squares()/squaresPerMove {
			return distance.First(from)
		}
		d.target = target
		d.nextLeap = slices.Grow(d.nextLeap[:0], size.Squares())[:size.Squares()]
		clear(d.nextLeap)
	}
	return func(yield func(grid.Point) bool) {
		leaps, at := route.Leaps(), from
		for moves := distance(from); moves != route.None && yield(at) && moves > 0; moves-- {
			next := &d.nextLeap[size.Index(at)]
			if *next == 0 {
				*next = uint8(1 + distance.FirstLeap(at, moves))
			}
			at = grid.Point{X: at.X + leaps[*next-1].X, Y: at.Y + leaps[*next-1].Y}
		}
	}
}
