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

// This file tells text from a first or last row with a typing error. There are two tests, for
// two kinds of error. Beside rows such as ..#* and .,.,#,*, they find these:
//
//	fitsColumns    the cells are still in their columns   ..o*   ..#*o   ..#* goal
//	hasPartsOfRow  cells have moved, or one is a word     ..o    …*      .,.,P1,*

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

// fitsColumns reports whether a line is laid out as the rows are, but for a wrong character, an
// extra one, or a remark.
func (m *reader) fitsColumns(ln *line) bool {
	if ln.isSeparated != m.layout.isSeparated {
		return false
	}
	width, step := m.layout.size.Width, m.layout.step
	cells := m.legend.countCells(ln.columns)
	if m.legend.blanksAreCells() {
		isMostlyCells := 2*cells > ln.characters
		columns := (len(ln.columns) - m.layout.start + step - 1) / step
		return columns == width && step == 1 || columns <= width && isMostlyCells
	}
	l, isEven := spacing(ln)
	isSpacedAsRows := isEven && (l.step == step || ln.characters == 1)
	hasOneTooMany := ln.characters == width+1 && cells == width && !ln.isWord()
	if isSpacedAsRows && (ln.characters == width || hasOneTooMany) {
		return true
	}

	// A whole row may stand before a remark. But letters alone may be a word, and ### may mark a heading.
	row := m.leadingCells(ln)
	return len(row) == width && slices.ContainsFunc(row, isNoLetter) && len(slices.Compact(row)) > 1
}

// leadingCells returns what a line has in the columns of the cells, up to the first that is no cell.
func (m *reader) leadingCells(ln *line) (cells []rune) {
	for x := range m.layout.size.Width {
		c := m.layout.cell(ln, x)
		if !m.legend.meaning(c).isCell() {
			break
		}
		cells = append(cells, c)
	}
	return cells
}

// hasPartsOfRow reports whether text, split as the rows are, has about as many parts, and half of them are cells.
func (m *reader) hasPartsOfRow(text []byte) bool {
	// A word processor makes one character of three dots.
	ln := line{text: bytes.ReplaceAll(text, []byte("…"), []byte("..."))}
	m.legend.decode(&ln, m.isLabelled)
	parts := m.legend.parts(ln.columns, m.layout)

	var drawn, blanks, phrases int
	for _, part := range parts {
		switch {
		case m.legend.isDrawnCell(part):
			drawn++
		case part == "":
			blanks++
		case strings.Contains(part, " "):
			phrases++
		}
	}
	cells := drawn
	if m.legend.blanksAreCells() {
		cells += blanks
	}
	width := m.layout.size.Width
	isNoCell := func(part string) bool { return !m.legend.isDrawnCell(part) && !m.legend.isBlankCell(part) }
	switch {
	case len(parts) >= width && !slices.ContainsFunc(parts[:width], isNoCell) && drawn > 0: // .... <- top
		return true
	case blanks > 0 && !m.layout.isSeparated && !m.legend.blanksAreCells(): // *** Maze ***
		return false
	case phrases == 1 && drawn == 0 && cells == len(parts)-1: // Level 1,,,
		return false
	}
	isAboutAsLong := width-2 <= len(parts) && len(parts) <= width+2
	return isAboutAsLong && cells >= 2 && 2*cells >= len(parts)
}

func (l *Legend) countCells(columns []rune) (cells int) {
	for _, c := range columns {
		if l.meaning(c).isCell() {
			cells++
		}
	}
	return cells
}

func (l *Legend) isDrawnCell(part string) bool {
	c, size := utf8.DecodeRuneInString(part)
	return size == len(part) && l.meaning(c).isCell()
}

func (l *Legend) isBlankCell(part string) bool { return part == "" && l.blanksAreCells() }

func isNoLetter(c rune) bool { return !unicode.IsLetter(c) }

// fenceHasCells reports whether a code fence has cells after it, and not the name of a language.
func (l *Legend) fenceHasCells(fence []byte) bool {
	text := strings.Trim(string(fence), " \t`~")
	isCell := func(c rune) bool { return l.meaning(c).isCell() }
	isLetters := !strings.ContainsFunc(text, isNoLetter)
	isAllCells := !strings.ContainsFunc(text, func(c rune) bool { return !isCell(c) })
	isLanguage := isLetters && !isAllCells || strings.EqualFold(text, "text") || strings.EqualFold(text, "txt")
	return strings.ContainsFunc(text, isCell) && !isLanguage
}
