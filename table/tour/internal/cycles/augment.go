package cycles

import (
	"context"
	"math"
	"math/bits"

	"github.com/knight/knight/internal/deadline"
)

// greedyLeaps are the forward leaps, in the order in which a square tries them. Any
// order is right, but most cover a board three wide with short cycles that are slow to join.
var greedyLeaps = [...]int{5, 6, 7, 4}

// complete gives each square the links that it needs, and reports whether it could.
// Otherwise there is no 2-factor, or ctx has ended.
//
// Each free end may stay a link short. The fixed ends go first, so that they get theirs:
// an augmenting path never leaves a square with fewer links than it had.
func (f *factor) complete(ctx context.Context) (exists bool, err error) {
	const pollEvery = 4096 // squares searched, since most searches take less time than a look at the clock
	spare, searched := f.freeEnds, pollEvery
	for _, squares := range [][]square{f.fixedEnds, f.free} {
		for _, s := range squares {
			f.linkGreedily(s)
			for f.missing[s] > 0 {
				if searched >= pollEvery {
					if err := deadline.Err(ctx); err != nil {
						return false, err
					}
					searched = 0
				}
				if !f.augment(s, f.moves[s], math.MaxInt) {
					break
				}
				searched += len(f.queue)
			}
			spare -= int(f.missing[s])
			if spare < 0 {
				return false, nil
			}
		}
	}
	if spare == 2 { // no square is short, so cut a cycle open to get the two free ends
		f.toggle(f.free[0], bits.TrailingZeros8(f.links[f.free[0]]))
	}
	if f.freeEnds == 2 {
		f.separateEnds()
	}
	return true, nil
}

// separateEnds mends a square that is both free ends at once, and so has no link. It
// takes one from a neighbour's partner, which becomes the other end.
func (f *factor) separateEnds() {
	for _, s := range f.free {
		if f.missing[s] == 2 {
			leap := bits.TrailingZeros8(f.moves[s])
			neighbour := s + f.offsets[leap]
			f.toggle(neighbour, bits.TrailingZeros8(f.links[neighbour]))
			f.toggle(s, leap)
		}
	}
}

// linkGreedily links a square to later ones, while both need a link.
func (f *factor) linkGreedily(s square) {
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
func (f *factor) augment(from square, firstMoves leapSet, limit int) bool {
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
func (f *factor) searchPath(firstMoves leapSet, limit int) square {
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
