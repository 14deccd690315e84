package maze

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file splits a line that is no row. A row has one character in each cell, but a part may be a word.

// parts splits columns as rows of some layout are split. A part is empty where a row could have a blank cell.
func (l *Legend) parts(columns []rune, rows layout) []string {
	text := string(columns)
	if !l.blanksAreCells() {
		text = strings.TrimFunc(text, l.isSpacing)
	}
	switch {
	case rows.isSeparated:
		return l.splitAtSeparators(text)
	case rows.step > 1:
		return strings.FieldsFunc(text, l.isSpacing)
	}
	return l.splitCharacters(strings.TrimRightFunc(text, l.isSeparator))
}

// splitAtSeparators returns the cells between separators, without the blanks round them.
func (l *Legend) splitAtSeparators(text string) (cells []string) {
	for {
		end := strings.IndexFunc(text, l.isSeparator)
		if end < 0 {
			return append(cells, strings.TrimSpace(text))
		}
		cells = append(cells, strings.TrimSpace(text[:end]))
		_, size := utf8.DecodeRuneInString(text[end:])
		text = text[end+size:]
	}
}

// splitCharacters returns each character of text, but keeps a word whole, unless the legend names
// its letters or digits. "Next level" is three parts, of which the second is empty.
func (l *Legend) splitCharacters(text string) (parts []string) {
	endsWord := func(c rune) bool { return l.named[c] != unknown || !unicode.IsLetter(c) && !unicode.IsDigit(c) }
	for text != "" {
		size := strings.IndexFunc(text, endsWord)
		if size < 0 {
			size = len(text)
		} else if size == 0 {
			_, size = utf8.DecodeRuneInString(text)
		}
		if part := text[:size]; strings.Contains(part, "xx") { // no word has that, but walls do
			parts = append(parts, strings.Split(part, "")...)
		} else {
			parts = append(parts, strings.Trim(part, " "))
		}
		text = text[size:]
	}
	return parts
}

// onlyLongCell returns the "End" of ",x,,End,": the one cell between separators that has several
// characters. It returns "" for any other line.
func (l *Legend) onlyLongCell(ln *line) string {
	whole := line{text: ln.text}
	l.decode(&whole, ln.hasLabel())
	cells := l.splitAtSeparators(string(whole.columns))
	if len(cells) < 3 {
		return ""
	}
	long := slices.DeleteFunc(cells, func(cell string) bool { return utf8.RuneCountInString(cell) < 2 })
	if len(long) != 1 {
		return ""
	}
	return long[0]
}
