package capture

import (
	"context"
	"fmt"
	"math/bits"
	"slices"

	"github.com/knight/knight/internal/deadline"
	"github.com/knight/knight/table"
	"github.com/knight/knight/table/grid"
	"github.com/knight/knight/table/tour"
)

// maxTargets is the most that search takes. Each one doubles its time and memory.
const maxTargets = 16

// A state is the set of targets taken, times 64, plus the knight's square.
type state int32

func (s state) square() table.Square { return table.Square(s % 64) }
func (s state) taken() int           { return int(s / 64) }

// search finds a safe route with captures. Each capture changes what is attacked, so
// legs have no fixed cost. It searches breadth first through the states instead.
func (t *task) search(ctx context.Context) (tour.Tour, error) {
	targets := t.targets
	if t.end != nil && t.PieceOn(*t.end) == 0 { // stopping there takes it anyway
		targets = slices.DeleteFunc(slices.Clone(targets), func(p grid.Point) bool { return p == *t.end })
	}
	if len(targets) > maxTargets {
		return tour.Tour{}, fmt.Errorf("too many targets: a safe route with captures takes %d, not %d", maxTargets, len(targets))
	}
	var bit [64]int // by square, its bit in a set of targets
	for i, p := range targets {
		bit[t.Size.Index(p)] = 1 << i
	}
	allowed := t.allowedSquares(targets)
	all, everTaken := len(allowed)-1, 0

	start := state(t.Size.Index(t.from))
	previous := slices.Repeat([]state{-1}, 64*len(allowed))
	previous[start] = start
	queue := append(make([]state, 0, len(previous)), start)
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		if i%4096 == 0 && deadline.Err(ctx) != nil {
			return tour.Tour{}, deadline.Err(ctx)
		}
		if at.taken() == all && (t.end == nil || t.Size.Index(*t.end) == int(at.square())) {
			return tour.Tour{Route: t.routeTo(at, previous), Optimal: true}, nil
		}
		everTaken |= at.taken()
		for moves := table.Ring(at.square(), 1) & allowed[at.taken()]; moves != 0; moves &= moves - 1 {
			to := bits.TrailingZeros64(moves)
			if next := state((at.taken()|bit[to])*64 + to); previous[next] < 0 {
				previous[next] = at
				queue = append(queue, next)
			}
		}
	}
	if everTaken != all {
		missed := targets[bits.TrailingZeros(uint(^everTaken))]
		return tour.Tour{}, fmt.Errorf("%w: %s can never be reached safely", tour.ErrNoTour, t.Format(missed))
	}
	return tour.Tour{}, noSafeRoute()
}

// allowedSquares returns, for each set of targets taken, where the knight may land.
func (t *task) allowedSquares(targets []grid.Point) []uint64 {
	allowed, walls := make([]uint64, 1<<len(targets)), t.walls()
	for taken := range allowed {
		var gone uint64
		for i, p := range targets {
			gone |= uint64(taken>>i&1) << t.Size.Index(p)
		}
		allowed[taken] = ^(walls | t.Attacked(t.from, gone))
	}
	return allowed
}

func (t *task) routeTo(last state, previous []state) []grid.Point {
	squares := []grid.Point{t.Size.Point(int(last.square()))}
	for at := last; previous[at] != at; at = previous[at] {
		squares = append(squares, t.Size.Point(int(previous[at].square())))
	}
	slices.Reverse(squares)
	return squares
}
