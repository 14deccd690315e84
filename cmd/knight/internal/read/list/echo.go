package list

import (
	"bytes"
	"errors"
	"slices"
	"unicode"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
)

// This file is about a solver that echoes its query. The echo reads as a label and two squares,
// and only what follows shows that they are no part of the route:
//
//	solve([0,0],[1,2])
//	[0,0]
//	[1,2]

var errOnlyEnds = errors.New("the first two squares may only name the ends; " +
	"put a word such as From before them and a colon after them, or print the route alone")

// skipEcho makes text of a label and two squares, if the next line starts on the first of them again.
func (r *reader) skipEcho(next []byte) error {
	if r.layout.label == nil || isJSON(r.layout.label) || r.layout.lines != 1 || len(r.Squares) != 2 {
		return nil
	}
	l, err := r.parseLine(&r.start, next)
	if err != nil || len(l.squares) == 0 || l.squares[0] != r.Squares[0] {
		return nil
	}
	if bytes.Equal(lettersOf(l.label), lettersOf(r.layout.label)) { // Path 1: a1 c5 / Path 2: a1 b3 c5
		return nil
	}
	if r.each { // the two have had their verdict
		if l.label == nil && l.squares[len(l.squares)-1] == r.Squares[1] {
			return r.text.Errorf(r.layout.firstLine, "%w", errOnlyEnds)
		}
		return nil
	}
	label := slices.IndexFunc(r.texts, func(t textLine) bool { return t.isLabel })
	r.texts[label] = textLine{number: r.layout.firstLine, text: r.layout.first, notSquares: errOnlyEnds}
	r.clearRoute()
	return nil
}

func lettersOf(text []byte) []byte {
	letters := bytes.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) })
	return bytes.TrimSuffix(bytes.Join(letters, nil), []byte("s")) // "1 move" and "2 moves" are alike
}

// endOfEcho returns where a longer label ends that takes in the first two squares of a line,
// if the third is the first again. Otherwise it returns 0.
func (r *reader) endOfEcho(l *line, text []byte) int {
	if len(l.squares) < 3 || l.squares[2] != l.squares[0] {
		return 0
	}
	end := labelEnd(text, len(l.label))
	if end == 0 || shape.CountSquares(r.parser.Notation, text[len(l.label):end]) != 2 {
		return 0
	}
	return end
}

// repeatsEnds reports whether the first two squares are the ends of the rest, as in "a1 to c5: a1 b3 c5".
func (r *Route) repeatsEnds() bool {
	squares := r.Squares
	return len(squares) >= 3 && squares[2] == squares[0] && squares[1] == squares[len(squares)-1]
}

// startsLikeCall reports whether only a bracket ends the route's label, as in "solve([0,0],[1,2])".
func (r *Route) startsLikeCall() bool {
	return r.layout.label != nil && !bytes.ContainsAny(r.layout.label, ":?=")
}
