package input

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/knight/knight/internal/scan"
)

// The names of the columns, in lower case and without the word "square". The
// first of each list outranks the others.
var (
	squareColumns = [][]string{
		{"from", "start", "source", "src", "origin"},
		{"to", "end", "target", "dst", "dest", "destination"},
	}
	coordinateColumns = [][]string{{"x1"}, {"y1"}, {"x2"}, {"y2"}}
)

// A candidate is a line that may be a header, split at one kind of comma. The
// scanner stands at its end.
type candidate struct {
	r         *Reader
	comma     byte
	names     []string
	inComment bool
}

// columns returns the columns if the line is a header. One that says "from" and
// "to", or "x1" to "y2", outright is. Any other needs the next row to bear it out.
func (h candidate) columns() (*columns, error) {
	switch coordinates := h.r.Notation.Coordinates; {
	case !coordinates && h.saysOutright(squareColumns):
		c := h.find(squareColumns)
		if h.isSentence(c) || h.comma == ' ' && c.isPlain() { // after "from to", any layout may follow
			return nil, nil
		}
		return c, h.checkRepeats(c)
	case !coordinates && h.saysOutright(coordinateColumns):
		return nil, ErrNeedsOrigin
	case h.saysOutright(coordinateColumns):
		c := h.find(coordinateColumns)
		c.needless = c.isPlain()
		return c, h.checkRepeats(c)
	case coordinates:
		if c := h.find(coordinateColumns); c != nil {
			return h.confirm(c), nil
		}
	}
	if h.comma == ' ' { // "target square source square" has two columns
		h.names = slices.DeleteFunc(slices.Clone(h.names), func(name string) bool { return name == "square" })
	}
	if c := h.find(squareColumns); c != nil && !h.isSentence(c) {
		return h.confirm(c), nil
	}
	return nil, nil
}

// saysOutright reports whether the line is no comment, and has the first name of
// each list as it stands.
func (h candidate) saysOutright(wanted [][]string) bool {
	return !h.inComment && !slices.ContainsFunc(wanted, func(synonyms []string) bool { return !slices.Contains(h.names, synonyms[0]) })
}

// find returns a column for each list of names, or nil if one is missing.
func (h candidate) find(wanted [][]string) *columns {
	c := &columns{Dialect: scan.Dialect{Comma: h.comma}, width: len(h.names)}
	for _, synonyms := range wanted {
		at := slices.Index(h.names, synonyms[0])
		if !h.saysOutright(wanted) {
			at = h.bestColumn(synonyms)
		}
		if at < 0 {
			return nil
		}
		c.at, c.names = append(c.at, at), append(c.names, strings.TrimLeft(h.names[at], "# "))
	}
	return c
}

// bestColumn returns a column with one of the names, or -1. Of several it takes
// the first that the next row fits, for "start" may be a time of day.
func (h candidate) bestColumn(synonyms []string) int {
	var found []int
	for _, synonym := range synonyms {
		for i, name := range h.names {
			if strings.Trim(strings.Replace(name, "square", "", 1), "#_. ") == synonym {
				found = append(found, i)
			}
		}
	}
	if len(found) == 0 {
		return -1
	}
	if len(found) > 1 {
		row := h.nextRow()
		for _, i := range found {
			if i < len(row) && fitsColumn(h.r.Notation, row[i]) {
				return i
			}
		}
	}
	return found[0]
}

// isSentence reports whether the line only happens to hold the names, as
// "moves from here to there" and "from,e2,to,e4" do.
func (h candidate) isSentence(c *columns) bool {
	from, to := c.at[0], c.at[1]
	return h.comma == ' ' && from != to+1 && to != from+1 ||
		from+1 < len(h.names) && isName(h.r.Notation, []byte(h.names[from+1]))
}

func (h candidate) checkRepeats(c *columns) error {
	for _, at := range c.at {
		if slices.Contains(h.names[at+1:], h.names[at]) {
			return fmt.Errorf("the header names the column %q twice", h.names[at])
		}
	}
	return nil
}

// confirm returns c if the next row fits it, and if it says anything that plain
// queries would not. Otherwise the line stays a title or a comment, after which
// any layout may follow.
func (h candidate) confirm(c *columns) *columns {
	inOrder, byBlanks := slices.IsSorted(c.at), h.comma == ' '
	hasOtherNames := len(slices.DeleteFunc(slices.Clone(h.names), func(name string) bool {
		return name == "" || byBlanks && name == "#"
	})) > len(c.at)
	switch {
	case c.isPlain(), inOrder && byBlanks && !hasOtherNames, h.checkRepeats(c) != nil:
		return nil
	case !inOrder && !h.inComment && !(byBlanks && hasOtherNames):
		return c // to read on without it would turn every query round
	}
	row := h.nextRow()
	if slices.ContainsFunc(c.at, func(i int) bool { return i >= len(row) || !fitsColumn(h.r.Notation, row[i]) }) {
		return nil
	}
	var hasText, hasSquares, hasDecoration bool // in the other cells
	for i, cell := range row {
		if !slices.Contains(c.at, i) && len(cell) > 0 {
			hasText = hasText || !isBlank(cell)
			hasSquares = hasSquares || isSquares(h.r.Notation, cell)
			hasDecoration = hasDecoration || isBlank(cutComment(cell))
		}
	}
	switch {
	case hasSquares && len(row) > c.width, byBlanks && (hasSquares || hasDecoration): // a line of plain queries
		return nil
	case inOrder && byBlanks && len(row) < c.width: // perhaps the count and the first query
		return nil
	case inOrder && !hasText && (len(row) < c.width || !hasOtherNames || byBlanks): // the query and nothing else
		return nil
	}
	return c
}

// nextRow returns a copy of the next row that is neither blank nor a comment.
func (h candidate) nextRow() (row [][]byte) {
	s := &h.r.scanner
	s.Lookahead(func() {
		for row == nil && s.NextLine() {
			if s.AtComment() {
				continue
			}
			if cells, _ := s.Row(&scan.Dialect{Comma: h.comma}); !isBlank(cells...) {
				for _, cell := range cells {
					row = append(row, bytes.Clone(cell))
				}
			}
		}
	})
	return row
}
