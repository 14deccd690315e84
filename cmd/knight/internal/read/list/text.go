package list

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/internal/text/notation"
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

func (r *reader) checkText(t textLine) error {
	text, moves := bytes.TrimSpace(t.text), len(r.Squares)-1
	isAbove := moves < 0 || t.number <= r.layout.firstLine
	if err := r.rules.CheckAxesOfList(text); t.isComment || err != nil && isAbove { // row,col
		return err
	}
	count, notCount := strconv.Atoi(string(text))
	named := r.squaresIn(text)
	switch stated := statedMoves(text); {
	case bytes.HasPrefix(text, []byte("no route")), bytes.HasPrefix(text, []byte("no tour")):
		return fmt.Errorf("%s is no route to check", quote.Text(string(text)))
	case !isAbove && bytes.HasPrefix(text, []byte("...")): // ... 44 more items
		return errors.New("the dots stand for squares that were left out; print the whole route")
	case moves < 0 && (named != nil || !isText(text) || errors.Is(t.notSquares, source.ErrNeedsOrigin)):
		return t.notSquares
	case moves < 0:
		return nil
	case stated != "" && stated != strconv.Itoa(moves): // 5 moves: b1 c3 e4
		return fmt.Errorf("the route says that it has %s moves, and has %d", stated, moves)
	case notCount == nil && count != moves && count != moves+1:
		return fmt.Errorf("the number %d counts neither the route's %d moves nor its squares", count, moves)
	case notCount != nil && !isText(text) && !(t.isLabel && named == nil): // hb
		return cmp.Or(t.notSquares, errNamesSquare)
	case named != nil && !(isAbove && r.areEnds(named)): // Start: d4 / f5 h6
		return errNamesSquare
	}
	if err := shape.CheckSizes(text, r.board.Size); err != nil {
		return fmt.Errorf("%w; give the size with --board, or put # before the text", err)
	}
	return nil
}

var errNamesSquare = errors.New("the text holds a square that may belong to the route, for only text above may name " +
	"its start and its end; mend the line, or put # and a blank before it")

// areEnds reports whether text above the route may name some squares. The end alone
// may be the route's first square instead, if it is a move from the start.
func (r *reader) areEnds(named []grid.Point) bool {
	start, end := r.Squares[0], r.Squares[len(r.Squares)-1]
	isOther := func(p grid.Point) bool { return p != start && p != end }
	return !slices.ContainsFunc(named, isOther) && (named[0] == start || !r.each && !route.IsLeap(end, start))
}

// statedMoves returns the 5 of "5 moves:" or "5 moves (not proven shortest):", or else "".
func statedMoves(text []byte) string {
	number, noun, _ := bytes.Cut(bytes.TrimSpace(text), []byte(" "))
	if !shape.IsNumber(number) || !bytes.HasPrefix(noun, []byte("move")) || !bytes.HasSuffix(noun, []byte(":")) {
		return ""
	}
	return string(number)
}

func isSeparator(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }

// isText reports whether a line is plainly no square with a typing error, as "hb" and "(7, None)" may be.
func isText(line []byte) bool {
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
	}
	return slices.ContainsFunc(letters, isProse) || shape.IsDate(line) || shape.SizesIn(line) != nil
}

// partsOfSteps are the words that may stand in a line of the route itself.
var partsOfSteps = []string{"step", "move", "none", "null", "nil", "nan", "undefined"}

// offBoard stands for a square that is not written rightly.
var offBoard = grid.Point{X: math.MinInt}

// squaresIn returns the squares that text names among other words.
func (r *reader) squaresIn(text []byte) (named []grid.Point) {
	parser := notation.NewParser(r.parser.Notation)
	if !r.board.Coordinates {
		for _, word := range bytes.FieldsFunc(text, isSeparator) {
			if squares, err := parser.Parse(word); err == nil {
				named = append(named, squares...)
			} else if shape.IsSquareShaped(word) || shape.IsMove(word) {
				named = append(named, offBoard)
			}
		}
		return named
	}
	// A square is two whole numbers in a row, unless they are those of a time, a date or "Tour 1 (5 moves)".
	fields := slices.DeleteFunc(bytes.Fields(text), shape.IsDate)
	words := scan.Words(bytes.ReplaceAll(bytes.Join(fields, []byte(" ")), []byte("("), []byte(":")))
	for i := 1; i < len(words); i++ {
		parser.Reset()
		_, errX := parser.Add(&words[i-1])
		squares, errY := parser.Add(&words[i])
		if errX == nil && errY == nil && (words[i].Gap|words[i].Last)&scan.Colon == 0 {
			named = append(named, squares...)
			i++
		}
	}
	return named
}
