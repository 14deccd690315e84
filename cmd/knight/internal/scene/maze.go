package scene

import (
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table/grid"
)

// A Maze is a board that was drawn as characters.
type Maze struct {
	Size        rect.Rect
	Blocked     rect.Mask
	Knight, End *grid.Point  // or nil
	Targets     []grid.Point // in reading order; none if the command passes over them
	TargetMarks int          // how many were drawn
	// Reading says how the characters were understood, or is "" if the call gave a legend.
	Reading string
}

// HasMarks reports whether the scene is a maze with a knight, a target or an end.
func (s *Scene) HasMarks() bool {
	return s.Maze != nil && (s.Maze.Knight != nil || s.Maze.TargetMarks > 0 || s.Maze.End != nil)
}

// A RankOrder says which rank is printed first, and so lies at the top.
type RankOrder int

// The orders of ranks.
const (
	HighestFirst RankOrder = iota // as on a chess diagram
	LowestFirst                   // as in an array
)

// DrawnOrder returns the order of the ranks in a maze whose squares are written in some notation.
func DrawnOrder(n notation.Notation) RankOrder {
	if n.Coordinates {
		return LowestFirst
	}
	return HighestFirst
}

// RankOrder returns the order in which a maze was drawn. For any other board, it returns
// the order that is usual in the output at hand.
func (s *Scene) RankOrder(usual RankOrder) RankOrder {
	if s.Maze == nil {
		return usual
	}
	return DrawnOrder(s.Notation)
}

// Rank returns the rank in a row of the output, counted from the top, on a board of some
// height. Given a rank, it returns the row.
func (o RankOrder) Rank(row, height int) int {
	if o == HighestFirst {
		return height - 1 - row
	}
	return row
}
