package tour

import (
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// This file holds the plain arguments by which a board has no full tour.

// colour is 0 for a dark square, such as a1, and 1 for a light one.
func colour(p grid.Point) int { return (p.X + p.Y) % 2 }

var colourNames = [2]string{"dark", "light"}

// A census counts the free squares by colour.
type census struct {
	all   [2]int
	outer [2]int // those that isOuter
}

func (c census) free() int { return c.all[0] + c.all[1] }

func (t fullTask) census() (c census) {
	for y := range t.Size.Height {
		for x := range t.Size.Width {
			if p := (grid.Point{X: x, Y: y}); !t.IsBlocked(p) {
				c.all[colour(p)]++
				if t.isOuter(p) {
					c.outer[colour(p)]++
				}
			}
		}
	}
	return c
}

// isOuter reports whether the board is four wide, and a square lies along one of its sides.
func (t fullTask) isOuter(p grid.Point) bool {
	if t.Size.Width == 4 {
		return p.X == 0 || p.X == 3
	}
	return t.Size.Height == 4 && (p.Y == 0 || p.Y == 3)
}

func (t fullTask) isClosed() bool { return t.end != nil && *t.end == t.from }

func (t fullTask) checkReach() error {
	if t.IsEmpty() && min(t.Size.Width, t.Size.Height) >= 4 {
		return nil
	}
	for i := range t.Size.Squares() {
		if p := t.Size.Point(i); !t.IsBlocked(p) && t.Distance(t.from, p) == route.None {
			return noTour("%v cannot be reached from %v", p, t.from)
		}
	}
	return nil
}

// checkColours counts on each move changing the knight's colour.
func (t fullTask) checkColours(c census) error {
	own := colour(t.from)
	surplus := c.all[own] - c.all[1-own]
	const counts = "the colours don't balance: %d dark and %d light squares are free, and each move changes colour"
	switch {
	case t.isClosed() && surplus != 0, surplus > 1, surplus < -1:
		return noTour(counts, c.all[0], c.all[1])
	case surplus == -1:
		return noTour(counts+", so a tour must start on a %s square", c.all[0], c.all[1], colourNames[1-own])
	case t.end != nil && !t.isClosed() && (colour(*t.end) == own) != (surplus == 1):
		return noTour(counts+", so a tour from %v must end on a %s square", c.all[0], c.all[1], t.from, colourNames[1-colour(*t.end)])
	}
	return nil
}

// checkFourWide is for a board four wide, on which no move joins two outer
// squares. While the knight goes in and out in turn, it lands on outer squares of one
// colour only. To reach those of the other, it needs a move between two inner ones.
func (t fullTask) checkFourWide(c census) error {
	outer := c.outer[0] + c.outer[1]
	innerMoves := c.free() - 2*outer // in a closed tour, each outer square takes two moves
	if !t.isClosed() {
		innerMoves-- // an open tour has a move less, but an outer end takes only one
		if t.isOuter(t.from) {
			innerMoves++
		}
		if t.end == nil || t.isOuter(*t.end) {
			innerMoves++
		}
	}
	if innerMoves < 1 && min(c.outer[0], c.outer[1]) > 0 {
		return noTour("the board is four wide, so the knight would have to land on outer and inner squares in turn, " +
			"and miss the outer ones of one colour")
	}
	return nil
}
