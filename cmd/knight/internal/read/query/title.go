package query

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/text/scan"
)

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
	title := bytes.Clone(s.PeekLine())
	if len(title) >= scan.MaxRow {
		return true, source.Doubt("the line is too long for a header, a title or a comment above the data, " +
			"which may have 64 KiB")
	}
	if err := r.checkSize(shape.CutComment(title)); err != nil {
		return true, err
	}
	if looksLikeDrawing(title) {
		r.drawnLines++
	}
	hasWords := false
	for s.Word(&w) {
		hasWords = true
	}
	if hasWords {
		r.src.NoteSkipped(s.Line(), "title", title)
	}
	return true, nil
}

// looksLikeQuery reports whether a line seems meant as a query, and so is no title.
func (r *Reader) looksLikeQuery(line []byte) bool {
	if !utf8.Valid(line) && shape.IsSquares(r.Notation, bytes.ToValidUTF8(line, []byte(" "))) {
		return true // with the blanks, quotes or dashes of another encoding
	}
	if r.Notation.Coordinates {
		return shape.LooksLikeSquares(line) || shape.LooksLikeCoordinates(line)
	}
	word := bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
	return shape.LooksLikeSquares(line) || !isNumberedWord(word) && r.isOneEditFromQuery(word)
}

// isNumberedWord reports whether text is a capitalised word and a number, as "Ch3" is.
func isNumberedWord(text []byte) bool {
	first, size := utf8.DecodeRune(text)
	number := bytes.TrimLeftFunc(text[size:], unicode.IsLower)
	return unicode.IsUpper(first) && shape.IsNumber(bytes.TrimSpace(number))
}

// isOneEditFromQuery reports whether text becomes a query if a character is added or changed, or
// if two change places: "e2e", "alh8", "e24e".
func (r *Reader) isOneEditFromQuery(text []byte) bool {
	const longest = 16
	if len(text) > longest {
		return false
	}
	var edits []string
	for i, c := range string(text) {
		head, tail := string(text[:i]), string(text[i:])
		_, size := utf8.DecodeRuneInString(tail)
		tail = tail[size:]
		for _, other := range []string{"a", "1"} { // any file and any rank would do
			edits = append(edits, head+other+tail, head+string(c)+other+tail)
		}
		if tail != "" {
			edits = append(edits, head+tail[:1]+string(c)+tail[1:])
		}
	}
	return slices.ContainsFunc(edits, func(edit string) bool { return shape.CountSquares(r.Notation, []byte(edit)) == 2 })
}

// looksLikeDrawing reports whether a line could be a row of a maze, other than a bare wall.
func looksLikeDrawing(line []byte) bool {
	return len(bytes.Trim(line, ".#xXNKS*TE ,;\t")) == 0 && bytes.ContainsAny(line, ".NKS")
}

// refuseTitlesAlone is for an input that held none of what was looked for. That is an
// error if it held titles, and none if it was empty.
func (r *Reader) refuseTitlesAlone(lookedFor string) error {
	switch {
	case r.mayBeMaze():
		return r.src.Errorf(0, "no %s found; if this is the drawing of a board, give it to --maze", lookedFor)
	case r.src.HasSkipped():
		return r.src.Errorf(0, "no %s found", lookedFor)
	}
	return nil
}

func (r *Reader) mayBeMaze() bool { return r.drawnLines > 1 }

// checkSize refuses a title with a size, such as "Board 4x4", that is not the board's.
func (r *Reader) checkSize(title []byte) error {
	for _, size := range shape.SizesIn(title) {
		if size != r.Notation.Size {
			return source.Doubtf("the title has the size %v, and the board has another; "+
				"%s if the title is right, or put # before it", size, r.headers.SizeAdvice(size))
		}
	}
	return nil
}
