package input

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/knight/knight/internal/text/scan"
)

// findHeader returns the columns that the current line names, or nil. It
// consumes nothing.
func (r *Reader) findHeader() (header *columns, fault error) {
	s := &r.scanner
	line := bytes.Clone(bytes.TrimPrefix(s.PeekLine(), []byte("\ufeff")))
	indent, inComment := len(line)-len(bytes.TrimLeft(line, " ")), isBlank(cutComment(line))
	for _, comma := range []byte(",;\t| ") {
		if bytes.IndexByte(line, comma) < 0 && bytes.IndexByte(line, '"') < 0 {
			continue // one cell; only a quote could carry the row on to the next line
		}
		s.Lookahead(func() {
			cells, err := s.Row(&scan.Dialect{Comma: comma})
			if err != nil {
				return
			}
			c := candidate{r: r, comma: comma, indent: indent, inComment: inComment}
			for _, cell := range cells {
				c.names = append(c.names, parseName(cell))
			}
			if header, fault = c.columns(); comma == ' ' && fault == nil {
				header = c.reconsider(header)
			}
		})
		if header != nil || fault != nil {
			break
		}
	}
	return header, fault
}

// reconsider is for a line split at blanks, of which not every word need head a
// column. It takes the header that was found if they all do, or nil.
func (c candidate) reconsider(header *columns) *columns {
	if header == nil && c.exactly("square") >= 0 { // "target square source square"
		c.names = slices.DeleteFunc(c.names, func(n name) bool { return n.text == "square" })
		header, _ = c.columns()
	}
	if c.exactly("#") == 0 && (header == nil || len(c.nextRow().cells) < len(c.names)) { // "# to from"
		c.names = c.names[1:]
		without, _ := c.columns()
		return cmp.Or(without, header)
	}
	return header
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
