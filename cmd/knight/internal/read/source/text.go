package source

import (
	"bytes"
	"errors"
	"io"
	"iter"

	"github.com/knight/knight/internal/text/scan"
)

// A Text is a whole input, for a reader that must see all of it before it gives a result.
type Text struct {
	*Source
	bytes []byte

	otherLines, otherBytes int
}

// ReadText reads an input of at most so many megabytes. what says what it is to hold, such as "a maze".
// It drops the codes that colour text.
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
	t.bytes = dropColours(t.bytes)
	return t, nil
}

// dropColours takes out the escape sequences that colour text on a terminal, such as
// "\x1b[1;31m" and the "\x1b(B" of tput. It works in place.
func dropColours(text []byte) []byte {
	const escape = "\x1b"
	kept, rest, found := bytes.Cut(text, []byte(escape))
	for found {
		text, rest, found = bytes.Cut(rest, []byte(escape))
		if len(text) == 0 || text[0] != '[' && text[0] != '(' {
			kept = append(kept, escape...)
		} else if text = bytes.TrimLeft(text[1:], "0123456789:;?"); len(text) > 0 && isLetter(text[0]) {
			text = text[1:] // the letter ends the sequence
		}
		kept = append(kept, text...)
	}
	return kept
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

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
