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
	if r.matrices == nil {
		if err := r.skipTextsRoundFirstRow(); err != nil {
			return err
		}
		return r.errNoMatrix()
	}
	return r.skipTextsRound(r.matrices, r.texts)
}

// skipTextsRoundFirstRow is for an input without a matrix. Its first row may show which other line is at fault.
func (r *reader) skipTextsRoundFirstRow() error {
	i := slices.IndexFunc(r.texts, func(p piece) bool { return p.isRow })
	if i < 0 {
		return nil
	}
	width := len(r.texts[i].cells)
	oneRow := &Matrix{rows: []piece{r.texts[i]}, Size: rect.Rect{Width: width}}
	others := slices.DeleteFunc(r.texts, func(p piece) bool { return p.isRow && len(p.cells) == width })
	return r.skipTextsRound([]*Matrix{oneRow}, others)
}

func (r *reader) skipTextsRound(matrices []*Matrix, texts []piece) error {
	below := 0 // the first matrix below the text
	for _, t := range texts {
		for below < len(matrices) && matrices[below].rows[0].line <= t.line {
			below++
		}
		near := matrices[max(below-1, 0):min(below+1, len(matrices))]
		if err := r.skipText(t, near); err != nil {
			return r.text.Errorf(t.line, "%w", err)
		}
	}
	r.text.EndNotes()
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

// mayBeRowOf reports whether text may be a row of a matrix with a typing error.
func (t piece) mayBeRowOf(m *Matrix) bool {
	var links []string
	if !bytes.Contains(m.rows[0].text, []byte(",")) {
		links = append(links, ",") // Start 0,0
	}
	if shape.SizesIn(t.text) != nil {
		links = append(links, " x ") // Size 4 x 3
	}
	words := wordsOf(t.text, links...)
	likeCells := countLikeCells(words)

	width := len(m.rows[0].cells)
	needed := width/2 + 1
	if len(words) == width && !m.isComplete { // half will do in "S 4 E 10", if steps are missing
		needed = (width + 1) / 2
	}
	for end := width; end <= len(words); end++ {
		if likeCells[end]-likeCells[end-width] >= needed { // 1 4 7 end
			return true
		}
	}
	others := len(words) - likeCells[len(words)]
	isAllLikeCells := len(words) > 1 && others == 0              // 1l 4
	isShortRow := len(words) > 2 && others == 1 && !m.isComplete // 3 6 end
	return isAllLikeCells || isShortRow
}

// countLikeCells returns how many of the first 0, 1, 2, ... words are cells, or like cells.
func countLikeCells(words [][]byte) []int {
	times := map[string]int{}
	for _, word := range words {
		times[string(word)]++
	}
	counts := []int{0}
	for i, word := range words {
		count := counts[i]
		_, isLike := parseCell(word)
		switch others := i - count; {
		case word[0] == '.' && others > 1: // Press any key to continue . . .
			isLike = false
		case shape.IsDigit(rune(word[0])): // 1l and 9-12, but not 0,0 or 4 x 3
			isLike = isLike || len(word) <= 4 && !bytes.ContainsAny(word, ", ")
		case word[0] != '=': // None None
			isLike = isLike || times[string(word)] > 1
		}
		if isLike {
			count++
		}
		counts = append(counts, count)
	}
	return counts
}
