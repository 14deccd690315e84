package header

// This file applies the six rules. In the examples, "A / B" is the line A above the row B.

import (
	"bytes"
	"slices"
	"strings"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/cmd/knight/internal/read/source"
)

// asHeader returns the columns of the query, or nil if the line is a title, a comment or a query.
func (c candidate) asHeader() (*Columns, error) {
	// Rules 1 and 2 find the columns.
	found := c.queryColumns(0)
	if c.splitErr != nil { // to,from,"note
		if found == nil || c.separator == ' ' {
			return nil, nil
		}
		return nil, source.Doubtf("the line seems to be a header, but %v", c.splitErr)
	}
	if found == nil || c.inComment && !c.nextRow().hasData {
		return nil, c.checkUnknownHeadings()
	}
	if len(found.At) == 4 && !c.rules.Notation.Coordinates {
		if shape.CountNumbers(c.nextRow().text) >= 4 {
			return nil, source.ErrNeedsOrigin
		}
		return nil, nil
	}

	// Rule 3: a row with a cell more than the header starts with its name.
	//    from,to / 5,a1,h8
	afterName, err := c.columnsAfterRowName(found)
	switch {
	case err != nil:
		return nil, err
	case afterName != nil:
		return afterName, c.checkColumns(afterName)
	case c.isBinding(found), c.hasDecimalCommas(found):
		return found, c.checkColumns(found)
	}

	// Rule 4: only the query's columns, in order, let any layout follow.
	//    start,end / e2 -> e4
	// Rule 5: if the row does not fit, so do columns that come first, and a sentence is no header.
	//    start,end,note / e2 e4            # each line: from to / e2 e4
	switch fits := c.fits(found, 0) && !c.isShortQuery(found); {
	case found.isPlain(), !fits && c.comesFirst(found):
		found.AllowsAnyLayout = true
	case !fits && c.isSentence(found):
		return nil, c.checkAxes(found)
	}
	return found, c.checkColumns(found)
}

// columnsAfterRowName returns the columns if the rows start with a name that has no
// heading, and else nil. found holds the columns as the header has them.
func (c candidate) columnsAfterRowName(found *Columns) (*Columns, error) {
	row, shifted := c.nextRow(), c.queryColumns(1)
	if shifted == nil || !c.fits(shifted, 1) || shape.HasNoWords(row.cells[0]) {
		return nil, nil
	}
	// pandas indents the header past the names. R quotes the names, and not the numbers.
	isQuoted := func(i int) bool { return bytes.HasPrefix(row.cells[i+1], []byte(`"`)) }
	isLikeR := row.cells[0][0] == '"' && !slices.ContainsFunc(shifted.At, isQuoted)
	isLikePandas := c.separator == ' ' && row.indent+len(row.cells[0]) <= c.indent
	extraCells := len(row.cells) - found.Width
	switch {
	case extraCells < 1 && !isLikePandas: // from,to / a1,h8
		return nil, nil
	case extraCells > 1 && found.isPlain(): // start,end / a1,h8,b1,c3
		return nil, nil
	case extraCells == 1 && found.isPlain() && len(row.cells[found.Width]) == 0: // x1,y1,x2,y2 / 0,0,7,7,
		return nil, nil
	case !c.fits(found, 0), extraCells > 0 && (isLikePandas || isLikeR): // from,to / 5,a1,h8
		shifted.skipRowNames()
		return shifted, nil
	}
	return nil, source.Doubtf("a column has no heading, and the next row fits whether it is the first, " +
		"with the rows' names, or the last; " +
		"give every column a heading, and put quotes round a cell that holds a separator")
}

// checkColumns is rule 6: what has two readings is refused.
func (c candidate) checkColumns(found *Columns) error {
	if err := c.checkJoinedRow(found); err != nil {
		return err
	}
	if rival := c.rivalHeading(found); rival != "" && !found.AllowsAnyLayout {
		return source.Doubtf("the column %q may hold the query as well as another; "+
			"keep one such heading, and rename the other", rival)
	}
	isHeading := func(i int) bool { return c.separator != ' ' && !c.inComment && c.headings[i].isBare() }
	mayBeTitle := !found.HasRowNames && !found.AllowsAnyLayout && !c.isCertain(found) && !allOf(found.At, isHeading)
	if mayBeTitle && !c.rules.Notation.Coordinates && c.nextRow().squares >= 4 {
		return source.Doubtf("the line may be a header above one query a row, or a title above several; " +
			"call the columns from and to, or take the line out")
	}
	return c.checkAxes(found)
}

// isCertain reports whether the headings are four of axes, or "from" and "to" above names.
func (c candidate) isCertain(found *Columns) bool {
	isFromTo := !c.rules.Notation.Coordinates && slices.Equal(found.Headings, []string{"from", "to"})
	return !c.inComment && (isFromTo || len(found.At) == 4)
}

// isBinding reports whether the line is a header with no row to confirm it, as "from,to" always is.
func (c candidate) isBinding(found *Columns) bool {
	return c.isCertain(found) && (len(found.At) == 2 && c.separator != ' ' || c.nextRow().cells == nil)
}

// comesFirst reports whether the columns are the first ones, in order. The edge of a
// table in Markdown is no column.
func (c candidate) comesFirst(found *Columns) bool {
	last := len(found.At) - 1
	if c.separator == '|' && c.headings[0].text == "" {
		last++
	}
	return slices.IsSorted(found.At) && slices.Max(found.At) == last
}

// isShortQuery reports whether the next row is a plain query with fewer cells than a doubtful header.
func (c candidate) isShortQuery(found *Columns) bool {
	row := c.nextRow()
	cells := len(row.cells)
	if c.separator == ' ' {
		cells = len(bytes.Fields(row.text)) // a comment fills no column
	}
	return cells < found.Width && !c.isCertain(found) && row.squares >= 2
}

// isSentence reports whether the line may be words that tell of plain queries. In coordinates
// one more word is not enough: "id x1 y1 x2 y2" must catch a row that lacks a number.
func (c candidate) isSentence(found *Columns) bool {
	if !slices.IsSorted(found.At) || c.separator != ' ' && !c.inComment {
		return false
	}
	isLabel := func(h heading) bool { return strings.HasSuffix(h.cell, ":") }
	return !c.rules.Notation.Coordinates || found.Width > len(found.At)+1 || slices.ContainsFunc(c.headings, isLabel)
}

// hasDecimalCommas reports whether the next row has a number such as 7,0 in four columns,
// and too many numbers there for its commas to be separators. A spreadsheet's "1,000" is none.
func (c candidate) hasDecimalCommas(found *Columns) bool {
	hasComma, numbers := false, 0
	for i, cell := range c.nextRow().cells {
		if slices.Contains(found.At, i) {
			_, _, isDecimal := shape.CutDecimalComma(cell)
			isQuotedThousands := bytes.HasPrefix(cell, []byte(`"`)) && shape.HasThousandsComma(shape.Unquote(cell))
			hasComma = hasComma || isDecimal && !isQuotedThousands
			numbers += shape.CountNumbers(shape.CutComment(cell))
		}
	}
	return len(found.At) == 4 && hasComma && numbers > 4
}

func allOf[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}
