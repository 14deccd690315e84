package shape

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
)

// This file says what a line, or a part of one, looks like.

// IsSquares reports whether text is one or more squares.
func IsSquares(n notation.Notation, text []byte) bool { return CountSquares(n, text) > 0 }

// CountSquares returns the number of squares in text, or 0 if it holds anything else.
func CountSquares(n notation.Notation, text []byte) int {
	p := notation.NewParser(n)
	if squares, err := p.Parse(text); err == nil {
		return len(squares)
	}
	return 0
}

// HasNoWords reports whether cells hold nothing but separators.
func HasNoWords(cells ...[]byte) bool {
	for _, cell := range cells {
		if w, _ := scan.CutWord(cell); len(w.Text) > 0 {
			return false
		}
	}
	return true
}

// CountNumbers returns how many words of text are whole numbers.
func CountNumbers(text []byte) (count int) {
	for w, rest := scan.CutWord(text); len(w.Text) > 0; w, rest = scan.CutWord(rest) {
		if notation.IsWhole(w.Text) {
			count++
		}
	}
	return count
}

// CountDigitRuns returns how many numbers text has, within words or not.
func CountDigitRuns(text []byte) (count int) {
	for range bytes.FieldsFuncSeq(text, func(c rune) bool { return !IsDigit(c) }) {
		count++
	}
	return count
}

// AreNumbers reports whether words are several numbers and nothing else.
func AreNumbers(words []scan.Word) bool {
	return len(words) > 1 && !slices.ContainsFunc(words, func(w scan.Word) bool { return !IsNumber(w.Text) })
}

// LooksLikeSquares reports whether text seems meant as squares, rightly written
// or not. Such text is never taken for a title or for a missing file.
func LooksLikeSquares(text []byte) bool {
	words := scan.Words(text)
	switch {
	case slices.ContainsFunc(words, func(w scan.Word) bool { return IsQueryWord(w.Text) }): // "a9", "e2e9", "#N/A"
		return true
	case len(words) == 4 && AreNumbers(words): // "0,0 7,7"
		return true
	}
	return !isProse(text) && numbersBesideFiles(text) >= 2 // "e7e8q", "1a 8h"
}

// LooksLikeCoordinates is the same for mistakes in numbers: "0 0 7", "0.5 7".
func LooksLikeCoordinates(text []byte) bool {
	if slices.ContainsFunc(bytes.Fields(text), IsDate) {
		return false
	}
	numbers := 0
	for _, w := range scan.Words(text) {
		if bytes.ContainsFunc(w.Text, IsDigit) && !bytes.ContainsFunc(w.Text, unicode.IsLetter) {
			numbers++
		}
	}
	return numbers >= 3 || numbers == 2 && !isProse(text)
}

// isProse reports whether text has three letters in a row, other than in a move.
func isProse(text []byte) bool {
	isLong := func(letters []byte) bool { return utf8.RuneCount(letters) >= 3 }
	for _, w := range scan.Words(text) {
		runs := bytes.FieldsFunc(w.Text, func(c rune) bool { return !unicode.IsLetter(c) })
		if !IsMove(w.Text) && slices.ContainsFunc(runs, isLong) {
			return true
		}
	}
	return false
}

// numbersBesideFiles counts the numbers that have a letter from a to h before or
// after them, blanks aside.
func numbersBesideFiles(text []byte) (count int) {
	const files = "abcdefghABCDEFGH"
	for rest := text; ; {
		start := bytes.IndexFunc(rest, IsDigit)
		if start < 0 {
			return count
		}
		before := bytes.TrimSpace(rest[:start])
		rest = bytes.TrimLeftFunc(rest[start:], IsDigit)
		after := bytes.TrimLeftFunc(rest, unicode.IsSpace)
		left, right := before[max(len(before)-1, 0):], after[:min(len(after), 1)]
		if bytes.ContainsAny(left, files) || bytes.ContainsAny(right, files) {
			count++
		}
	}
}

// CutComment returns text up to its comment.
func CutComment(text []byte) []byte {
	text, _, _ = bytes.Cut(text, []byte("#"))
	return text
}

// SizesIn returns the sizes that a title has, written as "5x5", "10 × 8" or "4 by 4".
func SizesIn(title []byte) (sizes []rect.Rect) {
	var previous, between []byte
	for _, number := range bytes.FieldsFunc(title, func(c rune) bool { return !IsDigit(c) }) {
		between, title, _ = bytes.Cut(title, number)
		isTimes := slices.Contains([]string{"x", "×", "*", "by"}, strings.ToLower(strings.Trim(string(between), " -")))
		if size, ok := notation.ParseSize(fmt.Sprintf("%sx%s", previous, number)); ok && isTimes {
			sizes = append(sizes, size)
		}
		previous = number
	}
	return sizes
}

// CheckSizes refuses text with a size, such as "8x8", that is none of some boards', in either order.
func CheckSizes(text []byte, boards ...rect.Rect) error {
	for _, size := range SizesIn(text) {
		turned := rect.Rect{Width: size.Height, Height: size.Width}
		if !slices.Contains(boards, size) && !slices.Contains(boards, turned) {
			return fmt.Errorf("the text has the size %v, and the board is %v", size, boards[0])
		}
	}
	return nil
}
