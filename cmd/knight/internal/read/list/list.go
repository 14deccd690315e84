// Package list reads a route as the list of its squares, on any number of lines:
//
//	My route
//	1. a1 2. b3
//	3. c5
package list

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/knight/knight/cmd/knight/internal/read/header"
	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
	"github.com/knight/knight/table/grid"
)

// A reader is a route that is being read.
type reader struct {
	board   notation.Notation
	parser  *notation.Parser // it takes squares off the board too
	squares []grid.Point

	statedMoves string // the 5 of "5 moves:", or ""
	hasSteps    bool
	step        uint64 // the last step's number
	stepStart   int    // how many squares came before it
}

func newReader(board notation.Notation, textSize int) *reader {
	anywhere := board
	anywhere.Size = rect.Rect{Width: notation.MaxSide, Height: 99}
	if board.Coordinates {
		anywhere.Size = rect.Rect{}
	}
	squares := make([]grid.Point, 0, min(textSize/2, route.MaxMoves+2)) // growing would take thrice the memory
	return &reader{board: board, parser: notation.NewParser(anywhere), squares: squares}
}

// Arguments is Read for the arguments of a command.
func Arguments(n notation.Notation, args []string) ([]grid.Point, error) {
	line := []byte(strings.Join(args, " "))
	r := newReader(n, len(line))
	if err := r.readLine(line); err != nil {
		return nil, err
	}
	return r.squares, r.end()
}

// Read reads the squares of one route, which are at least one. They may be off the board.
func Read(src *source.Source, rules *header.Rules) ([]grid.Point, error) {
	text, err := src.ReadText("a route", source.MaxRouteText)
	if err != nil {
		return nil, err
	}
	r := newReader(rules.Notation, text.Size())
	var layout layout
	for number, line := range text.Lines() {
		words, comment, _ := bytes.Cut(line, []byte("#"))
		before := len(r.squares)
		switch {
		case isErrorValueAt(line[len(words):]):
			err = rules.Notation.NotSquare(append([]byte("#"), comment...))
		case before == 0 && !r.hasSteps && r.isTitle(words):
			err = cmp.Or(shape.CheckSizes(shape.CutComment(line), rules.Notation.Size), rules.CheckAxesOfList(line))
			if !shape.HasNoWords(words) && !scan.IsFence(words) {
				layout.title = words
				text.NoteSkipped(number, "title", line)
			}
		case scan.IsFence(words) && r.isTitle(words):
		default:
			err = r.readLine(words)
			layout.add(number, words, len(r.squares)-before)
			if err != nil && len(r.squares) == 0 {
				err = source.WithTitleHint(err)
			}
		}
		if err != nil {
			return nil, text.Errorf(number, "%w", err)
		}
	}
	text.EndNotes()
	if err := r.end(); err != nil {
		return nil, text.Errorf(0, "%w", err)
	}
	if err := layout.check(rules.Notation, r.squares); err != nil {
		return nil, text.Errorf(layout.firstNumber, "%w", err)
	}
	return r.squares, nil
}

// isErrorValueAt reports whether a comment is a spreadsheet's error value, in the place of a square.
func isErrorValueAt(comment []byte) bool {
	if end := bytes.IndexAny(comment, " ,;|\t"); end >= 0 {
		comment = comment[:end]
	}
	return len(comment) > 0 && (scan.IsErrorValue(shape.Unquote(comment)) || shape.IsErrorShaped(comment))
}

// cutStatedMoves splits a line after "5 moves:" or "5 moves (not proven shortest):".
func cutStatedMoves(line []byte) (moves string, rest []byte, found bool) {
	head, _, hasColon := bytes.Cut(line[:min(len(line), 64)], []byte(":"))
	if !hasColon || bytes.IndexByte(head, 'm') < 0 { // a shortcut for most lines
		return "", line, false
	}
	number, noun, _ := bytes.Cut(bytes.TrimSpace(head), []byte(" "))
	noun = bytes.TrimSuffix(noun, []byte(" (not proven shortest)"))
	if !shape.IsNumber(number) || string(noun) != "moves" && string(noun) != "move" {
		return "", line, false
	}
	return string(number), line[len(head)+1:], true
}

func (r *reader) readLine(line []byte) error {
	moves, line, statesMoves := cutStatedMoves(line)
	switch {
	case statesMoves && (len(r.squares) > 0 || r.statedMoves != ""):
		return errors.New("a second route starts here, and one is checked at a time")
	case statesMoves:
		r.statedMoves = moves
	}
	// numpy prints [0. 0.], and there no number is a step's.
	dotMarksStep := bytes.Contains(line, []byte(".")) && !(r.board.Coordinates && allEndInDots(line))
	var w scan.Word
	for w, line = scan.CutWord(line); len(w.Text) > 0; w, line = scan.CutWord(line) {
		var err error
		if w.Text, err = r.cutStep(w.Text, line, dotMarksStep); err == nil && len(w.Text) > 0 {
			err = r.addWord(&w)
		}
		if err != nil {
			return err
		}
	}
	if !r.board.Coordinates {
		return nil
	}
	err := r.parser.End() // a square does not go on in the next line
	r.parser.Reset()
	return err
}

const matrixAdvice = "for a board with numbered squares, add --matrix"

func (r *reader) addWord(w *scan.Word) error {
	squares, err := r.parser.Add(w)
	switch {
	case err != nil && r.board.Coordinates:
		return err
	case err != nil && shape.IsNumber(w.Text):
		return fmt.Errorf("%w; %s, and for coordinates --origin 0 or --origin 1",
			r.board.NotSquare(w.Text), matrixAdvice)
	case err != nil:
		return r.board.NotSquare(w.Text)
	case len(r.squares)+len(squares) > route.MaxMoves+1:
		return errors.New("a route may have at most 1,000,000 moves")
	}
	r.squares = append(r.squares, squares...)
	return nil
}

// end checks the route as a whole.
func (r *reader) end() error {
	moves := len(r.squares) - 1
	switch {
	case moves < 0:
		return errors.New("there is no route to check; " + matrixAdvice)
	case r.statedMoves != "" && r.statedMoves != strconv.Itoa(moves):
		return fmt.Errorf("the route says that it has %s moves, and has %d", r.statedMoves, moves)
	case isListOfMoves(r.squares):
		return errors.New("each square but the ends stands twice, so this may be a list of moves; " +
			"write each square of the route once")
	}
	return r.endStep()
}

// isListOfMoves reports whether squares are as in "a1-b3 b3-c5".
func isListOfMoves(squares []grid.Point) bool {
	for i := 1; i+1 < len(squares); i += 2 {
		if squares[i] != squares[i+1] {
			return false
		}
	}
	hasMove := slices.ContainsFunc(squares, func(p grid.Point) bool { return p != squares[0] })
	return len(squares) >= 4 && len(squares)%2 == 0 && hasMove
}
