package tour

import (
	"context"
	"errors"
	"fmt"
	"slices"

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
// none. On the empty chessboard it always has a closed one.
func Shortest(ctx context.Context, board grid.Board, squares []grid.Point, options Options) (Tour, error) {
	b, err := newBoard(board, squares, options)
	if err != nil {
		return Tour{}, err
	}
	if options.AnyStart {
		return Tour{}, errors.New("AnyStart is for Full only: a tour of listed squares starts on the first")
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
	t := &task{board: b, squares: make([]grid.Point, 0, min(len(squares), tsp.MaxCities)+2), ending: options.ending(squares[0])}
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
		return nil, fmt.Errorf("too many squares: a tour takes %d, the start among them, or %d if it may end anywhere", tsp.MaxCities, tsp.MaxCities-1)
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
	cost, err := t.costs(ctx)
	if err != nil {
		return Tour{}, err
	}
	if err := t.checkReach(cost); err != nil {
		return Tour{}, err
	}
	best, allProven := Tour{}, true
	for _, cost := range t.splitByColour(cost) {
		// Each move changes the knight's colour, so routes that end on one colour differ by an even number.
		order, proven := tsp.Solve(ctx, tsp.Problem{Cost: cost, Open: t.ending != closed, Step: 2}, t.knownOrder())
		allProven = allProven && proven
		if order == nil {
			continue
		}
		if moves := t.measure(order, cost); best.Route == nil || moves < best.Moves() {
			best.Route = t.walk(order, moves)
		}
	}
	switch {
	case best.Route != nil:
		return Tour{Order: route.FirstVisits(best.Route, t.squares), Route: best.Route, Optimal: allProven}, nil
	case allProven:
		return Tour{}, noTour("every such route lands on some square twice")
	}
	return Tour{}, deadline.Err(ctx)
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

// smallSide is the longest side of a board whose legs are all measured even if the
// context has ended. That is quick, and gives such a call a first tour.
const smallSide = 26

// costs returns the length of the shortest leg between each two cities.
func (t *task) costs(ctx context.Context) ([][]int, error) {
	n := t.cities()
	cost := tsp.Matrix[int](n, n)
	isSlow := max(t.board.Size.Width, t.board.Size.Height) > smallSide && !t.board.IsEmpty()
	for i, from := range t.squares {
		if isSlow && deadline.Err(ctx) != nil {
			return nil, deadline.Err(ctx)
		}
		for j, to := range t.squares[:i] {
			moves := t.board.Distance(from, to)
			if moves == route.None {
				moves = tsp.NoEdge
			}
			cost[i][j], cost[j][i] = moves, moves
		}
	}
	return cost, nil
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

// stops returns the cities of an order at which a leg ends.
func (t *task) stops(order []int) []int {
	if t.ending == closed {
		return append(order[1:len(order):len(order)], 0)
	}
	return order[1:len(t.squares)]
}

func (t *task) measure(order []int, cost [][]int) (moves int) {
	for i, city := range t.stops(order) {
		moves += cost[order[i]][city]
	}
	return moves
}

// walk turns an order of the cities into its moves.
func (t *task) walk(order []int, moves int) []grid.Point {
	whole := append(make([]grid.Point, 0, moves+1), t.squares[0])
	for _, city := range t.stops(order) {
		last := len(whole) - 1
		whole = slices.AppendSeq(whole[:last], t.board.Path(whole[last], t.squares[city]))
	}
	return whole
}
