package board

import (
	"iter"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// This file says which single moves are legal.

// IsFree reports whether a square is on the board and not blocked.
func (b *Board) IsFree(p grid.Point) bool {
	return !b.Size.Excludes(p) && !b.IsBlocked(p)
}

// Moves yields the free squares that are one move from a square, by rank and then file.
func (b *Board) Moves(from grid.Point) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for _, leap := range route.Leaps() {
			to := grid.Point{X: from.X + leap.X, Y: from.Y + leap.Y}
			if b.IsFree(to) && !yield(to) {
				return
			}
		}
	}
}

// A Misstep is why a move is illegal, in words that can follow "the move".
type Misstep string

const (
	Legal       Misstep = ""
	OffBoard    Misstep = "lands on a square that is off the board"
	OnBlocked   Misstep = "lands on a square that is blocked"
	NoLeap      Misstep = "is no knight's move"
	Again       Misstep = "lands on a square again"
	EarlyReturn Misstep = "lands on the start again"
)

// FirstMisstep returns the first illegal move of a route from a free square, counted from 1,
// or 0 and Legal. A full tour needs a Searchable board. It may land on no square twice, but
// it may return to its start when no other square is left.
func (b *Board) FirstMisstep(squares []grid.Point, isFullTour bool) (move int, why Misstep) {
	var landed rect.Mask
	if isFullTour {
		landed = b.Size.Mask(squares[:1])
	}
	for move := 1; move < len(squares); move++ {
		to := squares[move]
		switch {
		case b.Size.Excludes(to):
			return move, OffBoard
		case b.IsBlocked(to):
			return move, OnBlocked
		case !route.IsLeap(squares[move-1], to):
			return move, NoLeap
		case !isFullTour:
		case !landed[b.Size.Index(to)]:
			landed[b.Size.Index(to)] = true
		case to != squares[0]:
			return move, Again
		case move < b.Size.Squares()-b.Blocked.Count():
			return move, EarlyReturn
		}
	}
	return 0, Legal
}
