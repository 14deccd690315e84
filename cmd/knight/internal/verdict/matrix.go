package verdict

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/read/matrix"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// CheckMatrix is Check for the steps of a matrix of the scene's size, and returns their
// route too. It returns an error if the matrix has no step, or two readings.
func (r Rules) CheckMatrix(m *matrix.Matrix) ([]grid.Point, *Fault, error) {
	r.steps = newSteps(r.Scene, m)
	st := r.steps
	zero, one := st.find(0), st.find(1)
	if st.first == 1 && one != nil && r.From != nil && st.at(*r.From) == 0 && route.IsLeap(*r.From, *one) {
		return nil, nil, fmt.Errorf("the 0 on %s may be the start, or mean no step as the other 0s do; "+
			"write -1 for a square with no step", r.Scene.Format(*r.From))
	}
	if st.first == 0 && one != nil && !route.IsLeap(*zero, *one) {
		switch {
		case r.From != nil && *r.From == *one:
			st.first = 1
		case !r.Full:
			return nil, nil, r.errLoneZero(*zero, *one)
		case !r.Scene.IsBlocked(*zero):
			squares := []grid.Point{*zero, *one}
			what := "is no knight's move; or else the 0 is no step, and the route misses " +
				r.Scene.Format(*zero) + r.holeAdvice()
			return squares, r.badMove(squares, 1, what), nil
		}
	}
	if st.last < st.first {
		return nil, nil, errors.New("the matrix has no step, so there is no route to check")
	}
	squares, gap := st.route()
	if len(squares) == 0 {
		return nil, gap, nil
	}
	r.IsUnfinished = gap != nil
	return squares, cmp.Or(r.Check(squares), gap), nil
}

// errLoneZero is for the only 0 of a matrix, if it is no move from the 1.
func (r Rules) errLoneZero(zero, one grid.Point) error {
	forHole := "write -1"
	if r.From == nil {
		forHole += " or add --from " + r.Scene.Format(one)
	}
	if r.Scene.Blocked == nil && !slices.Contains(r.steps.numbers, matrix.NoStep) { // or else it stays a step
		forHole += " or add --avoid " + r.Scene.Format(zero)
	}
	return fmt.Errorf("the 0 on %s is no move from the 1, so it may be a start or a hole; "+
		"for a hole, %s, and for a start, count from 1", r.Scene.Format(zero), forHole)
}

// steps are the numbers of a matrix, on their squares.
type steps struct {
	scene       *scene.Scene
	matrix      *matrix.Matrix
	order       scene.RankOrder
	numbers     []int32 // by the Index of the square; below first where the knight does not land
	first, last int
}

func newSteps(s *scene.Scene, m *matrix.Matrix) *steps {
	st := &steps{scene: s, matrix: m, order: s.RankOrder(scene.LowestFirst), first: 1}
	if m.IsHighestFirst {
		st.order = scene.HighestFirst
	}
	st.numbers = make([]int32, 0, s.Size.Squares())
	for y := range s.Size.Height {
		st.numbers = append(st.numbers, m.Cells[st.order.Rank(y, s.Size.Height)*s.Size.Width:][:s.Size.Width]...)
	}
	st.last = int(slices.Max(st.numbers))

	// A 0 on a blocked square is a hole, unless it is the only 0, and holes are written otherwise.
	zeroIsStep := st.find(0) != nil && slices.Contains(st.numbers, matrix.NoStep)
	for i, number := range st.numbers {
		if number == 0 && s.Blocked.Has(i) && !zeroIsStep {
			st.numbers[i] = matrix.NoStep
		}
	}
	if st.find(0) != nil {
		st.first = 0
	}
	return st
}

// at returns the number on a square.
func (st *steps) at(p grid.Point) int32 { return st.numbers[st.scene.Size.Index(p)] }

// mirrorHint says how the rows are read, if the route starts where it should with them turned over.
func (st *steps) mirrorHint(start, want grid.Point) string {
	switch {
	case start.X != want.X || start.Y != st.scene.Size.Height-1-want.Y:
		return ""
	case st.order == scene.HighestFirst:
		return "; the first row of the matrix is the highest rank"
	}
	return "; the first row of the matrix is the lowest rank"
}

// find returns the square of a number that stands just once, or else nil.
func (st *steps) find(number int32) *grid.Point {
	i := slices.Index(st.numbers, number)
	if i < 0 || slices.Contains(st.numbers[i+1:], number) {
		return nil
	}
	p := st.scene.Size.Point(i)
	return &p
}

// place names a square, and where the user finds it, as in "c3 (line 4, cell 3)".
func (st *steps) place(p grid.Point) string {
	line, cell := st.matrix.Place(st.order.Rank(p.Y, st.scene.Size.Height), p.X)
	return fmt.Sprintf("%s (line %d, cell %d)", st.scene.Format(p), line, cell)
}

// route returns the squares of the steps in order, up to one that is missing or given
// twice, and that fault.
func (st *steps) route() ([]grid.Point, *Fault) {
	const none = -1
	size := st.scene.Size
	// By step, the first square that has it. Of more steps than squares, one is missing.
	at := slices.Repeat([]int32{none}, min(st.last-st.first, size.Squares())+1)
	twice, secondSquare := len(at), none // the earliest step that is given twice
	for i, number := range st.numbers {
		switch step := int(number) - st.first; {
		case step < 0 || step >= len(at):
		case at[step] == none:
			at[step] = int32(i)
		case step < twice:
			twice, secondSquare = step, i
		}
	}
	squares := make([]grid.Point, 0, len(at))
	for step, i := range at {
		switch {
		case i == none && step > 0:
			return squares, faultf(0, "step %d is missing, after step %d on %s",
				st.first+step, st.first+step-1, st.place(squares[step-1]))
		case i == none:
			return squares, faultf(0, "step %d is missing", st.first+step)
		case step == twice:
			return squares, faultf(0, "step %d is given twice, on %s and on %s", st.first+step,
				st.place(size.Point(int(i))), st.place(size.Point(secondSquare)))
		}
		squares = append(squares, size.Point(int(i)))
	}
	return squares, nil
}
