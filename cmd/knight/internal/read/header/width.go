package header

// This file holds the header's width against that of the next row.

import (
	"slices"
	"strings"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/text/notation"
)

// minWidth returns how many cells a row must have. It may stop at the first column after the
// query that holds notes: if the row had lost a cell, its note would stand where none fits.
func (c candidate) minWidth(found *Columns) int {
	for column := slices.Max(found.At) + 1; column < found.Width; column++ {
		if c.holdsNotes(found, column) {
			return column
		}
	}
	return found.Width
}

// holdsNotes reports whether a column holds nothing that could pass for a part of the query.
func (c candidate) holdsNotes(found *Columns, column int) bool {
	row := c.nextRow()
	switch {
	case len(found.At) == 2:
		return !c.holdsSquare(column)
	case len(row.cells) >= found.Width && !isMissingValue(row.cell(column)): // a short row may have shifted
		return !shape.FitsColumn(c.rules.Notation, row.cell(column))
	case c.separator == ' ' && found.Width > len(row.cells)+1: // x1 y1 x2 y2 per line
		return true
	}
	if found.HasRowNames {
		column--
	}
	text := c.headings[column].text
	isIn := func(word string) bool { return strings.Contains(text, word) }
	return text == "" || column >= c.remarkStart() || slices.ContainsFunc(noteWords, isIn)
}

// noteWords show by its heading that a column holds text.
var noteWords = []string{"note", "comment", "remark", "name", "label"}

// isMissingValue reports whether a cell is empty, or what a program writes for an empty one.
func isMissingValue(cell []byte) bool {
	word := strings.ToLower(string(shape.Unquote(cell)))
	return shape.HasNoWords(cell) || slices.Contains([]string{"na", "n/a", "nan", "null", "none"}, word)
}

// remarkStart returns how many headings stand before a remark, such as "(from 0)" or "# from 0".
func (c candidate) remarkStart() int {
	for i := 1; i < len(c.headings); i++ {
		cell := c.headings[i].cell
		if strings.HasPrefix(cell, "(") || strings.HasPrefix(cell, "#") {
			return i
		}
		if strings.Contains(cell, " #") {
			return i + 1
		}
	}
	return len(c.headings)
}

// checkJoinedRow refuses a header that runs on into a query, past the width of the next row.
// The query's first cell may be a part of the last heading.
//
//	from,to,moves a1,h8,6 / b1,c3,1
func (c candidate) checkJoinedRow(found *Columns) error {
	n, dataCells := c.rules.Notation, 0
	for i := len(c.nextRow().cells); i < c.remarkStart(); i++ {
		text := []byte(c.headings[i].text)
		isData := shape.IsSquares(n, text) || len(found.At) == 4 && notation.IsWhole(text)
		if isData && !slices.Contains(found.At, i) {
			dataCells++
		}
	}
	if c.inComment || dataCells < len(found.At)-1 {
		return nil
	}
	return source.Doubt("the header runs on into a query; start each row on a new line, or put # before a remark")
}
