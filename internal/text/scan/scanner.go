// Package scan splits text, as people save or type it, into lines, and a line
// into words or into the cells of a table.
//
// It holds only a bounded piece of the input, allocates nothing as it goes, and
// gives the same result however the input is cut into reads. It reads only when
// it must, for a read may block until the other side has seen an answer.
package scan

import (
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/knight/knight/internal/text/quote"
)

// MaxRow is the most bytes in a row of cells, and the most that PeekLine sees.
const MaxRow = 64 << 10

// MaxWord is the most bytes in a word or a cell.
const MaxWord = 4096

const (
	pageSize   = 4096
	readSize   = 64 << 10
	bufferSize = 3 * MaxRow // a header and a row of any size fit, to be looked at together
)

// ErrNotText is wrapped by the errors for input that is not worth reading on.
var ErrNotText = errors.New("this is not a text of squares")

// NULError returns the error for a NUL byte.
func NULError() error {
	return fmt.Errorf("%w: it has a NUL byte, as binary files do; if it is text, save it as UTF-8", ErrNotText)
}

var errLookahead = errors.New("looked too far ahead")

// A Scanner reads one input after another, with the same buffer. Set IsLanguage and
// call Reset first. What its methods return is valid until the next call.
type Scanner struct {
	// IsLanguage reports whether the word after a code fence names a language.
	IsLanguage func(word []byte) bool

	in      io.Reader
	readErr error // what the last read returned
	memory  []byte
	buf     []byte // a window of the input, in UTF-8, within memory
	offset  int64  // of buf in the input
	held    int    // where in buf a Lookahead began, or -1
	cursor

	bounds [][2]int // for Row
	cells  [][]byte
}

// A cursor is the state that a Lookahead restores.
type cursor struct {
	pos     int   // buf[pos:] is unread
	err     error // why the scanner has stopped
	line    int
	inLine  bool  // the line's end has not been read
	lineEnd Class // of the last line
	afterCR bool  // an LF that comes next belongs to the last line end
	words   int   // so far on this line
	ticks   int   // so far on this line
}

// Reset makes the scanner read from in, which is in UTF-8.
func (s *Scanner) Reset(in io.Reader) {
	if s.memory == nil {
		s.memory = make([]byte, pageSize+bufferSize)
	}
	s.in, s.readErr = in, nil
	s.buf, s.offset = s.memory[:0:bufferSize], 0
	s.held = -1
	s.cursor = cursor{}
}

// Err returns what stopped the scanner before the end of the input: a failed
// read, or an ErrNotText.
func (s *Scanner) Err() error {
	if s.err == io.EOF {
		return nil
	}
	return s.err
}

// Line returns the number of the current line, from 1.
func (s *Scanner) Line() int { return s.line }

// InLine reports whether the current line's end is still to be read.
func (s *Scanner) InLine() bool { return s.inLine }

// NextLine moves to the start of the next line, and reports whether there is one.
func (s *Scanner) NextLine() bool {
	if s.inLine || s.afterCR || s.pos == len(s.buf) || s.err != nil {
		s.EndLine()
		if s.afterCR && s.has(0) && s.buf[s.pos] == '\n' {
			s.pos++
		}
		s.afterCR = false
		if !s.has(0) {
			return false
		}
	}
	s.line++
	s.inLine = true
	s.words, s.ticks = 0, 0
	return true
}

// EndLine skips the rest of the current line.
func (s *Scanner) EndLine() {
	for s.inLine {
		s.pos = skip(s.buf, s.pos, letter|separator|hash)
		if class, size := s.peek(0); class&(lineBreak|end) != 0 {
			s.takeLineEnd(class, size)
		} else {
			s.pos += size
		}
	}
}

// takeLineEnd consumes the line break that comes next, or notes the input's end.
func (s *Scanner) takeLineEnd(class Class, size int) {
	s.inLine, s.lineEnd = false, class
	s.afterCR = class == newline && s.buf[s.pos] == '\r'
	s.pos += size
	if s.afterCR && s.pos < len(s.buf) && s.buf[s.pos] == '\n' {
		s.pos++
		s.afterCR = false
	}
}

// Lookahead calls look, then undoes all that it has scanned. Within look, the input
// seems to end once the buffer is full.
func (s *Scanner) Lookahead(look func()) {
	saved, offset := s.cursor, s.offset
	if s.held < 0 {
		s.held = s.pos
		defer func() { s.held = -1 }()
	}
	look()
	s.cursor = saved
	s.pos -= int(s.offset - offset)
}

// PeekLine returns the rest of the current line, or its first 64 KiB, and consumes nothing.
func (s *Scanner) PeekLine() []byte {
	n := 0
	s.Lookahead(func() {
		for n < MaxRow {
			class, size := s.peek(n)
			if class&(lineBreak|end) != 0 {
				break
			}
			n += size
		}
	})
	return s.buf[s.pos : s.pos+n]
}

// peek returns the class and the size of the character i bytes ahead.
func (s *Scanner) peek(i int) (class Class, size int) {
	if text := s.buf[s.pos:]; i < len(text) && classes[text[i]]&^nul != 0 {
		return classes[text[i]], 1
	}
	if !s.has(i) {
		return end, 0
	}
	for !utf8.FullRune(s.buf[s.pos+i:]) {
		if s.fill() != nil {
			break
		}
	}
	class, size = classify(s.buf[s.pos+i:])
	if class == nul {
		s.stop(NULError())
		return end, 0
	}
	return class, size
}

// has reports whether there is a byte i bytes ahead, and reads if it must.
func (s *Scanner) has(i int) bool {
	for s.pos+i >= len(s.buf) && s.err == nil {
		s.err = s.fill()
	}
	return s.pos+i < len(s.buf) && (s.err == nil || s.err == io.EOF)
}

// fill drops what has been scanned and reads once more, or says why it cannot.
func (s *Scanner) fill() error {
	if s.readErr != nil {
		return s.readErr // a terminal would wait for more after the end of input
	}
	done := s.pos
	if s.held >= 0 {
		done, s.held = s.held, 0
	}
	if done > 0 {
		// What is kept ends on a page boundary. Some processors copy three times
		// slower to a place that is a few bytes past one.
		start := -len(s.buf[done:]) & (pageSize - 1)
		kept := copy(s.memory[start:], s.buf[done:])
		s.buf = s.memory[start : start+kept : start+bufferSize]
		s.pos -= done
		s.offset += int64(done)
	}
	space := s.buf[len(s.buf):min(len(s.buf)+readSize, cap(s.buf))]
	if len(space) < utf8.UTFMax {
		return errLookahead
	}
	var n int
	n, s.readErr = s.in.Read(space)
	s.buf = s.buf[:len(s.buf)+n]
	return nil
}

func (s *Scanner) stop(why error) { s.err, s.inLine = why, false }

// stopTooLong stops at a word, a cell or a row that starts i bytes ahead.
func (s *Scanner) stopTooLong(what string, i, limit int) {
	start := quote.Word(string(s.buf[s.pos+i:][:MaxWord]))
	s.stop(fmt.Errorf("%w: the %s %s is longer than %d bytes", ErrNotText, what, start, limit))
}
