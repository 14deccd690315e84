package tour

// This file measures the legs between listed squares, and lays them out as a route.

import (
	"context"
	"slices"
	"time"

	"github.com/knight/knight/internal/deadline"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
	"github.com/knight/knight/table/tour/internal/tsp"
)

// hasSlowLegs reports whether finding the legs may take long enough to matter to a
// deadline. Otherwise they are all found, so even a call that is out of time gets a tour.
func (t *task) hasSlowLegs() bool {
	const smallSide = 26
	return max(t.board.Size.Width, t.board.Size.Height) > smallSide && !t.board.IsEmpty()
}

// costs returns the length of the shortest leg between each two cities.
func (t *task) costs(ctx context.Context) ([][]int, error) {
	n := t.cities()
	cost := tsp.Matrix[int](n, n)
	for i, from := range t.squares {
		for j, to := range t.squares[:i] {
			if t.hasSlowLegs() {
				if err := deadline.Err(ctx); err != nil {
					return nil, err
				}
			}
			moves := t.board.Distance(from, to)
			if moves == route.None {
				moves = tsp.NoEdge
			}
			cost[i][j], cost[j][i] = moves, moves
		}
	}
	return cost, nil
}

// reserveTimeToWalk returns the context for ordering the cities. It ends early enough for
// walk, which takes about as long as measuring the legs did.
func (t *task) reserveTimeToWalk(ctx context.Context, measuring time.Duration) (context.Context, context.CancelFunc) {
	end, hasDeadline := ctx.Deadline()
	if !hasDeadline || !t.hasSlowLegs() {
		return ctx, func() {}
	}
	const leastReserve = 100 * time.Millisecond
	reserve := min(2*measuring+leastReserve, time.Until(end)*3/4)
	return context.WithDeadline(ctx, end.Add(-reserve))
}

// stops returns the cities of an order at which a leg ends.
func (t *task) stops(order []int) []int {
	if t.ending == closed {
		return slices.Concat(order[1:], order[:1])
	}
	return order[1:len(t.squares)]
}

func (t *task) measure(order []int, cost [][]int) (moves int) {
	for i, city := range t.stops(order) {
		moves += cost[order[i]][city]
	}
	return moves
}

// walk turns an order of the cities into its moves. It stops at ctx's deadline, but goes
// on if ctx is cancelled, because that asks for the best tour so far.
func (t *task) walk(ctx context.Context, order []int, moves int) ([]grid.Point, error) {
	whole := append(make([]grid.Point, 0, moves+1), t.squares[0])
	for _, city := range t.stops(order) {
		if t.hasSlowLegs() && len(t.squares) > 1 && deadline.Err(ctx) == context.DeadlineExceeded {
			return nil, context.DeadlineExceeded
		}
		last := len(whole) - 1
		whole = slices.AppendSeq(whole[:last], t.board.Path(whole[last], t.squares[city]))
	}
	return whole, nil
}
