package input

// This file reads one route. Its words are those of a set, but every square counts.

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
	"github.com/knight/knight/table/grid"
)

// MaxRouteText is the most megabytes that a route may take, as a list or as a matrix.
const MaxRouteText = 64

// A routeReader is a route that is being read.
type routeReader struct {
	board   notation.Notation
	parser  *notation.Parser // it takes squares off the board too
	squares []grid.Point

	statedMoves string // the 5 of "5 moves:", or ""
	hasSteps    bool
	step        uint64 // the last step's number
	stepStart   int    // how many squares came before it
}

func newRouteReader(board notation.Notation, textSize int) *routeReader {
	anywhere := board
	anywhere.Size = rect.Rect{Width: notation.MaxSide, Height: 99}
	if board.Coordinates {
		anywhere.Size = rect.Rect{}
	}
	squares := make([]grid.Point, 0, min(textSize/2, route.MaxMoves+2)) // growing would take thrice the memory
	return &routeReader{board: board, parser: notation.NewParser(anywhere), squares: squares}
}

// RouteInArguments is Route for the arguments of a command.
func RouteInArguments(n notation.Notation, args []string) ([]grid.Point, error) {
	line := []byte(strings.Join(args, " "))
	rr := newRouteReader(n, len(line))
	if err := rr.readLine(line); err != nil {
		return nil, err
	}
	return rr.squares, rr.end()
}

// Route reads the squares of one route, which are at least one. They may be off the board.
func (r *Reader) Route(name string, in io.Reader) ([]grid.Point, error) {
	text, err := r.ReadText(name, in, "a route", MaxRouteText)
	if err != nil {
		return nil, err
	}
	rr := newRouteReader(r.Notation, len(text.bytes))
	var layout routeLayout
	for number, line := range text.Lines() {
		words, comment, _ := bytes.Cut(line, []byte("#"))
		before := len(rr.squares)
		switch {
		case isErrorValueAt(line[len(words):]):
			err = r.Notation.NotSquare(append([]byte("#"), comment...))
		case before == 0 && !rr.hasSteps && rr.isTitle(words):
			err = r.checkRouteTitle(line)
			if !shape.HasNoWords(words) && !scan.IsFence(words) {
				layout.title = words
				text.NoteSkipped(number, "title", line)
			}
		case scan.IsFence(words) && rr.isTitle(words):
		default:
			err = rr.readLine(words)
			layout.add(number, words, len(rr.squares)-before)
			if err != nil && len(rr.squares) == 0 {
				err = withTitleHint(err)
			}
		}
		if err != nil {
			return nil, text.Errorf(number, "%w", err)
		}
	}
	text.EndNotes()
	if err := rr.end(); err != nil {
		return nil, text.Errorf(0, "%w", err)
	}
	if err := layout.check(r.Notation, rr.squares); err != nil {
		return nil, text.Errorf(layout.firstNumber, "%w", err)
	}
	return rr.squares, nil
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

func (rr *routeReader) readLine(line []byte) error {
	moves, line, statesMoves := cutStatedMoves(line)
	switch {
	case statesMoves && (len(rr.squares) > 0 || rr.statedMoves != ""):
		return errors.New("a second route starts here, and one is checked at a time")
	case statesMoves:
		rr.statedMoves = moves
	}
	// numpy prints [0. 0.], and there no number is a step's.
	dotMarksStep := bytes.Contains(line, []byte(".")) && !(rr.board.Coordinates && allEndInDots(line))
	var w scan.Word
	for w, line = scan.CutWord(line); len(w.Text) > 0; w, line = scan.CutWord(line) {
		var err error
		if w.Text, err = rr.cutStep(w.Text, line, dotMarksStep); err == nil && len(w.Text) > 0 {
			err = rr.addWord(&w)
		}
		if err != nil {
			return err
		}
	}
	if !rr.board.Coordinates {
		return nil
	}
	err := rr.parser.End() // a square does not go on in the next line
	rr.parser.Reset()
	return err
}

const matrixAdvice = "for a board with numbered squares, add --matrix"

func (rr *routeReader) addWord(w *scan.Word) error {
	squares, err := rr.parser.Add(w)
	switch {
	case err != nil && rr.board.Coordinates:
		return err
	case err != nil && shape.IsNumber(w.Text):
		return fmt.Errorf("%w; %s, and for coordinates --origin 0 or --origin 1", rr.board.NotSquare(w.Text), matrixAdvice)
	case err != nil:
		return rr.board.NotSquare(w.Text)
	case len(rr.squares)+len(squares) > route.MaxMoves+1:
		return errors.New("a route may have at most 1,000,000 moves")
	}
	rr.squares = append(rr.squares, squares...)
	return nil
}

// end checks the route as a whole.
func (rr *routeReader) end() error {
	moves := len(rr.squares) - 1
	switch {
	case moves < 0:
		return errors.New("there is no route to check; " + matrixAdvice)
	case rr.statedMoves != "" && rr.statedMoves != strconv.Itoa(moves):
		return fmt.Errorf("the route says that it has %s moves, and has %d", rr.statedMoves, moves)
	case isListOfMoves(rr.squares):
		return errors.New("each square but the ends stands twice, so this may be a list of moves; write each square of the route once")
	}
	return rr.endStep()
}

// isListOfMoves reports whether squares are as in "a1-b3 b3-c5".
func isListOfMoves(squares []grid.Point) bool {
	for i := 1; i+1 < len(squares); i += 2 {
		if squares[i] != squares[i+1] {
			return false
		}
	}
	return len(squares) >= 4 && len(squares)%2 == 0 && slices.ContainsFunc(squares, func(p grid.Point) bool { return p != squares[0] })
}
