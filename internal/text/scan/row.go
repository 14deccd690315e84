package scan

import (
	"cmp"
	"encoding/binary"
	"errors"
	"math/bits"
)

// Rows are split here and not by encoding/csv, which knows only LF as a line end,
// holds a row of any size, and allocates a string for each.

// A Dialect says how the rows of a table are written.
type Dialect struct {
	Separator byte // between cells; a run of blanks counts as one
	// FreeText is true for the columns in which only LF and CR end a row. In the
	// others VT, FF and the line ends of Unicode do too.
	FreeText []bool
}

// EndedInNewline reports whether the last line ended in LF or CR.
func (s *Scanner) EndedInNewline() bool { return s.lineEnd == newline }

// Indent returns the number of blanks that come next, and consumes nothing.
func (s *Scanner) Indent() (n int) {
	for n < MaxWord && s.has(n) && s.buf[s.pos+n] == ' ' {
		n++
	}
	return n
}

// AtComment skips blanks, and reports whether a comment comes next.
func (s *Scanner) AtComment() bool {
	for ; s.pos < len(s.buf) || s.has(0); s.pos++ {
		if b := s.buf[s.pos]; b != ' ' {
			return b == '#' && s.errorValueSize() == 0
		}
	}
	return false
}

// Row reads the rest of the line as cells, and further lines while a quote is
// open. The cells keep their quotes, which are separators to CutWord.
func (s *Scanner) Row(d *Dialect) (cells [][]byte, err error) {
	if s.splitPlainRow(d.Separator) {
		return s.cells, nil
	}
	if _, size := s.peek(0); string(s.buf[s.pos:][:size]) == "\ufeff" {
		s.pos += size
	}
	s.bounds, s.cells = s.bounds[:0], s.cells[:0]
	for i := 0; ; i++ { // i counts from the row's start, which a read may move in the buffer
		for i <= MaxRow && s.has(i) && s.buf[s.pos+i] == ' ' {
			i++
		}
		start, limit, ends := i, MaxWord, lineBreak|end
		if column := len(s.bounds); column < len(d.FreeText) && d.FreeText[column] {
			ends = newline | end
		}
		if s.has(i) && s.buf[s.pos+i] == '"' {
			limit += len(`""`)
			var badQuote error
			i, badQuote = s.quotedCellEnd(i, i+limit, d.Separator, ends)
			err = cmp.Or(badQuote, err)
		} else {
			i = s.plainCellEnd(i, i+limit, d.Separator, ends)
		}
		s.bounds = append(s.bounds, [2]int{start, i})
		switch {
		case i-start > limit:
			s.stopTooLong("cell", start, MaxWord)
		case i > MaxRow:
			s.stopTooLong("row", 0, MaxRow)
		case s.has(i) && s.buf[s.pos+i] == d.Separator:
			continue
		}
		class, size := s.peek(i)
		if s.Err() != nil {
			s.inLine = false
			return nil, s.Err()
		}
		for _, b := range s.bounds {
			s.cells = append(s.cells, s.buf[s.pos+b[0]:s.pos+b[1]])
		}
		s.pos += i
		s.takeLineEnd(class, size)
		return s.cells, err
	}
}

// splitPlainRow is Row for the usual case, and reports whether that is what comes
// next: a short line of ASCII that ends within the buffer, with no quote in it,
// and no blank before a cell.
func (s *Scanner) splitPlainRow(separator byte) bool {
	text, cells, start := s.buf[s.pos:min(s.pos+MaxWord, len(s.buf))], s.cells[:0], 0
	for offset := 0; offset+8 <= len(text) && separator != ' '; offset += 8 {
		eight := binary.LittleEndian.Uint64(text[offset:])
		for found := SpecialBytes(eight, separator); found != 0; found &= found - 1 {
			switch i := offset + bits.TrailingZeros64(found)/8; {
			case text[start] == ' ':
				return false
			case text[i] == separator:
				cells, start = append(cells, text[start:i]), i+1
			case text[i] == '\n' || text[i] == '\r':
				s.cells, s.pos = append(cells, text[start:i]), s.pos+i
				s.takeLineEnd(newline, 1)
				return true
			default:
				return false
			}
		}
	}
	return false
}

// SpecialBytes sets the top bit of those of eight bytes that are the separator, not
// ASCII, a quote or a control character, such as a line end. Adding to a
// byte's low seven bits carries into its top bit exactly if it is large enough.
func SpecialBytes(word uint64, separator byte) uint64 {
	const ones = 0x0101010101010101
	low := word & (0x7f * ones)
	printable := (low ^ 2*ones) + (0x80-'!')*ones // flipping that bit makes the quote and the blank change places
	notSeparator := (low ^ uint64(separator)*ones) + 0x7f*ones
	return (word | ^(printable & notSeparator)) & (0x80 * ones)
}

// plainCellEnd returns where the cell at i ends, or a place beyond limit.
func (s *Scanner) plainCellEnd(i, limit int, separator byte, ends Class) int {
	for i <= limit {
		class, size := s.peek(i)
		if class&ends != 0 || s.buf[s.pos+i] == separator {
			break
		}
		i += size
	}
	return i
}

// quotedCellEnd is plainCellEnd for a cell that starts with a quote. It accepts a stray
// quote within a line, but not across lines, where it could swallow whole rows.
func (s *Scanner) quotedCellEnd(i, limit int, separator byte, ends Class) (int, error) {
	var open, closed, stray bool // closed: only blanks have come since a closing quote
	firstLine := s.line
	for i <= limit {
		class, size := s.peek(i)
		if class == end && open {
			return i, errors.New("a quote is never closed")
		}
		if class&ends != 0 && !open || closed && s.buf[s.pos+i] == separator {
			break
		}
		switch b := s.buf[s.pos+i]; {
		case b == '"':
			open, closed = !open, open
		case class == newline && (b == '\r' || s.buf[s.pos+i-1] != '\r'):
			s.line++
		case !open && b != ' ':
			closed, stray = false, true
		}
		i += size
	}
	if stray && s.line > firstLine {
		return i, errors.New("a quote is left open until a later row")
	}
	return i, nil
}
