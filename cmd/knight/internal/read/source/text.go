package source

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"unicode"

	"github.com/knight/knight/internal/text/scan"
)

// A Text is a whole input, for a reader that must see all of it before it gives a result.
type Text struct {
	*Source
	bytes []byte

	otherLines, otherBytes int
}

// ReadText reads an input of at most so many megabytes. what says what it is to hold, such as "a maze".
func (s *Source) ReadText(what string, megabytes int) (*Text, error) {
	in, err := s.Decode()
	if err != nil {
		return nil, err
	}
	buffer := make([]byte, 64<<10)
	n, err := io.ReadFull(in, buffer)
	if err == nil {
		// Room for the most that is allowed costs less than growing, for unused pages take no memory.
		start := buffer
		buffer = make([]byte, megabytes<<20+1)
		n, err = io.ReadFull(io.MultiReader(bytes.NewReader(start), in), buffer)
	}
	t := &Text{Source: s, bytes: buffer[:n]}
	switch {
	case err != nil && err != io.EOF && err != io.ErrUnexpectedEOF:
		return nil, err
	case bytes.IndexByte(t.bytes, 0) >= 0:
		for number, line := range t.Lines() {
			if bytes.IndexByte(line, 0) >= 0 {
				return nil, &Error{s.Name, number, scan.NULError()}
			}
		}
	case n == len(buffer):
		return nil, t.Errorf(0, "%s may have at most %d MB of text", what, megabytes)
	}
	return t, nil
}

// ReadRoutes is ReadText for what a solver prints. It drops the escape sequences that colour
// text on a terminal, such as "\x1b[1;31m".
func (s *Source) ReadRoutes(what string) (*Text, error) {
	t, err := s.ReadText(what, 64)
	if err != nil {
		return nil, err
	}
	kept, rest, found := bytes.Cut(t.bytes, []byte("\x1b["))
	for found {
		var text []byte
		text, rest, found = bytes.Cut(bytes.TrimLeft(rest, "0123456789;?"), []byte("\x1b["))
		if len(text) > 0 && unicode.IsLetter(rune(text[0])) { // the end of the sequence
			text = text[1:]
		}
		kept = append(kept, text...)
	}
	t.bytes = kept
	return t, nil
}

// Lines yields each line with its number, from 1, and without its line end.
func (t *Text) Lines() iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		// A byte-order mark is no part of the first line, nor the Ctrl-Z of DOS of the last.
		rest := bytes.TrimSuffix(bytes.TrimPrefix(t.bytes, []byte("\ufeff")), []byte("\x1a"))
		for number := 1; len(rest) > 0; number++ {
			var line []byte
			line, rest = scan.CutLine(rest)
			if !yield(number, line) {
				return
			}
		}
	}
}

// Size returns the number of bytes.
func (t *Text) Size() int { return len(t.bytes) }

// MaxOtherText is the most bytes that CountOther allows.
const MaxOtherText = 4 << 20

// CountOther counts a line that is no data, and returns an error if there are too many. Such
// lines are slow to tell from data with a typing error.
func (t *Text) CountOther(line []byte) error {
	t.otherLines++
	t.otherBytes += len(line)
	if t.otherLines > 100_000 || t.otherBytes > MaxOtherText {
		return errors.New("there may be at most 100,000 lines, and 4 MB, of other text round the data")
	}
	return nil
}
