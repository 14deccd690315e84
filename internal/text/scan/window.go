package scan

import "unicode/utf8"

// These methods let a faster reader take over for a while. They never read.

// A Position is a place in the input.
type Position struct {
	offset int64
	line   int
}

// Position returns the place of the next byte. It must be within a line.
func (s *Scanner) Position() Position { return Position{s.offset + int64(s.pos), s.line} }

// Since returns the text scanned since p and how many line ends it holds, or nil
// if the buffer has dropped it.
func (s *Scanner) Since(p Position) (text []byte, lines int) {
	if p.offset < s.offset {
		return nil, 0
	}
	lines = s.line - p.line
	if !s.inLine {
		lines++
	}
	return s.buf[p.offset-s.offset : s.pos], lines
}

// Buffered returns the text that has been read but not scanned.
func (s *Scanner) Buffered() []byte {
	if s.err != nil {
		return nil
	}
	return s.buf[s.pos:]
}

// Skip consumes size buffered bytes that hold a number of line ends. Between lines,
// they must be whole lines. Within a line, they must hold no line end.
func (s *Scanner) Skip(size, lines int) {
	if size > 0 {
		s.pos += size
		s.line += lines
		s.afterCR = s.buf[s.pos-1] == '\r'
	}
}

// SkipSeparators returns the place of the first byte from i on that is no ASCII
// separator, or may be part of a code fence.
func SkipSeparators(text []byte, i int) int { return skip(text, i, separator&^tick) }

// StopsLine reports whether text, of three bytes or more, starts with a line end or a NUL.
func StopsLine(text []byte) bool {
	if text[0] < utf8.RuneSelf {
		return classes[text[0]]&(lineBreak|nul) != 0
	}
	return string(text[:2]) == "\u0085" || string(text[:3]) == "\u2028" || string(text[:3]) == "\u2029"
}

// SkipEmptyLines consumes the empty lines that follow the end of a line.
func (s *Scanner) SkipEmptyLines() {
	for s.err == nil && s.pos < len(s.buf) && classes[s.buf[s.pos]] == newline {
		s.line++
		s.takeLineEnd(newline, 1)
	}
}

// SkipBlanks consumes blanks and commas, and reports whether there were any.
func (s *Scanner) SkipBlanks() bool {
	start := s.pos
	s.pos = skip(s.buf, start, Blank|Comma)
	return s.pos > start
}
