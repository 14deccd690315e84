// Package tour finds the shortest closed knight's tour through given squares.
// It turns the squares into a matrix of costs, and the solver's order into moves.
package tour

import (
	"context"
	"math/bits"
	"slices"
	"strings"

	"github.com/knight/knight/internal/bfs"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/internal/tsp"
	"github.com/knight/knight/table"
)

// A Tour is a closed route through some listed squares.
type Tour struct {
	Order   []table.Square // the listed squares, each once, as the route first reaches them
	Route   []table.Square // every square landed on; it starts and ends with Order[0]
	Optimal bool           // it is proven that no tour is shorter
}

// Moves returns the tour's length.
func (t Tour) Moves() int { return len(t.Route) - 1 }

// wholeBoard is a closed tour of all 64 squares. Any squares in this order make
// a legal tour, for between two of them it lands on none of the others.
const wholeBoard = `
	a1 c2 e1 g2 h4 g6 h8 f7 h6 g8 e7 c8 a7 b5 a3 b1
	d2 f1 h2 f3 g1 h3 g5 h7 f8 d7 b8 a6 b4 a2 c1 e2
	c3 d1 b2 a4 b6 a8 c7 d5 e3 c4 a5 c6 e5 g4 f2 h1
	g3 e4 f6 h5 f4 d3 c5 b7 d8 e6 g7 e8 d6 f5 d4 b3`

// Shortest returns the shortest tour that starts on the first of one or more
// squares and lands on each exactly once, or at least once with revisit. If ctx
// ends first, it returns the best legal tour so far.
func Shortest(ctx context.Context, squares []table.Square, revisit bool) Tour {
	squares = distinct(squares, ^uint64(0))
	var listed uint64
	for _, s := range squares {
		listed |= 1 << s
	}
	legs := newLegs(squares, listed, revisit)

	first := make([]int, len(squares))
	for i := range first {
		first[i] = i
	}
	place := func(i int) int { return strings.Index(wholeBoard, squares[i].String()) }
	slices.SortFunc(first, func(i, j int) int { return place(i) - place(j) })
	// Each move changes the knight's colour, so every closed tour has even length.
	order, optimal := tsp.Solve(ctx, tsp.Problem{Cost: legs.costs(), Step: 2}, first)

	whole := []table.Square{squares[0]}
	for i, from := range order {
		whole = append(whole, legs.route(from, order[(i+1)%len(order)])[1:]...)
	}
	return Tour{Order: distinct(whole, listed), Route: whole, Optimal: optimal}
}

// distinct returns the first of each of the squares that are among wanted.
func distinct(squares []table.Square, wanted uint64) (once []table.Square) {
	for _, s := range squares {
		if wanted>>s&1 != 0 {
			once, wanted = append(once, s), wanted&^(1<<s)
		}
	}
	return once
}

// legs knows the shortest ways from each listed square to each other.
type legs struct {
	squares []table.Square
	toGo    []route.Field // to each listed square
	next    []uint64      // the squares one move from each listed square
}

func newLegs(squares []table.Square, listed uint64, revisit bool) legs {
	l := legs{squares, make([]route.Field, len(squares)), make([]uint64, len(squares))}
	plain := table.Distances()
	for i, to := range squares {
		l.next[i] = table.Ring(to, 1)
		if l.toGo[i] = plain[to]; !revisit {
			l.toGo[i] = bfs.Knight(int(to), listed&^(1<<to))
		}
	}
	return l
}

// moves returns the length of a leg, or route.NoWay. Its start may be blocked
// in the search from its end, so it goes by the squares next to the start.
func (l legs) moves(from, to int) int {
	if from == to {
		return 0
	}
	moves := route.NoWay
	for ring := l.next[from]; ring != 0; ring &= ring - 1 {
		moves = min(moves, 1+int(l.toGo[to][bits.TrailingZeros64(ring)]))
	}
	return moves
}

func (l legs) route(from, to int) []table.Square {
	toGo := l.toGo[to]
	toGo[l.squares[from]] = uint8(l.moves(from, to))
	return route.First(l.squares[from], &toGo)
}

func (l legs) costs() [][]int {
	cost := make([][]int, len(l.squares))
	for from := range cost {
		cost[from] = make([]int, len(cost))
		for to := range cost {
			if cost[from][to] = l.moves(from, to); cost[from][to] == route.NoWay {
				cost[from][to] = tsp.NoEdge
			}
		}
	}
	return cost
}
