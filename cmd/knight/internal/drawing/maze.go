package drawing

import (
	"bytes"
	"io"
	"iter"
	"strings"

	"github.com/knight/knight/cmd/knight/internal/input"
	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
)

// A mazeReader is a maze that is being read.
type mazeReader struct {
	text     *input.Text
	legend   *Legend
	notation notation.Notation

	block      block
	isLabelled bool // the rows have their ranks beside them
	layout     layout
}

// ReadMaze reads a maze for a board whose squares are written as r.Notation says.
func ReadMaze(r *input.Reader, name string, in io.Reader, legend *Legend) (*scene.Maze, error) {
	text, err := r.ReadText(name, in, "a maze", 16)
	if err != nil {
		return nil, err
	}
	m := &mazeReader{text: text, legend: legend, notation: r.Notation}
	if err := m.findGrid(); err != nil {
		return nil, err
	}
	if err := m.readTextAround(); err != nil {
		return nil, err
	}
	return m.readCells()
}

// lines yields the lines whose numbers pass a test, split. It reuses the line.
func (m *mazeReader) lines(test func(number int) bool, withLabels bool) iter.Seq[*line] {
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
func (m *mazeReader) findGrid() error {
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
func (m *mazeReader) findGridBelowSize() bool {
	for first := range m.lines(m.block.contains, false) {
		below, words := *m, m.legend.words(first)
		if len(words) <= 2 && shape.IsNumber(strings.Join(words, "")) && below.findRows(first.number) == nil && below.measure() == nil && below.hasSize(words) {
			*m = below
			return true
		}
		break
	}
	return false
}

// findRows finds the block of rows among the lines below a given one.
func (m *mazeReader) findRows(above int) error {
	var plain, labelled, words block
	noRows := m.text.Errorf(1, "there is no maze; draw one with . for a free square, # for a blocked one, N for the knight and * for a target, "+
		"or give other meanings with --legend")
	hasText := false
	for ln := range m.lines(func(number int) bool { return number > above }, true) {
		isWord := m.legend.isUsual() && ln.isWord()
		switch {
		case ln.stranger != 0:
			if !hasText && !scan.IsFence(ln.text) {
				noRows, hasText = m.text.Errorf(ln.number, "no line is a row of cells: %w", noCell(ln.stranger)), true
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

// hasCells reports whether a line without strangers is more than an empty line or a size.
func (m *mazeReader) hasCells(ln *line) bool {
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
func (m *mazeReader) rows() iter.Seq[*line] {
	return func(yield func(*line) bool) {
		for ln := range m.lines(m.block.contains, m.isLabelled) {
			if (ln.characters > 0 || m.legend.blanksAreCells()) && !yield(ln) {
				return
			}
		}
	}
}
