// Package matrix reads routes as boards with the number of its step on each square, as solvers
// print them:
//
//	Solution 1:
//	 1  4  7 10
//	12  9  2  5
//	 3  6 11  8
//
// Five rules decide what is read. Where they leave two readings, the input is refused.
//
//  1. A cell is a whole number or a hole, in quotes or not: 7, 7., 7.0e+00; -1, x, --. An empty
//     cell is an error, and so is ... within brackets, by which numpy shortens.
//  2. A row is a line of cells, or an inner bracket on any number of lines. A board is two rows
//     or more of one width. Text ends it, and so does an empty line between parts of several
//     rows. No board is skipped, and one cell right below a board is a cut row, unless it counts
//     the squares or the moves.
//  3. Labels and rules are dropped. Labels are three or more that count, such as a b c or 0 1 2.
//     Rows of dashes above and below are a frame, unless holes are written so. The brackets round
//     a row hold all its cells and no label, and must close.
//  4. A prompt before the first row is cut off, if the board then holds every step once.
//  5. Any other line is skipped, unless it may be a row with a typing error.
package matrix

import (
	"bytes"
	"slices"
	"sort"

	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/rect"
)

// NoStep is the cell of a square that is not landed on.
const NoStep = -1

// A Matrix is a board with the numbers of a route's steps.
type Matrix struct {
	Size           rect.Rect
	Cells          []int32 // row after row, from the top
	IsHighestFirst bool    // labels say that the top row is the highest rank

	rows       []piece // as they were written
	lines      []lineStart
	written    rect.Rect // the size with any labels that are numbers
	leftLabels int       // 1 if the rows start with one
	isLabelled bool
	isComplete bool // it holds every step once, and no hole
}

// Place returns the line of the input that has a cell, and which cell of that line it is, from 1.
func (m *Matrix) Place(row, column int) (line, cell int) {
	index := int32(m.rows[row].first + m.leftLabels + column)
	start := m.lines[sort.Search(len(m.lines), func(i int) bool { return m.lines[i].cell > index })-1]
	return int(start.number), int(index-start.cell) - m.leftLabels + 1
}

// A reader is an input that is being read.
type reader struct {
	splitter
	want     rect.Rect
	matrices []*Matrix
	texts    []piece
}

// Read reads one matrix or more. want is the size that each must have, or else the zero Rect.
func Read(src *source.Source, want rect.Rect) ([]*Matrix, error) {
	text, err := src.ReadText("a matrix", 64)
	if err != nil {
		return nil, err
	}
	r := &reader{splitter: splitter{text: text, hasOneColumn: want.Width == 1}, want: want}
	for _, step := range []func() error{r.split, r.findBoards, r.skipTexts, r.checkBoards} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return r.matrices, nil
}

// checkBoards refuses a matrix that may not be the board that was meant.
func (r *reader) checkBoards() error {
	sizesDiffer := slices.ContainsFunc(r.matrices, func(m *Matrix) bool { return m.Size != r.matrices[0].Size })
	for _, m := range r.matrices {
		line, width := m.rows[0].line, m.Size.Width
		rowsStartWithOne := m.Size.Height > 1 && m.Cells[0] == 1 && m.Cells[width] == 1 // R prints [1] there
		mayBeOther := count(m.Cells, 2) > 1 || min(width, m.Size.Height) == 2 || rowsStartWithOne
		switch ones := count(m.Cells, 1); {
		case !m.Size.Searchable():
			return r.text.Errorf(line, "%w", errTooLarge)
		case m.Size != r.want && r.hasEmptyRowLike(m): // ,,,
			return r.text.Errorf(r.dividers.emptyRow.line,
				"the row has only empty cells; write . for a square with no step%s",
				r.orAddBoard("if it is no row of the board", m.Size))
		case r.want != rect.Rect{} && m.Size != r.want:
			return r.text.Errorf(line, "the matrix is %d wide and %d high, and the board is %v",
				width, m.Size.Height, r.want)
		case ones == 0 && len(r.matrices) > 1:
			return r.text.Errorf(line, "these rows have no step 1, so they may be a failed case, "+
				"or a part of another board; take them out, or print each row on one line")
		case ones == 0 && m.isLabelled && m.Size != m.written: // 1 2 3 / 4 5 6 / 7 8 9
			return r.text.Errorf(line, "a row or a column counts like labels, and the rest has no step 1; "+
				"take labels out%s", r.orAddBoard(ifSteps, m.written))
		case ones == 0 && m.isLabelled: // a b c / 3 . . / . . 4
			return r.text.Errorf(line, "the matrix has labels and no step 1, so it may be misread; take the labels out")
		case sizesDiffer && lacksSteps(m.Cells):
			return r.text.Errorf(line, "the boards differ in size, and this one lacks steps, so it may be a part "+
				"of a wrapped one; print each row on one line, or check each board by itself")
		case ones > 1 && m.Size != r.want && mayBeOther:
			return r.text.Errorf(line, "step 1 stands twice, so this may be two boards, or have labels; "+
				"put an empty line between boards%s", r.orAddBoard("for one board", m.Size))
		}
	}
	return nil
}

// hasEmptyRowLike reports whether a line has only dividers, as many as a row of a matrix and of its kind.
func (r *reader) hasEmptyRowLike(m *Matrix) bool {
	row := r.dividers.emptyRow
	return row.length >= max(m.Size.Width-1, 2) && bytes.IndexByte(m.rows[0].text, row.divider) >= 0
}

// lacksSteps reports whether a number between 1 and the highest is missing.
func lacksSteps(cells []int32) bool {
	steps := slices.DeleteFunc(slices.Clone(cells), func(cell int32) bool { return cell < 1 })
	slices.Sort(steps)
	return len(slices.Compact(steps)) < int(slices.Max(cells))
}

func count(cells []int32, step int32) (times int) {
	for _, cell := range cells {
		if cell == step {
			times++
		}
	}
	return times
}
