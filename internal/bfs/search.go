package bfs

import (
	"slices"

	"github.com/knight/knight/internal/route"
)

// From returns the distance from start to each square, or route.None, and the number of
// squares that it expanded. A blocked start has no route to any square, itself included.
func (b Board) From(start int) (distance []int32, expanded int) {
	distance = slices.Repeat([]int32{route.None}, b.Squares())
	if b.Blocked != nil && b.Blocked[start] {
		return distance, 0
	}
	distance[start] = 0
	moves, blocked, endOnly := b.moves(make([]move, 0, 8)), b.Blocked, b.EndOnly
	queue := append(make([]int32, 0, b.Squares()), int32(start))
	for i := 0; i < len(queue); i++ {
		from := int(queue[i])
		file := int(uint32(from) % uint32(b.Width)) // a division in 32 bits is faster
		next := distance[from] + 1
		for _, m := range moves {
			to := from + m.offset // if it is negative, uint makes it too large
			isNew := uint(to) < uint(len(distance)) && distance[to] == route.None
			if !isNew || uint(file+m.files) >= uint(b.Width) || blocked != nil && blocked[to] {
				continue
			}
			distance[to] = next
			if endOnly == nil || !endOnly[to] {
				queue = append(queue, int32(to))
			}
		}
	}
	return distance, len(queue)
}

// A move adds offset to the index of a square, and files to its file.
type move struct{ offset, files int }

// moves appends the steps that fit on the board.
func (b Board) moves(moves []move) []move {
	for _, step := range b.Steps() {
		if max(step[0], -step[0]) < b.Width && max(step[1], -step[1]) < b.Height {
			moves = append(moves, move{step[1]*b.Width + step[0], step[0]})
		}
	}
	return moves
}

// Table returns the distances between all pairs of squares, as [from][to].
func (b Board) Table() [][]int {
	table := make([][]int, b.Squares())
	for from := range table {
		table[from] = make([]int, b.Squares())
		distance, _ := b.From(from)
		for to, moves := range distance {
			table[from][to] = int(moves)
		}
	}
	return table
}
