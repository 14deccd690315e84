package input

import (
	"bytes"
	"slices"

	"github.com/knight/knight/internal/text/scan"
)

// A row is the first line below a candidate that is neither blank nor a comment.
type row struct {
	cells  [][]byte // none if there is no such line
	indent int      // the blanks before the first cell
	until  int      // this is the next row of every line whose number is lower
}

// nextRow looks ahead for the next row. The reader remembers it, or else each
// of many comments would look past all the others.
func (c candidate) nextRow() row {
	s := &c.r.scanner
	line := s.Line()
	if known := c.r.nextRows[c.separator]; line < known.until {
		return known
	}
	var next row
	s.Lookahead(func() {
		for next.cells == nil && s.NextLine() {
			next.until = s.Line()
			next.indent = s.Indent()
			if s.AtComment() {
				continue
			}
			if cells, _ := s.Row(&scan.Dialect{Separator: c.separator}); !isBlank(cells...) {
				for _, cell := range cells {
					next.cells = append(next.cells, bytes.Clone(cell))
				}
			}
		}
	})
	if next.cells == nil { // the buffer may have been too short, so look again from halfway
		next.until = (line + next.until) / 2
	}
	c.r.nextRows[c.separator] = next
	return next
}

// hasOtherCell reports whether a cell outside some columns is not empty and passes a test.
func (r row) hasOtherCell(c *columns, test func([]byte) bool) bool {
	for i, cell := range r.cells {
		if len(cell) > 0 && !slices.Contains(c.at, i) && test(cell) {
			return true
		}
	}
	return false
}

// isLonger reports whether a row has more cells than the line has headings. A blank
// at the end of either does not count as a cell.
func (c candidate) isLonger(row row) bool {
	cells, headings := len(row.cells), len(c.headings)
	if c.separator == ' ' && cells > 0 && len(row.cells[cells-1]) == 0 {
		cells--
	}
	if c.separator == ' ' && c.headings[headings-1].text == "" {
		headings--
	}
	return cells > headings
}

// fits reports whether a row has a cell i that could belong to a query.
func (c candidate) fits(row row, i int) bool {
	return i < len(row.cells) && fitsColumn(c.r.Notation, row.cells[i])
}

// fitsAll reports whether a row fits all the columns, if they are moved on by shift cells.
func (c candidate) fitsAll(row row, found *columns, shift int) bool {
	return !slices.ContainsFunc(found.at, func(i int) bool { return !c.fits(row, i+shift) })
}

// holdsSquare is like fits, but in coordinates it asks for two numbers that are no time of day.
func (c candidate) holdsSquare(row row, i int) bool {
	if !c.fits(row, i) {
		return false
	}
	cell := row.cells[i]
	return !c.r.Notation.Coordinates || len(scan.Words(cell)) == 2 && !bytes.Contains(cell, []byte(":"))
}
