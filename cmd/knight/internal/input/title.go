package input

import (
	"bytes"
	"fmt"

	"github.com/knight/knight/internal/text/quote"
	"github.com/knight/knight/internal/text/scan"
)

// cutComment returns text up to its comment.
func cutComment(text []byte) []byte {
	text, _, _ = bytes.Cut(text, []byte("#"))
	return text
}

// maxTitleNotes is how many titles get a note of their own.
const maxTitleNotes = 3

// skipTitle skips the current line if it is a title or has no words, and reports
// whether it did.
func (r *Reader) skipTitle() (skipped bool, fault error) {
	s := &r.scanner
	var w scan.Word
	isTitle := true
	s.Lookahead(func() {
		for isTitle && s.Word(&w) {
			isTitle = !isQueryWord(w.Text)
		}
	})
	if !isTitle || r.looksLikeQuery(cutComment(s.PeekLine())) {
		return false, nil
	}
	title, words := bytes.Clone(s.PeekLine()), 0
	size, hasSize := sizeIn(cutComment(s.PeekLine()))
	for ; s.Word(&w); words++ {
		if isQueryWord(w.Text) { // it lay beyond the reach of Lookahead
			return true, fmt.Errorf("the line is too long for a title, and holds %s", quote.Word(string(w.Text)))
		}
	}
	if words > 0 {
		r.noteTitle(title)
	}
	if hasSize && size != r.Notation.Size {
		r.note(s.Line(), "a title does not set the board; for that size, add --board %dx%d", size.Width, size.Height)
	}
	return true, nil
}

// looksLikeQuery reports whether a line seems meant as a query, and so is no title.
func (r *Reader) looksLikeQuery(line []byte) bool {
	return looksLikeSquares(line) || r.Notation.Coordinates && looksLikeCoordinates(line)
}

func (r *Reader) noteTitle(line []byte) {
	r.titles++
	if r.titles <= maxTitleNotes {
		title := bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
		r.note(r.scanner.Line(), "skipped the title %s", quote.Text(string(title)))
	}
}

// noteMoreTitles counts the titles that got no note.
func (r *Reader) noteMoreTitles() {
	if r.titles > maxTitleNotes {
		r.note(0, "skipped %d title lines in all", r.titles)
	}
}
