package header

import (
	"bytes"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
)

// A row is the first line below a candidate that is neither blank nor a comment.
type row struct {
	cells  [][]byte // none if there is no such line
	text   []byte   // the cells with blanks between them, up to a comment
	indent int      // the blanks before the first cell
	until  int      // this is the next row of every line whose number is lower

	squares int  // how many, if the text is nothing else
	hasData bool // a word is a square or a number
}

// nextRow looks ahead for the next row. The rules remember it, or else each
// of many comments would look past all the others.
func (c candidate) nextRow() row {
	s := c.scanner
	line := s.Line()
	if known := c.rules.nextRows[c.separator]; line < known.until {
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
			if cells, _ := s.Row(&scan.Dialect{Separator: c.separator}); !shape.HasNoWords(cells...) {
				next.setCells(c.rules.Notation, trimLastBlank(cells, c.separator))
			}
		}
	})
	if next.cells == nil { // the buffer may have been too short, so look again from halfway
		next.until = (line + next.until) / 2
	}
	c.rules.nextRows[c.separator] = next
	return next
}

func (r *row) setCells(n notation.Notation, cells [][]byte) {
	for _, cell := range cells {
		r.cells = append(r.cells, bytes.Clone(cell))
	}
	line := bytes.Join(cells, []byte(" "))
	r.text = shape.CutComment(line)
	r.squares = shape.CountSquares(n, r.text)
	r.hasData = slices.ContainsFunc(scan.Words(line), func(w scan.Word) bool {
		return notation.IsWhole(w.Text) || shape.IsSquares(n, w.Text)
	})
}

// trimLastBlank drops the empty cell that a blank at the end of a line makes.
func trimLastBlank(cells [][]byte, separator byte) [][]byte {
	if last := len(cells) - 1; separator == ' ' && len(cells[last]) == 0 {
		return cells[:last]
	}
	return cells
}

// cell returns a cell, or nil if the row is too short.
func (r row) cell(i int) []byte {
	if i < len(r.cells) {
		return r.cells[i]
	}
	return nil
}

// isEmpty reports whether the row has a cell i with nothing in it.
func (r row) isEmpty(i int) bool { return i < len(r.cells) && len(shape.Unquote(r.cells[i])) == 0 }

// fits reports whether the next row, less its first shift cells, has a cell for each of some
// columns that could belong to a query. An empty one could.
func (c candidate) fits(found *Columns, shift int) bool {
	row := c.nextRow()
	return allOf(found.At, func(i int) bool {
		if len(found.At) == 2 {
			return row.isEmpty(i+shift) || c.holdsSquare(i+shift)
		}
		return row.isEmpty(i+shift) || shape.FitsColumn(c.rules.Notation, row.cell(i+shift))
	})
}

// holdsSquare reports whether a cell of the next row could be a square. In coordinates that
// takes two numbers that are no time of day.
func (c candidate) holdsSquare(i int) bool {
	n, cell := c.rules.Notation, c.nextRow().cell(i)
	isPair := len(scan.Words(shape.CellText(cell))) == 2 && !shape.IsTime(cell)
	return shape.FitsColumn(n, cell) && (!n.Coordinates || isPair)
}
