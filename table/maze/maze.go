// Package maze tells how many knight moves lie between two squares of a rectangle
// with walls, and by which way.
//
//	m, err := maze.New(grid.Board{Width: 12, Height: 12}, walls)
//	moves, ok := m.Distance(knight, treasure)
//
// The knight may leap over a wall, but not land on it. A wall, or a square off the
// board, has no move and no route, not even to itself, and is never a panic.
package maze

import (
	"slices"
	"sync"

	"github.com/knight/knight/internal/board"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// A Maze is a rectangle with walls, which never change. It is safe from any number of
// goroutines, and what it returns is the caller's own. A Maze comes from [New]: the zero
// value is not usable, and a Maze must not be copied.
type Maze struct {
	board *board.Board // only for its squares: it never searches
	// A board keeps what its searches have found, for the next query. So each
	// query borrows one that no other goroutine is using.
	searchers sync.Pool
}

// New returns a rectangle with walls, of at most 1,000,000 squares. A wall off it is an error.
func New(size grid.Board, walls []grid.Point) (*Maze, error) {
	b, err := board.New(size, walls)
	if err != nil {
		return nil, err
	}
	m := &Maze{board: b}
	m.searchers.New = func() any { return &board.Board{Size: b.Size, Blocked: b.Blocked} }
	return m, nil
}

// IsFree reports whether a square is on the board, and no wall.
func (m *Maze) IsFree(p grid.Point) bool { return m.board.IsFree(p) }

// Moves returns the free squares that are one move away, by rank and then file.
func (m *Maze) Moves(from grid.Point) []grid.Point {
	if !m.IsFree(from) {
		return nil
	}
	return slices.Collect(m.board.Moves(from))
}

// Distance returns the least number of moves between two squares, or 0 and false if there is no route.
func (m *Maze) Distance(from, to grid.Point) (moves int, ok bool) {
	if !m.IsFree(from) || !m.IsFree(to) {
		return 0, false
	}
	b := m.borrow()
	defer m.searchers.Put(b)
	if moves = b.Distance(from, to); moves == route.None {
		return 0, false
	}
	return moves, true
}

// Path returns a shortest route, both ends included, or nil if there is none. Of several, it
// is the one that always steps to the lowest Y, then the lowest X, as knight path prints it.
func (m *Maze) Path(from, to grid.Point) []grid.Point {
	if !m.IsFree(from) || !m.IsFree(to) {
		return nil
	}
	b := m.borrow()
	defer m.searchers.Put(b)
	return slices.Collect(b.Path(from, to))
}

// Map returns the distance from a square to each, as [y][x], with -1 for no route.
func (m *Maze) Map(from grid.Point) [][]int {
	size := m.board.Size
	moves := make([]int, size.Squares())
	if m.IsFree(from) {
		b := m.borrow()
		defer m.searchers.Put(b)
		for i, distance := range b.Distances(from) {
			moves[i] = int(distance)
		}
	} else {
		for i := range moves {
			moves[i] = route.None
		}
	}
	return slices.Collect(slices.Chunk(moves, size.Width))
}

func (m *Maze) borrow() *board.Board { return m.searchers.Get().(*board.Board) }
