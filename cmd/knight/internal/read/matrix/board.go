package matrix

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/rect"
)

// This file makes boards of the rows, and takes their labels and frames off.

var (
	errDashes = errors.New("the dashes may be a rule, as in Markdown, or squares with no step; " +
		"take a rule out, and write such squares as dots")
	errFiles = errors.New("the line is like labels, and files must count up, with none left out; " +
		"mend the labels, or take them out")
)

// findBoards makes matrices of each run of rows of one width. Any other piece is text.
func (r *reader) findBoards() error {
	for rest := r.pieces; len(rest) > 0; {
		size := rect.Rect{Width: len(rest[0].cells)}
		for size.Height < len(rest) && rest[size.Height].isRow && len(rest[size.Height].cells) == size.Width {
			size.Height++
		}
		if size.Height == 0 || size.Height == 1 && size != r.want {
			r.texts, rest = append(r.texts, rest[0]), rest[1:]
			continue
		}
		for _, rows := range splitAtGaps(rest[:size.Height], size == r.want) {
			if err := r.addMatrix(rows); err != nil {
				return err
			}
		}
		rest = rest[size.Height:]
		if m := r.matrices[len(r.matrices)-1]; len(rest) > 0 && m.Size != r.want && rest[0].mayBeCutRowOf(m) {
			return r.text.Errorf(rest[0].line, "the row has 1 cell, and the one above has %d; "+
				"give each square a cell or, if this is no row, put an empty line before it", size.Width)
		}
	}
	return nil
}

// mayBeCutRowOf reports whether the piece right below a matrix may be the first cell of one more row.
func (p piece) mayBeCutRowOf(m *Matrix) bool {
	if p.afterGap || p.unknown != nil || len(p.cells) != 1 {
		return false
	}
	cell := p.cells[0]
	if cell == NoStep {
		return len(wordsOf(p.text)[0]) < 3 // unlike *****
	}
	isCount := int(cell) == m.Size.Squares() || int(cell) == m.Size.Squares()-1
	mayBeStep := !m.isComplete && !slices.Contains(m.Cells, cell)
	return !isCount || mayBeStep
}

// orAddBoard returns the advice to give the size of the board, or "" if the call has one.
func (r *reader) orAddBoard(reason string, size rect.Rect) string {
	if r.want != (rect.Rect{}) {
		return ""
	}
	return fmt.Sprintf(", or %s, add --board %v", reason, size)
}

const ifSteps = "if all the numbers are steps"

// splitAtGaps returns the rows of each board. If a part has just one row, the gaps only space the rows out.
func splitAtGaps(rows []piece, isOneBoard bool) (parts [][]piece) {
	for rest := rows; len(rest) > 0; {
		size := 1
		for size < len(rest) && !rest[size].afterGap {
			size++
		}
		if size == 1 || isOneBoard {
			return [][]piece{rows}
		}
		parts, rest = append(parts, rest[:size]), rest[size:]
	}
	return parts
}

func (r *reader) addMatrix(rows []piece) error {
	if i := slices.IndexFunc(rows, func(p piece) bool { return p.hasEmptyCell }); i >= 0 {
		return r.text.Errorf(rows[i].line, "%w", errEmptyCell)
	}
	m := &Matrix{rows: rows, lines: r.lines, Size: rect.Rect{Width: len(rows[0].cells), Height: len(rows)}}
	m.written = m.Size
	isNoList := func(p piece) bool { return int(p.listed) != m.Size.Width }
	if m.Size != r.want && !r.takePrompt(m) && slices.ContainsFunc(rows, isNoList) { // nested lists have no labels
		if err := cmp.Or(r.dropFiles(m), r.dropFrame(m)); err != nil {
			return err
		}
		m.dropRanks()
	}
	hasList := slices.ContainsFunc(m.rows, func(p piece) bool { return p.listed > 0 })
	if i := slices.IndexFunc(m.rows, isNoList); i >= 0 && hasList {
		return r.text.Errorf(m.rows[i].line, "the rows stand in brackets, and this one has a cell or a mark "+
			"outside them; print rows of numbers alone")
	}
	m.Size.Height, m.Cells = len(m.rows), m.cellsOf(m.rows)
	m.isComplete = holdsEveryStep(m.Cells)
	r.matrices = append(r.matrices, m)
	return nil
}

func (m *Matrix) cellsOf(rows []piece) []int32 {
	cells := make([]int32, 0, len(rows)*m.Size.Width)
	for _, row := range rows {
		cells = append(cells, row.cells[m.leftLabels:][:m.Size.Width]...)
	}
	return cells
}

// holdsEveryStep reports whether cells are all different, and count on from 0 or 1.
func holdsEveryStep(cells []int32) bool {
	first, seen := slices.Min(cells), make([]bool, len(cells))
	for _, step := range cells {
		if first == NoStep || first > 1 || int(step-first) >= len(seen) || seen[step-first] {
			return false
		}
		seen[step-first] = true
	}
	return true
}

