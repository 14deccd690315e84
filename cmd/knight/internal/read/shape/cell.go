package shape

import (
	"bytes"
	"strings"
	"unicode"

	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
)

// This file says what the cell of a table looks like.

// FitsColumn reports whether a cell could stand in a query's column, if only as a typo.
func FitsColumn(n notation.Notation, cell []byte) bool {
	first, rest := scan.CutWord(CellText(cell))
	switch {
	case len(first.Text) == 0:
		return false
	case scan.IsErrorValue(Unquote(cell)):
		return true
	case n.Coordinates:
		_, rest = scan.CutWord(rest) // a cell may hold x and y
		return notation.IsWhole(first.Text) && HasNoWords(rest)
	}
	return (IsSquareShaped(first.Text) || IsSquares(n, first.Text)) && HasNoWords(rest)
}

// HasThousandsComma reports whether text is a number such as 1,000 or -12,345,678.
func HasThousandsComma(text []byte) bool {
	groups := bytes.Split(bytes.TrimLeft(text, " +-−"), []byte(","))
	for i, group := range groups {
		if i == len(groups)-1 {
			group, _, _ = bytes.Cut(bytes.TrimSpace(group), []byte("."))
		}
		if !IsNumber(group) || len(group) > 3 || i > 0 && len(group) < 3 || i == 0 && group[0] == '0' {
			return false
		}
	}
	return len(groups) > 1
}

// IsErrorShaped reports whether a cell could be a spreadsheet's error value in
// any language: "#GETAL!", "#JAKO/0!", "#I/T". So could the comment "#TODO!",
// which is why scan.IsErrorValue goes by a list.
func IsErrorShaped(cell []byte) bool {
	text := strings.Replace(string(Unquote(cell)), "/0", "/", 1)
	isOther := func(c rune) bool { return unicode.IsLower(c) || unicode.IsDigit(c) || unicode.IsSpace(c) }
	return len(text) > 2 && text[0] == '#' && !strings.ContainsFunc(text, isOther) &&
		(strings.ContainsAny(text[len(text)-1:], "!?") || strings.Contains(text, "/"))
}

// IsTime reports whether a cell of two numbers may be a time of day.
func IsTime(cell []byte) bool { return bytes.Contains(cell, []byte(":")) }

// CellText returns a cell without a comment that follows its text.
func CellText(cell []byte) []byte {
	if text := CutComment(cell); len(text) < len(cell) && !HasNoWords(text) {
		return text
	}
	return cell
}

// Unquote returns a cell without the blanks and quotes round it.
func Unquote(cell []byte) []byte { return bytes.Trim(cell, ` "`) }

// CutDecimalComma splits a cell such as 7,0 or -0,25 at its comma, and reports whether it is one.
func CutDecimalComma(cell []byte) (whole, decimals []byte, ok bool) {
	whole, decimals, ok = bytes.Cut(Unquote(cell), []byte(","))
	return whole, decimals, ok && IsNumber(bytes.TrimLeft(whole, "+-−")) && IsNumber(decimals)
}
