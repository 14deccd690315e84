package scene

import (
	"errors"
	"fmt"
	"math/bits"

	"github.com/knight/knight/cmd/knight/internal/chess/fen"
	"github.com/knight/knight/internal/board"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/table/grid"
)

// PieceOn returns the piece on a square, or 0.
func (s *Scene) PieceOn(p grid.Point) fen.Piece {
	if s.Position == nil {
		return 0
	}
	return s.Position.Pieces[s.Size.Index(p)]
}

// Knight returns the knight that starts on a square: the one that stands there,
// or else one of the side to move, or else White's.
func (s *Scene) Knight(from grid.Point) fen.Piece {
	if piece := s.PieceOn(from); piece.Kind() == 'N' {
		return piece
	}
	return s.knightToMove()
}

// knightToMove returns a knight of the side to move, or else White's.
func (s *Scene) knightToMove() fen.Piece {
	if s.Position != nil && s.Position.BlackToMove {
		return 'n'
	}
	return 'N'
}

// CheckStart returns an error if a piece other than a knight stands on from.
func (s *Scene) CheckStart(from grid.Point) error {
	if piece := s.PieceOn(from); piece != 0 && piece.Kind() != 'N' {
		return fmt.Errorf("the knight must start on %s, but a %s stands there", s.Format(from), piece.Name())
	}
	return nil
}

// CheckTarget returns an error if the position forbids a knight that starts on
// from to land on to.
func (s *Scene) CheckTarget(from, to grid.Point) error {
	switch {
	case s.HasOwnPiece(from, to):
		return fmt.Errorf("%s holds a %s, of the knight's own side", s.Format(to), s.PieceOn(to).Name())
	case s.Unsafe(from)>>s.Size.Index(to)&1 != 0:
		return fmt.Errorf("%s is attacked", s.Format(to))
	}
	return nil
}

// HasOwnPiece reports whether another square holds a piece of the same side as
// the knight that starts on from.
func (s *Scene) HasOwnPiece(from, p grid.Point) bool {
	piece := s.PieceOn(p)
	return p != from && piece != 0 && piece.IsBlack() == s.Knight(from).IsBlack()
}

// Unsafe returns the squares that are Attacked before any capture, other than from.
func (s *Scene) Unsafe(from grid.Point) uint64 {
	return s.Attacked(from, 0) &^ (1 << s.Size.Index(from))
}

// Attacked returns the squares that Safe rules out, as a bitboard, once the knight has
// left from and the pieces on the bitboard captured are gone.
func (s *Scene) Attacked(from grid.Point, captured uint64) uint64 {
	if !s.Safe {
		return 0
	}
	remaining := *s.Position
	for gone := captured | 1<<s.Size.Index(from); gone != 0; gone &= gone - 1 {
		remaining.Pieces[bits.TrailingZeros64(gone)] = 0
	}
	return remaining.Attacks(!s.Knight(from).IsBlack())
}

// OnlyKnight returns the square of the one knight of the side to move.
func (s *Scene) OnlyKnight() (grid.Point, error) {
	squares := s.squaresOf(func(p fen.Piece) bool { return p == s.knightToMove() })
	switch len(squares) {
	case 0:
		return grid.Point{}, errors.New("the side to move has no knight")
	case 1:
		return squares[0], nil
	}
	return grid.Point{}, fmt.Errorf("the side to move has knights on %s", s.Format(squares...))
}

// Opponents returns the squares of the other side's pieces, its king aside, for a
// knight that starts on from.
func (s *Scene) Opponents(from grid.Point) []grid.Point {
	return s.squaresOf(func(p fen.Piece) bool { return p.IsBlack() != s.Knight(from).IsBlack() && p.Kind() != 'K' })
}

func (s *Scene) squaresOf(match func(fen.Piece) bool) (squares []grid.Point) {
	for i, piece := range s.Position.Pieces {
		if piece != 0 && match(piece) {
			squares = append(squares, s.Size.Point(i))
		}
	}
	return squares
}

// boardWithPieces returns the position as obstacles for a knight that starts on from.
func (s *Scene) boardWithPieces(from grid.Point) *board.Board {
	blocked, endOnly := make(rect.Mask, 64), make(rect.Mask, 64)
	copy(blocked, s.Blocked)
	knight, unsafe := s.Knight(from), s.Unsafe(from)
	for i, piece := range s.Position.Pieces {
		p := s.Size.Point(i)
		switch {
		case p == from && (piece == 0 || piece == knight): // the knight is lifted off the board
		case p == from, unsafe>>i&1 != 0, s.HasOwnPiece(from, p):
			blocked[i] = true
		case piece != 0:
			endOnly[i] = true // a capture ends the route
		}
	}
	return &board.Board{Size: s.Size, Blocked: blocked, EndOnly: endOnly}
}
