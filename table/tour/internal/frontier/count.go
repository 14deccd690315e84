// Package frontier counts a board's full tours without listing them, by frontier-based
// search. Knuth's programs SIMPATH and DYNAHAM work so.
//
// It sweeps the squares rank by rank, and chooses each one's moves to squares that are not
// swept yet. The moves chosen so far make pieces of path. The frontier is the squares not
// swept that are a move from a swept one, and all that matters for the rest of the tour is
// its state: whether each has no move yet, has both, or ends a piece, and where that
// piece's other end is. So choices that lead to the same state add up their counts. States with
// the same numbers of moves, which is their pattern, have the same choices, and are kept together.
//
// For example, a closed tour of a board three wide must give a1 its two moves, and b1 too:
//
//	after a1      after b1
//	3  . A .      3  B A B
//	2  . . A      2  . . A
//	1  # . .      1  # # .
//
// Here # is swept, and a letter marks the two ends of a piece. Then c1 joins a2 to b3. That
// gives b3 its second move, and leaves piece A with the ends a2 and c2. A move that closes a
// piece to a cycle counts if no square is left, and is dropped otherwise.
//
// The files follow the work: order.go picks the direction of the sweep, plan.go describes each
// square's step, state.go takes it, cut.go and mirror.go thin out the states, sweep.go shares
// them out, worker.go merges them, and store.go keeps them.
package frontier

import (
	"context"
	"errors"
	"math/big"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/table/grid"
)

// maxFrontier is the most squares that the frontier may have.
const maxFrontier = 16

// The errors of a board that is past a limit.
var (
	ErrTooWide = errors.New("frontier: too many squares on the frontier")
	ErrMemory  = errors.New("frontier: too many states for the memory")
)

// A Problem asks for the paths or the cycles through all free squares of a board, which are at least three.
type Problem struct {
	Size    rect.Rect
	Blocked rect.Mask
	// A path has two ends in all, and a cycle none.
	FixedEnds []grid.Point
	FreeEnds  [2]int // how many may lie on any dark square, and on any light one

	Memory   int64                    // the limit in bytes
	Progress func(swept, squares int) // called after each square, unless it is nil
}

// Count returns their number, whatever their direction. Its error is that of ctx, ErrTooWide or ErrMemory.
func Count(ctx context.Context, p Problem) (*big.Int, error) {
	memory := &pool{limit: p.Memory}
	const bytesPerSquare = 40 // for all the layouts that are tried
	if err := memory.reserve(bytesPerSquare * p.Size.Squares()); err != nil {
		return nil, err
	}
	cells, err := bestOrder(ctx, p)
	if err != nil {
		return nil, err
	}
	return count(ctx, p, cells, memory)
}

func count(ctx context.Context, p Problem, cells *layout, memory *pool) (*big.Int, error) {
	plan := newPlanner(cells)
	now, next := new(step), new(step)
	plan.next(now)
	s := newSweep(firstPattern(p.FreeEnds), memory)
	for swept := 1; swept <= cells.free && s.states > 0; swept++ {
		plan.next(next)
		if err := s.take(ctx, now, next); err != nil {
			return nil, err
		}
		if p.Progress != nil {
			p.Progress(swept, cells.free)
		}
		now, next = next, now
	}
	return s.total(), nil
}
