package input

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/knight/knight/internal/text/notation"
)

// asHeader holds the rules for headers, in the order in which they apply. It returns
// the columns of the query if the line is a header. Otherwise it returns nil: the line
// is then a title or a comment, and any layout may follow it.
//
// In the examples, "A / B" is the line A with the row B below it.
func (c candidate) asHeader() (*columns, error) {
	// 1. R's own headings are the query's columns, in order.
	//    "","V1","V2"         X1,X2,X3,X4
	if found := c.columnsOfR(); found != nil {
		if len(found.at) == 4 && !c.r.Notation.Coordinates {
			return nil, ErrNeedsOrigin
		}
		c.shiftForRowNames(found, true)
		return found, nil
	}

	// 2. Other headings must name two columns of squares, or four of numbers. If the
	//    usual words name none, "goal" and "finish" count too.
	//    id,to,from           start_x,goal_x,start_y,goal_y
	squares, axes := c.squareColumns(), c.axisColumns()
	if squares == nil && axes == nil && slices.ContainsFunc(c.headings, heading.hasSpareEndWord) {
		c = c.withSpareEndWords()
		squares, axes = c.squareColumns(), c.axisColumns()
	}

	// 3. A sentence that happens to hold the words names nothing. Nor do names with values.
	//    Moves from here to there        x1=0 y1=1 x2=7 y2=5
	if squares != nil && c.isSentence(squares) {
		squares = nil
	}
	if axes != nil && c.hasValues(axes) {
		return nil, nil
	}

	// 4. In coordinates the four columns win, unless the two really hold x,y.
	//    start,end,x0,y0,x1,y1 / 9:00,9:05,1,2,3,4      from;to;r0;c0;r1;c1 / 1,2;3,4;2;1;4;3
	found := squares
	if c.r.Notation.Coordinates && axes != nil && !c.prefersSquares(squares, axes) {
		found = axes
	}

	// 5. A heading that comes twice is an error in a certain header, and else makes a title.
	//    from,to,from         start,end,start,end / a1,h8,b1,c3
	if twice := c.repeatedHeading(found); twice != "" {
		if c.isCertain(found) {
			return nil, fmt.Errorf("the header names the column %q twice", twice)
		}
		found = nil
	}

	if found != nil {
		// 6. Certain headings make a header. Doubtful ones need the next row to confirm them.
		//    id,from,to           id,start,end / 1,a1,h8
		isHeader := c.isCertain(found) || !found.isPlain() && c.nextRowConfirms(found)

		// 7. Plain headings say only what plain queries mean anyway, so they make no
		//    header. The exception is from,to with a separator other than the blank.
		//    start,end / a1 h8    x1,y1,x2,y2 / (0,0) -> (7,7)
		if found.isPlain() && (len(found.at) == 4 || c.separator == ' ') {
			isHeader = false
		}

		// 8. Four numbers with decimal commas make a header of any four headings.
		//    x1;y1;x2;y2 / 0,0;0,0;7,0;7,0
		if len(found.at) == 4 && c.hasDecimalCommas(found) {
			isHeader = true
		}

		// 9. A first cell with no heading is the row's name, as pandas and R print it.
		//    That makes a header of any headings too.
		//    "x1","y1","x2","y2" / "1",0,0,7,7
		if !c.inComment {
			c.shiftForRowNames(found, isHeader)
		}
		if isHeader || found.hasRowNames {
			return found, nil
		}

		// 10. Four plain headings still show that a spreadsheet may have written the numbers.
		//     x1,y1,x2,y2 / (5),0,7,7
		if found.isPlain() && len(found.at) == 4 {
			found.allowsAnyLayout = true
			return found, nil
		}
	}

	// 11. Certain headings of coordinates are an error where squares have names.
	//     id,x1,y1,x2,y2 without --origin
	if !c.r.Notation.Coordinates && axes != nil && c.isCertain(axes) {
		return nil, ErrNeedsOrigin
	}
	return nil, nil
}

