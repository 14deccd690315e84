// Package matrix reads a route as a board with the number of its step on each square:
//
//	 1  4  7 10
//	12  9  2  5
//	 3  6 11  8
package matrix

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/text/quote"
)

// NoStep is the cell of a square that is not landed on.
const NoStep = -1

// A Matrix is a board with the numbers of a route's steps.
type Matrix struct {
	Size  rect.Rect
	Cells []int32 // row after row, from the top
}

// A reader is a matrix that is being read.
type reader struct {
	Matrix
	text  *source.Text
	block source.Block

	dividers  dividers // of the first row
	lines     source.LineSpacing
	unevenAt  int // the line of a row that is set off from those above, or 0
	bracketed int // how many rows end in a bracket
	unclosed  int // the line of the first row that does not, or 0
}

// dividers says how many of them stand before a row's first cell, and between two cells.
type dividers struct{ before, fewest, most int }

// Read reads a matrix. want is the size that it must have, or else the zero Rect.
func Read(src *source.Source, want rect.Rect) (*Matrix, error) {
	text, err := src.ReadText("a matrix", source.MaxRouteText)
	if err != nil {
		return nil, err
	}
	m := &reader{text: text}
	if err := m.findRows(); err != nil {
		return nil, err
	}
	for number, line := range text.Lines() {
		if !m.block.Contains(number) || isRule(line) {
			continue
		}
		if err := m.readLine(number, line); err != nil {
			return nil, text.Errorf(number, "%w", err)
		}
	}
	if err := m.skipTextAround(); err != nil {
		return nil, err
	}
	return &m.Matrix, m.check(want)
}

// findRows finds the lines of which more than half the words are cells.
func (m *reader) findRows() error {
	noRows, hasText := m.text.Errorf(0, "there is no matrix to check"), false
	for number, line := range m.text.Lines() {
		switch t := countWords(line); {
		case 2*t.cells > t.words:
			m.block.Add(number)
		case t.words > 0 && !hasText:
			noRows, hasText = m.text.Errorf(number, "there is no matrix to check: %w", notCell(t.unknownWord)), true
		}
	}
	if m.block.Rows == 0 {
		return noRows
	}
	return nil
}

func notCell(word []byte) error {
	return fmt.Errorf("%s is no cell of a matrix, which is a whole number, or x or . for no step",
		quote.Word(string(word)))
}

// readLine reads the rows of a line within the block.
func (m *reader) readLine(number int, line []byte) error {
	var row dividers
	rowsBefore, cells, since := m.Size.Height, 0, 0 // since counts the dividers after the last cell
	for t := range tokens(line) {
		switch endsRow := t.kind == closing || t.kind == semicolon && m.block.Rows == 1; {
		case endsRow && cells > 0:
			if err := m.endRow(cells, row); err != nil {
				return err
			}
			m.bracketed++
			cells, since = 0, 0
		case endsRow, t.kind == opening:
			since = 0
		case t.kind != word:
			since++
		default:
			if err := m.addCell(t.text); err != nil {
				return err
			}
			row.add(cells, since)
			cells, since = cells+1, 0
		}
	}
	if cells > 0 {
		if m.unclosed == 0 {
			m.unclosed = number
		}
		if err := m.endRow(cells, row); err != nil {
			return err
		}
	}
	if m.Size.Height == rowsBefore {
		return nil
	}
	if !m.lines.Add(number) && m.unevenAt == 0 {
		m.unevenAt = number
	}
	if m.Size.Height == 2 && bytes.Contains(line, []byte("| ---")) && isRule(bytes.ReplaceAll(line, []byte(" "), nil)) {
		return errors.New("the line may be the rule of a table in Markdown, or squares with no step; " +
			"write a rule without blanks, and such squares as dots")
	}
	return nil
}

// add takes the dividers before a cell, after so many others.
func (d *dividers) add(cellsBefore, count int) {
	switch cellsBefore {
	case 0:
		*d = dividers{before: count}
	case 1:
		d.fewest, d.most = count, count
	default:
		d.fewest, d.most = min(d.fewest, count), max(d.most, count)
	}
}

