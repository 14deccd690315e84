package bfs

import (
	"slices"

	"github.com/knight/knight/internal/route"
)

// From returns the distance from start to each square, or route.None. A blocked
// start has no route to any square, itself included.
func (b Board) From(start int) []int {
	distance := slices.Repeat([]int{route.None}, b.Squares())
	closed := make([]bool, b.Squares()) // blocked, or reached already
	copy(closed, b.Blocked)
	if closed[start] {
		return distance
	}
	distance[start], closed[start] = 0, true
	queue := append(make([]int, 0, b.Squares()), start)
	steps := b.Steps()
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		fromFile, fromRank := from%b.Width, from/b.Width
		for _, step := range steps {
			file, rank := fromFile+step[0], fromRank+step[1]
			to := rank*b.Width + file
			if file < 0 || file >= b.Width || rank < 0 || rank >= b.Height || closed[to] {
				continue
			}
			distance[to], closed[to] = distance[from]+1, true
			if b.Stops == nil || !b.Stops[to] {
				queue = append(queue, to)
			}
		}
	}
	return distance
}

// Table returns the distances between all pairs of squares, as [from][to].
func (b Board) Table() [][]int {
	table := make([][]int, b.Squares())
	for from := range table {
		table[from] = b.From(from)
	}
	return table
}
