package maze

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file tells text from a first or last row with a typing error.

func (l *Legend) errMayBeRow(ln *line) error {
	switch {
	case ln.unknownChar != 0:
		return fmt.Errorf("%w; or, if the line is a title, make it less like a row, or take it out",
			l.errNoCell(ln))
	case ln.hasLabel():
		return fmt.Errorf("the row has a label, and others have none: %w", errLabels)
	}
	return errors.New("the line may be a title or a row; " +
		"for a title add a word or two, and for a row name one of its letters, as in --legend x=blocked")
}

// mayBeRow reports whether a line of text could be a row with one wrong or extra character.
func (m *reader) mayBeRow(ln *line) bool {
	width, step := m.layout.size.Width, m.layout.step
	cells := 0
	for _, c := range ln.columns {
		if m.legend.meaning(c).isCell() {
			cells++
		}
	}
	isMostlyCells := 2*cells > ln.characters
	if ln.isSeparated != m.layout.isSeparated {
		return false
	}
	if m.legend.blanksAreCells() {
		columns := (len(ln.columns) - m.layout.start + step - 1) / step
		return columns == width && (step == 1 || isMostlyCells) || columns < width && isMostlyCells
	}
	l, isEven := spacing(ln)
	isLaidOutAsRows := isEven && (l.step == step || ln.characters == 1)
	hasOneTooMany := ln.characters == width+1 && cells == width && !ln.isWord()
	return isLaidOutAsRows && (ln.characters == width || hasOneTooMany) || m.startsWithRow(ln)
}

// startsWithRow reports whether a line is a whole row with a remark after it, as "..#* goal" is.
// Letters alone may be a word, and a run such as ### may mark a heading.
func (m *reader) startsWithRow(ln *line) bool {
	var row []rune
	for x := range m.layout.size.Width {
		c := m.layout.cell(ln, x)
		if !m.legend.meaning(c).isCell() {
			return false
		}
		row = append(row, c)
	}
	return slices.ContainsFunc(row, func(c rune) bool { return !unicode.IsLetter(c) }) && len(slices.Compact(row)) > 1
}

// hasPiecesOfRow splits a line as the rows are split, and reports whether it may be one of them.
func (m *reader) hasPiecesOfRow(text []byte) bool {
	ln := line{text: bytes.ReplaceAll(text, []byte("…"), []byte("..."))}
	m.legend.decode(&ln, m.isLabelled)
	pieces := m.pieces(ln.columns)
	cells, leadingCells, drawn := 0, 0, 0 // leadingCells stand before any other piece; drawn ones are not blank
	for i, piece := range pieces {
		c, size := utf8.DecodeRuneInString(piece)
		isDrawn := size == len(piece) && m.legend.meaning(c).isCell()
		if isDrawn {
			drawn++
		}
		if isDrawn || piece == "" && m.legend.blanksAreCells() {
			cells++
		}
		if cells == i+1 {
			leadingCells++
		}
	}
	width := m.layout.size.Width
	hasBlank := slices.Contains(pieces, "") && !m.layout.isSeparated
	hasPhrase := slices.ContainsFunc(pieces, func(piece string) bool { return strings.Contains(piece, " ") })
	switch {
	case leadingCells >= width && drawn > 0: // .... <- top
		return true
	case hasBlank && !m.legend.blanksAreCells(): // *** Maze ***
		return false
	case hasPhrase && drawn == 0 && cells == len(pieces)-1: // Level 1,,,
		return false
	}
	// .,.,P1,*
	return width-2 <= len(pieces) && len(pieces) <= width+2 && cells >= 2 && 2*cells >= len(pieces)
}

// pieces splits text as the rows are split. A piece is empty where a row could have a blank cell.
func (m *reader) pieces(columns []rune) (pieces []string) {
	for i, c := range columns {
		if m.legend.isSeparator(c) {
			columns[i] = ','
		}
	}
	text := string(columns)
	if !m.legend.blanksAreCells() {
		text = strings.TrimFunc(text, m.legend.isSpacing)
	}
	switch {
	case m.layout.isSeparated:
		pieces = strings.Split(text, ",")
	case m.layout.step > 1:
		pieces = strings.FieldsFunc(text, m.legend.isSpacing)
	default:
		pieces = m.legend.splitRuns(text)
	}
	for i := range pieces {
		pieces[i] = strings.TrimSpace(pieces[i])
	}
	return pieces
}

// splitRuns returns each character of text, but keeps a run of letters and digits whole, unless the
// legend names them. "Next level" is three pieces.
func (l *Legend) splitRuns(text string) (pieces []string) {
	endsRun := func(c rune) bool { return l.named[c] != unknown || !unicode.IsLetter(c) && !unicode.IsDigit(c) }
	for text = strings.TrimRight(text, ","); text != ""; {
		size := strings.IndexFunc(text, endsRun)
		if size < 0 {
			size = len(text)
		} else if size == 0 {
			_, size = utf8.DecodeRuneInString(text)
		}
		if strings.Contains(text[:size], "xx") { // no word has that, but walls do
			pieces = append(pieces, strings.Split(text[:size], "")...)
		} else {
			pieces = append(pieces, text[:size])
		}
		text = text[size:]
	}
	return pieces
}

// fenceHasCells reports whether a code fence has cells after it, and not the name of a language.
func (l *Legend) fenceHasCells(fence []byte) bool {
	text := strings.Trim(string(fence), " \t`~")
	isCell := func(c rune) bool { return l.meaning(c).isCell() }
	isLetters := !strings.ContainsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) })
	isAllCells := !strings.ContainsFunc(text, func(c rune) bool { return !isCell(c) })
	isLanguage := isLetters && !isAllCells || strings.EqualFold(text, "text") || strings.EqualFold(text, "txt")
	return strings.ContainsFunc(text, isCell) && !isLanguage
}
