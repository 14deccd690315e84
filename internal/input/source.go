package input

import (
	"bytes"
	"io"
	"unicode/utf8"
)

const (
	bufferSize = 64 << 10
	maxWord    = 4096     // bytes in a word or a cell
	maxRow     = 64 << 10 // bytes in a header or a row of named columns
)

// A refusal ends an input at once, even where bad lines are passed over.
type refusal string

func (r refusal) Error() string { return string(r) }

const errBinary = refusal("a NUL byte: this is a binary file, not text")

const (
	// end is what char returns when there is nothing more to read.
	end = -1
	// stray + b stands for a byte b that is no part of UTF-8.
	stray = utf8.MaxRune + 1
)

// A source turns bytes into characters, and counts lines.
type source struct {
	in     io.Reader
	buffer []byte
	unread []byte // the end of what buffer holds, in UTF-8
	inErr  error  // what in returned; it counts once unread is used up
	err    error  // why char returns end

	line    int  // of the last character
	inLine  bool // the last character did not end its line
	afterCR bool // an LF that comes next belongs to the last line end

	keep bool   // keep the start of each line
	kept []byte // of the current line, up to a little over maxRow
}

// char returns the next character. Every line, the last one too, ends in one '\n'.
func (s *source) char() rune {
	c := s.decode()
	if s.afterCR && c == '\n' {
		c = s.decode()
	}
	s.afterCR = c == '\r'
	if s.afterCR && len(s.unread) > 0 && s.unread[0] == '\n' {
		s.unread, s.afterCR = s.unread[1:], false // let the fast path see the next line's start
	}
	if c == end && (!s.inLine || s.err != io.EOF) {
		s.inLine = false
		return end
	}
	if !s.inLine {
		s.line, s.inLine, s.kept = s.line+1, true, s.kept[:0]
	}
	switch c {
	case 0:
		s.refuse(errBinary)
		return end
	case '\n', '\r', '\v', '\f', '\u0085', '\u2028', '\u2029', end:
		s.inLine = false
		return '\n'
	}
	if s.keep && len(s.kept) <= maxRow {
		s.kept = appendChar(s.kept, c)
	}
	return c
}

// skipLine reads to the end of the current line.
func (s *source) skipLine() {
	for s.inLine {
		s.char()
	}
}

// keptLine returns the kept line without a byte-order mark.
func (s *source) keptLine() []byte { return bytes.TrimPrefix(s.kept, []byte("\ufeff")) }

func (s *source) refuse(why refusal) {
	s.err, s.unread, s.inLine = why, nil, false
}

// decode returns the next character as it stands in the input. It reads only
// when it must, for a read may block.
func (s *source) decode() rune {
	if len(s.unread) > 0 && s.unread[0] < utf8.RuneSelf {
		c := s.unread[0]
		s.unread = s.unread[1:]
		return rune(c)
	}
	if s.err != nil {
		return end
	}
	for !utf8.FullRune(s.unread) && s.inErr == nil {
		s.fill()
	}
	if len(s.unread) == 0 {
		s.err = s.inErr
		return end
	}
	c, size := firstChar(s.unread)
	s.unread = s.unread[size:]
	return c
}

func (s *source) fill() {
	if s.buffer == nil {
		s.in, s.buffer = asUTF8(s.in), make([]byte, bufferSize)
	}
	held := copy(s.buffer, s.unread)
	n, err := s.in.Read(s.buffer[held:])
	s.unread, s.inErr = s.buffer[:held+n], err
}

// firstChar is utf8.DecodeRune, except that it keeps the value of a stray byte.
func firstChar(text []byte) (c rune, size int) {
	c, size = utf8.DecodeRune(text)
	if c == utf8.RuneError && size == 1 {
		c = stray + rune(text[0])
	}
	return c, size
}

// appendChar undoes firstChar.
func appendChar(text []byte, c rune) []byte {
	if c >= stray {
		return append(text, byte(c-stray))
	}
	return utf8.AppendRune(text, c)
}
