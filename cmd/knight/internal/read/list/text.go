package list

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/internal/text/quote"
	"github.com/knight/knight/internal/text/scan"
	"github.com/knight/knight/table/grid"
)

// This file tells the text round a route from squares with a typing error.

// A textLine is a line that is no squares, or the label before some.
type textLine struct {
	number             int
	text               []byte
	notSquares         error // why it was not read as squares
	isLabel, isComment bool
}

func (r *reader) addText(t textLine) error {
	if err := r.text.CountOther(t.text); err != nil {
		return r.text.Errorf(t.number, "%w", err)
	}
	if words := scan.Words(t.text); scan.IsFence(t.text) && len(words) == 1 && r.squaresIn(t.text) == nil { // ```go
		return nil
	}
	r.texts = append(r.texts, t)
	return nil
}

// skipTexts checks the texts against the route, and notes them.
func (r *reader) skipTexts() error {
	for _, t := range r.texts {
		if err := r.checkText(t); err != nil {
			return r.text.Errorf(t.number, "%w", err)
		}
		if !t.isLabel && !t.isComment {
			r.text.NoteSkipped(t.number, "text", t.text)
			r.layout.hasTitle = r.layout.hasTitle || t.number < r.layout.firstLine
		}
	}
	r.texts = r.texts[:0]
	return nil
}

// checkWords refuses text that is wrong whatever the route is.
func (r *reader) checkWords(t textLine) error {
	text := bytes.TrimSpace(t.text)
	isAbove := len(r.Squares) == 0 || t.number <= r.layout.firstLine
	switch err := r.rules.CheckAxesOfList(text); {
	case t.isComment, err != nil && isAbove: // row,col
		return err
	case saysNoRoute(text):
		return fmt.Errorf("%s is no route to check; check only the cases that have one", quote.Text(string(text)))
	case !isAbove && bytes.HasPrefix(text, []byte("...")): // ... 44 more items
		return errors.New("the dots stand for squares that were left out; print the whole route")
	case !r.each || t.isLabel || len(r.Squares) == 0:
		return nil
	case !isAbove || !endsInColon(text):
		return fmt.Errorf("%s is no route, nor a heading above one that ends in a colon; "+
			"%s, or put # and a blank before the text", quote.Text(string(text)), r.formAdvice())
	}
	return nil
}

// checkText refuses text that disagrees with the route, or may be a part of it.
func (r *reader) checkText(t textLine) error {
	text, moves := bytes.TrimSpace(t.text), len(r.Squares)-1
	stated := statedMoves(text)
	if stated != "" && stated != strconv.Itoa(moves) && !t.isComment {
		return fmt.Errorf("the route says that it has %s moves, and has %d; mend one of them", stated, moves)
	}
	if t.isLabel && isJSON(text) {
		return nil
	}
	if err := r.checkWords(t); err != nil || t.isComment {
		return err
	}
	isAbove := t.number <= r.layout.firstLine
	count, notCount := strconv.Atoi(string(text))
	named := r.squaresIn(text)
	switch {
	case notCount == nil && count != moves && count != moves+1:
		return fmt.Errorf("the number %d counts neither the route's %d moves nor its squares; take it out", count, moves)
	case notCount != nil && stated == "" && !t.isLabel && !isText(text, isAbove): // hb
		return fmt.Errorf("%w; mend the line or, if it is text, put # and a blank before it", t.notSquares)
	case named != nil && !(isAbove && isText(text, isAbove) && r.areEnds(named)): // Start: d4 / f5 h6
		return fmt.Errorf("the text holds a square that may belong to the route, for only text above may name its "+
			"start and its end; %s, or put # and a blank before the text", r.formAdvice())
	}
	if err := shape.CheckSizes(text, r.board.Size); err != nil {
		return fmt.Errorf("%w; %s, or put # and a blank before the text", err, r.rules.SizeAdvice(shape.SizesIn(text)[0]))
	}
	return nil
}

// saysNoRoute reports whether text starts as "No path found" does.
func saysNoRoute(text []byte) bool {
	lower := strings.ToLower(string(bytes.TrimLeftFunc(text, isSeparator)))
	startsWith := func(phrase string) bool { return strings.HasPrefix(lower, phrase) }
	return slices.ContainsFunc([]string{"no path", "no route", "no tour", "no solution"}, startsWith)
}

// areEnds reports whether text above the route may name some squares. The end alone
// may be the route's first square instead, if it is a move from the start.
func (r *reader) areEnds(named []grid.Point) bool {
	start, end := r.Squares[0], r.Squares[len(r.Squares)-1]
	isOther := func(p grid.Point) bool { return p != start && p != end }
	return !slices.ContainsFunc(named, isOther) && (named[0] == start || !r.each && !route.IsLeap(end, start))
}

// statedMoves returns the 5 of "5 moves:", "5 moves (not proven shortest):" or `"moves": 5`, or else "".
func statedMoves(text []byte) string {
	if _, rest, isJSON := bytes.Cut(text, []byte(`"moves":`)); isJSON {
		rest = bytes.TrimSpace(rest)
		return string(rest[:len(rest)-len(bytes.TrimLeft(rest, "-0123456789"))])
	}
	number, noun, _ := bytes.Cut(bytes.TrimSpace(text), []byte(" "))
	if !shape.IsNumber(number) || !bytes.HasPrefix(noun, []byte("move")) || !bytes.HasSuffix(noun, []byte(":")) {
		return ""
	}
	return string(number)
}

func isSeparator(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }

// isText reports whether a line is plainly no square with a typing error, as "hb" and "(7, None)" may be.
func isText(line []byte, isAbove bool) bool {
	words := strings.FieldsFunc(strings.ToLower(string(line)), isSeparator)
	letters := strings.FieldsFunc(strings.ToLower(string(line)), func(c rune) bool { return !unicode.IsLetter(c) })
	isProse := func(word string) bool {
		return utf8.RuneCountInString(word) >= 3 && !slices.Contains(partsOfSteps, word)
	}
	switch {
	case len(words) == 2 && slices.ContainsFunc(words, shape.IsNumber) && bytes.Contains(line, []byte(",")): // (7, end)
		return false
	case len(words) > 1 && len(strings.Join(letters, "")) == len(words) && len(letters) == len(words): // x,y
		return !bytes.ContainsFunc(line, shape.IsDigit)
	case hasCaselessWord(line) && (isAbove || !bytes.ContainsFunc(line, unicode.IsDigit)): // and not "第7行第7列"
		return true
	}
	return slices.ContainsFunc(letters, isProse) || shape.IsDate(line) || shape.SizesIn(line) != nil
}

// isCaseless reports whether c belongs to a script without case, such as Chinese or Hindi.
func isCaseless(c rune) bool { return unicode.In(c, unicode.Lo, unicode.M) }

// hasCaselessWord reports whether text has a word of such a script. One letter of an alphabet is
// none, for it may be a file that was typed on another keyboard.
func hasCaselessWord(text []byte) bool {
	for word := range bytes.FieldsFuncSeq(text, func(c rune) bool { return !isCaseless(c) }) {
		first, size := utf8.DecodeRune(word)
		isSyllable := unicode.Is(unicode.Han, first) || '가' <= first && first <= '힣'
		if isSyllable || size < len(word) {
			return true
		}
	}
	return false
}

// partsOfSteps are the words that may stand in a line of the route itself.
var partsOfSteps = []string{"step", "move", "none", "null", "nil", "nan", "undefined"}
