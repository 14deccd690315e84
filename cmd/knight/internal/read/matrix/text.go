package matrix

import (
	"bytes"
	"fmt"
	"slices"
	"unicode"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/text/quote"
	"github.com/knight/knight/internal/text/scan"
)

// This file tells the text round the matrices from rows with a typing error.

// skipTexts checks each piece of text against the matrices above and below it, and notes it.
func (r *reader) skipTexts() error {
	matrices, texts := r.matrices, r.texts
	if i := slices.IndexFunc(texts, func(p piece) bool { return p.isRow }); i >= 0 && matrices == nil {
		// The first row may show which other line is at fault.
		width := len(texts[i].cells)
		matrices = []*Matrix{{rows: []piece{texts[i]}, Size: rect.Rect{Width: width}}}
		texts = slices.DeleteFunc(texts, func(p piece) bool { return p.isRow && len(p.cells) == width })
	}
	for below := 0; len(texts) > 0 && matrices != nil; texts = texts[1:] {
		for below < len(matrices) && matrices[below].rows[0].line <= texts[0].line {
			below++
		}
		if err := r.skipText(texts[0], matrices[max(below-1, 0):min(below+1, len(matrices))]); err != nil {
			return r.text.Errorf(texts[0].line, "%w", err)
		}
	}
	r.text.EndNotes()
	if r.matrices == nil {
		return r.errNoMatrix()
	}
	return nil
}

// errNoMatrix names the line with the most cells, and says what to print.
func (r *reader) errNoMatrix() error {
	const advice = "print two rows of numbers or more, such as 1 4 7 10, with no text between them"
	var nearest piece
	most := 0
	for _, p := range r.pieces {
		if numbers := shape.CountDigitRuns(p.text) + len(p.cells); numbers > most {
			nearest, most = p, numbers
		}
	}
	if most == 0 {
		return r.text.Errorf(0, "there is no matrix to check; %s", advice)
	}
	isOther := func(p piece) bool { return p.unknown != nil || len(p.cells) != len(nearest.cells) }
	size, orElse := rect.Rect{Width: len(nearest.cells), Height: len(r.pieces)}, ""
	if !slices.ContainsFunc(r.pieces, isOther) {
		orElse = r.orAddBoard("for a board of one row or one column", size)
	}
	return r.text.Errorf(nearest.line, "there is no matrix to check, and %s comes nearest to a row; %s%s",
		quote.Text(string(bytes.TrimSpace(nearest.text))), advice, orElse)
}

func (r *reader) skipText(t piece, near []*Matrix) error {
	var sizes []rect.Rect
	for _, m := range near {
		sizes = append(sizes, m.Size)
	}
	labels := labelsIn(t.text)
	labelled := slices.IndexFunc(near, func(m *Matrix) bool { return m.Size.Width == len(labels) })
	first := near[0].rows[0]
	switch isPrompt := t.isRow && t.unknown != nil; {
	case labels != nil && countsBy(labels) != 1: // "c b a", "a b c ... y z"
		return errFiles
	case labels != nil && labelled < 0:
		return fmt.Errorf("the line has labels for %d files, and the matrix is %d wide; "+
			"print rows of numbers alone", len(labels), sizes[0].Width)
	case labels != nil: // a b c
		near[labelled].isLabelled = true
		return nil
	case t.unknown == nil && !slices.ContainsFunc(sizes, t.isSizeOrCount):
		return fmt.Errorf("the row has %d cells, and the row on line %d has %d; give each square a cell, "+
			"such as . for no step, and put no text between rows", len(t.cells), first.line, len(first.cells))
	case t.unknown != nil && !isPrompt && slices.ContainsFunc(near, t.mayBeRowOf):
		return fmt.Errorf("%w; print rows of numbers alone or, if the line is no row, take it out", errNoCell(t.unknown))
	case !scan.IsFence(t.text):
		r.text.NoteSkipped(t.line, "text", t.text)
	}
	if err := shape.CheckSizes(t.text, sizes...); err != nil {
		return fmt.Errorf("%w; mend the size, or take it out", err)
	}
	return nil
}

// isSizeOrCount reports whether cells are a board's sides, or one number that counts its squares or moves, or *****.
func (t piece) isSizeOrCount(size rect.Rect) bool {
	counts := []int{size.Width, size.Height, size.Squares(), size.Squares() - 1, NoStep}
	return areSides(t.cells, size) || len(t.cells) == 1 && slices.Contains(counts, int(t.cells[0]))
}

// labelsIn returns text that starts like "a b c" or "0 1 2" as numbers, or else nil.
// One more word may fill the corner.
func labelsIn(text []byte) []int32 {
	var numbers []int32
	for _, word := range wordsOf(text) {
		number, _ := parseCell(word)
		if letter := unicode.ToLower(rune(word[0])); len(word) == 1 && unicode.IsLetter(letter) {
			number = letter - 'a' + 1
		}
		numbers = append(numbers, number)
	}
	for _, labels := range [][]int32{numbers, numbers[min(1, len(numbers)):]} {
		if countsBy(labels) != 0 || countsBy(labels[:min(3, len(labels))]) != 0 {
			return labels
		}
	}
	return nil
}

// mayBeRowOf reports whether text is all like cells, or mostly so in a row's length of its words.
func (t piece) mayBeRowOf(m *Matrix) bool {
	if !bytes.Contains(m.rows[0].text, []byte(",")) {
		t.text = bytes.ReplaceAll(t.text, []byte(","), []byte("-and-")) // a square such as 0,0 is one word
	}
	cells, width := countLikeCells(t.text), len(m.rows[0].cells)
	words, needed := len(cells)-1, width/2+1
	if words == width && !m.isComplete { // half will do in "S 4 E 10", if steps are missing
		needed = (width + 1) / 2
	}
	for end := width; end <= words; end++ {
		if cells[end]-cells[end-width] >= needed {
			return true
		}
	}
	isShortRow := words > 2 && cells[words] == words-1 && !m.isComplete // 3 6 end
	return isShortRow || words > 1 && cells[words] == words
}

// countLikeCells returns how many of the first 0, 1, 2, ... words of text are like cells.
func countLikeCells(text []byte) []int {
	if shape.SizesIn(text) != nil {
		text = bytes.ReplaceAll(text, []byte(" x "), []byte("-by-")) // a size is one word
	}
	words, times := wordsOf(text), map[string]int{}
	for _, word := range words {
		times[string(word)]++
	}
	cells := []int{0}
	for i, word := range words {
		_, isLike := parseCell(word)
		switch others := i - cells[i]; {
		case word[0] == '.' && others > 1: // Press any key to continue . . .
			isLike = false
		case shape.IsDigit(rune(word[0])): // 1l, 9-12
			isLike = isLike || len(word) <= 4
		case word[0] != '=': // None None
			isLike = isLike || times[string(word)] > 1
		}
		cells = append(cells, cells[i])
		if isLike {
			cells[i+1]++
		}
	}
	return cells
}
