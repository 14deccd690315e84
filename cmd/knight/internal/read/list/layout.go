package list

import (
	"bytes"
	"cmp"
	"errors"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/read/header"
	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// A layout is how the squares of a route lie on its lines. That may show that they are
// something else: two routes, a table with a header, or a matrix.
type layout struct {
	hasTitle            bool
	first               []byte // the first line with squares
	label               []byte // of that line, or nil
	firstCount          int    // its squares
	firstLine, lastLine int
	lines               int
	perLine             int  // squares on the last line
	isRagged            bool // another line has more or fewer

	breaks  []lineBreak // where a second route may start
	restart lineBreak   // the first later line of several squares that starts on the first square, or zero
}

// A lineBreak is a square, by its index in the route, and its line.
type lineBreak struct{ square, line int32 }

func (l *layout) addBreak(square, line int) {
	if square > 0 {
		l.breaks = append(l.breaks, lineBreak{int32(square), int32(line)})
	}
}

// add takes a line whose squares are those of the route from the index first on.
func (l *layout) add(number int, line []byte, squares []grid.Point, first int, isAfterGap bool) {
	count := len(squares) - first
	if count == 0 {
		return
	}
	if l.lines == 0 {
		l.first, l.firstLine = line, number
		l.firstCount, l.perLine = count, count
	}
	if isAfterGap || count > 1 && l.perLine > 1 {
		l.addBreak(first, number)
	}
	if first > 0 && count > 1 && squares[first] == squares[0] {
		l.restart = cmp.Or(l.restart, lineBreak{int32(first), int32(number)})
	}
	l.lines++
	l.isRagged = l.isRagged || count != l.perLine
	l.lastLine, l.perLine = number, count
}

// checkLayout refuses squares that have a second reading, whatever their verdict.
func (r *Route) checkLayout() error {
	l := &r.layout
	switch {
	case isListOfMoves(r.Squares): // a1-b3 b3-c5
		return errors.New("each square but the ends stands twice, so this may be a list of moves; " +
			"write each square of the route once")
	case r.startsLikeCall() && r.repeatsEnds(): // solve([0,0],[1,2]) -> [0,0] [1,2]
		return errOnlyEnds
	case l.lines < 2 || l.isRagged || route.IsLeap(r.Squares[0], r.Squares[1]):
		return nil
	case !l.hasTitle && header.IsMadeUp(l.first), string(shape.Unquote(l.first)) == "V1": // 0,1 / 0,0
		return header.ErrMadeUp
	}
	return nil
}

// DoubtFault is for a route that is illegal, with its first fault at some move, or 0. It returns
// an error if that may be because the input was not meant as one route.
func (r *Route) DoubtFault(move int) error {
	l, squares := &r.layout, r.Squares
	commas := bytes.Count(l.first, []byte(","))
	isTable := r.board.Coordinates && !r.hasBrackets && l.perLine > 1 && !l.isRagged && commas != l.perLine
	second := l.restart
	if i := slices.IndexFunc(l.breaks, func(b lineBreak) bool { return int(b.square) == move }); i >= 0 {
		second = l.breaks[i]
	}
	lacksStart := l.label != nil && l.firstCount == 2 && l.lines > 1 && squares[1] == squares[len(squares)-1]
	switch {
	case r.mayStartWithHeading():
		return r.text.Errorf(l.firstLine, "the first square may be a heading, or the board's size; "+
			"take it out or, if it is the start, put the route on one line")
	case isTable && (l.lines > 2 || l.lines == 2 && move < 2): // step,x,y,ms / 1,0,0,2
		return r.text.Errorf(l.firstLine, "the lines may be rows of a table, and named columns are not read; "+
			"%s, or for a board with numbered squares add --matrix", r.formAdvice())
	case second.line != 0 && r.steps.count < 2:
		return r.text.Errorf(int(second.line), "a second route may start here; %s, or else write the route "+
			"on one line, as in %s", r.twoRoutesAdvice(int(second.square)), r.plainForm())
	case move == 1 && r.repeatsEnds(), lacksStart: // "a1 to c5: a1 b3 c5", and "solve(a1, c5) / b3 c5"
		return r.text.Errorf(l.firstLine, "%w", errOnlyEnds)
	}
	return nil
}

// mayStartWithHeading reports whether the first square stands alone, is like "Q1" or "8 8", and
// is no move from the second.
func (r *Route) mayStartWithHeading() bool {
	start, size := r.Squares[0], r.board.Size
	isSize := r.board.Coordinates && start.X+r.board.Origin == size.Width && start.Y+r.board.Origin == size.Height
	if size.Endless() || !isSize && !size.Excludes(start) {
		return false
	}
	if len(r.Squares) == 1 {
		return r.each && !isSize
	}
	head, _, _ := bytes.Cut(r.layout.first, []byte(":"))
	return shape.CountSquares(r.parser.Notation, head) == 1 && !route.IsLeap(start, r.Squares[1])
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
