// Package cycles finds a knight's tour of all free squares of a board, by joining the
// cycles of a 2-factor.
//
// A 2-factor is a set of moves, here called links, that has two at every square. It
// covers the board with disjoint cycles, and a closed tour is a 2-factor with a single
// cycle. Each end of an open tour has one link, so one of its "cycles" is a path.
//
//  1. Every move joins a dark square to a light one, so finding a 2-factor is a bipartite
//     matching problem, which augmenting paths solve (augment.go; Berge, "Two theorems
//     in graph theory", 1957). If there is no 2-factor, there is no tour.
//  2. A heuristic then patches the cycles together (join.go; after Karp, "A patching
//     algorithm for the nonsymmetric traveling-salesman problem", 1979). It may never
//     succeed, and that proves nothing.
package cycles

import (
	"iter"
	"math/bits"
	"math/rand/v2"

	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// A square is known by its index. Indexes run along the board's shorter side, so that
// the neighbours of a square have indexes near its own.
type square = int32

// A leapSet has bit i set for leap i of route.Leaps.
type leapSet = uint8

func members(s leapSet) iter.Seq[int] {
	return func(yield func(int) bool) {
		for s != 0 && yield(bits.TrailingZeros8(s)) {
			s &= s - 1
		}
	}
}

func opposite(leap int) int { return 7 - leap }

// A Factor is a 2-factor of a board's moves, once Complete has succeeded.
type Factor struct {
	width      int       // the shorter side
	transposed bool      // that side is the board's height
	offsets    [8]square // what each leap adds to a square
	start      square
	freeEnd    bool

	// By square:
	moves   []leapSet // those that land on a free square; none from a blocked one
	links   []leapSet // the moves that are in the 2-factor
	missing []int8    // how many more links it needs; a free end keeps a 1 here
	via     []uint8   // for augment: 1 + the leap that reached it, or 0
	parent  []square  // for Join: a union-find forest of the cycles

	queue     []square // scratch space for augment
	crossings []int32  // and for perturb: moves, as 8 times a square plus a leap
	random    *rand.Rand
}

// New returns a Factor with no links yet, for a tour that stops on end, or anywhere if
// that is nil. The board must have three free squares or more.
func New(board grid.Board, isBlocked func(grid.Point) bool, from grid.Point, end *grid.Point) *Factor {
	n := board.Width * board.Height
	f := &Factor{
		width: min(board.Width, board.Height), transposed: board.Width > board.Height, freeEnd: end == nil,
		moves: make([]leapSet, n), links: make([]leapSet, n), missing: make([]int8, n), via: make([]uint8, n),
		random: rand.New(rand.NewPCG(1, 2)),
	}
	for s := range f.missing {
		if !isBlocked(f.point(square(s))) {
			f.missing[s] = 2
		}
	}
	f.findMoves()
	f.start = f.square(from)
	switch {
	case end == nil:
		f.missing[f.start] = 1
	case *end != from:
		f.missing[f.start] = 1
		f.missing[f.square(*end)] = 1
	}
	return f
}

// findMoves fills in offsets and moves, while missing is 2 on each free square and 0 elsewhere.
func (f *Factor) findMoves() {
	for i, leap := range route.Leaps() {
		offset := leap.Y*f.width + leap.X
		f.offsets[i] = square(offset)
		// The bounds of both loops leave out the squares from which this leap leaves the board.
		for row := max(0, -leap.Y) * f.width; row < len(f.moves)-max(0, leap.Y)*f.width; row += f.width {
			for s := row + max(0, -leap.X); s < row+f.width-max(0, leap.X); s++ {
				if f.missing[s]&f.missing[s+offset] != 0 { // both are free
					f.moves[s] |= 1 << i
				}
			}
		}
	}
}

func (f *Factor) square(p grid.Point) square {
	if f.transposed {
		p.X, p.Y = p.Y, p.X
	}
	return square(p.Y*f.width + p.X)
}

func (f *Factor) point(s square) grid.Point {
	x, y := int(s%square(f.width)), int(s/square(f.width))
	if f.transposed {
		return grid.Point{X: y, Y: x}
	}
	return grid.Point{X: x, Y: y}
}

// toggle adds the link from a square by a leap, or takes it away.
func (f *Factor) toggle(from square, leap int) {
	to := from + f.offsets[leap]
	change := int8(f.links[from]>>leap&1)*2 - 1 // +1 if the link goes, -1 if it comes
	f.links[from] ^= 1 << leap
	f.links[to] ^= 1 << opposite(leap)
	f.missing[from] += change
	f.missing[to] += change
}

// Route returns the squares from the start on, both ends included. Once Join has
// succeeded, that is the tour.
func (f *Factor) Route() []grid.Point {
	squares := append(make([]grid.Point, 0, len(f.links)+1), f.point(f.start))
	for at, onward := f.start, f.links[f.start]; onward != 0; {
		leap := bits.TrailingZeros8(onward)
		at += f.offsets[leap]
		squares = append(squares, f.point(at))
		if at == f.start {
			break
		}
		onward = f.links[at] &^ (1 << opposite(leap))
	}
	return squares
}
