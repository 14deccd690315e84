package list

import (
	"bytes"
	"fmt"
	"strconv"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/text/quote"
	"github.com/knight/knight/internal/text/scan"
)

// This file reads the numbers of a route's steps.

func allEndInDots(line []byte) bool {
	for w, rest := scan.CutWord(line); len(w.Text) > 0; w, rest = scan.CutWord(rest) {
		if !bytes.HasSuffix(w.Text, []byte(".")) {
			return false
		}
	}
	return true
}

// cutStep takes the number of a step, as in "1.", "1:" or "1.Nf3", and returns the rest of the word.
func (r *reader) cutStep(word, after []byte, dotMarksStep bool) ([]byte, error) {
	number, square, hasDot := word, []byte(nil), false
	if dotMarksStep {
		number, square, hasDot = bytes.Cut(word, []byte("."))
	}
	hasColon := !hasDot && bytes.HasPrefix(after, []byte(":"))
	if !hasDot && !hasColon || !shape.IsNumber(number) || r.board.Coordinates && len(square) > 0 {
		return word, nil
	}
	if hasColon && r.board.Coordinates && len(after) > 1 && (shape.IsDigit(rune(after[1])) || after[1] == '-') {
		return nil, fmt.Errorf(`the colon after %s may follow a step's number, or part x from y; `+
			`write "1: 0,0" or "0,0"`, quote.Word(string(number)))
	}
	step, err := strconv.ParseUint(string(number), 10, 63)
	if err != nil || r.hasSteps && step != r.step+1 {
		return nil, fmt.Errorf("the step %s is out of order; steps must count on by one", quote.Word(string(number)))
	}
	if err := r.endStep(); err != nil {
		return nil, err
	}
	r.hasSteps, r.step, r.stepStart = true, step, len(r.squares)
	return square, nil
}

func (r *reader) endStep() error {
	if squares := len(r.squares) - r.stepStart; r.hasSteps && squares != 1 {
		return fmt.Errorf("step %d has %d squares; give each step one, and number them all or none", r.step, squares)
	}
	return r.parser.End()
}
