// Package source holds what the readers of all formats need: the encoding of an input, a limit
// on its size, and messages that name a place in it, such as
//
//	moves.txt:1: note: skipped the title "Week 3"
//	moves.txt:7: "e9" is not a square (a1 to h8)
package source

import (
	"bytes"
	"io"

	"github.com/knight/knight/internal/text/quote"
)

// A Source is one input.
type Source struct {
	Name string // for messages
	In   io.Reader
	Note func(message string) // is told of what is skipped, or taken for a header

	skipped int // lines of text so far
}

// Notef sends a note about a line, or about the whole input if that is 0.
func (s *Source) Notef(line int, format string, args ...any) {
	s.Note(s.Errorf(line, "note: "+format, args...).Error())
}

// maxSkipNotes is how many skipped lines get a note of their own.
const maxSkipNotes = 3

// NoteSkipped notes a line that is skipped as a "title" or the like. Call EndNotes after the last.
func (s *Source) NoteSkipped(line int, what string, text []byte) {
	s.skipped++
	if s.skipped <= maxSkipNotes {
		text = bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\ufeff")))
		s.Notef(line, "skipped the %s %s", what, quote.Text(string(text)))
	}
}

// HasSkipped reports whether any line has been skipped with NoteSkipped.
func (s *Source) HasSkipped() bool { return s.skipped > 0 }

// EndNotes counts the skipped lines, if some got no note of their own.
func (s *Source) EndNotes() {
	if s.skipped > maxSkipNotes {
		s.Notef(0, "skipped %d title lines in all", s.skipped)
	}
}
