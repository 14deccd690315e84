package board

// This file chooses between A* and a whole search, on a board with obstacles.
//
// A* is far quicker for most queries. A whole search is quicker in a labyrinth, where the
// bound is useless, and it answers every later query that shares an end. So each square
// has a budget for A*, worth a part of one whole search. The queries that start or end on
// it use that up, and then it gets its whole search. That wastes at most the budget.

import (
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// maxAlwaysWhole is the size of the largest board on which A* is not worth a try: the
// whole searches from all its squares are quick, and are all kept.
const maxAlwaysWhole = 1024

// searchDistance is Distance on a board with obstacles.
func (b *Board) searchDistance(from, to grid.Point) int {
	if distances := b.whole.kept(from); distances != nil {
		return int(distances[b.Size.Index(to)])
	}
	if distances := b.whole.kept(to); distances != nil { // every route can be walked backwards
		return int(distances[b.Size.Index(from)])
	}
	if b.Size.Squares() > maxAlwaysWhole {
		if b.plainlyHasNoRoute(from, to) {
			return route.None
		}
		if *b.spentOn(to) > *b.spentOn(from) {
			from, to = to, from
		}
		if b.tryAStar(from, to, b.astar.findTarget) {
			b.charge(to)
			return b.astar.distance(to)
		}
	}
	return int(b.searchWhole(from)[b.Size.Index(to)])
}

// searchRoutes returns the distance to the square to, at least from every square on a
// shortest route between from and to.
func (b *Board) searchRoutes(from, to grid.Point) func(grid.Point) int {
	if b.whole.kept(to) == nil && b.Size.Squares() > maxAlwaysWhole {
		if b.plainlyHasNoRoute(from, to) {
			return func(grid.Point) int { return route.None }
		}
		if b.tryAStar(to, from, b.astar.findAllRoutes) {
			return b.astar.distance
		}
	}
	distances := b.searchWhole(to)
	return func(p grid.Point) int { return int(distances[b.Size.Index(p)]) }
}

func (b *Board) plainlyHasNoRoute(from, to grid.Point) bool {
	return b.IsBlocked(from) || b.IsBlocked(to) || b.emptyDistance(from, to) == route.None
}

// tryAStar runs A* within what is left of the start's budget, and reports whether it finished.
func (b *Board) tryAStar(start, target grid.Point, run func(budget int) bool) bool {
	spent := b.spentOn(start)
	b.astar.start(b, start, target)
	if run(b.budget() - int(*spent)) {
		b.charge(start)
		b.failures = 0
		return true
	}
	*spent = 0
	b.failures++
	return false
}

// budget returns how many squares A* may expand for the queries of one square.
func (b *Board) budget() int {
	// A whole search clears the board, and expands about as many squares as the last one did.
	wholeSearch := b.Size.Squares()/16 + b.whole.expanded
	// A* takes several times as long for a square. Where it keeps failing, it gets less still.
	return wholeSearch / 3 >> min(b.failures, 4)
}

// charge takes the last run of A* from a square's budget. It goes by the squares touched,
// because a run straight to the target expands few, and touches many for each.
func (b *Board) charge(p grid.Point) { *b.spentOn(p) += int32(2 * len(b.astar.touched)) }

func (b *Board) spentOn(p grid.Point) *int32 {
	if b.spent == nil {
		b.spent = make([]int32, b.Size.Squares())
	}
	return &b.spent[b.Size.Index(p)]
}