// isSentence reports whether the line only happens to hold the words for a start and an end.
func (c candidate) isSentence(squares *columns) bool {
	from, to := squares.at[0], squares.at[1]
	switch a, b := c.headings[from], c.headings[to]; {
	case c.separator == ' ' && from != to+1 && to != from+1: // moves from here to there
		return true
	case (a.isPhrase() || b.isPhrase()) && a.rest != b.rest: // "To solve, from Sunday", unlike "End cell, Start cell"
		return true
	}
	return from+1 < len(c.headings) && isName(c.r.Notation, []byte(c.headings[from+1].text)) // from,e2,to,e4
}

// hasValues reports whether each heading of some columns has a number in its cell or in the next.
func (c candidate) hasValues(found *columns) bool {
	for _, i := range found.at {
		later := c.headings[i+1:]
		next := slices.IndexFunc(later, func(h heading) bool { return h.text != "" })
		precedesNumber := next >= 0 && notation.IsWhole([]byte(later[next].text))
		if !c.headings[i].holdsValue() && !precedesNumber {
			return false
		}
	}
	return true
}

// prefersSquares reports whether to take two columns of x,y rather than four of numbers.
func (c candidate) prefersSquares(squares, axes *columns) bool {
	if squares == nil || axes.headings[0] == "x1" {
		return false
	}
	row := c.nextRow()
	// If the two are among the four, they win only while the other two are empty. So under
	// start_x;start_y;end_x;end_y, the first cell of 7,0;0,0;1,0;2,0 is 7 and no square.
	isFilled := func(i int) bool {
		return !slices.Contains(squares.at, i) && i < len(row.cells) && !isBlank(row.cells[i])
	}
	isAmongAxes := slices.Contains(axes.at, squares.at[0]) || slices.Contains(axes.at, squares.at[1])
	if isAmongAxes && slices.ContainsFunc(axes.at, isFilled) {
		return false
	}
	return c.holdsSquare(row, squares.at[0]) && c.holdsSquare(row, squares.at[1])
}

// hasDecimalCommas reports whether the next row has a number such as 7,0 in some columns,
// and too many numbers there for its commas to be separators. A spreadsheet's "1,000" is none.
func (c candidate) hasDecimalCommas(found *columns) bool {
	hasComma, numbers := false, 0
	for i, cell := range c.nextRow().cells {
		if slices.Contains(found.at, i) {
			_, _, isDecimal := cutDecimalComma(cell)
			isQuotedThousands := bytes.HasPrefix(cell, []byte(`"`)) && hasThousandsComma(unquote(cell))
			hasComma = hasComma || isDecimal && !isQuotedThousands
			numbers += countNumbers(cutComment(cell))
		}
	}
	return hasComma && numbers > 4
}

// repeatedHeading returns the heading of a query's column that the line has again, or "".
func (c candidate) repeatedHeading(found *columns) string {
	if found == nil {
		return ""
	}
	for _, i := range found.at {
		text := c.headings[i].text
		if slices.ContainsFunc(c.headings[i+1:], func(h heading) bool { return h.text == text }) {
			return text
		}
	}
	return ""
}

// isCertain reports whether the headings need no row to confirm them: "from" and
// "to" where squares have names, or four such as "x1", which no title can hold.
func (c candidate) isCertain(found *columns) bool {
	if c.inComment {
		return false
	}
	if len(found.at) == 2 {
		return !c.r.Notation.Coordinates && c.headings[found.at[0]].text == "from" && c.headings[found.at[1]].text == "to"
	}
	return !slices.ContainsFunc(found.at, func(i int) bool { return !isSquareShaped([]byte(c.headings[i].text)) })
}

