// Package fen reads a chess position in Forsyth-Edwards Notation, and tells which
// squares its pieces attack.
package fen

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/knight/knight/internal/text/quote"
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

// Parse reads a FEN as it is pasted: see unwrap. Blanks or underscores separate its
// fields, and those after the side to move do not matter to a knight. The
// position need not be legal, nor have kings.
func Parse(text string) (p Position, err error) {
	if text, err = unwrap(text); err != nil {
		return p, err
	}
	fields := splitFields(text)
	if len(fields) == 0 {
		return p, errors.New("the first field, the pieces, is missing; quote a FEN that has blanks in it")
	}
	ranks := cutPocket(fields[0])
	if len(ranks) == 1 {
		return p, fmt.Errorf("%s is no position; a FEN looks like 8/8/8/3q4/8/8/8/8 w, and the moves of a game are not played", quote.Text(text))
	}
	if len(ranks) != 8 {
		return p, fmt.Errorf("the first field, the pieces, needs 8 ranks and has %d", len(ranks))
	}
	for i, rank := range ranks {
		if err := parseRank(rank, p.Pieces[8*(7-i):][:8]); err != nil {
			return p, fmt.Errorf("rank %d, %s, %w", 8-i, quote.Word(rank), err)
		}
	}
	if len(fields) > 1 && fields[1] != "w" && fields[1] != "b" {
		return p, fmt.Errorf("field 2 (side to move) must be w or b, not %s", quote.Word(fields[1]))
	}
	p.BlackToMove = len(fields) > 1 && fields[1] == "b"
	return p, nil
}

func splitFields(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return c == '_' || unicode.IsSpace(c) })
}

// cutPocket returns the ranks of the first field, without the pieces in hand that
// crazyhouse adds to it as "[Qn]" or as "/Qn".
func cutPocket(pieces string) (ranks []string) {
	isPocket := func(s string) bool { return strings.Trim(s, "QRBNPqrbnp-") == "" }
	if board, pocket, _ := strings.Cut(pieces, "["); strings.HasSuffix(pocket, "]") && isPocket(pocket[:len(pocket)-1]) {
		return strings.Split(board, "/")
	}
	ranks = strings.Split(pieces, "/")
	if len(ranks) == 9 && isPocket(ranks[8]) { // a rank too many has a king or a digit
		return ranks[:8]
	}
	return ranks
}

func parseRank(text string, squares []Piece) error {
	file, afterDigit := 0, false
	for i, c := range text {
		isDigit := '1' <= c && c <= '8'
		switch {
		case isDigit && afterDigit:
			return errors.New("has two digits in a row")
		case isDigit:
			file += int(c - '0')
		case c == '~' && i > 0 && unicode.IsLetter(rune(text[i-1])): // crazyhouse's mark for a promoted piece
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
