package maze

// This file splits one line of a maze into its columns and its labels.

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
)

// blank stands in a column that has no character.
const blank = ' '

// maxColumns bounds the memory for a line. It has room for any row with two blanks between its cells.
const maxColumns = 3 << 20

// A line is a line of a maze's file. It is split as if it were a row.
type line struct {
	number int
	text   []byte

	columns     []rune // a character or a blank for each
	isSeparated bool   // the columns are cells between separators
	left, right string // the labels beside the columns, if they were looked for

	characters  int  // how many columns are not blank
	unknownChar rune // the first character that is no cell, or 0
}

// split fills in a line from its text. It reuses the line's memory.
func (l *Legend) split(ln *line, withLabels bool) {
	ln.columns, ln.left, ln.right = ln.columns[:0], "", ""
	if l.splitBareRow(ln) {
		return
	}
	hasSeparator := l.decode(ln, withLabels)
	ln.isSeparated = hasSeparator && l.cutSeparators(ln)
	ln.characters, ln.unknownChar = 0, 0
	for _, c := range ln.columns {
		if c == blank {
			continue
		}
		ln.characters++
		if ln.unknownChar == 0 && !l.meaning(c).isCell() {
			ln.unknownChar = c
		}
	}
}

// decode makes a column of each character that shows, and takes the labels off.
func (l *Legend) decode(ln *line, withLabels bool) (hasSeparator bool) {
	text := string(ln.text[:min(len(ln.text), maxColumns*utf8.UTFMax)])
	if l.blanksAreCells() {
		text = l.unquote(text)
	}
	for _, c := range text {
		switch l.meaning(c) {
		case ignored:
			continue
		case gap:
			c = blank
		case separator:
			hasSeparator = true
		}
		if ln.columns = append(ln.columns, c); len(ln.columns) > maxColumns {
			break
		}
	}
	if withLabels && !l.digitsAreCells() {
		l.cutLabels(ln)
	}
	return hasSeparator
}

// unquote returns what stands between the quotes of a line such as `  "N  ",`, and any other line as it is.
func (l *Legend) unquote(text string) string {
	isQuote := func(c rune) bool { return unicode.Is(unicode.Quotation_Mark, c) && l.meaning(c) == ignored }
	quoted := strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(text), ","))
	inner := strings.TrimFunc(quoted, isQuote)
	isInQuotes := !strings.HasPrefix(quoted, inner) && !strings.HasSuffix(quoted, inner)
	if isInQuotes && !strings.ContainsFunc(inner, isQuote) {
		return inner
	}
	return text
}

// splitBareRow is split for the usual line, which is cells in ASCII and nothing else. It
// reports whether the line is one.
func (l *Legend) splitBareRow(ln *line) bool {
	if len(ln.text) > maxColumns {
		return false
	}
	ln.columns = slices.Grow(ln.columns, len(ln.text))
	columns := ln.columns[:len(ln.text)]
	for i, c := range ln.text {
		if c >= utf8.RuneSelf || !l.ascii[c].isCell() {
			return false
		}
		columns[i] = rune(c)
	}
	ln.columns, ln.characters, ln.unknownChar, ln.isSeparated = columns, len(columns), 0, false
	return true
}

func (l *Legend) isSeparator(c rune) bool { return l.meaning(c) == separator }

func (l *Legend) isSpacing(c rune) bool { return c == blank || l.isSeparator(c) }

// cutSeparators makes a column of each cell between separators, and reports whether it
// could. It cannot if a cell has several characters, as that of "N..*," has.
func (l *Legend) cutSeparators(ln *line) bool {
	characters := 0 // in this cell
	for _, c := range ln.columns {
		if l.isSeparator(c) {
			characters = 0
		} else if c != blank {
			characters++
		}
		if characters > 1 {
			l.blankOutSeparators(ln)
			return false
		}
	}
	cells, cell := 0, blank
	for _, c := range ln.columns {
		if l.isSeparator(c) {
			ln.columns[cells] = cell
			cells++
			cell = blank
		} else if c != blank {
			cell = c
		}
	}
	ln.columns = append(ln.columns[:cells], cell)
	return true
}

// blankOutSeparators is for separators that part no cells. Where blanks are cells, it
// only drops those at the end, for nobody knows how many blanks a tab stands for.
func (l *Legend) blankOutSeparators(ln *line) {
	for l.isSeparator(ln.columns[len(ln.columns)-1]) {
		ln.columns = ln.columns[:len(ln.columns)-1]
	}
	for i, c := range ln.columns {
		if l.isSeparator(c) && !l.blanksAreCells() {
			ln.columns[i] = blank
		}
	}
}

// cutLabels takes a number off each end of a line.
func (l *Legend) cutLabels(ln *line) {
	ln.left, ln.columns = l.cutLabel(ln.columns)
	slices.Reverse(ln.columns)
	right, rest := l.cutLabel(ln.columns)
	if right == "" && ln.left != "" { // a bar may close a row that has its label at the left
		if i := skipFunc(rest, 0, isBlank); l.isBar(rest, i) {
			rest = rest[i+1:]
		}
	}
	slices.Reverse(rest)
	digits := []byte(right)
	slices.Reverse(digits)
	ln.right, ln.columns = string(digits), rest
}

// cutLabel returns the number that starts some columns, and the columns after it
// and after a bar or a separator that sets it off.
func (l *Legend) cutLabel(columns []rune) (label string, rest []rune) {
	start := skipFunc(columns, 0, l.isSpacing)
	stop := skipFunc(columns, start, shape.IsDigit)
	if stop == start {
		return "", columns
	}
	label, rest = string(columns[start:stop]), columns[stop:]
	if next := skipFunc(rest, 0, isBlank); l.isBar(rest, next) || next < len(rest) && l.isSeparator(rest[next]) {
		rest = rest[next+1:]
	}
	return label, columns[:copy(columns, rest)]
}

func (l *Legend) isBar(columns []rune, i int) bool {
	return i < len(columns) && (columns[i] == '|' || columns[i] == '│') && l.meaning(columns[i]) == unknown
}

// skipFunc returns the place of the first column from i on that fails a test.
func skipFunc(columns []rune, i int, test func(rune) bool) int {
	for i < len(columns) && test(columns[i]) {
		i++
	}
	return i
}

func isBlank(c rune) bool { return c == blank }

func (ln *line) hasLabel() bool { return ln.left != "" || ln.right != "" }

// isText reports whether a line is a word with none of the letters that the legend names.
func (l *Legend) isText(ln *line) bool {
	return ln.isWord() && !slices.ContainsFunc(ln.columns, func(c rune) bool { return l.named[c] != unknown })
}

// isWord reports whether a line is letters alone, three or more of them different, as "Test" is.
func (ln *line) isWord() bool {
	var different []rune
	hasNeighbours := false // "N x T" is no word
	for i, c := range ln.columns {
		if c == blank {
			continue
		}
		if !unicode.IsLetter(c) {
			return false
		}
		hasNeighbours = hasNeighbours || i > 0 && ln.columns[i-1] != blank
		if c = unicode.ToLower(c); len(different) < 3 && !slices.Contains(different, c) {
			different = append(different, c)
		}
	}
	return len(different) == 3 && hasNeighbours && !ln.isSeparated
}

// words returns the parts of a line between blanks, separators and bars.
func (l *Legend) words(ln *line) []string {
	return strings.FieldsFunc(string(ln.text), func(c rune) bool {
		return l.meaning(c) >= gap || c == '|' || c == '│'
	})
}
