package list

import (
	"bytes"
	"math"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/read/header"
	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
	"github.com/knight/knight/table/grid"
)

// This file finds the squares that text names among other words.

// offBoard stands for a square that is not written rightly.
var offBoard = grid.Point{X: math.MinInt}

func (r *reader) squaresIn(text []byte) []grid.Point {
	parser := notation.NewParser(r.parser.Notation)
	if r.board.Coordinates {
		return coordinatesIn(parser, text)
	}
	return namesIn(parser, text)
}

func namesIn(parser *notation.Parser, text []byte) (named []grid.Point) {
	for word := range bytes.FieldsFuncSeq(text, func(c rune) bool { return isSeparator(c) || isCaseless(c) }) {
		if squares, err := parser.Parse(word); err == nil {
			named = append(named, squares...)
		} else if shape.IsSquareShaped(word) || shape.IsMove(word) {
			named = append(named, offBoard)
		}
	}
	return named
}

// A token is a word of text, with what stands before it.
type token struct {
	scan.Word
	gap          []byte
	isInBrackets bool
}

func tokensIn(text []byte) (tokens []token) {
	depth := 0
	for w, rest := scan.CutWord(text); len(w.Text) > 0; w, rest = scan.CutWord(rest) {
		gap := text[:len(text)-len(rest)-len(w.Text)]
		closings := bytes.Count(gap, []byte(")")) + bytes.Count(gap, []byte("]")) + bytes.Count(gap, []byte("}"))
		depth = max(depth-closings, 0) + countOpenings(gap)
		tokens = append(tokens, token{w, gap, depth > 0})
		text = rest
	}
	return tokens
}

func coordinatesIn(parser *notation.Parser, text []byte) (named []grid.Point) {
	fields := slices.DeleteFunc(bytes.Fields(text), shape.IsDate)
	tokens := tokensIn(bytes.Join(fields, []byte(" ")))
	for x := 0; x < len(tokens); x++ {
		y := partnerOf(tokens, x)
		if y < 0 {
			continue
		}
		parser.Reset()
		_, errX := parser.Add(&tokens[x].Word)
		squares, errY := parser.Add(&tokens[y].Word)
		if errX == nil && errY == nil {
			named = append(named, squares...)
			x = y
		}
	}
	return named
}

// partnerOf returns the index of the token that would be y if tokens[x] were an x, or -1.
func partnerOf(tokens []token, x int) int {
	if x+2 < len(tokens) && tokens[x+1].isInBrackets {
		name := tokens[x+1].Text
		isWrapped := tokens[x+2].gap[0] == '(' && !notation.IsWhole(name)          // (int64(5), int64(4))
		hasAxes := x > 0 && header.IsAxis(tokens[x-1].Text) && header.IsAxis(name) // Point(x=5, y=4)
		if isWrapped || hasAxes {
			return x + 2
		}
	}
	if x+1 == len(tokens) {
		return -1
	}
	next := tokens[x+1]
	if bytes.Contains(next.gap, []byte("(")) || (next.Gap|next.Last)&scan.Colon != 0 { // "Tour 1 (5 moves)", "10:30"
		return -1
	}
	return x + 1
}
