package board

import (
	"iter"
	"slices"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// A routeTree holds the first shortest route from one start to every square.
//
// A breadth-first search that tries the leaps in the order that breaks ties queues the
// squares of each distance in the order of their first routes. So the leap by which it
// first reaches a square is the last of that square's first route.
type routeTree struct {
	start    grid.Point
	lastLeap []uint8 // by square, 1 + an index into route.Leaps, or 0 if no route ends there
}

func (t *routeTree) startsOn(p grid.Point) bool { return t.lastLeap != nil && t.start == p }

// grow searches a board from a free square.
func (t *routeTree) grow(b *Board, start grid.Point) {
	size, leaps := b.Size, route.Leaps()
	t.start, t.lastLeap = start, make([]uint8, size.Squares())
	t.lastLeap[size.Index(start)] = 1 // any leap will do, to mark it as reached
	queue := append(make([]int32, 0, size.Squares()), int32(size.Index(start)))
	for i := 0; i < len(queue); i++ {
		from := size.Point(int(queue[i]))
		for k, leap := range &leaps {
			p := grid.Point{X: from.X + leap.X, Y: from.Y + leap.Y}
			to := size.Index(p)
			if !size.Contains(p) || t.lastLeap[to] != 0 || b.Blocked.Has(to) {
				continue
			}
			t.lastLeap[to] = uint8(1 + k)
			if !b.EndOnly.Has(to) {
				queue = append(queue, int32(to))
			}
		}
	}
}

// path yields the squares of the first route to a square, or nothing if there is none.
func (t *routeTree) path(size rect.Rect, to grid.Point) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		if t.lastLeap[size.Index(to)] == 0 {
			return
		}
		leaps, at := route.Leaps(), to
		var backwards []uint8
		for at != t.start {
			k := t.lastLeap[size.Index(at)] - 1
			backwards = append(backwards, k)
			at = grid.Point{X: at.X - leaps[k].X, Y: at.Y - leaps[k].Y}
		}
		for _, k := range slices.Backward(backwards) {
			if !yield(at) {
				return
			}
			at = grid.Point{X: at.X + leaps[k].X, Y: at.Y + leaps[k].Y}
		}
		yield(at)
	}
}
