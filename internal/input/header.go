package input

import (
	"bytes"
	"slices"
	"strings"

	"github.com/knight/knight/internal/scan"
)

// findHeader returns the columns that the current line names, or nil. It
// consumes nothing.
func (r *Reader) findHeader() (header *columns, fault error) {
	s := &r.scanner
	line := bytes.Clone(s.PeekLine())
	inComment := len(scan.Words(cutComment(line))) == 0
	for _, comma := range []byte(",;\t| ") {
		if bytes.IndexByte(line, comma) < 0 && bytes.IndexByte(line, '"') < 0 {
			continue // one cell; only a quote could carry the row on to the next line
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
