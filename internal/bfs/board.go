// Package bfs measures how many moves a leaper needs between the squares of a
// board, by breadth-first search.
package bfs

// Knight holds the knight's one leap.
var Knight = [][2]int{{1, 2}}

// A Board is a rectangle of squares and the piece that moves on it. A square
// is known by its index, rank*Width + file, counted from 0.
type Board struct {
	Width, Height int
	Leaps         [][2]int // {m, n} is m squares along either axis and n along the other
	Blocked       []bool   // by square, where the piece may not stand; nil for nowhere
	EndOnly       []bool   // by square, where it may land with its last move only; nil for nowhere
}

// Squares returns the number of squares, blocked ones included.
func (b Board) Squares() int { return b.Width * b.Height }

// Steps returns the eight ways to make each leap, as files and ranks to add.
// Some are the same for a leap such as (0,1) or (2,2).
func (b Board) Steps() (steps [][2]int) {
	for _, leap := range b.Leaps {
		m, n := leap[0], leap[1]
		steps = append(steps, [][2]int{{m, n}, {m, -n}, {-m, n}, {-m, -n}, {n, m}, {n, -m}, {-n, m}, {-n, -m}}...)
	}
	return steps
}
