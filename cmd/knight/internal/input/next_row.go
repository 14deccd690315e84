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
	until  int      // it is the next row of every line above this one
}

// nextRow looks ahead for the next row. The reader remembers it, or else each
// of many comments would look past all the others.
func (c candidate) nextRow() row {
	s := &c.r.scanner
	line := s.Line()
	if known := c.r.nextRows[c.comma]; line < known.until {
		return known
	}
	var next row
	s.Lookahead(func() {
		for next.cells == nil && s.NextLine() {
			if next.until, next.indent = s.Line(), s.Indent(); s.AtComment() {
				continue
			}
			if cells, _ := s.Row(&scan.Dialect{Comma: c.comma}); !isBlank(cells...) {
				for _, cell := range cells {
					next.cells = append(next.cells, bytes.Clone(cell))
				}
			}
		}
	})
	if next.cells == nil { // it may be out of sight from here, and not from further down
		next.until = (line + next.until) / 2
	}
	c.r.nextRows[c.comma] = next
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

// isLonger reports whether a row has more cells than the line has names. Blanks
// at the end of either make none.
func (c candidate) isLonger(row row) bool {
	cells, names := len(row.cells), len(c.names)
	if c.comma == ' ' && cells > 0 && len(row.cells[cells-1]) == 0 {
		cells--
	}
	if c.comma == ' ' && c.names[names-1].text == "" {
		names--
	}
	return cells > names
}

// settleRowNames moves the columns on by one, and reports that, if the rows start
// with a name that has no heading, as pandas and R print them. isHeader says
// whether the line is a header even without that.
func (c candidate) settleRowNames(found *columns, isHeader bool) bool {
	row := c.nextRow()
	if !c.fitsAll(row, found, 1) || isBlank(row.cells[0]) {
		return false
	}
	isQuoted := func(i int) bool { return bytes.HasPrefix(row.cells[i], []byte(`"`)) }
	isUnderNothing := c.comma == ' ' && row.indent+len(row.cells[0]) <= c.indent                                // pandas
	isQuotedAlone := isQuoted(0) && !slices.ContainsFunc(found.at, func(i int) bool { return isQuoted(i + 1) }) // R
	switch bothFit := c.fitsAll(row, found, 0); {
	case !c.isLonger(row):
		found.mayHaveRowNames = bothFit && isUnderNothing // pandas, if the row's last cell is empty
		return false
	case isUnderNothing || isQuotedAlone:
	case bothFit:
		found.mayHaveRowNames = true
		return false
	case !isHeader && c.mayStartQueries(row.cells[0]):
		return false
	}
	found.hasRowNames = true
	found.width++
	for i := range found.at {
		found.at[i]++
	}
	return true
}

// mayStartQueries reports whether a cell may be the start of plain queries by
// name: a count, as in "2 a1 h8", or a query. For 0 and 1 a table reads no worse.
func (c candidate) mayStartQueries(cell []byte) bool {
	isCount := isNumber(unquote(cell)) && !slices.Contains([]string{"0", "1"}, string(unquote(cell)))
	return !c.r.Notation.Coordinates && (isCount || isSquares(c.r.Notation, cell))
}
