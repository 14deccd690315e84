// Package scene holds the board that a call of knight describes: how its squares are
// written, which are blocked, and its chess position or maze. It turns that into a plain
// board.Board for each start, which measures the distances.
package scene

import (
	"github.com/knight/knight/cmd/knight/internal/chess/fen"
	"github.com/knight/knight/internal/board"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table/grid"
)

// A Scene is the board of a call. Its fields must not change once Board has been called.
type Scene struct {
	notation.Notation
	Blocked  rect.Mask
	Position *fen.Position // the pieces on the chessboard, or nil
	HasSize  bool          // a flag gives the size
	Safe     bool          // keep off the squares that the other side attacks
	Maze     *Maze         // nil unless the board was drawn

	plain   *board.Board     // for every start, if there is no Position
	byStart [64]*board.Board // if there is one
}

// IsBlocked reports whether a square is among Blocked.
func (s *Scene) IsBlocked(p grid.Point) bool { return s.Blocked.Has(s.Size.Index(p)) }

// HasObstacles reports whether the board has blocked squares or a position.
func (s *Scene) HasObstacles() bool { return s.Blocked != nil || s.Position != nil }

// UsesTable reports whether every distance is that of package table.
func (s *Scene) UsesTable() bool { return s.Position == nil && s.Board(grid.Point{}).UsesTable() }

// Board returns the obstacles of a knight that starts on from.
func (s *Scene) Board(from grid.Point) *board.Board {
	if s.plain != nil {
		return s.plain
	}
	return s.makeBoard(from)
}

func (s *Scene) makeBoard(from grid.Point) *board.Board {
	if s.Position == nil {
		s.plain = &board.Board{Size: s.Size, Blocked: s.Blocked}
		return s.plain
	}
	start := s.Size.Index(from)
	if s.byStart[start] == nil {
		s.byStart[start] = s.boardWithPieces(from)
	}
	return s.byStart[start]
}
