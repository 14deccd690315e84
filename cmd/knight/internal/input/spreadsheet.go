package input

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/quote"
	"github.com/knight/knight/internal/text/scan"
)

// This file catches what a spreadsheet writes that would pass for something else.

// checkNumberFormats refuses a line of coordinates with a number as accounts
// write it, whose sign or comma would be taken for a separator.
func checkNumberFormats(line []byte) error {
	for field := range bytes.FieldsFuncSeq(line, func(c rune) bool { return strings.ContainsRune(",;|\t ", c) }) {
		if w, rest := scan.CutWord(field); len(w.Text) > 0 && isBlank(rest) && hasLedgerSign(field) {
			return fmt.Errorf("%s may be a negative number; write it with a minus before it", quote.Word(string(unquote(field))))
		}
	}
	parts := bytes.Split(line, []byte(`"`))
	for i := 1; i < len(parts); i += 2 {
		// Quotes may hold the squares instead, as in "100,200","300,400". But no one writes 0 as 000.
		holdsSquares := len(scan.Words(parts[i]))*(len(parts)/2) == 4 && !bytes.Contains(parts[i], []byte(",0")) &&
			isBlank(parts[0], parts[len(parts)-1])
		if hasThousandsComma(parts[i]) && !holdsSquares {
			return fmt.Errorf("%s may be one number; write it without the comma", quote.Word(string(parts[i])))
		}
	}
	return nil
}

// checkComment refuses a line that seems a comment but is a query, or a set,
// whose first cell is an error value: "#GETAL!,h8".
func (r *Reader) checkComment(isSet bool) error {
	comment := r.scanner.PeekComment()
	end := bytes.IndexAny(comment, ",;|\t")
	if end < 0 || !isErrorShaped(comment[:end]) {
		return nil
	}
	value, rest := unquote(comment[:end]), comment[end:]
	squares, words := countSquares(r.Notation, cutComment(rest)), scan.Words(cutComment(rest))
	switch {
	case squares%2 == 1, isSet && squares > 0: // a whole query after it makes "#WHY?,a1,h8" a comment
	case r.Notation.Coordinates && len(words) == 3 && notation.IsWhole(words[0].Text): // in the place of one number
	case len(words) == 0 && bytes.Contains(rest, value): // in the next cell too
	default:
		return nil
	}
	return r.Notation.NotSquare(value)
}

// startsWithErrorValue is like checkComment, for a row of a table that starts with #.
func (b *body) startsWithErrorValue() (is bool) {
	s, c := &b.r.scanner, b.columns
	first, _, _ := bytes.Cut(s.PeekLine(), []byte{c.Comma})
	if !slices.Contains(c.at, 0) || !isErrorShaped(first) {
		return false
	}
	s.Lookahead(func() {
		cells, _ := s.Row(&c.Dialect)
		is = slices.ContainsFunc(c.at, func(i int) bool {
			return 0 < i && i < len(cells) && (fitsColumn(b.r.Notation, cells[i]) || isErrorShaped(cells[i]))
		})
	})
	return is
}

// noteSum notes a row of coordinates that is labelled as a sum.
func (b *body) noteSum(cells [][]byte) {
	for i, cell := range cells {
		if !slices.Contains(b.columns.at, i) && isSumLabel(cell) {
			b.r.note(b.r.scanner.Line(), "the row labelled %s is answered as a query; put # before it to skip it", quote.Text(string(unquote(cell))))
			return
		}
	}
}
