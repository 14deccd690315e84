package board

import (
	"math/bits"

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

	leaps   [8]struct{ X, Y int }
	offsets [8]int // what each leap adds to the index of a square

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
		a.leaps = route.Leaps()
		for k, leap := range a.leaps {
			a.offsets[k] = b.Size.Index(leap)
		}
	}
	for _, i := range a.touched {
		a.made[i] = 0
	}
	a.board, a.target = b, target
	a.estimate = a.bound(from)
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
	at := a.open[len(a.open)-1]
	a.open = a.open[:len(a.open)-1]
	made, size := a.made, a.board.Size
	x, y := int(at.x), int(at.y)
	from := y*size.Width + x
	if made[from] <= at.moves {
		return // a shorter way to it was found after it was put on the stack
	}
	a.expanded++

	// Most moves lead to a square that is known already, so one quick pass sorts those out.
	moves := at.moves + 1
	var better uint // a bit for each leap that may give a shorter way
	for k, offset := range &a.offsets {
		if i := from + offset; uint(i) < uint(len(made)) {
			better |= isLess(moves, made[i]-1) << k
		}
	}
	for ; better != 0; better &= better - 1 {
		k := bits.TrailingZeros(better) & 7
		p, i := grid.Point{X: x + a.leaps[k].X, Y: y + a.leaps[k].Y}, from+a.offsets[k]
		if uint(p.X) >= uint(size.Width) || a.board.Blocked.Has(i) {
			continue
		}
		if made[i] == 0 {
			a.touched = append(a.touched, int32(i))
		}
		made[i] = moves + 1
		next := node{int32(p.X), int32(p.Y), moves}
		switch {
		case a.board.EndOnly.Has(i): // no route goes on from here
		case moves+a.bound(p) == a.estimate:
			a.open = append(a.open, next)
		default:
			a.later = append(a.later, next)
		}
	}
}

// bound returns the empty board's distance from a square to the target.
func (a *astar) bound(p grid.Point) int32 {
	moves, _ := grid.Board(a.board.Size).Distance(p, a.target)
	return int32(moves)
}

// isLess returns 1 if moves is less than known, in which -1 stands for infinity, and else 0.
// A number instead of a bool avoids a branch that the processor would often mispredict.
func isLess(moves, known int32) uint {
	if uint32(moves) < uint32(known) {
		return 1
	}
	return 0
}
