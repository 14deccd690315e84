package input

import (
	"bytes"
	"cmp"
	"slices"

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
	indent    int // the blanks before the first heading
	inComment bool
}

// findHeader returns the columns that the current line names, or nil. It tries each
// separator in turn, and consumes nothing.
func (r *Reader) findHeader() (header *columns, fault error) {
	s := &r.scanner
	line := bytes.Clone(bytes.TrimPrefix(s.PeekLine(), []byte("\ufeff")))
	indent := len(line) - len(bytes.TrimLeft(line, " "))
	inComment := isBlank(cutComment(line))
	for _, separator := range []byte(separators) {
		if bytes.IndexByte(line, separator) < 0 && bytes.IndexByte(line, '"') < 0 {
			continue // one cell; only a quote could carry the row on to the next line
		}
		s.Lookahead(func() {
			cells, err := s.Row(&scan.Dialect{Separator: separator})
			if err != nil {
				return
			}
			c := candidate{r: r, separator: separator, indent: indent, inComment: inComment}
			for _, cell := range cells {
				c.headings = append(c.headings, vocabulary(endWords).parseHeading(string(cell)))
			}
			header, fault = c.asHeader()
			if separator == ' ' && fault == nil {
				header = c.retryWithoutFillerWords(header)
			}
		})
		if header != nil || fault != nil {
			break
		}
	}
	return header, fault
}

// retryWithoutFillerWords is for a line split at blanks, in which not every word need
// head a column. It takes the header that was found with all the words, or nil.
func (c candidate) retryWithoutFillerWords(header *columns) *columns {
	// "target square source square" is two headings.
	if header == nil && c.columnHeaded("square") >= 0 {
		c.headings = slices.DeleteFunc(c.headings, func(h heading) bool { return h.text == "square" })
		header, _ = c.asHeader()
	}
	// In "# to from" above "h8 a1", the # heads no column.
	if c.columnHeaded("#") == 0 && (header == nil || len(c.nextRow().cells) < len(c.headings)) {
		c.headings = c.headings[1:]
		withoutHash, _ := c.asHeader()
		return cmp.Or(withoutHash, header)
	}
	return header
}

// withSpareEndWords returns the line with its headings read again, with "goal" and
// "finish" as words for the end.
func (c candidate) withSpareEndWords() candidate {
	words := vocabulary(slices.Concat(endWords, spareEndWords))
	c.headings = slices.Clone(c.headings)
	for i, h := range c.headings {
		c.headings[i] = words.parseHeading(h.cell)
	}
	return c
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
