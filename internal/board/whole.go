package board

import (
	"github.com/knight/knight/internal/bfs"
	"github.com/knight/knight/table/grid"
)

// maxKept bounds the number of distances that a board keeps, at 8 MB.
const maxKept = 2_000_000

// searches holds the distances from the starts that have been searched.
type searches struct {
	byStart   map[grid.Point][]int32
	lastStart grid.Point // most calls ask for this one again
	last      []int32
}

// search returns the distance from a square to each, by its Index.
func (b *Board) search(from grid.Point) []int32 {
	s := &b.searches
	if s.last != nil && s.lastStart == from {
		return s.last
	}
	if s.byStart == nil {
		s.byStart = map[grid.Point][]int32{}
	}
	if s.byStart[from] == nil {
		if (len(s.byStart)+1)*b.Size.Squares() > maxKept {
			// Drop the newest. A batch that cycles through more starts than fit still finds the older ones.
			delete(s.byStart, s.lastStart)
		}
		whole := bfs.Board{Width: b.Size.Width, Height: b.Size.Height, Leaps: bfs.Knight, Blocked: b.Blocked, EndOnly: b.EndOnly}
		s.byStart[from] = whole.From(b.Size.Index(from))
	}
	s.lastStart, s.last = from, s.byStart[from]
	return s.last
}
