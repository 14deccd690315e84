package list

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/quote"
	"github.com/knight/knight/internal/text/scan"
)

// This file reads the squares in a piece of text, with the numbers of their steps.

// A progress is what the squares so far leave for the next line to go on from.
type progress struct {
	parser      notation.Parser // it takes squares off the board too
	count       int             // squares so far
	steps       steps
	hasBrackets bool // round each square in coordinates
}

// steps are the numbers before the squares of a route.
type steps struct {
	count   int
	last    uint64
	start   int  // how many squares came before the last
	isColon bool // a colon marks it
}

var (
	errTooLong  = errors.New("a route may have at most 1,000,000 moves, and a word 4 MB")
	errBrackets = errors.New("if coordinates stand in brackets, each square must have its own, " +
		"with two numbers in them; write the number of a step as in 1: (0, 0)")
)

// readSquares returns the squares in text, as far as they go, for a route that has made some progress.
func (r *reader) readSquares(from *progress, text []byte) (l line, err error) {
	l.progress = *from
	l.squares = r.Squares[len(r.Squares):] // where they will stand if they are added
	coordinates := r.board.Coordinates
	// numpy prints [0. 0.], and there no number is a step's.
	dotMarksStep := bytes.Contains(text, []byte(".")) && !(coordinates && allEndInDots(text))
	var hasX, xOpens bool // the last word was half a square, after an opening bracket
	for w, after := scan.CutWord(text); len(w.Text) > 0; w, after = scan.CutWord(after) {
		l.unread = len(w.Text) + len(after)
		if len(w.Text) > source.MaxOtherText { // a message about it would copy it
			return l, errTooLong
		}
		opens := countOpenings(text[:len(text)-l.unread])
		if w.Text, after, err = l.cutStep(w.Text, after, dotMarksStep, !hasX && opens == 0); err != nil {
			return l, err
		}
		if text = after; len(w.Text) == 0 {
			continue
		}
		if opens > 1 || opens > 0 && !coordinates {
			l.lists = append(l.lists, int32(l.count))
		}
		squares, err := l.parser.Add(&w)
		switch {
		case err != nil:
			return l, r.explain(err, w.Text, after, opens > 0)
		case len(squares) == 0:
			hasX, xOpens = true, opens > 0
			continue
		case l.count+len(squares) > route.MaxMoves+1:
			return l, errTooLong
		case l.count == 0:
			l.hasBrackets = xOpens
		}
		if coordinates && (opens > 0 || xOpens != l.hasBrackets || closes(after) != l.hasBrackets) {
			l.unread = 0
			return l, errBrackets
		}
		l.squares = append(l.squares, squares...)
		l.count += len(squares)
		hasX = false
	}
	l.unread = 0
	if coordinates { // a square does not go on in the next line
		err = l.parser.End()
		l.parser.Reset()
	}
	return l, err
}

func countOpenings(gap []byte) (count int) {
	for _, c := range gap {
		if c == '(' || c == '[' || c == '{' {
			count++
		}
	}
	return count
}

// closes reports whether a closing bracket comes next, after any blanks, quotes and commas.
func closes(text []byte) bool {
	for _, c := range text {
		if c != ' ' && c != '"' && c != '\'' && c != ',' {
			return c == ')' || c == ']' || c == '}'
		}
	}
	return false
}

// explain returns the error for a word that the parser has refused.
func (r *Route) explain(err error, word, after []byte, isInBracket bool) error {
	second, rest := scan.CutWord(after)
	switch {
	case r.board.Coordinates:
		return err
	case !shape.IsNumber(word) || !shape.IsNumber(second.Text):
		return r.board.NotSquare(word)
	case isInBracket && closes(rest): // (0, 0)
		return source.ErrNeedsOrigin
	}
	return fmt.Errorf("%w; %s", r.board.NotSquare(word), r.numbersAdvice())
}

func allEndInDots(line []byte) bool {
	for w, rest := scan.CutWord(line); len(w.Text) > 0; w, rest = scan.CutWord(rest) {
		if !bytes.HasSuffix(w.Text, []byte(".")) {
			return false
		}
	}
	return true
}

// cutStep takes the number of a step, as in "1.", "1:", "1)", "Step #1:" or "1.Nf3". It returns
// the rest of the word, and the text after that.
func (p *progress) cutStep(word, after []byte, dotMarksStep, bracketMarksStep bool) (_, _ []byte, err error) {
	number, rest := word, after
	if len(word) == 4 && (bytes.EqualFold(word, []byte("step")) || bytes.EqualFold(word, []byte("move"))) {
		var next scan.Word
		next, rest = scan.CutWord(after)
		number = bytes.TrimPrefix(next.Text, []byte("#"))
	}
	var square []byte
	var mark byte
	if dot := bytes.IndexByte(number, '.'); dot >= 0 && dotMarksStep {
		number, square, mark = number[:dot], number[dot+1:], '.'
	} else if len(rest) > 0 && (rest[0] == ':' || rest[0] == ')' && bracketMarksStep) {
		mark = rest[0]
	}
	if mark == 0 || !shape.IsNumber(number) || p.parser.Coordinates && len(square) > 0 {
		return word, after, nil
	}
	if mark == ':' && p.parser.Coordinates && len(rest) > 1 && (shape.IsDigit(rune(rest[1])) || rest[1] == '-') {
		return nil, nil, fmt.Errorf(`the colon after %s may follow a step's number, or part x from y; `+
			`write "1: 0,0" or "0,0"`, quote.Word(string(number)))
	}
	step, err := strconv.ParseUint(string(number), 10, 63)
	if err != nil || p.steps.count > 0 && step != p.steps.last+1 {
		return nil, nil, fmt.Errorf("the step %s is out of order; steps must count on by one",
			quote.Word(string(number)))
	}
	err = p.endStep()
	p.steps = steps{count: p.steps.count + 1, last: step, start: p.count, isColon: mark == ':'}
	return square, rest, err
}

func (p *progress) endStep() error {
	if squares := p.count - p.steps.start; p.steps.count > 0 && squares != 1 {
		return fmt.Errorf("step %d has %d squares; give each step one, and number them all or none",
			p.steps.last, squares)
	}
	return p.parser.End()
}
