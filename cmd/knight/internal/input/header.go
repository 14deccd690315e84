package input

import (
	"bytes"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/text/scan"
)

// separators holds what may stand between the cells of a table, in the order in which they are tried.
const separators = ",;\t| "

// A candidate is a line that may be a header, split at one kind of separator. The
// scanner stands at its end. Whether it is a header is decided in header_rules.go.
type candidate struct {
	r         *Reader
	separator byte
	headings  []heading
	indent    int  // the blanks before the first heading
	inComment bool // the line starts with #
	isMadeUp  bool // the headings are those of pandas or R
	isSquares bool // the line reads as squares too
}

// eachCandidate splits the current line at each separator in turn, until try returns
// true. It consumes nothing.
func (r *Reader) eachCandidate(try func(candidate) (done bool)) {
	s := &r.scanner
	line := bytes.Clone(bytes.TrimPrefix(s.PeekLine(), []byte("\ufeff")))
	c := candidate{
		r:         r,
		indent:    len(line) - len(bytes.TrimLeft(line, " ")),
		inComment: shape.HasNoWords(shape.CutComment(line)),
		isMadeUp:  hasMadeUpHeadings(line),
		isSquares: shape.IsSquares(r.Notation, shape.CutComment(line)),
	}
	done := c.isSquares && !c.isMadeUp // the line's writer may be waiting for its answer, so don't look below
	for _, c.separator = range []byte(separators) {
		// One cell is no header, and only a quote could carry the row on to the next line.
		if done || !bytes.ContainsAny(line, `"`+string(c.separator)) {
			continue
		}
		s.Lookahead(func() {
			if cells, err := s.Row(&scan.Dialect{Separator: c.separator}); err == nil {
				c.headings = parseHeadings(cells, c.separator)
				done = try(c)
			}
		})
	}
}

// findHeader returns the columns that the current line names, or nil. It consumes nothing.
func (r *Reader) findHeader() (header *columns, fault error) {
	r.eachCandidate(func(c candidate) bool {
		header, fault = c.asHeader()
		return header != nil || fault != nil
	})
	return header, fault
}

// takeHeader consumes the header that findHeader has found.
func (r *Reader) takeHeader(c *columns) {
	r.scanner.Row(&c.Dialect)
	// If the header ends in LF or CR, a rarer line end in an ignored column is part of its text.
	if r.scanner.EndedInNewline() {
		c.FreeText = slices.Repeat([]bool{true}, c.width)
		for _, column := range c.at {
			c.FreeText[column] = false
		}
	}
}
