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

// findHeader returns the columns that the current line names, or nil. It
// consumes nothing.
func (r *Reader) findHeader() (header *columns, fault error) {
	s := &r.scanner
	line := s.PeekLine()
	inComment := len(scan.Words(cutComment(line))) == 0
	for _, comma := range []byte(",;\t| ") {
		if bytes.IndexByte(line, comma) < 0 && bytes.IndexByte(line, '"') < 0 {
			continue
		}
		s.Lookahead(func() {
			cells, err := s.Row(&scan.Dialect{Comma: comma})
			if err != nil {
				return
			}
			h := candidate{r: r, comma: comma, inComment: inComment}
			for _, cell := range cells {
				h.names = append(h.names, columnName(cell))
			}
			if header, fault = h.columns(); header == nil && comma == ' ' && h.names[0] == "#" {
				h.names = h.names[1:] // the # of "# to from" need not head a column
				header, fault = h.columns()
			}
		})
		if header != nil || fault != nil {
			break
		}
	}
	return header, fault
}

// columnName returns the words of a header's cell, in lower case.
func columnName(cell []byte) string {
	var words []string
	for _, w := range scan.Words(bytes.ToLower(cellText(cell))) {
		words = append(words, string(w.Text))
	}
	return strings.Join(words, " ")
}

// takeHeader consumes the header that findHeader has found.
func (r *Reader) takeHeader(c *columns) {
	r.scanner.Row(&c.Dialect)
	if r.scanner.EndedInNewline() { // then a rarer line end in a note is part of the note
		c.FreeText = slices.Repeat([]bool{true}, c.width)
		for _, column := range c.at {
			c.FreeText[column] = false
		}
	}
}

// A candidate is a line that may be a header, split at one kind of comma. The
// scanner stands at its end.
type candidate struct {
	r         *Reader
	comma     byte
	names     []string
	inComment bool
}

// columns returns the columns if the line is a header. One that says "from" and
// "to" or "x1" to "y2" outright is. Any other needs the next row to bear it out.
func (h candidate) columns() (*columns, error) {
	coordinates := h.r.Notation.Coordinates
	if c := h.find(coordinateColumns, true); c != nil && (coordinates || h.find(squareColumns, true) == nil) {
		switch {
		case h.inComment && !coordinates:
			return nil, nil
		case !coordinates:
			return nil, ErrNeedsOrigin
		case h.inComment:
			return h.confirm(c), nil
		}
		c.needless = c.isPlain()
		return c, h.checkRepeats(c)
	}
	if c := h.find(squareColumns, true); c != nil && !h.inComment && !coordinates {
		if h.isSentence(c) {
			return nil, nil
		}
		if err := h.checkRepeats(c); err != nil || h.comma != ' ' || !c.isPlain() {
			return c, err
		}
		return nil, nil // "from to": plain queries follow, with whatever separator
	}
	if h.comma == ' ' { // "target square source square" has two columns
		h.names = slices.DeleteFunc(slices.Clone(h.names), func(name string) bool { return name == "square" })
	}
	if c := h.find(squareColumns, false); c != nil && !h.isSentence(c) {
		return h.confirm(c), nil
	}
	return nil, nil
}

// find returns the columns that have the wanted names, or nil if one is missing.
// If exact, only the first name of each list will do, as it stands.
func (h candidate) find(wanted [][]string, exact bool) *columns {
	c := &columns{Dialect: scan.Dialect{Comma: h.comma}, width: len(h.names)}
	for _, synonyms := range wanted {
		var found []int
		for _, synonym := range synonyms {
			for i, name := range h.names {
				if exact && name == synonyms[0] || !exact && plainName(name) == synonym ||
					h.inComment && strings.TrimLeft(name, "# ") == synonym {
					found = append(found, i)
				}
			}
		}
		if len(found) == 0 {
			return nil
		}
		at := found[0]
		if len(found) > 1 && (!exact || h.inComment) { // "source" may be where the data came from
			row := h.nextRow()
			at = found[max(0, slices.IndexFunc(found, func(i int) bool { return i < len(row) && h.fits(row[i]) }))]
		}
		c.at, c.names = append(c.at, at), append(c.names, strings.TrimLeft(h.names[at], "# "))
	}
	return c
}

// plainName strips a column's name of a leading # and the word "square".
func plainName(name string) string {
	return strings.Trim(strings.Replace(name, "square", "", 1), "#_. ")
}

// isSentence reports whether the line only happens to hold the names, as
// "moves from here to there" and "from,e2,to,e4" do.
func (h candidate) isSentence(c *columns) bool {
	from, to := c.at[0], c.at[1]
	return h.comma == ' ' && from != to+1 && to != from+1 ||
		from+1 < len(h.names) && h.r.Notation.IsName([]byte(h.names[from+1]))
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
	case !inOrder && c.width == len(c.at) && !h.inComment:
		return c // to read on without it would turn every query round
	}
	row := h.nextRow()
	if slices.ContainsFunc(c.at, func(i int) bool { return i >= len(row) || !h.fits(row[i]) }) {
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
	case inOrder && !hasText && (len(row) < c.width || !hasOtherNames || byBlanks):
		return nil
	}
	return c
}

// fits reports whether a cell could stand in a query's column, if only as a typo.
func (h candidate) fits(cell []byte) bool {
	words := scan.Words(cellText(cell))
	switch {
	case scan.IsErrorValue(unquote(cell)):
		return true
	case h.r.Notation.Coordinates:
		return (len(words) == 1 || len(words) == 2) && scan.IsNumber(words[0].Text)
	}
	return len(words) == 1 && (scan.IsSquareShaped(words[0].Text) || isSquares(h.r.Notation, words[0].Text))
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