func (m *reader) addCell(word []byte) error {
	step, ok := parseCell(word)
	switch {
	case !ok:
		return notCell(word)
	case len(m.Cells) == rect.MaxSquares:
		return errors.New("a matrix may have at most 1,000,000 cells")
	}
	m.Cells = append(m.Cells, step)
	return nil
}

func (m *reader) endRow(cells int, row dividers) error {
	if m.Size.Height == 0 {
		m.Size.Width, m.dividers = cells, row
	}
	m.Size.Height++
	first := m.dividers
	hasWiderGap := max(row.most, first.most) > max(1, min(row.fewest, first.fewest))
	switch {
	case cells != m.Size.Width:
		return fmt.Errorf("the row has %d cells, and the row on line %d has %d; "+
			"a matrix has no labels, and a cell for every square", cells, m.block.First, m.Size.Width)
	case hasWiderGap, row.most > 0 && row.before != first.before:
		return errors.New("this row or the first has an empty cell; write . for a square with no step")
	}
	return nil
}

// skipTextAround notes the text above and below the rows, and refuses any that could be a row with slips.
func (m *reader) skipTextAround() error {
	for number, line := range m.text.Lines() {
		if m.block.Contains(number) {
			continue
		}
		switch t := countWords(line); {
		case t.words == m.Size.Width && t.words > 1 && t.cells+t.withDigits == t.words:
			return m.text.Errorf(number, "%w", notCell(t.unknownWord))
		case t.words > 0:
			m.text.NoteSkipped(number, m.block.NameOfText(number), line)
		}
	}
	m.text.EndNotes()
	return nil
}

// check refuses a matrix that may not be the board that was meant.
func (m *reader) check(want rect.Rect) error {
	const sayWithBoard = "; if the board is %dx%d, say so with --board"
	width, height := m.Size.Width, m.Size.Height
	switch {
	case m.unclosed != 0 && m.bracketed > 1 && m.block.Rows > 1:
		return m.text.Errorf(m.unclosed, "the row seems to go on in the next line; print each row on one line")
	case m.Size == want:
		return nil
	case m.hasLabels():
		return m.text.Errorf(0, "an outer row or column counts like labels, and a matrix has none; "+
			"take them out"+sayWithBoard, width, height)
	case want != rect.Rect{}:
		return m.text.Errorf(0, "the matrix is %d wide and %d high, and the board is %dx%d",
			width, height, want.Width, want.Height)
	case m.unevenAt != 0 && m.hasSecondStart():
		return m.text.Errorf(m.unevenAt, "a second matrix seems to start here, "+
			"and one is checked at a time"+sayWithBoard, width, height)
	case min(width, height) == 1 && slices.Max(m.Cells) > 1:
		return m.text.Errorf(m.block.First, "the cells make one row or one column; "+
			"end each row with a line end or a bracket"+sayWithBoard, width, height)
	}
	return nil
}

func (m *reader) hasSecondStart() bool {
	return slices.Contains(m.Cells[slices.Index(m.Cells, 1)+1:], 1)
}

// hasLabels reports whether an outer column counts the rows, or an outer row the columns.
func (m *reader) hasLabels() bool {
	width := m.Size.Width
	top, bottom := m.Cells[:width], m.Cells[len(m.Cells)-width:]
	var left, right []int32
	for row := range slices.Chunk(m.Cells, width) {
		left, right = append(left, row[0]), append(right, row[width-1])
	}
	hasCorner := counts(top[1:]) && counts(left[1:]) || counts(bottom[1:]) && counts(left[:len(left)-1])
	return hasCorner || slices.ContainsFunc([][]int32{top, bottom, left, right}, counts)
}

// counts reports whether two numbers or more count up from 0 or 1, or down to it.
func counts(numbers []int32) bool {
	if len(numbers) < 2 {
		return false
	}
	step := numbers[1] - numbers[0]
	for i := 1; i < len(numbers); i++ {
		if numbers[i]-numbers[i-1] != step {
			return false
		}
	}
	lowest := slices.Min(numbers)
	return (step == 1 || step == -1) && (lowest == 0 || lowest == 1)
}
