package tour

import (
	"cmp"
	"context"
	"math/big"

	"github.com/knight/knight/table/grid"
	"github.com/knight/knight/table/tour/internal/frontier"
)

// CountFull returns the number of tours that land on every free square exactly once.
//
// A closed tour counts once, whatever its start and direction. Other tours start on from
// or, under AnyStart, anywhere, so that an open one counts once for each direction. The count
// is 0, and no error, exactly where Full has no tour.
//
// The count is exact or absent. It fails if ctx ends, if it needs over 4 GB, or, at once, if
// the board is too wide and no quick argument gives 0. That is a board whose sweep has a
// frontier of over 16 squares, which none with a side of 8 or less has.
func CountFull(ctx context.Context, board grid.Board, from grid.Point, options Options) (*big.Int, error) {
	t, err := newFullTask(board, from, options)
	if err != nil {
		return nil, err
	}
	if t.checkReach() != nil {
		return new(big.Int), nil
	}
	directions := int64(1)
	if options.AnyStart && !t.isClosed() {
		t.start, t.namesStart = nil, false
		if t.end == nil && t.free() > 1 {
			directions = 2
		}
	}
	switch {
	case t.free() <= 2:
		return big.NewInt(directions), nil
	case cmp.Or(t.checkColours(), t.checkFourWide(), t.checkDeadEnds()) != nil:
		return new(big.Int), nil
	}
	count, err := frontier.Count(ctx, t.countingProblem())
	if err != nil {
		return nil, err
	}
	return count.Mul(count, big.NewInt(directions)), nil
}

// countingProblem is for a task that has passed checkColours. A path has an end of each
// colour, or both of the colour that has a square more.
func (t *fullTask) countingProblem() frontier.Problem {
	p := frontier.Problem{Size: t.Size, Blocked: t.Blocked}
	if t.isClosed() {
		return p
	}
	surplus := t.all[0] - t.all[1]
	p.FreeEnds = [2]int{1 + surplus, 1 - surplus}
	for _, end := range []*grid.Point{t.start, t.end} {
		if end != nil {
			p.FixedEnds = append(p.FixedEnds, *end)
			p.FreeEnds[colour(*end)]--
		}
	}
	return p
}
