package cycles

import (
	"context"
	"math"

	"github.com/knight/knight/internal/deadline"
	"github.com/knight/knight/table/grid"
)

// greedyLeaps are the forward leaps, in the order in which a square tries them. Any
// order is right, but most cover a board three wide with short cycles that are slow to join.
var greedyLeaps = [...]int{5, 6, 7, 4}

// Complete gives each square the links that it needs. The colours of the free squares
// must balance. If there is no 2-factor, and so no tour, it returns a square that is
// left short of links.
func (f *Factor) Complete(ctx context.Context) (short *grid.Point, err error) {
	// A free end may stay one link short. The start goes first, so that it is not that one.
	mayStayShort := f.freeEnd
	for i := -1; i < len(f.links); i++ {
		s := square(i)
		if i < 0 {
			s = f.start
		}
		f.linkGreedily(s)
		for f.missing[s] > 0 {
			if err := deadline.Err(ctx); err != nil {
				return nil, err
			}
			if f.augment(s, f.moves[s], math.MaxInt) {
				continue
			}
			if !mayStayShort {
				p := f.point(s)
				return &p, nil
			}
			mayStayShort = false
			break
		}
	}
	return nil, nil
}

// linkGreedily links a square to later ones, while both need a link.
func (f *Factor) linkGreedily(s square) {
	for _, leap := range &greedyLeaps {
		isUnused := (f.moves[s]&^f.links[s])>>leap&1 != 0
		if isUnused && f.missing[s] > 0 && f.missing[s+f.offsets[leap]] > 0 {
			f.toggle(s, leap)
		}
	}
}

// augment gives a square one more link, by one of some moves, and reports whether it could.
// It searches breadth first, through at most limit squares, for an augmenting path: one
// that takes unused moves and links in turn, and ends on a square that needs a link.
// Toggling each move of that path adds a link at both its ends and nowhere else.
func (f *Factor) augment(from square, firstMoves leapSet, limit int) bool {
	f.queue = append(f.queue[:0], from)
	f.via[from] = 1 // any value but 0 marks it as seen
	end := f.searchPath(firstMoves, limit)
	for at := end; at >= 0 && at != from; {
		leap := int(f.via[at] - 1)
		at -= f.offsets[leap]
		f.toggle(at, leap)
	}
	for _, s := range f.queue {
		f.via[s] = 0
	}
	return end >= 0
}

// searchPath returns the end of an augmenting path from queue[0], or -1. The path
// leaves a square of that colour by an unused move, and one of the other by a link.
func (f *Factor) searchPath(firstMoves leapSet, limit int) square {
	for i := 0; i < min(len(f.queue), limit); i++ {
		at := f.queue[i]
		addsLink := i == 0 || f.links[at]>>opposite(int(f.via[at]-1))&1 != 0
		onward := f.links[at]
		if addsLink {
			onward = f.moves[at] &^ f.links[at]
		}
		if i == 0 {
			onward &= firstMoves
		}
		for leap := range members(onward) {
			to := at + f.offsets[leap]
			if f.via[to] != 0 {
				continue
			}
			f.queue = append(f.queue, to)
			f.via[to] = uint8(leap + 1)
			if addsLink && f.missing[to] > 0 {
				return to
			}
		}
	}
	return -1
}
