package list

import (
	"bytes"
	"errors"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/read/header"
	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table/grid"
)

// A layout is how the squares of a route lie on its lines. That may show that they
// are something else: a table with a header, or a matrix.
type layout struct {
	title, first []byte // the last title, and the first line with squares
	firstNumber  int
	lines        int
	perLine      int  // squares on the first line
	isRagged     bool // another line has more or fewer
}

// add takes a line with so many squares.
func (l *layout) add(number int, line []byte, squares int) {
	if squares == 0 {
		return
	}
	if l.lines == 0 {
		l.first, l.firstNumber, l.perLine = line, number, squares
	}
	l.lines++
	l.isRagged = l.isRagged || squares != l.perLine
}

// check refuses squares that have a second reading.
func (l *layout) check(n notation.Notation, squares []grid.Point) error {
	switch {
	case l.lines < 2 || l.isRagged:
		return nil
	case l.startsWithHeader(squares):
		return header.ErrMadeUp
	case l.perLine > 1 && l.hasColumnsUnderTitle():
		return errors.New("the lines may be rows under a header, and named columns are not read; " +
			"give only the squares of the route")
	case n.Coordinates && l.perLine > 1 && l.lines > 2 && areSteps(n, squares) && !areAllLeaps(squares):
		return errors.New("the numbers may be steps, and not coordinates; " + matrixAdvice)
	}
	return nil
}

// startsWithHeader reports whether the first line is "0,1" or "V1". As many routes start
// on 0,1, that counts only if the route does not go on from there.
func (l *layout) startsWithHeader(squares []grid.Point) bool {
	isHeader := l.title == nil && header.IsMadeUp(l.first) || string(shape.Unquote(l.first)) == "V1"
	return isHeader && !route.IsLeap(squares[0], squares[1])
}

// hasColumnsUnderTitle reports whether the title has as many cells as the first line.
func (l *layout) hasColumnsUnderTitle() bool {
	return slices.ContainsFunc([]byte(",;\t"), func(separator byte) bool {
		count := bytes.Count(l.title, []byte{separator})
		return count > 0 && count == bytes.Count(l.first, []byte{separator})
	})
}

// areSteps reports whether nearly all the numbers of some squares are different, and no
// more than their count, as those of a matrix are.
func areSteps(n notation.Notation, squares []grid.Point) bool {
	count, different := 2*len(squares), 0
	seen := make([]bool, count+1)
	for _, p := range squares {
		for _, number := range [2]int{p.X + n.Origin, p.Y + n.Origin} {
			if 0 <= number && number <= count && !seen[number] {
				seen[number] = true
				different++
			}
		}
	}
	return 4*different > 3*count
}

func areAllLeaps(squares []grid.Point) bool {
	for i := 1; i < len(squares); i++ {
		if !route.IsLeap(squares[i-1], squares[i]) {
			return false
		}
	}
	return true
}
