package header

// This file finds the columns of a query among a line's headings.

import (
	"cmp"
	"slices"
	"strings"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
)

// noColumn is the index of a column that was not found.
const noColumn = -1

// queryColumns returns the columns that the headings name, or nil. Where there is a
// choice, it looks at the next row, less its first shift cells.
func (c candidate) queryColumns(shift int) *Columns {
	squares, axes := c.squareColumns(shift), c.axisColumns()
	switch {
	case squares == nil && axes == nil:
		return c.unknownColumns()
	case squares == nil || axes == nil:
		return cmp.Or(squares, axes)
	}
	// Four columns of numbers win, unless two others really hold the squares.
	//    start,end,x0,y0,x1,y1 / 9:00,9:05,1,2,3,4      from;to;r0;c0;r1;c1 / 1,2;3,4;2;1;4;3
	holdsSquare := func(i int) bool { return !slices.Contains(axes.At, i) && c.holdsSquare(i+shift) }
	isPlainest := c.rules.Notation.Coordinates && axes.Headings[0] == "x1"
	if !isPlainest && allOf(squares.At, holdsSquare) || !c.rules.Notation.Coordinates && c.isCertain(squares) {
		return squares
	}
	return axes
}

// columnsAt returns the columns with some indexes, or nil if one is noColumn.
func (c candidate) columnsAt(at ...int) *Columns {
	if slices.Contains(at, noColumn) {
		return nil
	}
	found := &Columns{Dialect: scan.Dialect{Separator: c.separator}, Width: len(c.headings), At: at}
	for _, i := range at {
		found.Headings = append(found.Headings, strings.TrimLeft(c.headings[i].text, "# "))
	}
	return found
}

// columnsWhere returns the indexes of the columns whose headings pass a test.
func (c candidate) columnsWhere(test func(heading) bool) (at []int) {
	for i, h := range c.headings {
		if test(h) {
			at = append(at, i)
		}
	}
	return at
}

// columnHeaded returns the index of the first column with exactly some heading, or noColumn.
func (c candidate) columnHeaded(text string) int {
	return slices.IndexFunc(c.headings, func(h heading) bool { return h.text == text })
}

// plainestColumn returns the column with the plainest of the headings that pass a test, or noColumn.
func (c candidate) plainestColumn(test func(i int, h heading) bool) int {
	best := noColumn
	for i, h := range c.headings {
		if test(i, h) && (best == noColumn || comparePlainness(h, c.headings[best]) < 0) {
			best = i
		}
	}
	return best
}

// rivalHeading returns another heading with as good a claim as one of the query's, or "".
func (c candidate) rivalHeading(found *Columns) string {
	for _, at := range found.At {
		if found.HasRowNames {
			at--
		}
		ours := c.headings[at]
		for i, h := range c.headings[at+1:] {
			isAsPlain := len(found.At) == 2 && h.role != noRole && h.role == ours.role && comparePlainness(h, ours) == 0
			if h.text == ours.text || isAsPlain && c.holdsSquare(at+1+i) {
				return h.text
			}
		}
	}
	return ""
}

// squareColumns returns the two columns that hold a square each, or nil.
func (c candidate) squareColumns(shift int) *Columns {
	hasRole := func(r role) bool {
		return slices.ContainsFunc(c.headings, func(h heading) bool { return h.role == r })
	}
	if !hasRole(startRole) || !hasRole(endRole) {
		return nil
	}
	from, to := c.columnHeaded("from"), c.columnHeaded("to")
	if from == noColumn || to == noColumn {
		from, to = c.squareColumn(startRole, shift), c.squareColumn(endRole, shift)
	}
	if from == noColumn || to == noColumn {
		return nil
	}
	switch a, b := c.headings[from], c.headings[to]; {
	// moves from here to there
	case c.separator == ' ' && from != to+1 && to != from+1:
		return nil
	// "To solve, from Sunday", unlike "End cell, Start cell"
	case (a.isPhrase() || b.isPhrase()) && a.rest != b.rest:
		return nil
	// from,e2,to,e4
	case from+1 < len(c.headings) && shape.IsName(c.rules.Notation, []byte(c.headings[from+1].text)):
		return nil
	}
	return c.columnsAt(from, to)
}

