// Package verdict says whether a list of squares, or a matrix of steps, is a legal route.
package verdict

import (
	"fmt"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// Rules say what is asked of a route. Its moves must be a knight's, onto free squares. In
// a maze it must also start on the knight, land on every target and stop on the end.
type Rules struct {
	Scene *scene.Scene
	// Full asks for every free square exactly once, after which the route may return to
	// its start. The board must be Searchable.
	Full bool
	// IsUnfinished says that more moves may follow, so nothing is missed yet.
	IsUnfinished bool

	firstStep *int // the number of the first square, if the route comes from a matrix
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
		return faultf(0, "the route starts on %s, which is %s", s.Format(start), why)
	}
	if s.Maze != nil && s.Maze.Knight != nil && start != *s.Maze.Knight {
		return faultf(0, "the route starts on %s, and the knight stands on %s", s.Format(start), s.Format(*s.Maze.Knight))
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
	return r.checkEnd(squares[len(squares)-1], landed)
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

func (r Rules) badMove(squares []grid.Point, move int, what string) *Fault {
	name := func(i int) string {
		if r.firstStep == nil {
			return r.Scene.Format(squares[i])
		}
		return fmt.Sprintf("step %d on %s", *r.firstStep+i, r.Scene.Format(squares[i]))
	}
	return faultf(move, "move %d, from %s to %s, %s", move, name(move-1), name(move), what)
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

// checkEnd takes the last square of a route whose moves are all legal.
func (r Rules) checkEnd(last grid.Point, landed rect.Mask) *Fault {
	s := r.Scene
	if missed := r.missed(landed); missed != "" && r.Full && r.firstStep != nil {
		return faultf(0, "the route misses %s; %s", missed, holeAdvice)
	} else if missed != "" {
		return faultf(0, "the route misses %s", missed)
	}
	if s.Maze != nil && s.Maze.End != nil && last != *s.Maze.End {
		return faultf(0, "the route stops on %s, and the end is %s", s.Format(last), s.Format(*s.Maze.End))
	}
	return nil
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
