package query

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/read/header"
	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/quote"
	"github.com/knight/knight/internal/text/scan"
	"github.com/knight/knight/table/grid"
)

// A table reads the rows below a header that binds them.
type table struct{ *header.Columns }

// query returns the two squares of a row.
func (t table) query(p *notation.Parser, cells [][]byte) (from, to grid.Point, err error) {
	// This is a shortcut for the usual row, with nothing round its two names.
	if max(t.At[0], t.At[1]) < len(cells) && !p.Coordinates {
		first, second := cells[t.At[0]], cells[t.At[1]]
		from, fromSize := p.ParseName(first)
		to, toSize := p.ParseName(second)
		if min(fromSize, toSize) > 0 && fromSize == len(first) && toSize == len(second) {
			return from, to, t.checkLength(p, cells)
		}
	}
	half := len(t.At) / 2
	from, err = t.square(p, cells, 0, half)
	if err != nil {
		return from, to, err
	}
	to, err = t.square(p, cells, half, 2*half)
	if err != nil {
		return from, to, err
	}
	return from, to, t.checkLength(p, cells)
}

// checkLength refuses a row whose number of cells suggests that they have shifted.
func (t table) checkLength(p *notation.Parser, cells [][]byte) error {
	switch {
	case len(cells) > t.Width:
		return t.checkLongRow(p.Notation, cells)
	case len(cells) == t.Width:
		return nil
	case len(cells) >= t.MinWidth && shape.FitsColumn(p.Notation, cells[t.MinWidth-1]): // no note has moved up
		return nil
	}
	return fmt.Errorf("the row has %d cells and the table %d columns, so they may have shifted; "+
		"give the row a cell for each column", len(cells), t.Width)
}

// square reads a square from the columns At[first:last]: a name or x,y from one,
// or a coordinate from each of two.
func (t table) square(p *notation.Parser, cells [][]byte, first, last int) (square grid.Point, err error) {
	p.Reset()
	for i := first; i < last; i++ {
		var cell []byte
		if t.At[i] < len(cells) {
			cell = shape.CellText(cells[t.At[i]])
		}
		if len(t.At) == 4 {
			cell = dropZeroDecimals(cell)
		}
		w, rest := scan.CutWord(cell)
		if len(w.Text) == 0 {
			return square, emptyCellError{&t.Headings[i]}
		}
		if w.Text[0] == '#' { // quote the whole of #N/A, and not just its first word
			return square, p.NotSquare(shape.Unquote(cell))
		}
		hasMoreWords := len(rest) > 0 && !shape.HasNoWords(rest)
		isNoCoordinate := len(t.At) == 4 && (hasMoreWords || hasLedgerSign(cell))
		if isNoCoordinate || p.Coordinates && hasMoreWords && shape.IsTime(cell) {
			return square, t.misfit(cell, i)
		}
		found := 0
		for w.Gap = scan.Comma; len(w.Text) > 0; w, rest = scan.CutWord(rest) {
			squares, err := p.Add(&w)
			if err != nil {
				return square, err
			}
			found += len(squares)
			if len(squares) > 0 {
				square = squares[0]
			}
		}
		if len(t.At) == 2 && (found != 1 || p.End() != nil) {
			return square, t.misfit(cell, i)
		}
	}
	return square, nil
}

func (t table) misfit(cell []byte, i int) error {
	return fmt.Errorf("%s does not fit the column %q", quote.Word(string(shape.Unquote(cell))), t.Headings[i])
}

// An emptyCellError names a column. Every blank row makes one, so it is made
// without an allocation.
type emptyCellError struct{ column *string }

func (e emptyCellError) Error() string {
	return fmt.Sprintf("the row has nothing in the column %q", *e.column)
}

// checkLongRow refuses a row with more cells than the header if a third square,
// or a number beyond the header, suggests that its cells have shifted.
func (t table) checkLongRow(n notation.Notation, cells [][]byte) error {
	for i, cell := range cells {
		w, rest := scan.CutWord(shape.CellText(cell))
		if slices.Contains(t.At, i) || len(w.Text) == 0 || !shape.HasNoWords(rest) {
			continue
		}
		if n.Coordinates && i >= t.Width && shape.IsNumber(w.Text) || !n.Coordinates && shape.IsName(n, w.Text) {
			return fmt.Errorf("the row has %d cells and the header %d, so %s may belong to a query; "+
				"if a column has no heading, give it one", len(cells), t.Width, w.Text)
		}
	}
	return nil
}

// readRow reads a row of named columns.
func (b *body) readRow() error {
	s := &b.r.scanner
	if s.AtComment() && !b.startsWithErrorValue() {
		return b.skipCommentedRow()
	}
	cells, err := s.Row(&b.table.Dialect)
	if err != nil {
		return err
	}
	from, to, err := b.table.query(b.parser, cells)
	switch {
	case err != nil && shape.HasNoWords(cells...):
		return nil
	case err != nil:
		return err
	}
	if b.parser.Coordinates {
		if err := b.table.refuseSum(cells); err != nil {
			return err
		}
	}
	b.cells = cells
	return b.emit(from, to)
}

// skipCommentedRow skips a row that starts with #, unless that may be part of an id such as #1.
func (b *body) skipCommentedRow() error {
	s := &b.r.scanner
	var id string
	if !slices.Contains(b.table.At, 0) && !bytes.HasPrefix(s.PeekLine(), []byte("# ")) {
		s.Lookahead(func() {
			cells, _ := s.Row(&b.table.Dialect)
			if _, _, err := b.table.query(b.parser, cells); err == nil {
				id = string(cells[0])
			}
		})
	}
	s.EndLine()
	if id != "" {
		return fmt.Errorf("%s may be an id, or start a comment; "+
			"put an id in quotes, and a blank after the # of a comment", quote.Text(id))
	}
	return nil
}
