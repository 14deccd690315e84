package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/knight/knight/cmd/knight/internal/answer"
	"github.com/knight/knight/cmd/knight/internal/english"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/cmd/knight/internal/verdict"
	"github.com/knight/knight/table/grid"
	"github.com/knight/knight/table/tour"
)

// addVerdict takes a route with its fault, or nil. It returns the fault that it has written,
// which may be that of --shortest.
func (ch *checker) addVerdict(rules verdict.Rules, squares []grid.Point,
	fault *verdict.Fault) (*verdict.Fault, error) {
	if fault == nil && ch.flags.shortest {
		fewest, err := ch.fewestMoves(rules, squares[0], squares[len(squares)-1])
		if err != nil {
			return nil, err
		}
		if moves := len(squares) - 1; moves > fewest {
			fault = &verdict.Fault{Reason: fmt.Sprintf("the route has %d moves, and the shortest has %d",
				moves, fewest)}
		}
	}
	if fault == nil {
		fmt.Fprintln(&ch.verdicts, ch.legal(rules.Scene, squares))
	} else {
		fmt.Fprintln(&ch.verdicts, ch.illegal(rules.Scene, fault))
		ch.anyIllegal = true
	}
	return fault, nil
}

// fewestMoves returns the length of the shortest route that does what a legal one between two squares does.
func (ch *checker) fewestMoves(rules verdict.Rules, from, to grid.Point) (int, error) {
	s := rules.Scene
	if s.Maze == nil || s.Maze.Targets == nil {
		return s.Board(from).Distance(from, to), nil
	}
	if moves, isKnown := ch.collections[from]; isKnown {
		return moves, nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), usualTimeout)
	defer cancel()
	options := tour.Options{Open: true, Revisit: true, End: rules.To, Blocked: s.Size.Points(s.Blocked)}
	t, err := shortestTour(ctx, grid.Board(s.Size), append([]grid.Point{from}, s.Maze.Targets...), options)
	if err == nil && !t.Optimal || errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("that was not proven in %v", usualTimeout)
	}
	if err != nil {
		return 0, fmt.Errorf("--shortest needs the fewest moves that collect the targets, and has no verdict: %w", err)
	}
	ch.collections[from] = t.Moves()
	return t.Moves(), nil
}

func (ch *checker) legal(s *scene.Scene, squares []grid.Point) string {
	moves, isClosed := len(squares)-1, verdict.IsClosed(squares)
	length := english.Plural(moves, "move", "moves")
	length += " from " + s.Format(squares[0]) + " to " + s.Format(squares[moves])
	switch {
	case ch.flags.format == answer.JSON && ch.flags.full:
		return fmt.Sprintf(`{"legal":true,"moves":%d,"closed":%t}`, moves, isClosed)
	case ch.flags.format == answer.JSON:
		return fmt.Sprintf(`{"legal":true,"moves":%d}`, moves)
	case ch.flags.full && isClosed:
		return fmt.Sprintf("legal: a full closed tour of %v, %s", s.Size, length)
	case ch.flags.full:
		return fmt.Sprintf("legal: a full open tour of %v, %s", s.Size, length)
	case ch.flags.matrix:
		return fmt.Sprintf("legal: %s on %v", length, s.Size)
	}
	return "legal: " + length
}

func (ch *checker) illegal(s *scene.Scene, fault *verdict.Fault) string {
	reason := fault.Reason
	if ch.flags.full || ch.flags.matrix {
		reason = fmt.Sprintf("on %v, %s", s.Size, reason)
	}
	if ch.flags.format != answer.JSON {
		return "illegal: " + reason
	}
	move := "null"
	if fault.Move > 0 {
		move = strconv.Itoa(fault.Move)
	}
	return fmt.Sprintf(`{"legal":false,"move":%s,"reason":%q}`, move, reason) // it holds only our words, in ASCII
}
