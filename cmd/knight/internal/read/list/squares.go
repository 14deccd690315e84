package list

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/internal/text/quote"
	"github.com/knight/knight/internal/text/scan"
)

// This file reads the squares of one line, with their label and the numbers of their steps.

// steps are the numbers before the squares of a route.
type steps struct {
	count   int
	last    uint64
	start   int  // how many squares came before the last
	isColon bool // a colon marks it
}

const numbersAdvice = "for coordinates add --origin 0 or --origin 1, and for a board with numbered squares --matrix"

var (
	errTooLong  = errors.New("a route may have at most 1,000,000 moves, and a word 4 MB")
	errBrackets = errors.New("if coordinates stand in brackets, each square must have its own, " +
		"with two numbers in them; write the number of a step as in 1: (0, 0)")
)

// readLabelAndSquares adds the squares of a line to the route. If it cannot, it says why, and
// whether the line may be text instead.
func (r *reader) readLabelAndSquares(number int, line []byte) (label []byte, isText bool, err error) {
	before := r.Route
	var firstErr error
	for start := 0; ; {
		rest, err := r.readSquares(number, line[start:])
		firstErr = cmp.Or(firstErr, err)
		found := len(r.Squares) - len(before.Squares)
		isJSON := bytes.HasSuffix(line[:start], routeKey)
		switch {
		case err == nil && start == 0:
			return nil, false, nil
		case isJSON: // with "route":null, this is an error
			return line[:0], false, err
		case err == nil && (found > 1 || found == 1 && mayLabelOneSquare(line, start)):
			return line[:start], false, nil
		case err == nil:
			return nil, true, firstErr
		case err == errTooLong, found > 2, found > 0 && r.steps != before.steps: // no text has such squares
			return nil, false, err
		case found > 0 && (start == 0 || r.each) && !shape.IsDate(line): // "a1 oops", and "Path 2: a1 oops"
			return nil, false, err
		}
		hasStep := r.steps != before.steps // "1: al 2: b3 3: c5" has no label
		r.Route = before
		if start = labelEnd(line, max(len(line)-len(rest), start)); start == 0 || hasStep {
			return nil, true, err
		}
	}
}

var routeKey = []byte(`"route":`)

// labelEnd returns the first place after from at which a label may end, or 0.
func labelEnd(line []byte, from int) int {
	const longestLabel, longestJSON = 200, 4096
	if i := bytes.Index(line[:min(len(line), longestJSON)], routeKey); i >= 0 {
		return i + len(routeKey)
	}
	head := line[:min(len(line), longestLabel)]
	bracket := bytes.IndexAny(head, "([{")
	for i := from; i < len(head); i++ {
		isTime := i+1 < len(line) && shape.IsDigit(rune(line[i+1]))
		if i+1 == bracket || head[i] == '?' || head[i] == '=' || head[i] == ':' && !isTime {
			return i + 1
		}
	}
	return 0
}

// mayLabelOneSquare reports whether a line is like "0 moves: a1", or like "array([[0, 0]," whose list goes on.
func mayLabelOneSquare(line []byte, labelEnd int) bool {
	return statedMoves(line[:labelEnd]) == "0" || bytes.Count(line, []byte("[")) > bytes.Count(line, []byte("]"))
}

// readSquares adds the squares in text to the route. With an error it returns the text from the word at fault.
func (r *Route) readSquares(number int, text []byte) (rest []byte, err error) {
	// numpy prints [0. 0.], and there no number is a step's.
	dotMarksStep := bytes.Contains(text, []byte(".")) && !(r.board.Coordinates && allEndInDots(text))
	var hasX, xOpens bool // the last word was half a square, after an opening bracket
	for w, after := scan.CutWord(text); len(w.Text) > 0; w, after = scan.CutWord(after) {
		rest = text[len(text)-len(after)-len(w.Text):]
		if len(w.Text) > source.MaxOtherText { // a message about it would copy it
			return rest, errTooLong
		}
		opens := countOpenings(text[:len(text)-len(rest)])
		if w.Text, after, err = r.cutStep(w.Text, after, dotMarksStep, !hasX && opens == 0); err != nil {
			return rest, err
		}
		if text = after; len(w.Text) == 0 {
			continue
		}
		if opens > 1 || opens > 0 && !r.board.Coordinates {
			r.layout.addBreak(len(r.Squares), number) // another list opens
		}
		squares, err := r.parser.Add(&w)
		switch {
		case err != nil:
			return rest, r.explain(err, w.Text, after, opens > 0)
		case len(squares) == 0:
			hasX, xOpens = true, opens > 0
			continue
		case len(r.Squares)+len(squares) > route.MaxMoves+1:
			return rest, errTooLong
		case len(r.Squares) == 0:
			r.hasBrackets = xOpens
		}
		if r.board.Coordinates && (opens > 0 || xOpens != r.hasBrackets || closes(after) != r.hasBrackets) {
			return nil, errBrackets
		}
		r.Squares, hasX = append(r.Squares, squares...), false
	}
	if r.board.Coordinates { // a square does not go on in the next line
		defer r.parser.Reset()
		return nil, r.parser.End()
	}
	return nil, nil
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
	case !shape.IsNumber(word):
		return r.board.NotSquare(word)
	case isInBracket && shape.IsNumber(second.Text) && closes(rest): // (0, 0)
		return source.ErrNeedsOrigin
	}
	return fmt.Errorf("%w; %s", r.board.NotSquare(word), numbersAdvice)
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
func (r *Route) cutStep(word, after []byte, dotMarksStep, bracketMarksStep bool) (_, _ []byte, err error) {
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
	if mark == 0 || !shape.IsNumber(number) || r.board.Coordinates && len(square) > 0 {
		return word, after, nil
	}
	if mark == ':' && r.board.Coordinates && len(rest) > 1 && (shape.IsDigit(rune(rest[1])) || rest[1] == '-') {
		return nil, nil, fmt.Errorf(`the colon after %s may follow a step's number, or part x from y; `+
			`write "1: 0,0" or "0,0"`, quote.Word(string(number)))
	}
	step, err := strconv.ParseUint(string(number), 10, 63)
	if err != nil || r.steps.count > 0 && step != r.steps.last+1 {
		return nil, nil, fmt.Errorf("the step %s is out of order; steps must count on by one",
			quote.Word(string(number)))
	}
	err = r.endStep()
	r.steps = steps{count: r.steps.count + 1, last: step, start: len(r.Squares), isColon: mark == ':'}
	return square, rest, err
}

func (r *Route) endStep() error {
	if squares := len(r.Squares) - r.steps.start; r.steps.count > 0 && squares != 1 {
		return fmt.Errorf("step %d has %d squares; give each step one, and number them all or none",
			r.steps.last, squares)
	}
	return r.parser.End()
}
