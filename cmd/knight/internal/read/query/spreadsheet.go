package query

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/quote"
	"github.com/knight/knight/internal/text/scan"
)

// This file catches what a spreadsheet writes that would pass for something else.

// checkNumberFormats refuses a line of coordinates with an empty cell, or with a number as
// accounts write it, whose sign or comma would be taken for a separator.
func checkNumberFormats(line []byte) error {
	if text := bytes.Trim(line, ",; "); bytes.Contains(text, []byte(",,")) || bytes.Contains(text, []byte(";;")) {
		return errors.New("the row has an empty cell, so its numbers may have shifted")
	}
	for field := range bytes.FieldsFuncSeq(line, func(c rune) bool { return strings.ContainsRune(",;|\t ", c) }) {
		if w, rest := scan.CutWord(field); len(w.Text) > 0 && shape.HasNoWords(rest) && hasLedgerSign(field) {
			return fmt.Errorf("%s may be a negative number; write it with a minus before it",
				quote.Word(string(shape.Unquote(field))))
		}
	}
	parts := bytes.Split(line, []byte(`"`))
	for i := 1; i < len(parts); i += 2 {
		// Quotes may hold the squares instead, as in "100,200","300,400". But "1,000" is
		// no square, because nobody writes a coordinate with a leading 0.
		holdsSquares := len(scan.Words(parts[i]))*(len(parts)/2) == 4 &&
			!bytes.Contains(parts[i], []byte(",0")) && shape.HasNoWords(parts[0], parts[len(parts)-1])
		if shape.HasThousandsComma(parts[i]) && !holdsSquares {
			return fmt.Errorf("%s may be one number; write it without the comma", quote.Word(string(parts[i])))
		}
	}
	return nil
}

// dropZeroDecimals returns 7 for the cell 7,0, and any other cell as it is. That includes
// 7,000, which may be seven thousand.
func dropZeroDecimals(cell []byte) []byte {
	if bytes.IndexByte(cell, ',') < 0 { // a shortcut for most cells
		return cell
	}
	whole, decimals, ok := shape.CutDecimalComma(cell)
	if ok && len(decimals) != 3 && len(bytes.Trim(decimals, "0")) == 0 {
		return whole
	}
	return cell
}

// refuseErrorValueInQuery refuses a line that seems a comment, but is a query whose
// first cell is an error value: "#GETAL!,h8". With a whole query after it, as in
// "#WHY?,a1,h8", it is a comment.
func (r *Reader) refuseErrorValueInQuery() error {
	return r.refuseErrorValue(func(squaresAfter int) bool { return squaresAfter%2 == 1 })
}

// refuseErrorValueInSet is the same for a set, which may have any number of squares.
func (r *Reader) refuseErrorValueInSet() error {
	return r.refuseErrorValue(func(squaresAfter int) bool { return squaresAfter > 0 })
}

func (r *Reader) refuseErrorValue(lacksSquare func(squaresAfter int) bool) error {
	comment := r.scanner.PeekComment()
	end := bytes.IndexAny(comment, ",;|\t")
	if end < 0 || !shape.IsErrorShaped(comment[:end]) {
		return nil
	}
	value, rest := shape.Unquote(comment[:end]), comment[end:]
	words := scan.Words(shape.CutComment(rest))
	// #GETAL!,0,7,7
	lacksNumber := r.Notation.Coordinates && len(words) == 3 && notation.IsWhole(words[0].Text)
	// #GETAL!,#GETAL!
	isRepeated := len(words) == 0 && bytes.Contains(rest, value)
	if lacksSquare(shape.CountSquares(r.Notation, shape.CutComment(rest))) || lacksNumber || isRepeated {
		return r.Notation.NotSquare(value)
	}
	return nil
}

// startsWithErrorValue reports whether a row of a table that starts with # is no
// comment, but has an error value in the place of its first square or number.
func (b *body) startsWithErrorValue() (is bool) {
	s, t := &b.r.scanner, b.table
	first, _, _ := bytes.Cut(s.PeekLine(), []byte{t.Separator})
	if !slices.Contains(t.At, 0) || !shape.IsErrorShaped(first) {
		return false
	}
	s.Lookahead(func() {
		cells, _ := s.Row(&t.Dialect)
		is = slices.ContainsFunc(t.At, func(i int) bool {
			return 0 < i && i < len(cells) &&
				(shape.FitsColumn(b.r.Notation, cells[i]) || shape.IsErrorShaped(cells[i]))
		})
	})
	return is
}

// refuseSum refuses a row of coordinates that is labelled as a sum.
func (t table) refuseSum(cells [][]byte) error {
	for i, cell := range cells {
		if !slices.Contains(t.At, i) && isSumLabel(cell) {
			return fmt.Errorf(`the row labelled %s may hold sums, or a query; `+
				`put "# " before sums, and give a query another label`, quote.Text(string(shape.Unquote(cell))))
		}
	}
	return nil
}

// hasLedgerSign reports whether a number is written (5) or 5-, as accounts write -5.
func hasLedgerSign(number []byte) bool {
	number = shape.Unquote(number)
	return number[0] == '(' && number[len(number)-1] == ')' || number[len(number)-1] == '-'
}

// isSumLabel reports whether a cell is a label such as "Total" or "Grand total".
func isSumLabel(cell []byte) bool {
	if !hasPartOfSumLabel(cell) { // a shortcut for most cells
		return false
	}
	first, rest := scan.CutWord(cell)
	second, rest := scan.CutWord(rest)
	for _, label := range [...]string{"total", "totals", "subtotal", "sum"} {
		if bytes.EqualFold(first.Text, []byte(label)) || bytes.EqualFold(second.Text, []byte(label)) {
			return shape.HasNoWords(rest)
		}
	}
	return false
}

// hasPartOfSumLabel reports whether a cell has the "ta" of "total" or the "um" of "sum", in either case.
func hasPartOfSumLabel(cell []byte) bool {
	const lowerCase = 0x20
	var lastTwo uint16
	for _, c := range cell {
		lastTwo = lastTwo<<8 | uint16(c|lowerCase)
		if lastTwo == 't'<<8|'a' || lastTwo == 'u'<<8|'m' {
			return true
		}
	}
	return false
}
