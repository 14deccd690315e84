package input

// This file finds the columns of a query among a line's headings.

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/knight/knight/internal/text/scan"
)

// noColumn is the index of a column that was not found.
const noColumn = -1

// columnsAt returns the columns with some indexes, or nil if one is noColumn.
func (c candidate) columnsAt(at ...int) *columns {
	if slices.Contains(at, noColumn) {
		return nil
	}
	found := &columns{Dialect: scan.Dialect{Separator: c.separator}, width: len(c.headings), at: at}
	found.readsRankAsX = len(at) == 4 && c.headings[at[0]].axis == "rank" && c.headings[at[1]].axis == "file"
	for _, i := range at {
		found.headings = append(found.headings, strings.TrimLeft(c.headings[i].text, "# "))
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

// columnsOfR returns the columns if they are two or four with the headings that R makes up,
// V1, V2 or X1, X2 and so on, and there is no other heading. Otherwise it returns nil.
// Where those are squares of the board, the line never gets here.
func (c candidate) columnsOfR() *columns {
	at := c.columnsWhere(func(h heading) bool { return h.text != "" })
	if len(at) != 2 && len(at) != 4 {
		return nil
	}
	for _, letter := range []string{"V", "X"} {
		matches := true
		for k, i := range at {
			matches = matches && string(unquote([]byte(c.headings[i].cell))) == letter+strconv.Itoa(k+1)
		}
		if matches {
			return c.columnsAt(at...)
		}
	}
	return nil
}

// squareColumns returns the two columns that hold a square each, or nil.
func (c candidate) squareColumns() *columns {
	if found := c.columnsAt(c.columnHeaded("from"), c.columnHeaded("to")); found != nil && !c.inComment {
		return found
	}
	starts := c.columnsWhere(func(h heading) bool { return h.role == startRole })
	ends := c.columnsWhere(func(h heading) bool { return h.role == endRole })
	if starts == nil || ends == nil {
		return nil
	}
	found := c.columnsAt(c.bestColumn(starts, 0), c.bestColumn(ends, 0))
	if found == nil && c.isLonger(c.nextRow()) { // the row may start with its name
		found = c.columnsAt(c.bestColumn(starts, 1), c.bestColumn(ends, 1))
	}
	return found
}

// bestColumn chooses among the columns of one role, or returns noColumn. It takes the
// plainest heading whose cell in the next row, shift cells further on, could be a
// square: "start" may head a time of day. Failing that, it takes a bare heading.
func (c candidate) bestColumn(at []int, shift int) int {
	slices.SortStableFunc(at, func(i, j int) int {
		a, b := c.headings[i], c.headings[j]
		return cmp.Or(cmp.Compare(len(a.rest), len(b.rest)), cmp.Compare(a.priority, b.priority))
	})
	isBare := c.headings[at[0]].isBare()
	if isBare && len(at) == 1 {
		return at[0]
	}
	row := c.nextRow()
	for _, i := range at {
		if c.fits(row, i+shift) && (c.headings[i].isBare() || c.holdsSquare(row, i+shift)) {
			return i
		}
	}
	if isBare {
		return at[0]
	}
	return noColumn
}

// axisColumns returns the four columns that hold a coordinate each, or nil.
// Axes other than x and y count in the order in which the line first has them.
func (c candidate) axisColumns() *columns {
	if found := c.columnsAt(c.columnHeaded("x1"), c.columnHeaded("y1"), c.columnHeaded("x2"), c.columnHeaded("y2")); found != nil {
		return found
	}
	var seen, axes []string // axes holds those with both a start and an end
	for _, h := range c.headings {
		if h.axis == "" || slices.Contains(seen, h.axis) {
			continue
		}
		seen = append(seen, h.axis)
		if start, end := c.columnsOnAxis(h.axis); start != noColumn && end != noColumn {
			axes = append(axes, h.axis)
		}
	}
	if len(axes) < 2 {
		return nil
	}
	if slices.Contains(axes, "x") && slices.Contains(axes, "y") {
		axes = []string{"x", "y"}
	}
	x1, x2 := c.columnsOnAxis(axes[0])
	y1, y2 := c.columnsOnAxis(axes[1])
	return c.columnsAt(x1, y1, x2, y2)
}

// columnsOnAxis returns the columns of the start and the end on one axis, or noColumn.
// Words say which is which, as in start_x and end_x. Or else numbers do, as in x0 and x1.
func (c candidate) columnsOnAxis(axis string) (start, end int) {
	at := c.columnsWhere(func(h heading) bool { return h.axis == axis && (h.role != noRole || h.number != "") })
	slices.SortStableFunc(at, func(i, j int) int { // the plainest heading first, then the lowest number
		a, b := c.headings[i], c.headings[j]
		return cmp.Or(cmp.Compare(len(a.rest), len(b.rest)), cmp.Compare(a.number, b.number), cmp.Compare(a.priority, b.priority))
	})
	first := func(test func(heading) bool) int {
		for _, i := range at {
			if test(c.headings[i]) {
				return i
			}
		}
		return noColumn
	}
	start = first(func(h heading) bool { return h.role == startRole })
	end = first(func(h heading) bool { return h.role == endRole })
	lowest := first(func(h heading) bool { return h.role == noRole })
	if start != noColumn && end != noColumn || lowest == noColumn {
		return start, end
	}
	return lowest, first(func(h heading) bool { return h.role == noRole && h.number > c.headings[lowest].number })
}
