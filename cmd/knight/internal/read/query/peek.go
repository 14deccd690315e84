package query

import (
	"bytes"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
)

// This file says what a line looks like by taking its words from the scanner, for the line
// may be endless, or its writer may wait for an answer in mid-line.

// isLanguage reports whether a word after a code fence can name a language.
func isLanguage(word []byte) bool {
	return !shape.IsQueryWord(word) && !shape.IsSquareShaped(bytes.TrimLeft(word, "Nn")) && !notation.IsWhole(word)
}

// startsQuery reports whether the line, from w on, seems to be a query by name.
// It may read on, for "Nf3" may start a title too.
func startsQuery(n notation.Notation, s *scan.Scanner, w *scan.Word) bool {
	switch {
	case n.Coordinates:
		return false
	case shape.IsSquareShaped(w.Text):
		return true
	}
	p := notation.NewParser(n)
	for found := 0; ; {
		squares, err := p.Add(w)
		found += len(squares)
		if err != nil || found >= 2 || !s.Word(w) {
			return found >= 2
		}
	}
}

// isFourNumbers reports whether the line, from w on, is four numbers or more.
func isFourNumbers(s *scan.Scanner, w *scan.Word) bool {
	for n := 1; notation.IsWhole(w.Text); n++ {
		if !s.Word(w) {
			return n >= 4
		}
	}
	return false
}
