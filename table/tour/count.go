package tour

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/knight/knight/internal/memory"
	"github.com/knight/knight/table/grid"
	"github.com/knight/knight/table/tour/internal/frontier"
)

// CountFull's errors wrap these if the board is past one of its limits.
var (
	ErrTooWide = errors.New("the board is too wide to count its tours")
	ErrMemory  = errors.New("the count needs more memory than its limit")
)

// CountFull returns the number of tours that land on every free square exactly once.
//
// A closed tour counts once, whatever its start and direction. Other tours start on from
// or, under AnyStart, anywhere, so that an open one counts once for each direction. Open tours
// include those that one more move would close. With Steps, only the tours that start with them
// count. The count is 0, and no error, exactly where Full has no tour.
//
// The count is exact or absent. It fails if ctx ends, or with ErrMemory if it needs more than
// Options.Memory. The usual limit is 4 GB; 32-bit machines give at most 1 GB, and js/wasm 2 GB.
// It fails at once with ErrTooWide if the sweep would have a frontier of over 16 squares and no
// quick argument gives 0. No board with a side of 8 or less is too wide.
func CountFull(ctx context.Context, board grid.Board, from grid.Point, options Options) (*big.Int, error) {
	t, err := newFullTask(board, from, options)
	if err != nil {
		return nil, err
	}
	if options.Memory < 0 {
		return nil, errors.New("the limit on memory is negative")
	}
	if len(options.Steps) > 0 {
		if t, err = t.after(options.Steps); err != nil {
			return new(big.Int), nil
		}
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
	problem := t.countingProblem()
	problem.Memory, problem.Progress = memory.ForCount(options.Memory), options.Progress
	count, err := frontier.Count(ctx, problem)
	switch {
	case errors.Is(err, frontier.ErrTooWide):
		return nil, ErrTooWide
	case errors.Is(err, frontier.ErrMemory):
		return nil, fmt.Errorf("%w of %s", ErrMemory, formatBytes(problem.Memory))
	case err != nil:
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

func formatBytes(bytes int64) string {
	switch {
	case bytes < 1e6:
		return fmt.Sprintf("%d bytes", bytes)
	case bytes < 1e9:
		return fmt.Sprintf("%d MB", bytes/1e6)
	}
	return fmt.Sprintf("%.3g GB", float64(bytes)/1e9)
}