// nextRowConfirms reports whether the next row fits doubtful headings, and is not
// more likely a line of plain queries.
func (c candidate) nextRowConfirms(found *columns) bool {
	inOrder := slices.IsSorted(found.at)
	byBlanks := c.separator == ' '
	isHeading := func(h heading) bool { return h.text != "" && !(byBlanks && h.text == "#") }
	hasOtherHeadings := len(c.columnsWhere(isHeading)) > len(found.at)
	hasLongHeadings := len(found.at) == 2 && !(c.headings[found.at[0]].isBare() && c.headings[found.at[1]].isBare())
	mayBeProse := c.inComment || hasLongHeadings || byBlanks && hasOtherHeadings
	switch {
	case !inOrder && !mayBeProse: // dst,src / h8 a1 must be an error, and never a query turned round
		return true
	case inOrder && byBlanks && !hasOtherHeadings: // # from to / 2 a1 h8 is a count and a query
		return false
	}

	row := c.nextRow()
	isShort, isLong := len(row.cells) < found.width, len(row.cells) > found.width
	hasMoreSquares := row.hasOtherCell(found, func(cell []byte) bool { return isSquares(c.r.Notation, cell) })
	hasDecoration := row.hasOtherCell(found, func(cell []byte) bool { return isBlank(cutComment(cell)) })
	hasText := row.hasOtherCell(found, func(cell []byte) bool { return !isBlank(cell) })
	switch {
	case !c.fitsAll(row, found, 0): // #to,from / a1 h8
		return false
	case hasMoreSquares && isLong: // # from, to, then the next pair / a1,h8,b1,c3
		return false
	case hasMoreSquares && byBlanks: // # from to and again / a1 h8 b1 c3
		return false
	case hasMoreSquares && hasLongHeadings && c.isPlainQueries(row): // start1,end1,start2,end2 / a1,h8,b1,c3
		return false
	case hasDecoration && byBlanks: // # from to note / a1 h8 #far
		return false
	case !inOrder: // #to,from / h8,a1
		return true
	case isShort && byBlanks: // # from to moves / 2 a1 h8
		return false
	case hasText: // id,start,end,note / 1,a1,h8
		return true
	case isShort: // start,end,note / a1,h8
		return false
	case byBlanks: // start end note / a1 h8, with a blank at its end
		return false
	}
	return hasOtherHeadings // start,end,note / a1,h8, with an empty note; but not | start | end |
}

// isPlainQueries reports whether a row is whole queries and nothing else.
func (c candidate) isPlainQueries(row row) bool {
	count := countSquares(c.r.Notation, cutComment(bytes.Join(row.cells, []byte(" "))))
	return count > 0 && count%2 == 0
}

// shiftForRowNames moves the columns on by one if the rows start with a name that has
// no heading. isHeader says whether the line is a header even without that.
func (c candidate) shiftForRowNames(found *columns, isHeader bool) {
	row := c.nextRow()
	if !c.fitsAll(row, found, 1) || isBlank(row.cells[0]) {
		return
	}
	fitsUnshifted := c.fitsAll(row, found, 0)
	// pandas indents the header past the names. R quotes the names, and not the numbers.
	isLikePandas := c.separator == ' ' && row.indent+len(row.cells[0]) <= c.indent
	isQuoted := func(i int) bool { return bytes.HasPrefix(row.cells[i], []byte(`"`)) }
	isLikeR := isQuoted(0) && !slices.ContainsFunc(found.at, func(i int) bool { return isQuoted(i + 1) })
	switch {
	case !c.isLonger(row): // under pandas, that is a row whose last cell is empty
		found.mayHaveRowNames = fitsUnshifted && isLikePandas
	case isLikePandas || isLikeR:
		found.skipRowNames()
	case fitsUnshifted: // x1,y1,x2,y2,n / 1,2,3,4,5,6
		found.mayHaveRowNames = true
	case isHeader || !c.mayStartQueries(row.cells[0]): // from,to / 5,a1,h8; but not from to / 2 a1 h8
		found.skipRowNames()
	}
}

// mayStartQueries reports whether a cell may be the start of plain queries by name: a
// query, or a count, as in "2 a1 h8". After a count of 0 or 1, both readings agree.
func (c candidate) mayStartQueries(cell []byte) bool {
	isCount := isNumber(unquote(cell)) && !slices.Contains([]string{"0", "1"}, string(unquote(cell)))
	return !c.r.Notation.Coordinates && (isCount || isSquares(c.r.Notation, cell))
}
