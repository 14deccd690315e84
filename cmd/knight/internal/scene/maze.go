package scene

import "github.com/knight/knight/table/grid"

// A Maze holds the marks on a board that was drawn as characters.
type Maze struct {
	Knight  *grid.Point  // or nil
	Targets []grid.Point // in reading order
}

// HasMarks reports whether the scene is a maze with a knight or a target.
func (s *Scene) HasMarks() bool {
	return s.Maze != nil && (s.Maze.Knight != nil || s.Maze.Targets != nil)
}

// A RankOrder says which rank is printed first, and so lies at the top.
type RankOrder int

// The orders of ranks.
const (
	HighestFirst RankOrder = iota // as on a chess diagram
	LowestFirst                   // as in an array
)

// RankOrder returns the order in which a maze was drawn. For any other board, it returns
// the order that is usual in the output at hand.
func (s *Scene) RankOrder(usual RankOrder) RankOrder {
	switch {
	case s.Maze == nil:
		return usual
	case s.Coordinates:
		return LowestFirst
	}
	return HighestFirst
}

// Rank returns the rank in a row of the output, counted from the top, on a board of some
// height. Given a rank, it returns the row.
func (o RankOrder) Rank(row, height int) int {
	if o == HighestFirst {
		return height - 1 - row
	}
	return row
}
