package tour

import (
	"slices"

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
	outer [2]int // those for which isOuter is true
}

func (c census) free() int { return c.all[0] + c.all[1] }

func (t *fullTask) takeCensus() {
	for p := range t.freeSquares() {
		t.all[colour(p)]++
		if t.isOuter(p) {
			t.outer[colour(p)]++
		}
	}
}

// isOuter reports whether the board is four wide, and a square lies along one of its sides.
func (t *fullTask) isOuter(p grid.Point) bool {
	if t.Size.Width == 4 {
		return p.X == 0 || p.X == 3
	}
	return t.Size.Height == 4 && (p.Y == 0 || p.Y == 3)
}

// checkReach looks for a square that is cut off, which rules out a tour from any start.
func (t *fullTask) checkReach() error {
	if p, isCutOff := t.cutOff(); isCutOff {
		return t.noTour("%v cannot be reached from %v", p, *t.start)
	}
	return nil
}

// cutOff returns the first free square that cannot be reached from the start, if there is one.
func (t *fullTask) cutOff() (square grid.Point, found bool) {
	if t.IsEmpty() && min(t.Size.Width, t.Size.Height) >= 3 && t.free() > 9 { // all those from 3x4 on are connected
		return square, false
	}
	distances := t.Distances(*t.start)
	for p := range t.freeSquares() {
		if distances[t.Size.Index(p)] == route.None {
			return p, true
		}
	}
	return square, false
}

// checkColours counts the squares of each colour, because each move changes the knight's.
func (t *fullTask) checkColours() error {
	const counts = "%d dark and %d light squares are free, and each move changes colour"
	dark, light := t.all[0], t.all[1]
	commoner := 0
	if light > dark {
		commoner = 1
	}
	surplus := t.all[commoner] - t.all[1-commoner]
	isOnRarer := func(p *grid.Point) bool { return p != nil && colour(*p) != commoner }
	switch {
	case surplus > 1, surplus == 1 && t.isClosed():
		return t.noTour("the colours don't balance: "+counts, dark, light)
	case surplus == 1 && (isOnRarer(t.start) || isOnRarer(t.end)):
		return t.noTour(counts+", so a tour must start and end on %s squares", dark, light, colourNames[commoner])
	case surplus == 0 && t.start != nil && t.end != nil && !t.isClosed() && colour(*t.start) == colour(*t.end):
		return t.noTour(counts+", so the tour must end on a %s square", dark, light, colourNames[1-colour(*t.start)])
	}
	return nil
}

// checkFourWide is for a board four wide, on which no move joins two outer
// squares. While the knight goes in and out in turn, it lands on outer squares of one
// colour only. To reach those of the other, it needs a move between two inner ones.
func (t *fullTask) checkFourWide() error {
	outer := t.outer[0] + t.outer[1]
	innerMoves := t.free() - 2*outer // in a closed tour, each outer square takes two moves
	if !t.isClosed() {
		innerMoves-- // an open tour has a move less, but an outer end takes only one
		for _, end := range []*grid.Point{t.start, t.end} {
			if end == nil || t.isOuter(*end) {
				innerMoves++
			}
		}
	}
	if innerMoves < 1 && min(t.outer[0], t.outer[1]) > 0 {
		return t.noTour("the board is four wide, so the knight would have to land on outer and inner squares in turn, " +
			"and miss the outer ones of one colour")
	}
	return nil
}

// checkDeadEnds looks for squares with one free neighbour, each of which must be an end.
func (t *fullTask) checkDeadEnds() error {
	var given []grid.Point
	freeEnds := 0
	for _, end := range []*grid.Point{t.start, t.end} {
		if end == nil {
			freeEnds++
		} else if !t.isClosed() {
			given = append(given, *end)
		}
	}
	reasons := [...]string{
		"%v has only one free neighbour, so the knight cannot pass through it",
		"%v and %v have only one free neighbour each, and the tour cannot stop on both",
		"%v, %v and %v have only one free neighbour each, and a tour has only two ends",
	}
	var deadEnds []any
	for p := range t.freeSquares() {
		neighbours := 0
		for range t.Moves(p) {
			neighbours++
		}
		if neighbours == 1 && !slices.Contains(given, p) {
			deadEnds = append(deadEnds, p)
		}
		if len(deadEnds) > freeEnds {
			return t.noTour(reasons[freeEnds], deadEnds...)
		}
	}
	return nil
}