// squareColumn returns the column for one end of the query, or noColumn. It prefers a heading
// above a square, for "start" may head a time of day.
func (c candidate) squareColumn(r role, shift int) int {
	aboveSquare := c.plainestColumn(func(i int, h heading) bool {
		return h.role == r && (c.holdsSquare(i+shift) || h.isBare() && c.nextRow().isEmpty(i+shift))
	})
	if aboveSquare != noColumn {
		return aboveSquare
	}
	return c.plainestColumn(func(i int, h heading) bool { // above one number, "start_lat" heads half a square
		isHalfSquare := c.rules.Notation.Coordinates && shape.CountNumbers(c.nextRow().cell(i+shift)) == 1
		return h.role == r && (h.isBare() || !isHalfSquare)
	})
}

// axisColumns returns the four columns that hold a coordinate each, or nil.
// Axes other than x and y count in the order in which the line first has them.
func (c candidate) axisColumns() *Columns {
	var axes []string // those with both a start and an end
	for _, axis := range axisWords {
		if start, end := c.columnsOnAxis(axis); start != noColumn && end != noColumn {
			axes = append(axes, axis)
		}
	}
	if len(axes) < 2 {
		return nil
	}
	if axes[0] != "x" || axes[1] != "y" {
		first := func(axis string) int { return c.columnsWhere(func(h heading) bool { return h.axis == axis })[0] }
		slices.SortFunc(axes, func(a, b string) int { return cmp.Compare(first(a), first(b)) })
	}
	x1, x2 := c.columnsOnAxis(axes[0])
	y1, y2 := c.columnsOnAxis(axes[1])
	plainest := c.columnsAt(c.columnHeaded("x1"), c.columnHeaded("y1"), c.columnHeaded("x2"), c.columnHeaded("y2"))
	found := cmp.Or(plainest, c.columnsAt(x1, y1, x2, y2))
	if allOf(found.At, c.hasValue) {
		return nil
	}
	found.axisOrder = "xy"
	if isRowAxis(c.headings[found.At[0]].axis) {
		found.axisOrder = "yx"
	}
	return found
}

// columnsOnAxis returns the columns of the start and the end on one axis, or noColumn.
// Words say which is which, as in start_x and end_x. Or else numbers do, as in x0 and x1.
func (c candidate) columnsOnAxis(axis string) (start, end int) {
	start = c.plainestColumn(func(_ int, h heading) bool { return h.axis == axis && h.role == startRole })
	end = c.plainestColumn(func(_ int, h heading) bool { return h.axis == axis && h.role == endRole })
	numberedAbove := func(number string) int {
		return c.plainestColumn(func(_ int, h heading) bool {
			return h.axis == axis && h.role == noRole && h.number > number
		})
	}
	lowest := numberedAbove("")
	if start != noColumn && end != noColumn || lowest == noColumn {
		return start, end
	}
	return lowest, numberedAbove(c.headings[lowest].number)
}

// hasValue reports whether a heading has a number in its cell or in the next, as in "x1=0" and "x1 0".
func (c candidate) hasValue(i int) bool {
	later := c.headings[i+1:]
	next := slices.IndexFunc(later, func(h heading) bool { return h.text != "" })
	return c.headings[i].holdsValue() || next >= 0 && notation.IsWhole([]byte(later[next].text))
}

// unknownColumns returns two or four columns whose headings have none of the known words:
// if an empty heading before them stands above a row's name, which is rule 2; if R made them
// up; or if their letters show two axes.
//
//	,0,1,2,3 / 0,0,0,7,7        V1,V2        sx,sy,tx,ty
func (c candidate) unknownColumns() *Columns {
	at := c.columnsWhere(func(h heading) bool { return h.text != "" })
	if len(at) != 2 && len(at) != 4 || c.inComment || !c.isMadeUp && allOf(at, c.hasValue) {
		return nil
	}
	if c.mayBeMistyped() {
		return nil
	}
	isAfterEmpty := at[0] > 0 && len(shape.Unquote([]byte(c.headings[at[0]-1].cell))) == 0 // and not after "//"
	hasRowName := isAfterEmpty && len(c.nextRow().cells) > at[0] && !shape.HasNoWords(c.nextRow().cell(at[0]-1))
	if hasRowName || c.isMadeUp && !c.isSquares || len(axisOrder(c.headings)) == 4 {
		return c.columnsAt(at...)
	}
	return nil
}
