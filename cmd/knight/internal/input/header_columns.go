package input

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/knight/knight/internal/text/scan"
)

// This file finds the columns of a query among a line's names. Whether the line
// is then a header is for candidate.go to say.

// columnsAt returns the columns with some numbers, or nil if one is -1.
func (c candidate) columnsAt(at ...int) *columns {
	if slices.Contains(at, -1) {
		return nil
	}
	found := &columns{Dialect: scan.Dialect{Comma: c.comma}, width: len(c.names), at: at}
	for _, i := range at {
		found.names = append(found.names, strings.TrimLeft(c.names[i].text, "# "))
	}
	return found
}

// where returns the numbers of the columns whose names pass a test.
func (c candidate) where(test func(name) bool) (at []int) {
	for i, n := range c.names {
		if test(n) {
			at = append(at, i)
		}
	}
	return at
}

func (c candidate) exactly(text string) int {
	return slices.IndexFunc(c.names, func(n name) bool { return n.text == text })
}

// squareColumns returns the two columns that hold a square each, or nil.
func (c candidate) squareColumns() *columns {
	if found := c.columnsAt(c.exactly("from"), c.exactly("to")); found != nil && !c.inComment {
		return found
	}
	starts, ends := c.where(func(n name) bool { return n.end == 0 }), c.where(func(n name) bool { return n.end == 1 })
	if starts == nil || ends == nil {
		return nil
	}
	found := c.columnsAt(c.bestColumn(starts, 0), c.bestColumn(ends, 0))
	if found == nil && c.isLonger(c.nextRow()) { // the row may start with its name
		found = c.columnsAt(c.bestColumn(starts, 1), c.bestColumn(ends, 1))
	}
	return found
}

// bestColumn chooses among the columns for one end, or returns -1. It takes the
// first that the next row fits, so many cells further on, for "start" may be a
// time of day. Only a bare name will do without that.
func (c candidate) bestColumn(at []int, shift int) int {
	slices.SortStableFunc(at, func(i, j int) int {
		a, b := c.names[i], c.names[j]
		return cmp.Or(cmp.Compare(len(a.rest), len(b.rest)), cmp.Compare(a.rank, b.rank))
	})
	isBare := c.names[at[0]].isBare()
	if isBare && len(at) == 1 {
		return at[0]
	}
	row := c.nextRow()
	for _, i := range at {
		if c.fits(row, i+shift) && (c.names[i].isBare() || c.holdsSquare(row, i+shift)) {
			return i
		}
	}
	if isBare {
		return at[0]
	}
	return -1
}

// holdsSquare is fits, but in coordinates it asks for both numbers, and not as in "9:05".
func (c candidate) holdsSquare(row row, i int) bool {
	n := c.r.Notation
	return c.fits(row, i) && (!n.Coordinates || len(scan.Words(row.cells[i])) == 2 && !bytes.Contains(row.cells[i], []byte(":")))
}

// coordinateColumns returns the four columns that hold a coordinate each, or nil.
// Axes other than x and y count in the order in which the line first has them.
func (c candidate) coordinateColumns() *columns {
	if found := c.columnsAt(c.exactly("x1"), c.exactly("y1"), c.exactly("x2"), c.exactly("y2")); found != nil {
		return found
	}
	var axes []string
	ends := map[string][2]int{}
	for _, n := range c.names {
		if _, isKnown := ends[n.axis]; !isKnown && n.axis != "" {
			if ends[n.axis] = c.axisColumns(n.axis); min(ends[n.axis][0], ends[n.axis][1]) >= 0 {
				axes = append(axes, n.axis)
			}
		}
	}
	switch {
	case len(axes) < 2:
		return nil
	case slices.Contains(axes, "x") && slices.Contains(axes, "y"):
		axes = []string{"x", "y"}
	}
	x, y := ends[axes[0]], ends[axes[1]]
	return c.columnsAt(x[0], y[0], x[1], y[1])
}

// axisColumns returns the columns of the start and the end on one axis, or -1.
// Words say which is which, or else numbers: the lowest is the start.
func (c candidate) axisColumns(axis string) [2]int {
	at := c.where(func(n name) bool { return n.axis == axis && (n.end >= 0 || n.number != "") })
	slices.SortStableFunc(at, func(i, j int) int { // the plainest name first, and the lowest number
		a, b := c.names[i], c.names[j]
		return cmp.Or(cmp.Compare(len(a.rest), len(b.rest)), cmp.Compare(a.number, b.number), cmp.Compare(a.rank, b.rank))
	})
	first := func(test func(name) bool) int {
		if k := slices.IndexFunc(at, func(i int) bool { return test(c.names[i]) }); k >= 0 {
			return at[k]
		}
		return -1
	}
	byWords := [2]int{first(func(n name) bool { return n.end == 0 }), first(func(n name) bool { return n.end == 1 })}
	lowest := first(func(n name) bool { return n.end < 0 })
	if min(byWords[0], byWords[1]) >= 0 || lowest < 0 {
		return byWords
	}
	return [2]int{lowest, first(func(n name) bool { return n.end < 0 && n.number > c.names[lowest].number })}
}
