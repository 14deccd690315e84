package maze

// This file reads what stands above and below the rows of a maze.

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/text/scan"
	"github.com/knight/knight/table/grid"
)

// readTextAround checks the size and the files' labels, and skips other text.
func (m *reader) readTextAround() error {
	isOutside := func(number int) bool { return !m.block.contains(number) }
	var withoutLabels line
	var sizeErr error // it waits, for a row with a typing error may be its cause
	for ln := range m.lines(isOutside, false) {
		if scan.IsFence(ln.text) && m.legend.fenceHasCells(ln.text) {
			return m.text.Errorf(ln.number, "the code fence has cells after it; "+
				"start the first row on a line of its own")
		}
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
			if err := shape.CheckSizes(ln.text, m.layout.size); err != nil && sizeErr == nil {
				sizeErr = m.text.Errorf(ln.number, "%w; mend the size, or take it out", err)
			}
			m.text.NoteSkipped(ln.number, m.block.nameOfText(ln.number), ln.text)
		}
	}
	m.text.EndNotes()
	return sizeErr
}

// readOutside takes a line outside the block, as it is and without any labels beside it.
func (m *reader) readOutside(ln, withoutLabels *line) (isText bool, err error) {
	size := m.layout.size
	words := m.legend.words(ln)
	isAbove, isNumbers := ln.number < m.block.first, shape.IsNumber(strings.Join(words, ""))
	isWord := m.legend.isText(withoutLabels)
	mayBeLabelledRow := withoutLabels.unknownChar == 0 && !isWord || m.isLabelled && withoutLabels.left != ""
	switch { // the examples are for rows of four cells
	case isNumbers && isAbove && m.hasSize(words), m.areFiles(words): // "4 2", "a b c d"
		return false, nil
	case m.fitsColumns(ln) && m.legend.digitsAreCells(): // 0120
		return false, m.legend.errMayBeRow(ln)
	case isNumbers && !isAbove: // 0 0 1 2
		return false, errors.New("numbers below the rows are not the labels of the files, " +
			"and may be a query or the next maze; take them out")
	case m.mayBeLabels(words): // d c b a
		return false, fmt.Errorf("the line may be labels, and is neither the maze's files nor its size, %v: "+
			"the files start with a or, under --origin, with that number", size)
	case isNumbers && len(words) <= 2: // 5 5
		return false, fmt.Errorf("the size on this line disagrees with the drawing, which is %d wide and %d high",
			size.Width, size.Height)
	case ln.unknownChar == 0 && !isWord: // "...." above "2 N..."
		return false, fmt.Errorf("the row has no label, and others have: %w", errLabels)
	case mayBeLabelledRow && m.fitsColumns(withoutLabels): // 3 ..o.
		return false, m.legend.errMayBeRow(withoutLabels)
	case m.fitsColumns(ln), m.hasPartsOfRow(ln.text): // "..o.", "..o", ".... <- top"
		return false, m.legend.errMayBeRow(ln)
	}
	return true, nil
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
