package board

import (
	"errors"
	"fmt"
	"math/bits"

	"github.com/knight/knight/internal/bfs"
	"github.com/knight/knight/internal/fen"
	"github.com/knight/knight/table/grid"
)

// PieceOn returns the piece on a square, or 0.
func (b *Board) PieceOn(p grid.Point) fen.Piece {
	if b.Position == nil {
		return 0
	}
	return b.Position.Pieces[b.Size.Index(p)]
}

// Knight returns the knight that starts on a square: the one that stands there,
// or else one of the side to move, or else White's.
func (b *Board) Knight(from grid.Point) fen.Piece {
	if piece := b.PieceOn(from); piece.Kind() == 'N' {
		return piece
	}
	return b.knightToMove()
}

// knightToMove returns a knight of the side to move, or else White's.
func (b *Board) knightToMove() fen.Piece {
	if b.Position != nil && b.Position.BlackToMove {
		return 'n'
	}
	return 'N'
}

// CheckStart returns an error if a piece other than a knight stands on from.
func (b *Board) CheckStart(from grid.Point) error {
	if piece := b.PieceOn(from); piece != 0 && piece.Kind() != 'N' {
		return fmt.Errorf("the knight must start on %s, but a %s stands there", b.Format(from), piece.Name())
	}
	return nil
}

// CheckTarget returns an error if the position forbids a knight that starts on
// from to land on to.
func (b *Board) CheckTarget(from, to grid.Point) error {
	switch {
	case b.HasOwnPiece(from, to):
		return fmt.Errorf("%s holds a %s, of the knight's own side", b.Format(to), b.PieceOn(to).Name())
	case b.Unsafe(from)>>b.Size.Index(to)&1 != 0:
		return fmt.Errorf("%s is attacked", b.Format(to))
	}
	return nil
}

// HasOwnPiece reports whether another square holds a piece of the same side as
// the knight that starts on from.
func (b *Board) HasOwnPiece(from, p grid.Point) bool {
	piece := b.PieceOn(p)
	return p != from && piece != 0 && piece.IsBlack() == b.Knight(from).IsBlack()
}

// Avoids reports whether a square is among Avoid.
func (b *Board) Avoids(p grid.Point) bool {
	return len(b.Avoid) > 0 && b.Avoid[b.Size.Index(p)]
}

// Unsafe returns the other squares that Safe rules out once the knight has left
// from, as a bitboard.
func (b *Board) Unsafe(from grid.Point) uint64 {
	return b.Attacked(from, 0) &^ (1 << b.Size.Index(from))
}

// Attacked is like Unsafe, from included, once the pieces on the bitboard captured are gone.
func (b *Board) Attacked(from grid.Point, captured uint64) uint64 {
	if !b.Safe {
		return 0
	}
	left := *b.Position
	for gone := captured | 1<<b.Size.Index(from); gone != 0; gone &= gone - 1 {
		left.Pieces[bits.TrailingZeros64(gone)] = 0
	}
	return left.Attacks(!b.Knight(from).IsBlack())
}

// OnlyKnight returns the square of the one knight of the side to move.
func (b *Board) OnlyKnight() (grid.Point, error) {
	squares := b.squaresOf(func(p fen.Piece) bool { return p == b.knightToMove() })
	switch len(squares) {
	case 0:
		return grid.Point{}, errors.New("the side to move has no knight")
	case 1:
		return squares[0], nil
	}
	return grid.Point{}, fmt.Errorf("the side to move has knights on %s", b.Format(squares...))
}

// Opponents returns the squares of the other side's pieces, its king aside, for a
// knight that starts on from.
func (b *Board) Opponents(from grid.Point) []grid.Point {
	return b.squaresOf(func(p fen.Piece) bool { return p.IsBlack() != b.Knight(from).IsBlack() && p.Kind() != 'K' })
}

func (b *Board) squaresOf(match func(fen.Piece) bool) (squares []grid.Point) {
	for i, piece := range b.Position.Pieces {
		if piece != 0 && match(piece) {
			squares = append(squares, b.Size.Point(i))
		}
	}
	return squares
}

// addPieces puts the position in the way of a knight that starts on from.
func (b *Board) addPieces(search *bfs.Board, from grid.Point) {
	knight, unsafe := b.Knight(from), b.Unsafe(from)
	search.Blocked, search.Stops = make([]bool, b.Size.Squares()), make([]bool, b.Size.Squares())
	copy(search.Blocked, b.Avoid)
	for s, piece := range b.Position.Pieces {
		isStart := s == b.Size.Index(from)
		switch {
		case isStart && (piece == 0 || piece == knight):
		case isStart, unsafe>>s&1 != 0, b.HasOwnPiece(from, b.Size.Point(s)):
			search.Blocked[s] = true
		case piece != 0:
			search.Stops[s] = true // a capture ends the route
		}
	}
}
