package list

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
)

// This file tells a title above a route from the route's first line.

// isTitle reports whether a line holds no square, right or wrong, and is no part of a route.
func (r *reader) isTitle(line []byte) bool {
	const longestTitle = 4096 // a whole route may be on one line
	if len(line) > longestTitle {
		return false
	}
	words := bytes.FieldsFunc(line, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	if len(words) == 1 && utf8.RuneCount(words[0]) == 2 && !r.board.Coordinates { // "al"
		return false
	}
	// A number beside another, alone, in a cell or beside one letter may be half a square: "NaN,0", "O 0".
	isLikeCells := len(words) == 1 || bytes.ContainsAny(line, ",;\t")
	for i, word := range words {
		isSquare := shape.IsSquareShaped(word) || shape.IsMove(word) || shape.IsSquares(r.parser.Notation, word)
		hasPartner := i > 0 && shape.IsNumber(words[i-1]) || len(words) == 2 && utf8.RuneCount(words[1-i]) == 1
		if isSquare || r.board.Coordinates && shape.IsNumber(word) && (isLikeCells || hasPartner) {
			return false
		}
	}
	_, _, statesMoves := cutStatedMoves(line)
	return !statesMoves && !shape.LooksLikeSquares(line) && !(r.board.Coordinates && shape.LooksLikeCoordinates(line))
}
