package input

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/text/quote"
	"github.com/knight/knight/internal/text/scan"
)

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
			isTitle = !shape.IsQueryWord(w.Text)
		}
	})
	if !isTitle || r.looksLikeQuery(shape.CutComment(s.PeekLine())) {
		return false, nil
	}
	title, words := bytes.Clone(s.PeekLine()), 0
	if err := r.checkSizeInTitle(shape.CutComment(title)); err != nil {
		return true, err
	}
	if looksLikeDrawing(title) {
		r.drawnLines++
	}
	for ; s.Word(&w); words++ {
		if shape.IsQueryWord(w.Text) { // it lay beyond the reach of Lookahead
			return true, fmt.Errorf("the line is too long for a title, and holds %s", quote.Word(string(w.Text)))
		}
	}
	if words > 0 {
		r.noteSkipped(s.Line(), "title", title)
	}
	return true, nil
}

// checkSizeInTitle refuses a title with a size, such as "Board 4x4", that is not the board's.
func (r *Reader) checkSizeInTitle(title []byte) error {
	for _, size := range shape.SizesIn(title) {
		if size != r.Notation.Size {
			return doubtf("the title has the size %dx%d, and the board has another; "+
				"add --board %[1]dx%[2]d if the title is right, or put # before it", size.Width, size.Height)
		}
	}
	return nil
}

// looksLikeQuery reports whether a line seems meant as a query, and so is no title.
func (r *Reader) looksLikeQuery(line []byte) bool {
	if !utf8.Valid(line) && shape.IsSquares(r.Notation, bytes.ToValidUTF8(line, []byte(" "))) {
		return true // with the blanks, quotes or dashes of another encoding
	}
	return shape.LooksLikeSquares(line) || r.Notation.Coordinates && shape.LooksLikeCoordinates(line)
}

// noteSkipped notes a line that is skipped as a title or the like.
func (r *Reader) noteSkipped(number int, what string, line []byte) {
	r.titles++
	if r.titles <= maxTitleNotes {
		title := bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
		r.note(number, "skipped the %s %s", what, quote.Text(string(title)))
	}
}

// noteMoreTitles counts the titles that got no note.
func (r *Reader) noteMoreTitles() {
	if r.titles > maxTitleNotes {
		r.note(0, "skipped %d title lines in all", r.titles)
	}
}

// looksLikeDrawing reports whether a line could be a row of a maze, other than a bare wall.
func looksLikeDrawing(line []byte) bool {
	return len(bytes.Trim(line, ".#xXNKS*TE ,;\t")) == 0 && bytes.ContainsAny(line, ".NKS")
}
