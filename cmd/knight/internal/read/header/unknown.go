package header

// This file is for a line that does not name the query's columns, and may be a header all the same.

import (
	"slices"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/text/notation"
)

// checkUnknownHeadings returns an error unless the line may be skipped as a title or a comment.
func (c candidate) checkUnknownHeadings() error {
	if c.isSquares {
		return ErrMadeUp
	}
	if err := c.checkAxes(nil); err != nil || c.inComment {
		return err
	}
	if !c.mayBeMistyped() && !c.headsWiderRows() {
		return nil
	}
	known := "from and to"
	if c.rules.Notation.Coordinates {
		known = "x1, y1, x2 and y2"
	}
	return source.Doubtf("the line seems to be a header, but a heading of the query is mistyped or unknown; "+
		"call its columns %s, or put # before a title", known)
}

// mayBeMistyped reports whether the known headings show that the columns may not be in the plain order.
func (c candidate) mayBeMistyped() bool {
	at := c.columnsWhere(func(h heading) bool { return h.text != "" })
	if len(at) != 2 && len(at) != 4 || allOf(at, c.hasValue) {
		return false
	}
	for i, column := range at {
		h := c.headings[column]
		if h.axis == "" && (c.separator == ' ' || h.isPhrase()) { // the words of a title: "Quick start"
			continue
		}
		isInFirstHalf := i < len(at)/2
		switch {
		case h.role == endRole && isInFirstHalf: // to,form
			return true
		case h.role == startRole && !isInFirstHalf: // Ziel;Start
			return true
		case len(at) == 4 && isRowAxis(h.axis) && h.number != "": // x1,x2,y1,yq
			return c.rules.Notation.Coordinates
		}
	}
	return false
}

// headsWiderRows reports whether the line has a word above each cell of a row that holds a query
// and more. Between blanks, one of the words must be known.
//
//	id,form,to / 1,a1,h8
func (c candidate) headsWiderRows() bool {
	n, row := c.rules.Notation, c.nextRow()
	isData := func(text []byte) bool { return shape.IsSquares(n, text) || n.Coordinates && notation.IsWhole(text) }
	isWord := func(h heading) bool { return h.text != "" && !isData([]byte(h.text)) && !shape.IsNumber(h.text) }
	isKnown := func(h heading) bool { return h.role != noRole || h.axis != "" }
	if len(c.headings) < 3 || len(c.headings) != len(row.cells) || !allOf(c.headings[1:], isWord) {
		return false
	}
	if c.separator == ' ' && !slices.ContainsFunc(c.headings, isKnown) {
		return false
	}
	dataCells := 0
	for _, cell := range row.cells {
		if isData(shape.Unquote(cell)) {
			dataCells++
		}
	}
	if n.Coordinates {
		return dataCells >= 4 && row.squares != 2
	}
	return dataCells >= 2 && row.squares == 0
}
