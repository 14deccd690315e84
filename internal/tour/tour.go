// Package tour finds the shortest closed knight's tour through given squares.
// It turns the squares into a matrix of costs, and the solver's order into moves.
package tour

import (
	"context"
	"slices"
	"strings"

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
	// boardTo returns the board for a leg that ends on a listed square.
	boardTo := func(to table.Square) table.Board {
		if revisit {
			return table.Board{}
		}
		return table.Board{Blocked: listed &^ (1 << to)}
	}

	var first []int
	for name := range strings.FieldsSeq(wholeBoard) {
		s, _ := table.ParseSquare(name)
		if i := slices.Index(squares, s); i >= 0 {
			first = append(first, i)
		}
	}
	// Each move changes the knight's colour, so every closed tour has even length.
	order, optimal := tsp.Solve(ctx, tsp.Problem{Cost: costs(squares, boardTo), Step: 2}, first)

	whole := []table.Square{squares[0]}
	for i, from := range order {
		to := squares[order[(i+1)%len(order)]]
		whole = append(whole, boardTo(to).Path(squares[from], to)[1:]...)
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

// costs returns the length of the shortest leg between each two squares.
func costs(squares []table.Square, boardTo func(table.Square) table.Board) [][]int {
	cost := make([][]int, len(squares))
	for i, from := range squares {
		cost[i] = make([]int, len(squares))
		for j, to := range squares[:i] {
			moves, ok := boardTo(to).Distance(from, to)
			if !ok {
				moves = tsp.NoEdge
			}
			cost[i][j], cost[j][i] = moves, moves
		}
	}
	return cost
}
