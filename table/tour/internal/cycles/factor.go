// Package cycles finds a knight's tour of all free squares of a board.
//
// It first links each square to two neighbours, and each end of an open tour to
// one (link.go). That covers the board with cycles, and with a path if the tour is
// open. It then joins those into one (join.go). If the first step fails, there is no
// tour. The second may go on for ever, and proves nothing.
package cycles

import (
	"iter"
	"math/bits"
	"math/rand/v2"

	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// A square is known by its index. They run along the board's shorter side, so that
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

// A Cover is a set of links between the squares of a board, on its way to a tour.
type Cover struct {
	width    int // the shorter side
	isTurned bool
	offsets  [8]square // what each leap adds to a square
	start    square
	freeEnd  bool

	// By square:
	moves   []leapSet // those that land on a free square; none from a blocked one
	links   []leapSet // the moves that the cover uses
	missing []int8    // how many more links it wants; a free end is left wanting one
	via     []uint8   // for augment: 1 + the leap that reached it, or 0
	group   []square  // for join: a union-find forest of the cycles

	queue   []square // scratch space for augment
	between []int32  // and for shakeAll: moves, as 8 times a square plus a leap
	random  *rand.Rand
}

// New returns a cover with no links, for a tour that stops on end, or anywhere if
// that is nil. The board must have three free squares or more.
func New(board grid.Board, isBlocked func(grid.Point) bool, from grid.Point, end *grid.Point) *Cover {
	n := board.Width * board.Height
	c := &Cover{
		width: min(board.Width, board.Height), isTurned: board.Width > board.Height, freeEnd: end == nil,
		moves: make([]leapSet, n), links: make([]leapSet, n), missing: make([]int8, n), via: make([]uint8, n),
		random: rand.New(rand.NewPCG(1, 2)),
	}
	for s := range c.missing {
		if !isBlocked(c.point(square(s))) {
			c.missing[s] = 2
		}
	}
	for i, leap := range route.Leaps() {
		offset := leap.Y*c.width + leap.X
		c.offsets[i] = square(offset)
		for row := max(0, -leap.Y) * c.width; row < n-max(0, leap.Y)*c.width; row += c.width {
			for s := row + max(0, -leap.X); s < row+c.width-max(0, leap.X); s++ {
				if c.missing[s]&c.missing[s+offset] != 0 { // both are free
					c.moves[s] |= 1 << i
				}
			}
		}
	}
	if c.start = c.square(from); c.freeEnd {
		c.missing[c.start] = 1
	} else if *end != from {
		c.missing[c.start], c.missing[c.square(*end)] = 1, 1
	}
	return c
}

func (c *Cover) square(p grid.Point) square {
	if c.isTurned {
		p.X, p.Y = p.Y, p.X
	}
	return square(p.Y*c.width + p.X)
}

func (c *Cover) point(s square) grid.Point {
	x, y := int(s%square(c.width)), int(s/square(c.width))
	if c.isTurned {
		return grid.Point{X: y, Y: x}
	}
	return grid.Point{X: x, Y: y}
}

// toggle adds the link from a square by a leap, or takes it away.
func (c *Cover) toggle(from square, leap int) {
	to, change := from+c.offsets[leap], int8(c.links[from]>>leap&1)*2-1
	c.links[from] ^= 1 << leap
	c.links[to] ^= 1 << opposite(leap)
	c.missing[from] += change
	c.missing[to] += change
}

// Route returns the squares from the start on, both ends included. Once Join has
// succeeded, that is the tour.
func (c *Cover) Route() []grid.Point {
	squares := append(make([]grid.Point, 0, len(c.links)+1), c.point(c.start))
	for at, onward := c.start, c.links[c.start]; onward != 0; {
		leap := bits.TrailingZeros8(onward)
		at += c.offsets[leap]
		if squares, onward = append(squares, c.point(at)), c.links[at]&^(1<<opposite(leap)); at == c.start {
			break
		}
	}
	return squares
}
