package input

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/knight/knight/internal/notation"
	"github.com/knight/knight/internal/quote"
	"github.com/knight/knight/internal/scan"
)

// looksLikeSquares reports whether text seems meant as squares, rightly written
// or not. Such text is never taken for a title or for a missing file. It has
//   - a word shaped like squares (a9, e2e9), or a spreadsheet's error value;
//   - four numbers and nothing else (0,0 7,7);
//   - no three letters in a row, and two numbers that each stand beside a letter
//     from a to h, blanks aside (e7e8q, 1a 8h); or,
//   - where coordinates are expected, no date and either three numbers, or two
//     and no three letters in a row (0 0 7, 0.5 7).
func looksLikeSquares(text []byte, coordinates bool) bool {
	words := scan.Words(text)
	whole, numeric := 0, 0
	for _, w := range words {
		if isNeverTitle(w.Text) {
			return true
		}
		if scan.IsNumber(w.Text) {
			whole++
		}
		if bytes.ContainsFunc(w.Text, isDigit) && !bytes.ContainsFunc(w.Text, unicode.IsLetter) {
			numeric++
		}
	}
	letterRuns := bytes.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) })
	prose := slices.ContainsFunc(letterRuns, func(run []byte) bool { return len(bytes.Runes(run)) >= 3 })
	return whole == 4 && len(words) == 4 ||
		!prose && numbersBesideFiles(text) >= 2 ||
		coordinates && (numeric >= 3 || numeric == 2 && !prose) && !slices.ContainsFunc(bytes.Fields(text), isDate)
}

func isNeverTitle(word []byte) bool { return scan.IsSquareShaped(word) || scan.IsErrorValue(word) }

func isDigit(c rune) bool { return '0' <= c && c <= '9' }

// numbersBesideFiles counts the numbers that have a letter from a to h before or
// after them, blanks aside.
func numbersBesideFiles(text []byte) (count int) {
	const files = "abcdefghABCDEFGH"
	for rest := text; ; {
		start := bytes.IndexFunc(rest, isDigit)
		if start < 0 {
			return count
		}
		before := bytes.TrimSpace(rest[:start])
		rest = bytes.TrimLeftFunc(rest[start:], isDigit)
		after := bytes.TrimLeftFunc(rest, unicode.IsSpace)
		if bytes.ContainsAny(before[max(len(before)-1, 0):], files) || bytes.ContainsAny(after[:min(len(after), 1)], files) {
			count++
		}
	}
}

// isDate reports whether field starts like 2026-12-25, 25/12/2026 or 25.12.2026.
func isDate(field []byte) bool {
	pattern := strings.Map(func(c rune) rune {
		if isDigit(c) {
			return '0'
		}
		return c
	}, strings.Trim(string(field), `"'([`))
	for _, date := range [...]string{"0000-00-00", "0000/00/00", "00-00-0000", "00.00.0000", "00/00/0000", "0/00/0000", "00/0/0000", "0/0/0000"} {
		if strings.HasPrefix(pattern, date) {
			return true
		}
	}
	return false
}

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
			isTitle = !isNeverTitle(w.Text)
		}
	})
	if !isTitle || looksLikeSquares(cutComment(s.PeekLine()), r.Notation.Coordinates) {
		return false, nil
	}
	title, words := quoteLine(s.PeekLine()), 0
	for ; s.Word(&w); words++ {
		if isNeverTitle(w.Text) { // beyond the look ahead
			return true, fmt.Errorf("the line is too long for a title, and holds %s", quote.Word(string(w.Text)))
		}
	}
	if words > 0 {
		r.noteTitle(title)
	}
	return true, nil
}

func quoteLine(line []byte) string {
	return quote.Text(string(bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))))
}

func (r *Reader) noteTitle(quoted string) {
	if r.titles++; r.titles <= maxTitleNotes {
		r.note(r.scanner.Line(), "skipped the title %s", quoted)
	}
}

// noteMoreTitles counts the titles that got no note.
func (r *Reader) noteMoreTitles() {
	if r.titles > maxTitleNotes {
		r.note(0, "skipped %d title lines in all", r.titles)
	}
}

// isSquares reports whether text is one or more squares.
func isSquares(n notation.Notation, text []byte) bool {
	p := notation.Parser{Notation: n}
	squares, err := p.Parse(text)
	return err == nil && len(squares) > 0
}
