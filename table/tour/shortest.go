package tour

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/knight/knight/internal/board"
	"github.com/knight/knight/internal/deadline"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
	"github.com/knight/knight/table/tour/internal/tsp"
)

// Shortest returns the shortest tour that starts on squares[0] and lands on each
// of the squares exactly once, or at least once under Revisit. It may use other
// squares any number of times.
//
// A square given twice counts once, and End counts as given. There may be 64, or 63
// if the tour may end anywhere. The board may have 1,000,000 squares.
//
// If ctx ends first, Shortest returns the best tour so far, or ctx's error if it has
// none. On the empty chessboard it always has a closed one. On a large board it stops
// somewhat before ctx's deadline, to leave time for laying out the route.
func Shortest(ctx context.Context, board grid.Board, squares []grid.Point, options Options) (Tour, error) {
	b, err := newBoard(board, squares, options)
	if err != nil {
		return Tour{}, err
	}
	if options.AnyStart {
		return Tour{}, errors.New("AnyStart is for Full only: a tour of listed squares starts on the first")
	}
	if len(options.Steps) > 0 {
		return Tour{}, errors.New("a tour of listed squares takes no Steps: they are for Full and CountFull only")
	}
	return shortest(ctx, b, squares, options)
}

// shortest is Shortest on a board that holds the blocked squares already.
func shortest(ctx context.Context, b *board.Board, squares []grid.Point, options Options) (Tour, error) {
	t, err := newTask(b, squares, options)
	if err != nil {
		return Tour{}, err
	}
	return t.solve(ctx)
}

// A task is a call of Shortest, as a travelling salesman problem. Each listed square is
// a city, and the cost between two is the length of the shortest leg between them. Unless
// the knight may revisit them, a leg lands on no other listed square.
type task struct {
	board   *board.Board // on which the legs run
	squares []grid.Point // each once: the start first, and a fixed end last
	ending  ending
}

// An ending says where a tour stops.
type ending int

const (
	closed   ending = iota // on its start
	fixedEnd               // on another square that is given
	freeEnd
)

func (o Options) ending(from grid.Point) ending {
	switch {
	case o.End != nil && *o.End != from:
		return fixedEnd
	case o.End == nil && o.Open:
		return freeEnd
	}
	return closed
}

func newTask(b *board.Board, squares []grid.Point, options Options) (*task, error) {
	if len(squares) == 0 {
		return nil, errors.New("a tour needs a square to start on")
	}
	t := &task{board: b, ending: options.ending(squares[0])}
	t.squares = make([]grid.Point, 0, min(len(squares), tsp.MaxCities)+2)
	for _, p := range squares {
		isEnd := t.ending == fixedEnd && p == *options.End
		if !isEnd && len(t.squares) <= tsp.MaxCities && !slices.Contains(t.squares, p) {
			t.squares = append(t.squares, p)
		}
	}
	if t.ending == fixedEnd {
		t.squares = append(t.squares, *options.End)
	}
	if t.cities() > tsp.MaxCities {
		return nil, fmt.Errorf("too many squares: the limit is %d with the start, or %d if the end is free",
			tsp.MaxCities, tsp.MaxCities-1)
	}
	if !options.Revisit {
		b.EndOnly = b.Size.Mask(t.squares)
	}
	return t, nil
}

// cities returns the number of cities. A free end adds one, which every square reaches at no cost.
func (t *task) cities() int {
	if t.ending == freeEnd {
		return len(t.squares) + 1
	}
	return len(t.squares)
}

func (t *task) solve(ctx context.Context) (Tour, error) {
	began := time.Now()
	cost, err := t.costs(ctx)
	if err != nil {
		return Tour{}, err
	}
	if err := t.checkReach(cost); err != nil {
		return Tour{}, err
	}
	ordering, cancel := t.reserveTimeToWalk(ctx, time.Since(began))
	defer cancel()
	order, proven := t.bestOrder(ordering, cost)
	switch {
	case order == nil && proven:
		return Tour{}, noTour(provenBySearch + " that lands on each listed square just once")
	case order == nil:
		return Tour{}, deadline.Err(ordering)
	}
	squares, err := t.walk(ctx, order, t.measure(order, cost))
	if err != nil {
		return Tour{}, err
	}
	return Tour{Order: route.FirstVisits(squares, t.squares), Route: squares, Optimal: proven}, nil
}

// bestOrder returns the best order of the cities that it finds, or nil, and whether it is
// proven that there is no better one.
func (t *task) bestOrder(ctx context.Context, cost [][]int) (best []int, allProven bool) {
	allProven = true
	for _, part := range t.splitByColour(cost) {
		// Each move changes the knight's colour, so routes that end on one colour differ by an even number.
		order, proven := tsp.Solve(ctx, tsp.Problem{Cost: part, Open: t.ending != closed, Step: 2}, t.knownOrder())
		allProven = allProven && proven
		if order != nil && (best == nil || t.measure(order, cost) < t.measure(best, cost)) {
			best = order
		}
	}
	return best, allProven
}

// splitByColour returns the costs for a free end on a dark square, and those for one on a
// light square. Two such problems are proven sooner than the one. For any other end, it
// returns the costs as they are.
func (t *task) splitByColour(cost [][]int) (parts [][][]int) {
	if t.ending != freeEnd {
		return [][][]int{cost}
	}
	last := len(t.squares)
	for endColour := range 2 {
		part := tsp.Matrix[int](last+1, last+1)
		for city, p := range t.squares {
			copy(part[city], cost[city])
			if colour(p) != endColour {
				part[city][last], part[last][city] = tsp.NoEdge, tsp.NoEdge
			}
		}
		parts = append(parts, part)
	}
	return parts
}

// checkReach returns an error if no legs lead from the start to some square.
func (t *task) checkReach(cost [][]int) error {
	reached := make([]bool, len(t.squares))
	reached[0] = true
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		for city := range reached {
			if !reached[city] && cost[queue[0]][city] != tsp.NoEdge {
				reached[city] = true
				queue = append(queue, city)
			}
		}
	}
	if city := slices.Index(reached, false); city >= 0 {
		return noTour("%v cannot be reached from %v", t.squares[city], t.squares[0])
	}
	return nil
}
