package maze

// This file finds the grid of cells in the rows of a maze.

import (
	"errors"
	"fmt"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/english"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/text/scan"
)

// A layout says in which columns of a row its cells stand.
type layout struct {
	size        rect.Rect
	start, step int
	isSeparated bool
}

// cell returns the character of a row's cell, or a blank.
func (l layout) cell(ln *line, x int) rune {
	if i := l.start + x*l.step; i < len(ln.columns) {
		return ln.columns[i]
	}
	return blank
}

// spacing returns the layout of one line, and whether its characters are evenly spaced.
func spacing(ln *line) (l layout, isEven bool) {
	l = layout{size: rect.Rect{Width: ln.characters}, step: 1, isSeparated: ln.isSeparated}
	l.start = skipFunc(ln.columns, 0, isBlank)
	if ln.characters > 1 && !ln.isSeparated {
		l.step = skipFunc(ln.columns, l.start+1, isBlank) - l.start
	}
	if ln.characters == len(ln.columns) {
		return l, true
	}
	for x := range ln.characters {
		if l.cell(ln, x) == blank {
			return l, false
		}
	}
	return l, true
}

var (
	errTooManyCells = errors.New("a maze may have at most 1,000,000 cells")
	errBlanks       = errors.New("the cells are not in evenly spaced columns, " +
		"so blanks may be squares or mean nothing; " +
		"add --legend blank=free or blank=blocked, or line the cells up")
	errEmptyCell = errors.New("the row has an empty cell; if such cells are free, add --legend blank=free, " +
		"and mind that a spreadsheet drops empty last rows and columns")
	errEmptyLine = errors.New("an empty line here may part two drawings, or be a row; " +
		"take it out, or add --legend blank=free or blank=blocked for a row")
)

func errRaggedRow(cells, firstLine, width int) error {
	return fmt.Errorf("the row has %s, and the row on line %d has %d; give each square a cell",
		english.Plural(cells, "cell", "cells"), firstLine, width)
}

// A measurer takes the lines of the block one by one, and finds their layout.
type measurer interface {
	add(*line) error
	layout() (layout, error)
}

// measure finds the layout of the rows.
func (m *reader) measure() error {
	var rows measurer = &filledRows{}
	if m.legend.blanksAreCells() {
		rows = &rowsWithBlanks{mayHaveGaps: m.legend.blank == blocked, isLabelled: m.isLabelled}
	}
	for ln := range m.lines(m.block.contains, m.isLabelled) {
		var err error
		switch {
		case len(ln.columns) > maxColumns:
			err = errTooManyCells
		case ln.unknownChar != 0 && scan.IsFence(ln.text):
			err = errors.New("a code fence between rows parts two drawings, and a maze is one")
		case ln.unknownChar != 0:
			err = m.legend.errNoCell(ln)
		default:
			err = rows.add(ln)
		}
		if err != nil {
			return m.text.Errorf(ln.number, "%w", err)
		}
	}
	var err error
	if m.layout, err = rows.layout(); err != nil {
		return m.text.Errorf(m.block.first, "%w", err)
	}
	return nil
}

// filledRows are rows with a character in every cell. Blanks and empty lines mean nothing
// there, as long as they are the same throughout.
type filledRows struct {
	first     layout
	firstLine int
	lines     lineSpacing
}

func (r *filledRows) add(ln *line) error {
	l, isEven := spacing(ln)
	if r.firstLine == 0 {
		r.first, r.firstLine = l, ln.number
	}
	width := r.first.size.Width
	isInLine := isEven && l.start == r.first.start && (l.step == r.first.step || min(ln.characters, width) == 1)
	switch {
	case ln.isSeparated && (!isInLine || ln.characters < width && len(ln.columns) >= l.start+width):
		return errEmptyCell
	case ln.characters == 0:
		return nil
	case !isInLine:
		return errBlanks
	case ln.characters != width:
		return fmt.Errorf("%w; if blanks are squares, add --legend blank=free or blank=blocked",
			errRaggedRow(ln.characters, r.firstLine, width))
	case !r.lines.add(ln.number):
		return errEmptyLine
	}
	r.first.size.Height++
	if !r.first.size.Searchable() {
		return errTooManyCells
	}
	return nil
}

func (r *filledRows) layout() (layout, error) { return r.first, nil }

// rowsWithBlanks are rows in which blanks are cells. Short ones are filled up with them, unless
// separators part the cells.
type rowsWithBlanks struct {
	mayHaveGaps bool // between the cells, in every second column
	isLabelled  bool

	columns, height int
	isUsed          [2]bool // whether any even, and any odd column has a character
	hasFirst        [2]bool // whether any row has a character in its first column, and in its second

	separatedLine, separatedColumns int // of the first row with separators
	shortestLine, shortestColumns   int // of the shortest row that has a character
}

func (r *rowsWithBlanks) add(ln *line) error {
	if ln.isSeparated && r.separatedLine == 0 {
		r.separatedLine, r.separatedColumns = ln.number, len(ln.columns)
	}
	if ln.characters > 0 && (r.shortestLine == 0 || len(ln.columns) < r.shortestColumns) {
		r.shortestLine, r.shortestColumns = ln.number, len(ln.columns)
	}
	isShort := r.shortestLine != 0 && r.shortestColumns < r.separatedColumns
	switch {
	case ln.isSeparated && len(ln.columns) != r.separatedColumns, isShort && r.shortestLine == ln.number:
		return errRaggedRow(len(ln.columns), r.separatedLine, r.separatedColumns)
	case isShort:
		return errRaggedRow(len(ln.columns), r.shortestLine, r.shortestColumns)
	}
	if ln.right != "" && !ln.isSeparated {
		return errors.New("blanks before a label at the right may be squares or not; take those labels out")
	}
	r.columns = max(r.columns, len(ln.columns))
	r.height++
	for i, c := range ln.columns {
		r.isUsed[i%2] = r.isUsed[i%2] || c != blank
		if i < len(r.hasFirst) && c != blank {
			r.hasFirst[i] = true
		}
	}
	return nil
}

func (r *rowsWithBlanks) layout() (layout, error) {
	l := layout{step: 1, isSeparated: r.separatedLine != 0}
	if l.isSeparated && r.columns > r.separatedColumns {
		return l, errRaggedRow(r.columns, r.separatedLine, r.separatedColumns)
	}
	if r.isLabelled && !l.isSeparated { // one blank may set the labels off
		if l.start = slices.Index(r.hasFirst[:], true); l.start < 0 {
			return l, errors.New("the blanks after the labels may be squares or not; take the labels out")
		}
	}
	if r.mayHaveGaps && !l.isSeparated && r.isUsed[0] != r.isUsed[1] {
		l.start, l.step = slices.Index(r.isUsed[:], true), 2
	}
	l.size = rect.Rect{Width: (r.columns - l.start + l.step - 1) / l.step, Height: r.height}
	if !l.size.Searchable() {
		return l, errTooManyCells
	}
	return l, nil
}
