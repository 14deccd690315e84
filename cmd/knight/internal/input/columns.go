package input

import (
	"fmt"
	"slices"
	"strings"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/quote"
	"github.com/knight/knight/internal/text/scan"
	"github.com/knight/knight/table/grid"
)

// columns says where the rows of a table hold their query.
type columns struct {
	scan.Dialect
	width    int      // how many cells the header has
	at       []int    // the columns of from and to, or of x1, y1, x2 and y2
	headings []string // of each of those

	axisOrder       string // "xy", or "yx" if the rows come first; "" unless the headings name the axes
	allowsAnyLayout bool   // plain queries mean the same, as under "x1,y1,x2,y2"
	hasRowNames     bool   // the first column has no heading; width and at count it
}

// isPlain reports whether there are no other columns, and these are in order.
func (c *columns) isPlain() bool { return c.width == len(c.at) && slices.IsSorted(c.at) }

// skipRowNames makes room for a first column that has no heading.
func (c *columns) skipRowNames() {
	c.hasRowNames = true
	c.width++
	for i := range c.at {
		c.at[i]++
	}
}

func (c *columns) String() string {
	var parts []string
	for i, name := range c.headings {
		parts = append(parts, fmt.Sprintf("%q in column %d", name, c.at[i]+1))
	}
	last := len(parts) - 1
	text := strings.Join(parts[:last], ", ") + " and " + parts[last]
	if c.hasRowNames {
		text += ", after the rows' names"
	}
	return text
}

// query returns the two squares of a row.
func (c *columns) query(p *notation.Parser, cells [][]byte) (from, to grid.Point, err error) {
	half := len(c.at) / 2
	from, err = c.square(p, cells, 0, half)
	if err != nil {
		return from, to, err
	}
	to, err = c.square(p, cells, half, 2*half)
	switch {
	case err != nil:
	case len(cells) > c.width:
		err = c.checkLongRow(p.Notation, cells)
	case len(cells) < c.width && c.hasRowNames && c.Separator != ' ':
		err = fmt.Errorf("the row has %d cells and the first row %d, so it may lack its name", len(cells), c.width)
	}
	return from, to, err
}

// square reads a square from the columns at[first:last]: a name or x,y from one,
// or a coordinate from each of two.
func (c *columns) square(p *notation.Parser, cells [][]byte, first, last int) (square grid.Point, err error) {
	if at := c.at[first]; at < len(cells) && !p.Coordinates {
		if square, size := p.ParseName(cells[at]); size > 0 && size == len(cells[at]) {
			return square, nil // the usual cell, with nothing around the name
		}
	}
	p.Reset()
	for i := first; i < last; i++ {
		var cell []byte
		if c.at[i] < len(cells) {
			cell = shape.CellText(cells[c.at[i]])
		}
		if len(c.at) == 4 {
			cell = dropZeroDecimals(cell)
		}
		w, rest := scan.CutWord(cell)
		if len(w.Text) == 0 {
			return square, emptyCellError{&c.headings[i]}
		}
		if w.Text[0] == '#' { // quote the whole of #N/A, and not just its first word
			return square, p.NotSquare(shape.Unquote(cell))
		}
		hasMoreWords := len(rest) > 0 && !shape.HasNoWords(rest)
		if len(c.at) == 4 && (hasMoreWords || hasLedgerSign(cell)) || p.Coordinates && hasMoreWords && shape.IsTime(cell) {
			return square, c.misfit(cell, i)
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
		if len(c.at) == 2 && (found != 1 || p.End() != nil) {
			return square, c.misfit(cell, i)
		}
	}
	return square, nil
}

func (c *columns) misfit(cell []byte, i int) error {
	return fmt.Errorf("%s does not fit the column %q", quote.Word(string(shape.Unquote(cell))), c.headings[i])
}

// An emptyCellError names a column. Every blank row makes one, so it is made
// without an allocation.
type emptyCellError struct{ column *string }

func (e emptyCellError) Error() string {
	return fmt.Sprintf("the row has nothing in the column %q", *e.column)
}

// checkLongRow refuses a row with more cells than the header if a third square,
// or a number beyond the header, suggests that its cells have shifted.
func (c *columns) checkLongRow(n notation.Notation, cells [][]byte) error {
	for i, cell := range cells {
		w, rest := scan.CutWord(shape.CellText(cell))
		if slices.Contains(c.at, i) || len(w.Text) == 0 || !shape.HasNoWords(rest) {
			continue
		}
		if n.Coordinates && i >= c.width && shape.IsNumber(w.Text) || !n.Coordinates && shape.IsName(n, w.Text) {
			return fmt.Errorf("the row has %d cells and the header %d, so %s may belong to a query; if a column has no heading, give it one",
				len(cells), c.width, w.Text)
		}
	}
	return nil
}
