package board

import (
	"github.com/knight/knight/internal/bfs"
	"github.com/knight/knight/table/grid"
)

// maxKept bounds the number of distances that a board keeps, at 8 MB.
const maxKept = 2_000_000

// wholeSearches holds the distances from the starts whose whole board has been searched.
type wholeSearches struct {
	byStart   map[grid.Point][]int32
	lastStart grid.Point // most calls ask for this one again
	last      []int32
	expanded  int // how many squares the newest search expanded
}

// kept returns the distances from a square, or nil if they are not kept.
func (w *wholeSearches) kept(from grid.Point) []int32 {
	if w.last != nil && w.lastStart == from {
		return w.last
	}
	distances := w.byStart[from]
	if distances != nil {
		w.lastStart, w.last = from, distances
	}
	return distances
}

// searchWhole returns the distance from a square to each, by its Index, and keeps them.
func (b *Board) searchWhole(from grid.Point) []int32 {
	w := &b.whole
	if distances := w.kept(from); distances != nil {
		return distances
	}
	if w.byStart == nil {
		w.byStart = map[grid.Point][]int32{}
	}
	if (len(w.byStart)+1)*b.Size.Squares() > maxKept {
		// Drop the one used last. A batch that cycles through more starts than fit still finds the others.
		delete(w.byStart, w.lastStart)
	}
	search := bfs.Board{Width: b.Size.Width, Height: b.Size.Height, Leaps: bfs.Knight, Blocked: b.Blocked, EndOnly: b.EndOnly}
	distances, expanded := search.From(b.Size.Index(from))
	w.byStart[from] = distances
	w.lastStart, w.last = from, distances
	w.expanded = expanded
	return distances
}
