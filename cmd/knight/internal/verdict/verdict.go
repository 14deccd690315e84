// Package verdict says whether a list of squares, or a matrix of steps, is a legal route.
package verdict

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/rect"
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
	if why := r.whyNotFree(start); why != "" {
		return faultf(0, "the route starts on %s, which is %s", r.place(start), why)
	}
	if r.From != nil && start != *r.From {
		return faultf(0, "the route starts on %s, and must start on %s", r.place(start), s.Format(*r.From))
	}
	var landed rect.Mask
	if r.Full || s.Maze != nil {
		landed = s.Size.Mask(squares[:1])
	}
	for move := 1; move < len(squares); move++ {
		to := squares[move]
		if why := r.whyNotFree(to); why != "" {
			return r.badMove(squares, move, "lands on a square that is "+why)
		}
		if !route.IsLeap(squares[move-1], to) {
			return r.badMove(squares, move, "is no knight's move")
		}
		if landed == nil {
			continue
		}
		if r.Full && landed[s.Size.Index(to)] {
			if fault := r.checkReturn(squares, move, landed); fault != nil {
				return fault
			}
		}
		landed[s.Size.Index(to)] = true
	}
	if r.IsUnfinished {
		return nil
	}
	return r.checkEnd(squares, landed)
}

// IsClosed reports whether a route returns to its start, or could with one more move.
func IsClosed(squares []grid.Point) bool {
	first, last := squares[0], squares[len(squares)-1]
	return last == first || route.IsLeap(last, first)
}

// whyNotFree returns why the knight may not stand on a square, or "".
func (r Rules) whyNotFree(p grid.Point) string {
	switch s := r.Scene; {
	case s.Size.Endless():
		return ""
	case !s.Size.Contains(p):
		return fmt.Sprintf("off the board (%s)", s.Range())
	case s.IsBlocked(p):
		return "blocked"
	}
	return ""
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

// checkReturn takes a move of a full tour onto a square that it has landed on. Only the last
// move may do that, back to the start, when no square is left.
func (r Rules) checkReturn(squares []grid.Point, move int, landed rect.Mask) *Fault {
	to := squares[move]
	if earlier := slices.Index(squares, to); earlier > 0 {
		return r.badMove(squares, move, fmt.Sprintf("lands on %s again, after move %d", r.Scene.Format(to), earlier))
	}
	if missed := r.missed(landed); missed != "" {
		return r.badMove(squares, move, "lands on the start again, but misses "+missed)
	}
	return nil // any further move lands on a square again, and is at fault itself
}

// checkEnd takes a route whose moves are all legal.
func (r Rules) checkEnd(squares []grid.Point, landed rect.Mask) *Fault {
	moves := len(squares) - 1
	var fault string
	switch missed := r.missed(landed); {
	case missed != "" && r.Full && r.steps != nil:
		fault = "misses " + missed + "; " + holeAdvice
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

const holeAdvice = "a hole needs --avoid or --maze"

// missed says how many of the squares that are asked for were not landed on, and the first
// of them. It returns "" if there is none.
func (r Rules) missed(landed rect.Mask) string {
	s, noun := r.Scene, "square"
	count, first := 0, grid.Point{}
	check := func(i int) {
		if landed[i] {
			return
		}
		if count++; count == 1 {
			first = s.Size.Point(i)
		}
	}
	switch {
	case r.Full:
		for i := range landed {
			if !s.Blocked.Has(i) {
				check(i)
			}
		}
	case s.Maze != nil:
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
