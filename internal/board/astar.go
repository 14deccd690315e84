package board

import (
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// An astar is the search A* (Hart, Nilsson and Raphael, "A formal basis for the heuristic
// determination of minimum cost paths", 1968), with the empty board's distance as its bound.
//
// It expands squares in the order of their estimate: the moves made so far, plus the bound
// on the moves left. A move changes the bound by 1 either way, and so raises the estimate
// by 0 or 2. Two stacks therefore do for a priority queue. Taking the newest square first
// runs straight to the target wherever nothing is in the way.
type astar struct {
	board    *Board
	target   grid.Point
	estimate int32 // of the squares in open

	made     []int32 // by square, 1 + the fewest moves found to it, or 0
	touched  []int32 // the squares at which made is not 0
	open     []node
	later    []node // the squares whose estimate is 2 higher
	expanded int    // how many squares since start
}

// A node is a square, and the number of moves by which it was reached.
type node struct{ x, y, moves int32 }

// start begins a search between two free squares that have a route on the empty board.
// It clears only what the last search touched.
func (a *astar) start(b *Board, from, target grid.Point) {
	if a.made == nil {
		a.made = make([]int32, b.Size.Squares())
	}
	for _, i := range a.touched {
		a.made[i] = 0
	}
	a.board, a.target = b, target
	a.estimate = int32(b.emptyDistance(from, target))
	a.made[b.Size.Index(from)] = 1
	a.touched = append(a.touched[:0], int32(b.Size.Index(from)))
	a.open = append(a.open[:0], node{int32(from.X), int32(from.Y), 0})
	a.later = a.later[:0]
	a.expanded = 0
}

// distance returns the fewest moves that the search has found to a square, or route.None.
func (a *astar) distance(p grid.Point) int { return int(a.made[a.board.Size.Index(p)]) - 1 }

// findTarget searches until the distance of the target is known, even if that is
// route.None. It reports whether it got there within a budget of expansions.
func (a *astar) findTarget(budget int) bool {
	target := a.board.Size.Index(a.target)
	// The last move to the target never raises the estimate, so the first route to it is a shortest one.
	for a.made[target] == 0 {
		if len(a.open) == 0 {
			if len(a.later) == 0 {
				return true
			}
			a.open, a.later = a.later, a.open
			a.estimate += 2
		}
		if a.expanded >= budget {
			return false
		}
		a.expandNext()
	}
	return true
}

// findAllRoutes is like findTarget, and goes on until the distance of every square on a
// shortest route is known. None of those has a higher estimate than the target.
func (a *astar) findAllRoutes(budget int) bool {
	if !a.findTarget(budget) {
		return false
	}
	for len(a.open) > 0 && a.expanded < budget {
		a.expandNext()
	}
	return len(a.open) == 0
}

// expandNext takes the newest open square, and makes each move from it.
func (a *astar) expandNext() {
	b := a.board
	at := a.open[len(a.open)-1]
	a.open = a.open[:len(a.open)-1]
	if a.made[b.Size.Index(grid.Point{X: int(at.x), Y: int(at.y)})] <= at.moves {
		return // a shorter way to it was found after it was put on the stack
	}
	a.expanded++
	moves := at.moves + 1
	for _, leap := range route.Leaps() {
		p := grid.Point{X: int(at.x) + leap.X, Y: int(at.y) + leap.Y}
		if !b.Size.Contains(p) {
			continue
		}
		i := b.Size.Index(p)
		known := a.made[i]
		if known != 0 && known <= moves+1 || b.Blocked.Has(i) {
			continue
		}
		if known == 0 {
			a.touched = append(a.touched, int32(i))
		}
		a.made[i] = moves + 1
		next := node{int32(p.X), int32(p.Y), moves}
		switch {
		case b.EndOnly.Has(i): // no route goes on from here
		case moves+int32(b.emptyDistance(p, a.target)) == a.estimate:
			a.open = append(a.open, next)
		default:
			a.later = append(a.later, next)
		}
	}
}
