package cycles

import (
	"context"
	"math"

	"github.com/knight/knight/table/grid"
)

// greedyLeaps are the forward leaps, in the order in which a square tries them. Any
// order is right, but most cover a board three wide with short cycles that are slow to join.
var greedyLeaps = [...]int{5, 6, 7, 4}

// Link gives each square the links that it wants, which is a bipartite matching.
// The colours of the free squares must balance. If it cannot be done, there is no
// tour, and Link returns a square that it could not serve.
func (c *Cover) Link(ctx context.Context) (unserved *grid.Point, err error) {
	hasSpare := c.freeEnd // one square may stay a link short; the start goes first, so it is not that one
	for i := -1; i < len(c.links); i++ {
		s := square(i)
		if i < 0 {
			s = c.start
		}
		for _, leap := range &greedyLeaps {
			if (c.moves[s]&^c.links[s])>>leap&1 != 0 && c.missing[s] > 0 && c.missing[s+c.offsets[leap]] > 0 {
				c.toggle(s, leap)
			}
		}
		for c.missing[s] > 0 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if c.augment(s, c.moves[s], math.MaxInt) {
				continue
			}
			if !hasSpare {
				p := c.point(s)
				return &p, nil
			}
			hasSpare = false
			break
		}
	}
	return nil, nil
}

// augment gives a square one more link, by one of some moves, and reports whether it could.
// It searches breadth first, through at most so many squares, for an augmenting path:
// one of new and old links in turn that ends on a square with a link missing.
func (c *Cover) augment(from square, firstMoves leapSet, limit int) bool {
	c.queue, c.via[from] = append(c.queue[:0], from), 1
	end := c.searchPath(firstMoves, limit)
	for at := end; at >= 0 && at != from; {
		leap := int(c.via[at] - 1)
		at -= c.offsets[leap]
		c.toggle(at, leap)
	}
	for _, s := range c.queue {
		c.via[s] = 0
	}
	return end >= 0
}

// searchPath returns the end of the path that augment needs, or -1. The queue holds
// squares of both colours. A square of the first one's goes on by a new link, and
// one of the other by an old link.
func (c *Cover) searchPath(firstMoves leapSet, limit int) square {
	for i := 0; i < min(len(c.queue), limit); i++ {
		at := c.queue[i]
		addsLink := i == 0 || c.links[at]>>opposite(int(c.via[at]-1))&1 != 0
		onward := c.links[at]
		if addsLink {
			onward = c.moves[at] &^ c.links[at]
		}
		if i == 0 {
			onward &= firstMoves
		}
		for leap := range members(onward) {
			to := at + c.offsets[leap]
			if c.via[to] != 0 {
				continue
			}
			if c.queue, c.via[to] = append(c.queue, to), uint8(leap+1); addsLink && c.missing[to] > 0 {
				return to
			}
		}
	}
	return -1
}
