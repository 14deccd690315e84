// Package capture finds a knight's shortest route through some squares of a
// position, in which a captured piece is gone and nothing else moves.
package capture

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table"
	"github.com/knight/knight/table/grid"
	"github.com/knight/knight/table/tour"
)

// Shortest is tour.Shortest, open and with revisits, on a board with a Position.
// The knight starts on squares[0], stops on end if that is not nil, and lands only
// on empty squares and on those that are given, none of which may be avoided.
func Shortest(ctx context.Context, s *scene.Scene, squares []grid.Point, end *grid.Point) (tour.Tour, error) {
	t := task{Scene: s, from: squares[0], listed: squares, end: end}
	if end != nil {
		t.listed = append(slices.Clip(squares), *end)
	}
	t.targets = slices.DeleteFunc(route.FirstVisits(t.listed, t.listed), func(p grid.Point) bool { return p == t.from })
	needsSearch := s.Safe && slices.ContainsFunc(t.targets, func(p grid.Point) bool { return s.PieceOn(p) != 0 })
	for _, p := range t.targets {
		mayBecomeSafe := needsSearch && !s.HasOwnPiece(t.from, p) // once its attacker is captured
		if err := s.CheckTarget(t.from, p); err != nil && !mayBecomeSafe {
			return tour.Tour{}, fmt.Errorf("%w: %w", tour.ErrNoTour, err)
		}
	}
	solve := t.solveWithFixedObstacles
	if needsSearch {
		solve = t.search
	}
	found, err := solve(ctx)
	found.Order = route.FirstVisits(found.Route, t.listed)
	return found, err
}

// A task is a call of Shortest.
type task struct {
	*scene.Scene
	from    grid.Point
	listed  []grid.Point // the start and the end among them
	targets []grid.Point // the same, each once and without the start
	end     *grid.Point
}

// walls returns the squares that are blocked whatever is captured, as a bitboard.
func (t *task) walls() (walls uint64) {
	for i := range t.Size.Squares() {
		if p := t.Size.Point(i); t.IsBlocked(p) || t.PieceOn(p) != 0 && !slices.Contains(t.listed, p) {
			walls |= 1 << i
		}
	}
	return walls
}

// solveWithFixedObstacles is for a task in which no capture changes where the knight may land.
func (t *task) solveWithFixedObstacles(ctx context.Context) (tour.Tour, error) {
	blocked := t.walls() | t.Attacked(t.from, 0)
	options := tour.Options{Open: true, Revisit: true, End: t.end}
	for i := range t.Size.Squares() {
		if blocked>>i&1 != 0 {
			options.Blocked = append(options.Blocked, t.Size.Point(i))
		}
	}
	solveFrom := func(p grid.Point) (tour.Tour, error) {
		return tour.Shortest(ctx, grid.Board(t.Size), append([]grid.Point{p}, t.targets...), options)
	}
	start := table.Square(t.Size.Index(t.from))
	switch {
	case len(t.targets) == 0:
		return tour.Tour{Route: []grid.Point{t.from}, Optimal: true}, nil
	case blocked>>start&1 == 0:
		return solveFrom(t.from)
	case t.end != nil && *t.end == t.from:
		return tour.Tour{}, fmt.Errorf("%w: %s is attacked", tour.ErrNoTour, t.Format(t.from))
	}

	// The start is attacked, so the knight cannot come back to it. Each first move gets its own tour.
	var best tour.Tour
	var failure error // other than a proof that there is no tour
	proven, firstMoves := true, table.Ring(start, 1)&^blocked
	for i := range t.Size.Squares() {
		if firstMoves>>i&1 == 0 {
			continue
		}
		found, err := solveFrom(t.Size.Point(i))
		if errors.Is(err, tour.ErrNoTour) {
			continue
		}
		proven = proven && found.Optimal
		failure = cmp.Or(failure, err)
		if err == nil && (best.Route == nil || found.Moves() < best.Moves()) {
			best = found
		}
	}
	if best.Route == nil {
		return best, cmp.Or(failure, noSafeRoute())
	}
	return tour.Tour{Route: slices.Insert(best.Route, 0, t.from), Optimal: proven}, nil
}

func noSafeRoute() error {
	return fmt.Errorf("%w: a complete search has ruled out every route that keeps off the attacked squares", tour.ErrNoTour)
}
