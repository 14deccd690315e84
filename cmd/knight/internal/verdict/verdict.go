// Package verdict says whether a list of squares, or a matrix of steps, is a legal route.
package verdict

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/board"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// Rules say what is asked of a route. Its moves must be a knight's, onto free squares. In
// a maze it must also land on every target.
type Rules struct {
	Scene *scene.Scene
	// From and To are where it must start and stop, or nil.
	From, To *grid.Point
	// Full asks for every free square exactly once, after which the route may return to
	// its start. The board must be Searchable.
	Full bool
	// Closed asks that it return to its start, or stop a move from there.
	Closed bool
	// IsUnfinished says that more moves may follow, so nothing is missed yet.
	IsUnfinished bool

	steps *steps // nil unless the route comes from a matrix
}

// A Fault is why a route is illegal.
type Fault struct {
	Move   int // the one at fault, from 1, or 0 if no one move is
	Reason string
}

func (f *Fault) Error() string { return f.Reason }

func faultf(move int, format string, args ...any) *Fault {
	return &Fault{move, fmt.Sprintf(format, args...)}
}

// Check returns the first fault of a route of one square or more, or nil if it is legal.
func (r Rules) Check(squares []grid.Point) *Fault {
	s, start := r.Scene, squares[0]
	switch {
	case s.Size.Excludes(start):
		return faultf(0, "the route starts on %s, which is off the board (%s)", r.place(start), s.Range())
	case s.IsBlocked(start):
		return faultf(0, "the route starts on %s, which is blocked", r.place(start))
	case r.From != nil && start != *r.From:
		fault := faultf(0, "the route starts on %s, and must start on %s", r.place(start), s.Format(*r.From))
		if r.steps != nil {
			fault.Reason += r.steps.mirrorHint(start, *r.From)
		}
		return fault
	}
	b := board.Board{Size: s.Size, Blocked: s.Blocked}
	if move, why := b.FirstMisstep(squares, r.Full); why != board.Legal {
		return r.badMove(squares, move, r.explain(squares, move, why))
	}
	if r.IsUnfinished {
		return nil
	}
	return r.checkEnd(squares)
}

// IsClosed reports whether a route returns to its start, or could with one more move.
func IsClosed(squares []grid.Point) bool {
	first, last := squares[0], squares[len(squares)-1]
	return last == first || route.IsLeap(last, first)
}

// place names a square and, in a matrix, its line and its cell.
func (r Rules) place(p grid.Point) string {
	if r.steps == nil {
		return r.Scene.Format(p)
	}
	return r.steps.place(p)
}

// step returns "step 7 on " for the square that a move lands on in a matrix, and "" in a list.
func (r Rules) step(move int) string {
	if r.steps == nil {
		return ""
	}
	return fmt.Sprintf("step %d on ", r.steps.first+move)
}

func (r Rules) badMove(squares []grid.Point, move int, what string) *Fault {
	from, to := r.step(move-1)+r.Scene.Format(squares[move-1]), r.step(move)+r.place(squares[move])
	return faultf(move, "move %d, from %s to %s, %s", move, from, to, what)
}

// explain adds the details to the reason why a move is illegal.
func (r Rules) explain(squares []grid.Point, move int, why board.Misstep) string {
	switch to := squares[move]; why {
	case board.OffBoard:
		return fmt.Sprintf("%s (%s)", why, r.Scene.Range())
	case board.Again:
		return fmt.Sprintf("lands on %s again, after move %d", r.Scene.Format(to), slices.Index(squares, to))
	case board.EarlyReturn:
		return fmt.Sprintf("%s, but misses %s", why, r.missed(squares[:move]))
	}
	return string(why)
}

// checkEnd takes a route whose moves are all legal.
func (r Rules) checkEnd(squares []grid.Point) *Fault {
	moves := len(squares) - 1
	var fault string
	switch missed := r.missed(squares); {
	case missed != "" && r.Full && r.steps != nil:
		fault = "misses " + missed + r.holeAdvice()
	case missed != "":
		fault = "misses " + missed
	case r.To != nil && squares[moves] != *r.To:
		fault = "must stop on " + r.Scene.Format(*r.To)
	case r.Closed && !IsClosed(squares):
		fault = "is not closed, for that is no move from its start, " + r.Scene.Format(squares[0])
	default:
		return nil
	}
	step := cmp.Or(r.step(moves), fmt.Sprintf("move %d on ", moves))
	return faultf(0, "the route stops after %s%s, and %s", step, r.place(squares[moves]), fault)
}

// holeAdvice says how to name holes, unless the call has some.
func (r Rules) holeAdvice() string {
	if r.Scene.Blocked != nil || r.Scene.Maze != nil {
		return ""
	}
	return "; a hole needs --avoid or --maze"
}

// missed says how many of the squares that are asked for were not landed on, and the first
// of them. It returns "" if there is none.
func (r Rules) missed(squares []grid.Point) string {
	s, noun := r.Scene, "square"
	if !r.Full && s.Maze == nil {
		return ""
	}
	landed := s.Size.Mask(squares)
	count, first := 0, grid.Point{}
	check := func(i int) {
		if landed[i] {
			return
		}
		if count++; count == 1 {
			first = s.Size.Point(i)
		}
	}
	if r.Full {
		for i := range landed {
			if !s.Blocked.Has(i) {
				check(i)
			}
		}
	} else {
		noun = "target"
		for _, p := range s.Maze.Targets {
			check(s.Size.Index(p))
		}
	}
	switch count {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("1 %s, %s", noun, s.Format(first))
	}
	return fmt.Sprintf("%d %ss, of which the first is %s", count, noun, s.Format(first))
}
