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
	firstLine, lastLine int
	lines               int
	perLine             int  // squares on the last line
	isRagged            bool // another line has more or fewer

	breaks      []lineBreak // where a second route may start
	restartLine int         // the first later line of several squares that starts on the first square, or 0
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
		l.first, l.firstLine, l.perLine = line, number, count
	}
	if isAfterGap || count > 1 && l.perLine > 1 {
		l.addBreak(first, number)
	}
	if first > 0 && count > 1 && squares[first] == squares[0] {
		l.restartLine = cmp.Or(l.restartLine, number)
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
	case l.lines < 2 || l.isRagged || route.IsLeap(r.Squares[0], r.Squares[1]):
		return nil
	case !l.hasTitle && header.IsMadeUp(l.first), string(shape.Unquote(l.first)) == "V1": // 0,1 / 0,0
		return header.ErrMadeUp
	}
	return nil
}

const eachAdvice = "for one route on each line, add --each"

// DoubtFault is for a route that is illegal, with its first fault at some move, or 0. It returns
// an error if that may be because the input was not meant as one route.
func (r *Route) DoubtFault(move int) error {
	l, squares := &r.layout, r.Squares
	commas := bytes.Count(l.first, []byte(","))
	isTable := r.board.Coordinates && !r.hasBrackets && l.perLine > 1 && !l.isRagged && commas != l.perLine
	line := l.restartLine
	if i := slices.IndexFunc(l.breaks, func(b lineBreak) bool { return int(b.square) == move }); i >= 0 {
		line = int(l.breaks[i].line)
	}
	switch {
	case isTable && (l.lines > 2 || l.lines == 2 && move < 2): // step,x,y,ms / 1,0,0,2
		return r.text.Errorf(l.firstLine, "the lines may be rows of a table, and named columns are not read; "+
			"give only the squares of the route, or for a board with numbered squares add --matrix")
	case line != 0 && r.steps.count < 2:
		return r.text.Errorf(line, "a second route may start here; %s, or else put the route on one line", eachAdvice)
	case move == 1 && len(squares) > 3 && squares[2] == squares[0] && squares[1] == squares[len(squares)-1]:
		// a1 to c5: a1 b3 c5
		return r.text.Errorf(l.firstLine, "the first two squares may only name the ends; "+
			"put a word such as From before them")
	}
	return nil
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
