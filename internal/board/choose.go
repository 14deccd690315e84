package board

// This file chooses between A* and a whole search, on a board with obstacles.
//
// A* is far quicker for most queries. A whole search is quicker in a labyrinth, where the
// bound is useless, and it answers every later query that shares an end. So each square
// has a budget for A*, worth a part of one whole search. The queries that start or end on
// it use that up, whether A* finishes or not. Then the end that has used more gets its whole
// search. That wastes at most the budget.

import (
	"iter"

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
		if b.isBusier(to, from) {
			from, to = to, from
		}
		if b.tryAStar(from, to, b.astar.findTarget) {
			return b.astar.distance(to)
		}
		*b.spentOn(from) = 0
	}
	return int(b.searchWhole(from)[b.Size.Index(to)])
}

// searchPath is Path on a board with obstacles.
func (b *Board) searchPath(from, to grid.Point) iter.Seq[grid.Point] {
	switch {
	case b.tree.startsOn(from):
		return b.tree.path(b.Size, to)
	case b.whole.kept(to) != nil:
		return b.descent.path(b.Size, from, to, b.withinBoard(from, to, b.wholeRoutes(to)))
	}
	fromIsBusier := b.isBusier(from, to)
	distance := b.tryRoutes(from, to)
	if distance == nil && fromIsBusier {
		*b.spentOn(from) = 0
		b.tree.grow(b, from)
		return b.tree.path(b.Size, to)
	}
	if distance == nil {
		distance = b.wholeRoutes(to)
	}
	return b.withinBoard(from, to, distance).First(from)
}

// tryRoutes returns the distance to the square to, at least from every square on a
// shortest route between from and to. It returns nil if that takes a new whole search.
func (b *Board) tryRoutes(from, to grid.Point) func(grid.Point) int {
	switch {
	case b.whole.kept(to) != nil || b.Size.Squares() <= maxAlwaysWhole:
		return b.wholeRoutes(to)
	case b.plainlyHasNoRoute(from, to):
		return func(grid.Point) int { return route.None }
	case b.tryAStar(to, from, b.astar.findAllRoutes):
		return b.astar.distance
	}
	return nil
}

// wholeRoutes returns the distance to a square from every other.
func (b *Board) wholeRoutes(to grid.Point) func(grid.Point) int {
	*b.spentOn(to) = 0
	distances := b.searchWhole(to)
	return func(p grid.Point) int { return int(distances[b.Size.Index(p)]) }
}

// isBusier reports whether A* has spent more on the queries of one square than on those of another.
func (b *Board) isBusier(p, than grid.Point) bool { return *b.spentOn(p) > *b.spentOn(than) }

func (b *Board) plainlyHasNoRoute(from, to grid.Point) bool {
	return b.IsBlocked(from) || b.IsBlocked(to) || b.emptyDistance(from, to) == route.None
}

// tryAStar runs A* within what is left of both ends' budgets, and reports whether it finished.
func (b *Board) tryAStar(start, target grid.Point, run func(budget int) bool) bool {
	spent := max(*b.spentOn(start), *b.spentOn(target))
	b.astar.start(b, start, target)
	finished := run(b.budget() - int(spent))
	b.charge(start)
	b.charge(target)
	if finished {
		b.failures = 0
		return true
	}
	b.failures++
	if spent == 0 { // A* is of no use here, so the next query on either end need not try it
		*b.spentOn(start), *b.spentOn(target) = int32(b.Size.Squares()), int32(b.Size.Squares())
	}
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
