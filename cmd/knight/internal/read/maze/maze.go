// Package maze reads a board that is drawn as text, with a character for each square:
//
//	Level 1
//	..#..
//	.#..*
//	..N..
//
// Text above and below is skipped only if it cannot be a row with a typing error. It is refused
// if it has a row's length, if it starts with a whole row, or if it has about as many parts as
// a row, and half of them are cells. A size in it, such as 8x8, must be the drawing's.
//
// Read first finds the block of rows, then the grid of cells in it, then checks
// the text round it, and only then asks the Legend what the cells mean.
package maze

import (
	"bytes"
	"iter"
	"strings"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
)

// A TargetUse says what a command does with the targets of a maze.
type TargetUse int

const (
	// KeepTargets puts them into the Maze.
	KeepTargets TargetUse = iota
	// SkipTargets leaves them out. It refuses * unless the legend names it, for in many drawings * is a wall.
	SkipTargets
)

// A reader is a maze that is being read.
type reader struct {
	text     *source.Text
	legend   *Legend
	notation notation.Notation
	targets  TargetUse

	block      block
	isLabelled bool // the rows have their ranks beside them
	layout     layout
}

// Read reads a maze for a board whose squares are written in some notation.
func Read(src *source.Source, n notation.Notation, legend *Legend, targets TargetUse) (*scene.Maze, error) {
	text, err := src.ReadText("a maze", 16)
	if err != nil {
		return nil, err
	}
	m := &reader{text: text, legend: legend, notation: n, targets: targets}
	if err := m.findGrid(); err != nil {
		return nil, err
	}
	if err := m.readTextAround(); err != nil {
		return nil, err
	}
	return m.readCells()
}

// lines yields the lines whose numbers pass a test, split. It reuses the line.
func (m *reader) lines(test func(number int) bool, withLabels bool) iter.Seq[*line] {
	return func(yield func(*line) bool) {
		var ln line
		for ln.number, ln.text = range m.text.Lines() {
			if !test(ln.number) {
				continue
			}
			m.legend.split(&ln, withLabels)
			if !yield(&ln) {
				return
			}
		}
	}
}

// findGrid finds the rows and their layout.
func (m *reader) findGrid() error {
	if err := m.findRows(0); err != nil {
		return err
	}
	if m.legend.digitsAreCells() && m.findGridBelowSize() {
		return nil
	}
	return m.measure()
}

// findGridBelowSize is for a maze of digits, whose first row may be its size instead. It
// reports whether the rows below agree with that, and changes nothing if they don't.
func (m *reader) findGridBelowSize() bool {
	for first := range m.lines(m.block.contains, false) {
		below, words := *m, m.legend.words(first)
		mayBeSize := len(words) <= 2 && shape.IsNumber(strings.Join(words, ""))
		if mayBeSize && below.findRows(first.number) == nil && below.measure() == nil && below.hasSize(words) {
			*m = below
			return true
		}
		break
	}
	return false
}

// findRows finds the block of rows among the lines below a given one.
func (m *reader) findRows(above int) error {
	var plain, labelled, words block
	noRows := m.text.Errorf(1, "there is no maze; draw one with . for a free square, # for a blocked one, "+
		"N for the knight and * for a target, or give other meanings with --legend")
	hasText := false
	for ln := range m.lines(func(number int) bool { return number > above }, true) {
		isWord := m.legend.isText(ln)
		if above == 0 && (ln.unknownChar != 0 || isWord) {
			if err := m.text.CountOther(ln.text); err != nil {
				return m.text.Errorf(ln.number, "%w", err)
			}
		}
		switch {
		case ln.unknownChar != 0:
			if !hasText && !scan.IsFence(ln.text) {
				noRows = m.text.Errorf(ln.number, "no line is a row of cells: %w", m.legend.errNoCell(ln))
				hasText = true
			}
		case !m.hasCells(ln):
		case isWord && !ln.hasLabel():
			words.add(ln.number)
		case !ln.hasLabel():
			plain.add(ln.number)
		case !isWord || ln.left != "": // unlike "Test 1"
			labelled.add(ln.number)
		}
	}
	// A title such as "#1" passes for a row with a label, so the greater number wins.
	m.isLabelled = labelled.rows > plain.rows
	switch {
	case m.isLabelled:
		m.block = labelled
	case plain.rows > 0:
		m.block = plain
	case words.rows > 0:
		m.block = words
	default:
		return noRows
	}
	return nil
}

// hasCells reports whether a line without unknown characters is more than an empty line or a size.
func (m *reader) hasCells(ln *line) bool {
	switch {
	case ln.characters > 0:
		return true
	case !m.legend.blanksAreCells():
		return false
	case ln.hasLabel():
		return (ln.isSeparated || bytes.ContainsAny(ln.text, "|│")) && (ln.right == "" || ln.right == ln.left)
	}
	return len(ln.columns) > 0
}

// rows yields the lines of the block that are rows.
func (m *reader) rows() iter.Seq[*line] {
	return func(yield func(*line) bool) {
		for ln := range m.lines(m.block.contains, m.isLabelled) {
			if (ln.characters > 0 || m.legend.blanksAreCells()) && !yield(ln) {
				return
			}
		}
	}
}
