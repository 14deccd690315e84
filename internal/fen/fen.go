// Package fen reads a chess position in Forsyth-Edwards Notation, and tells which
// squares its pieces attack.
package fen

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/knight/knight/internal/quote"
)

// A Piece is its letter in FEN, a capital for White, or 0 for an empty square.
type Piece byte

// IsBlack reports whether p is one of Black's pieces.
func (p Piece) IsBlack() bool { return p >= 'a' }

// Kind returns the letter of a piece as a capital.
func (p Piece) Kind() Piece { return p &^ ('a' - 'A') }

// Name returns a piece's name, such as "black queen".
func (p Piece) Name() string {
	kind := map[Piece]string{'K': "king", 'Q': "queen", 'R': "rook", 'B': "bishop", 'N': "knight", 'P': "pawn"}[p.Kind()]
	if p.IsBlack() {
		return "black " + kind
	}
	return "white " + kind
}

// A Position is what a FEN says that matters to one knight.
type Position struct {
	Pieces      [64]Piece // a1, b1 ... h8
	BlackToMove bool
}

// fields describes what may follow the pieces.
var fields = [...]struct {
	name, want string
	valid      func(string) bool
}{
	{"side to move", "w or b", func(s string) bool { return s == "w" || s == "b" }},
	{"castling", "- or letters such as KQkq", func(s string) bool {
		return s == "-" || len(s) <= 4 && strings.Trim(s, "KQkqABCDEFGHabcdefgh") == "" // Chess960 names files
	}},
	{"en passant", "- or a square on rank 3 or 6", func(s string) bool {
		return s == "-" || len(s) == 2 && 'a' <= s[0] && s[0] <= 'h' && (s[1] == '3' || s[1] == '6')
	}},
	{"halfmove clock", "a whole number", isNumber},
	{"move number", "a whole number", isNumber},
}

func isNumber(s string) bool { return strings.Trim(s, "0123456789") == "" }

// Parse reads a whole FEN, or its first field or fields, with blanks or
// underscores between them. The position need not be legal, nor have kings.
func Parse(text string) (p Position, err error) {
	words := strings.FieldsFunc(text, func(c rune) bool { return c == '_' || unicode.IsSpace(c) })
	if len(words) == 0 {
		return p, errors.New("the first field, the pieces, is missing")
	}
	ranks := strings.Split(words[0], "/")
	if len(ranks) != 8 {
		return p, fmt.Errorf("the first field, the pieces, needs 8 ranks and has %d", len(ranks))
	}
	for i, rank := range ranks {
		if err := parseRank(rank, p.Pieces[8*(7-i):][:8]); err != nil {
			return p, fmt.Errorf("rank %d, %s, %w", 8-i, quote.Word(rank), err)
		}
	}
	for i, word := range words[1:] {
		if i == len(fields) {
			return p, fmt.Errorf("field 7, %s, is one too many", quote.Word(word))
		}
		if f := fields[i]; !f.valid(word) {
			return p, fmt.Errorf("field %d (%s) must be %s, not %s", i+2, f.name, f.want, quote.Word(word))
		}
	}
	p.BlackToMove = len(words) > 1 && words[1] == "b"
	return p, nil
}

func parseRank(text string, squares []Piece) error {
	file, afterDigit := 0, false
	for _, c := range text {
		isDigit := '1' <= c && c <= '8'
		switch {
		case isDigit && afterDigit:
			return errors.New("has two digits in a row")
		case isDigit:
			file += int(c - '0')
		case !strings.ContainsRune("KQRBNPkqrbnp", c):
			return fmt.Errorf("has %s, which is neither a piece nor a digit from 1 to 8", quote.Word(string(c)))
		default:
			if file < len(squares) {
				squares[file] = Piece(c)
			}
			file++
		}
		afterDigit = isDigit
	}
	if file != len(squares) {
		return fmt.Errorf("needs 8 squares and has %d", file)
	}
	return nil
}