// takePrompt makes a row of the end of a line such as "Size? 1 4 7 10", if that completes the matrix.
func (r *reader) takePrompt(m *Matrix) bool {
	if len(r.texts) == 0 {
		return false
	}
	prompt := &r.texts[len(r.texts)-1]
	others := len(prompt.cells) - m.Size.Width
	if prompt.unknown == nil || others < 0 || prompt.first+len(prompt.cells) != m.rows[0].first {
		return false
	}
	row := piece{line: prompt.line, cells: prompt.cells[others:], first: prompt.first + others, listed: prompt.listed}
	rows := append([]piece{row}, m.rows...)
	if prompt.isRow = holdsEveryStep(m.cellsOf(rows)); prompt.isRow {
		m.rows = rows
	}
	return prompt.isRow
}

// dropFiles drops the labels of the files, above and below.
func (r *reader) dropFiles(m *Matrix) error {
	for _, isTop := range []bool{true, false} {
		row, others := m.rows[0], m.rows[1:]
		if !isTop {
			row, others = m.rows[len(m.rows)-1], m.rows[:len(m.rows)-1]
		}
		direction := countsBy(row.cells)
		if row.cells[0] == NoStep { // the corner above the ranks
			direction = countsBy(row.cells[1:])
		}
		switch {
		case areSides(row.cells, rect.Rect{Width: m.Size.Width, Height: len(others)}): // 3 x 4
			return r.text.Errorf(row.line, "the line may be the board's size, or a row; take a size out%s",
				r.orAddBoard(ifSteps, m.written))
		case direction < 0:
			return r.text.Errorf(row.line, "%w%s", errFiles, r.orAddBoard(ifSteps, m.written))
		case direction > 0 && len(others) > 0:
			m.rows, m.isLabelled = others, true
		}
	}
	return nil
}

// dropFrame drops the rows of dashes above and below, and refuses other dashes that may be a rule or holes.
func (r *reader) dropFrame(m *Matrix) error {
	isDashes := func(p piece) bool {
		return bytes.Contains(p.text, []byte("-")) && len(bytes.Trim(p.text, "- \t|│,")) == 0
	}
	holes := map[string]bool{}
	for _, row := range m.rows {
		if bytes.ContainsAny(row.text, "-_") && !isDashes(row) {
			for _, word := range wordsOf(row.text) {
				if !shape.IsNumber(word) {
					holes[string(word)] = true
				}
			}
		}
	}
	areHoles := func(p piece) bool {
		return !slices.ContainsFunc(wordsOf(p.text), func(w []byte) bool { return !holes[string(w)] })
	}
	if len(wordsOf(r.rules.lastBarred.text)) > 1 && areHoles(r.rules.lastBarred) {
		return r.text.Errorf(r.rules.lastBarred.line, "%w", errDashes)
	}
	isRule := func(p piece) bool { return isDashes(p) && !areHoles(p) }
	if last := len(m.rows) - 1; last > 1 && isRule(m.rows[0]) && isRule(m.rows[last]) {
		m.rows = m.rows[1:last]
	}
	if i := slices.IndexFunc(m.rows, isRule); i >= 0 && slices.Max(m.cellsOf(m.rows)) != NoStep {
		return r.text.Errorf(m.rows[i].line, "%w", errDashes)
	}
	return nil
}

// dropRanks drops the labels at the left and at the right.
func (m *Matrix) dropRanks() {
	var left, right []int32
	for _, row := range m.rows {
		left, right = append(left, row.cells[0]), append(right, row.cells[m.Size.Width-1])
	}
	direction := cmp.Or(countsBy(left), countsBy(right))
	if direction == 0 || m.Size.Width < 3 {
		return
	}
	if countsBy(left) != 0 {
		m.leftLabels = 1
	}
	if slices.Equal(left, right) {
		m.Size.Width--
	}
	m.Size.Width--
	m.isLabelled, m.IsHighestFirst = true, direction < 0
}

// countsBy returns 1 if three numbers or more count up from 0 or 1, -1 if they count down to it, and else 0.
func countsBy(numbers []int32) int32 {
	if len(numbers) < 3 {
		return 0
	}
	step := numbers[1] - numbers[0]
	for i := 1; i < len(numbers); i++ {
		if numbers[i]-numbers[i-1] != step {
			return 0
		}
	}
	if lowest := slices.Min(numbers); step != 1 && step != -1 || lowest != 0 && lowest != 1 {
		return 0
	}
	return step
}

// areSides reports whether cells are a board's two sides, in either order, as in "4 3" or "4 x 3".
func areSides(cells []int32, size rect.Rect) bool {
	a, b := int(cells[0]), int(cells[len(cells)-1])
	isPair := len(cells) == 2 || len(cells) == 3 && cells[1] == NoStep
	return isPair && (size == rect.Rect{Width: a, Height: b} || size == rect.Rect{Width: b, Height: a})
}
