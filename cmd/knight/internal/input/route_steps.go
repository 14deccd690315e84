package input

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
func (rr *routeReader) cutStep(word, after []byte, dotMarksStep bool) ([]byte, error) {
	number, square, hasDot := word, []byte(nil), false
	if dotMarksStep {
		number, square, hasDot = bytes.Cut(word, []byte("."))
	}
	hasColon := !hasDot && bytes.HasPrefix(after, []byte(":"))
	if !hasDot && !hasColon || !shape.IsNumber(number) || rr.board.Coordinates && len(square) > 0 {
		return word, nil
	}
	if hasColon && rr.board.Coordinates && len(after) > 1 && (shape.IsDigit(rune(after[1])) || after[1] == '-') {
		return nil, fmt.Errorf(`the colon after %s may follow a step's number, or part x from y; write "1: 0,0" or "0,0"`, quote.Word(string(number)))
	}
	step, err := strconv.ParseUint(string(number), 10, 63)
	if err != nil || rr.hasSteps && step != rr.step+1 {
		return nil, fmt.Errorf("the step %s is out of order; steps must count on by one", quote.Word(string(number)))
	}
	if err := rr.endStep(); err != nil {
		return nil, err
	}
	rr.hasSteps, rr.step, rr.stepStart = true, step, len(rr.squares)
	return square, nil
}

func (rr *routeReader) endStep() error {
	if squares := len(rr.squares) - rr.stepStart; rr.hasSteps && squares != 1 {
		return fmt.Errorf("step %d has %d squares; give each step one, and number them all or none", rr.step, squares)
	}
	return rr.parser.End()
}
