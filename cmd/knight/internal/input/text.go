package input

import (
	"bytes"
	"fmt"
	"io"
	"iter"

	"github.com/knight/knight/internal/text/scan"
)

// A Text is a whole input, for a reader that must see all of it before it gives a result.
type Text struct {
	r     *Reader
	bytes []byte
}

// ReadText reads an input of at most so many megabytes. what says what it is to hold, such as "a maze".
func (r *Reader) ReadText(name string, in io.Reader, what string, megabytes int) (*Text, error) {
	in, err := decode(in)
	if err != nil {
		return nil, err
	}
	r.name, r.titles = name, 0
	buffer := make([]byte, 64<<10)
	n, err := io.ReadFull(in, buffer)
	if err == nil {
		// Room for the most that is allowed costs less than growing, for unused pages take no memory.
		start := buffer
		buffer = make([]byte, megabytes<<20+1)
		n, err = io.ReadFull(io.MultiReader(bytes.NewReader(start), in), buffer)
	}
	t := &Text{r, buffer[:n]}
	switch {
	case err != nil && err != io.EOF && err != io.ErrUnexpectedEOF:
		return nil, err
	case bytes.IndexByte(t.bytes, 0) >= 0:
		for number, line := range t.Lines() {
			if bytes.IndexByte(line, 0) >= 0 {
				return nil, &Error{name, number, scan.NULError()}
			}
		}
	case n == len(buffer):
		return nil, t.Errorf(0, "%s may have at most %d MB of text", what, megabytes)
	}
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

// Errorf returns the fault of a line, or of the whole text if that is 0.
func (t *Text) Errorf(line int, format string, args ...any) error {
	return &Error{t.r.name, line, fmt.Errorf(format, args...)}
}

// NoteSkipped notes a line that is skipped as a "title" or the like. Call EndNotes after the last.
func (t *Text) NoteSkipped(number int, what string, line []byte) { t.r.noteSkipped(number, what, line) }

// EndNotes counts the skipped lines that got no note of their own.
func (t *Text) EndNotes() { t.r.noteMoreTitles() }
