package input

import "errors"

// A row gathers the text of one CSV row. It exists because encoding/csv knows
// only LF as a line end and would hold a row of any size.
type row struct {
	comma    rune
	bytes    []byte
	cell     int  // where the last cell starts in bytes
	quoted   bool // the last cell starts with a quote
	inQuotes bool
}

// read gathers the next row of s. A comment leaves the row empty.
func (r *row) read(s *source) error {
	*r = row{comma: r.comma, bytes: r.bytes[:0]}
	for {
		c := s.char()
		switch {
		case c == end && r.inQuotes:
			return errors.New("a quote is never closed")
		case c == end:
			r.bytes = r.bytes[:0]
			return nil
		case c == '\n' && !r.inQuotes, c == '#' && len(r.bytes) == 0:
			s.skipLine()
			return nil
		}
		if why := r.add(c); why != "" {
			s.refuse(why)
		}
	}
}

// set gathers a line that has been read already, and reports whether it makes a row.
func (r *row) set(line []byte) bool {
	for len(line) > 0 {
		c, size := firstChar(line)
		if line = line[size:]; r.add(c) != "" {
			return false
		}
	}
	return len(r.bytes) > 0
}

// add appends a character, unless it is a blank before a cell or after its quotes.
func (r *row) add(c rune) refusal {
	atStart := len(r.bytes) == r.cell
	isComma := c == r.comma && !r.inQuotes
	switch {
	case c == ' ' && atStart, c == ' ' && r.quoted && !r.inQuotes && !isComma:
		return ""
	case c == '"' && (atStart || r.quoted):
		r.quoted, r.inQuotes = true, !r.inQuotes
	}
	r.bytes = appendChar(r.bytes, c)
	if isComma {
		r.cell, r.quoted = len(r.bytes), false
	}
	limit := maxWord
	if r.quoted {
		limit += len(`""`)
	}
	switch {
	case len(r.bytes)-r.cell > limit:
		return tooLong("cell", r.bytes[r.cell:], maxWord)
	case len(r.bytes) > maxRow:
		return tooLong("row", r.bytes, maxRow)
	}
	return ""
}
