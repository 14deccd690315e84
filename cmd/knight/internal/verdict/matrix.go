package verdict

import (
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
	steps := newSteps(r.Scene, m)
	if steps.last < steps.first {
		return nil, nil, errors.New("the matrix has no step, so there is no route to check")
	}
	squares, gap := steps.route()
	if len(squares) == 0 {
		return nil, gap, nil
	}
	r.firstStep, r.IsUnfinished = &steps.first, gap != nil
	if steps.first == 0 && len(squares) > 1 && !route.IsLeap(squares[0], squares[1]) {
		zero := r.Scene.Format(squares[0])
		if !r.Full {
			return nil, nil, fmt.Errorf("the 0 on %s is no move from the 1, so it may be a start or a hole; "+
				"for a hole, add --avoid %[1]s or write -1, and for a start, count from 1", zero)
		}
		what := fmt.Sprintf("is no knight's move; or else the 0 is no step, and the route misses %s; %s",
			zero, holeAdvice)
		return squares, r.badMove(squares, 1, what), nil
	}
	if fault := r.Check(squares); fault != nil {
		return squares, fault, nil
	}
	return squares, gap, nil
}

// steps are the numbers of a matrix, on their squares.
type steps struct {
	scene       *scene.Scene
	numbers     []int32 // by the Index of the square; below first where the knight does not land
	first, last int
}

func newSteps(s *scene.Scene, m *matrix.Matrix) steps {
	st := steps{scene: s, numbers: make([]int32, 0, len(m.Cells)), first: 1}
	for y := range s.Size.Height {
		row := s.RankOrder(scene.LowestFirst).Rank(y, s.Size.Height)
		st.numbers = append(st.numbers, m.Cells[row*s.Size.Width:][:s.Size.Width]...)
	}
	zeros := 0
	for i, number := range st.numbers {
		if number == 0 && s.Blocked.Has(i) {
			st.numbers[i] = matrix.NoStep
		} else if number == 0 {
			zeros++
		}
	}
	if zeros == 1 {
		st.first = 0
	}
	st.last = int(slices.Max(st.numbers))
	return st
}

// route returns the squares of the steps in order, up to one that is missing or given
// twice, and that fault.
func (st steps) route() ([]grid.Point, *Fault) {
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
		case i == none:
			return squares, faultf(0, "step %d is missing", st.first+step)
		case step == twice:
			return squares, faultf(0, "step %d is given twice, on %s and on %s", st.first+step,
				st.scene.Format(size.Point(int(i))), st.scene.Format(size.Point(secondSquare)))
		}
		squares = append(squares, size.Point(int(i)))
	}
	return squares, nil
}
