package input

import (
	"bytes"
	"fmt"
	"slices"
)

// A candidate is a line that may be a header, split at one kind of comma. The
// scanner stands at its end.
type candidate struct {
	r         *Reader
	comma     byte
	names     []name
	indent    int // the blanks before the first name
	inComment bool
}

// columns returns the columns if the line is a header.
func (c candidate) columns() (*columns, error) {
	axes, squares := c.coordinateColumns(), c.squareColumns()
	if squares != nil && c.isSentence(squares) {
		squares = nil
	}
	if c.r.Notation.Coordinates && axes != nil && !c.outranks(squares, axes) {
		return c.judge(axes)
	}
	header, err := c.judge(squares)
	if header == nil && err == nil && axes != nil && c.isCertain(axes) {
		return nil, ErrNeedsOrigin
	}
	return header, err
}

// outranks reports whether to take two columns of x,y rather than four of numbers.
func (c candidate) outranks(squares, axes *columns) bool {
	return squares != nil && axes.names[0] != "x1" && c.holdsSquare(c.nextRow(), squares.at[0]) && c.holdsSquare(c.nextRow(), squares.at[1])
}

// isSentence reports whether the line only happens to hold the words.
func (c candidate) isSentence(squares *columns) bool {
	from, to := squares.at[0], squares.at[1]
	switch a, b := c.names[from], c.names[to]; {
	case c.comma == ' ' && from != to+1 && to != from+1: // "moves from here to there"
		return true
	case (a.isPhrase() || b.isPhrase()) && a.rest != b.rest: // "To solve, from Sunday", unlike "End cell, Start cell"
		return true
	}
	return from+1 < len(c.names) && isName(c.r.Notation, []byte(c.names[from+1].text)) // "from,e2,to,e4"
}

// judge returns found if the line is a header. Otherwise the line stays a title
// or a comment, after which any layout may follow.
func (c candidate) judge(found *columns) (*columns, error) {
	if found == nil {
		return nil, nil
	}
	isCertain := c.isCertain(found)
	if twice := c.repeatedName(found); twice != "" && isCertain {
		return nil, fmt.Errorf("the header names the column %q twice", twice)
	} else if twice != "" { // "start,end,start,end" above two queries a line
		return nil, nil
	}
	var isHeader bool
	if found.isPlain() { // of these, only "from,to" binds the rows
		isHeader = isCertain && len(found.at) == 2 && c.comma != ' '
	} else {
		isHeader = isCertain || c.confirm(found)
	}
	switch hasRowNames := !c.inComment && c.settleRowNames(found, isHeader); {
	case isHeader || hasRowNames:
		return found, nil
	case found.isPlain() && len(found.at) == 4:
		found.allowsAnyLayout = true
		return found, nil
	}
	return nil, nil
}

// isCertain reports whether the names need no row to bear them out: "from" and
// "to" where squares have names, or four such as "x1", which no title can hold.
func (c candidate) isCertain(found *columns) bool {
	if c.inComment {
		return false
	}
	if len(found.at) == 2 {
		return !c.r.Notation.Coordinates && c.names[found.at[0]].text == "from" && c.names[found.at[1]].text == "to"
	}
	return !slices.ContainsFunc(found.at, func(i int) bool { return !isSquareShaped([]byte(c.names[i].text)) })
}

// repeatedName returns the name of a query's column that the line has again, or "".
func (c candidate) repeatedName(found *columns) string {
	for _, i := range found.at {
		if slices.ContainsFunc(c.names[i+1:], func(n name) bool { return n.text == c.names[i].text }) {
			return c.names[i].text
		}
	}
	return ""
}

// confirm reports whether a doubtful line is a header: whether the next row fits
// it, and is not more likely a line of plain queries. Beside each case stands a
// line, and the row below it, that needs the case.
func (c candidate) confirm(found *columns) bool {
	inOrder, byBlanks := slices.IsSorted(found.at), c.comma == ' '
	hasOtherNames := len(c.where(func(n name) bool { return n.text != "" && !(byBlanks && n.text == "#") })) > len(found.at)
	hasLooseNames := len(found.at) == 2 && !(c.names[found.at[0]].isBare() && c.names[found.at[1]].isBare())
	mayBeProse := c.inComment || hasLooseNames || byBlanks && hasOtherNames
	switch {
	case !inOrder && !mayBeProse: // "dst,src" and "h8 a1" is an error, and never a turned query
		return true
	case inOrder && byBlanks && !hasOtherNames: // "# from to" and "2 a1 h8", a count and a query
		return false
	}

	row := c.nextRow()
	isShort, isLong := len(row.cells) < found.width, len(row.cells) > found.width
	hasMoreSquares := row.hasOtherCell(found, func(cell []byte) bool { return isSquares(c.r.Notation, cell) })
	hasDecoration := row.hasOtherCell(found, func(cell []byte) bool { return isBlank(cutComment(cell)) })
	hasText := row.hasOtherCell(found, func(cell []byte) bool { return !isBlank(cell) })
	switch {
	case !c.fitsAll(row, found, 0): // "#to,from" and "a1 h8"
		return false
	case hasMoreSquares && isLong: // "# from, to, then the next pair" and "a1,h8,b1,c3"
		return false
	case hasMoreSquares && byBlanks: // "# from to and again" and "a1 h8 b1 c3"
		return false
	case hasMoreSquares && hasLooseNames && c.isPlainQueries(row): // "start1,end1,start2,end2" and "a1,h8,b1,c3"
		return false
	case hasDecoration && byBlanks: // "# from to note" and "a1 h8 #far"
		return false
	case !inOrder: // "#to,from" and "h8,a1"
		return true
	case isShort && byBlanks: // "# from to moves" and "2 a1 h8", a count and a query
		return false
	case hasText: // "id,start,end,note" and "1,a1,h8"
		return true
	}
	// The row is the query alone. "start,end,note" and "a1,h8," make a table with
	// an empty cell. "a1,h8" there does not, nor does any row under "| start | end |",
	// nor "a1 h8 " under "start end note".
	return !isShort && hasOtherNames && !byBlanks
}

// isPlainQueries reports whether a row is whole queries and nothing else.
func (c candidate) isPlainQueries(row row) bool {
	count := countSquares(c.r.Notation, cutComment(bytes.Join(row.cells, []byte(" "))))
	return count > 0 && count%2 == 0
}

// fits reports whether a row has a cell i that could be a query's.
func (c candidate) fits(row row, i int) bool {
	return i < len(row.cells) && fitsColumn(c.r.Notation, row.cells[i])
}

// fitsAll reports whether a row fits the columns, so many cells further on.
func (c candidate) fitsAll(row row, found *columns, shift int) bool {
	return !slices.ContainsFunc(found.at, func(i int) bool { return !c.fits(row, i+shift) })
}
