package maze

// This file reads what stands above and below the rows of a maze.

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/text/scan"
	"github.com/knight/knight/table/grid"
)

// readTextAround checks the size and the files' labels, and skips other text.
func (m *reader) readTextAround() error {
	isOutside := func(number int) bool { return !m.block.Contains(number) }
	var withoutLabels line
	for ln := range m.lines(isOutside, false) {
		if ln.characters == 0 || scan.IsFence(ln.text) {
			continue
		}
		withoutLabels.text = ln.text
		m.legend.split(&withoutLabels, true)
		isText, err := m.readOutside(ln, &withoutLabels)
		if err != nil {
			return m.text.Errorf(ln.number, "%w", err)
		}
		if isText {
			m.text.NoteSkipped(ln.number, m.block.NameOfText(ln.number), ln.text)
		}
	}
	m.text.EndNotes()
	return nil
}

// readOutside takes a line outside the block, as it is and without any labels beside it.
func (m *reader) readOutside(ln, withoutLabels *line) (isText bool, err error) {
	size := m.layout.size
	words := m.legend.words(ln)
	isAbove, isNumbers := ln.number < m.block.First, shape.IsNumber(strings.Join(words, ""))
	isWord := m.legend.isUsual() && withoutLabels.isWord()
	mayBeLabelledRow := withoutLabels.unknownChar == 0 && !isWord || m.isLabelled && withoutLabels.left != ""
	switch {
	case isNumbers && isAbove && m.hasSize(words), m.areFiles(words):
		return false, nil
	case m.mayBeRow(ln) && m.legend.digitsAreCells():
		return false, errMayBeRow(ln)
	case isNumbers && !isAbove:
		return false, errors.New("numbers below the rows are not the labels of the files, " +
			"and may be a query or the next maze; take them out")
	case m.mayBeLabels(words):
		return false, fmt.Errorf("the line may be labels, and is neither the maze's files nor its size, %dx%d: "+
			"the files start with a or, under --origin, with that number", size.Width, size.Height)
	case isNumbers && len(words) <= 2:
		return false, fmt.Errorf("the size on this line disagrees with the drawing, which is %d wide and %d high",
			size.Width, size.Height)
	case ln.unknownChar == 0 && !isWord:
		return false, fmt.Errorf("the row has no label, and others have: %w", errLabels)
	case mayBeLabelledRow && m.mayBeRow(withoutLabels):
		return false, errMayBeRow(withoutLabels)
	case m.mayBeRow(ln):
		return false, errMayBeRow(ln)
	}
	return true, nil
}

func errMayBeRow(ln *line) error {
	switch {
	case ln.unknownChar != 0:
		return fmt.Errorf("%w; or, if the line is a title, make it longer than a row", errNoCell(ln.unknownChar))
	case ln.hasLabel():
		return fmt.Errorf("the row has a label, and others have none: %w", errLabels)
	}
	return errors.New("the line may be a title or a row; " +
		"make a title longer than a row, and for a row add any --legend, such as x=blocked")
}

// mayBeRow reports whether a line of text could be a row with a slip.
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

// hasSize reports whether one or two numbers are the maze's sides, in either order. A
// number with a leading 0 is a row of digits.
func (m *reader) hasSize(numbers []string) bool {
	width, height := strconv.Itoa(m.layout.size.Width), strconv.Itoa(m.layout.size.Height)
	first, last := numbers[0], numbers[len(numbers)-1]
	return len(numbers) <= 2 && (first == width && last == height || first == height && last == width)
}

// areFiles reports whether words are the labels of the maze's files, apart or run together.
func (m *reader) areFiles(words []string) bool {
	rest := strings.ToLower(strings.Join(words, ""))
	for x := range m.layout.size.Width {
		file, _ := m.notation.Labels(grid.Point{X: x})
		var found bool
		if rest, found = strings.CutPrefix(rest, file); !found {
			return false
		}
	}
	return rest == "" && !m.legend.digitsAreCells() && (len(words) == 1 || len(words) == m.layout.size.Width)
}

// mayBeLabels reports whether words are a number for each file, or letters in the order
// of the alphabet, either way.
func (m *reader) mayBeLabels(words []string) bool {
	if shape.IsNumber(strings.Join(words, "")) {
		return len(words) == m.layout.size.Width && len(words) > 1 && !m.legend.digitsAreCells()
	}
	letters := []rune(strings.ToLower(strings.Join(words, "")))
	if len(letters) > 0 && letters[0] != 'a' {
		slices.Reverse(letters)
	}
	for i, c := range letters {
		if c != 'a'+rune(i) {
			return false
		}
	}
	return len(letters) > 1
}
