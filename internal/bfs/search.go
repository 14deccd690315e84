package bfs

import (
	"fmt"
	"slices"
)

// Unreachable stands for the distance between two squares with no way between
// them. That includes every pair with a blocked square in it.
const Unreachable = 255

// From returns the distance from start to each square. It fails if a distance
// does not fit below Unreachable.
func (b Board) From(start int) ([]uint8, error) {
	distance := slices.Repeat([]uint8{Unreachable}, b.Squares())
	closed := make([]bool, b.Squares()) // blocked, or reached already
	for _, square := range b.Blocked {
		closed[square] = true
	}
	if closed[start] {
		return distance, nil
	}
	distance[start], closed[start] = 0, true
	queue := append(make([]int, 0, b.Squares()), start)
	steps := b.steps()
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		fromFile, fromRank := from%b.Width, from/b.Width
		for _, step := range steps {
			file, rank := fromFile+step[0], fromRank+step[1]
			if file < 0 || file >= b.Width || rank < 0 || rank >= b.Height {
				continue
			}
			to := rank*b.Width + file
			if closed[to] {
				continue
			}
			distance[to], closed[to] = distance[from]+1, true
			if distance[to] == Unreachable {
				return nil, fmt.Errorf("%s is %d moves from %s, and a table holds distances up to %d",
					b.Name(to), Unreachable, b.Name(start), Unreachable-1)
			}
			queue = append(queue, to)
		}
	}
	return distance, nil
}

// Table returns the distances between all pairs of squares, as [from][to].
func (b Board) Table() ([][]uint8, error) {
	table := make([][]uint8, b.Squares())
	for from := range table {
		var err error
		if table[from], err = b.From(from); err != nil {
			return nil, err
		}
	}
	return table, nil
}

// Knight returns a knight's distance from start to each square of a chessboard
// on which the squares whose bits are set in blocked are taken.
func Knight(start int, blocked uint64) [64]uint8 {
	b := Board{Width: 8, Height: 8, Leap: [2]int{1, 2}}
	for square := range 64 {
		if blocked>>square&1 != 0 {
			b.Blocked = append(b.Blocked, square)
		}
	}
	distance, _ := b.From(start) // no distance on 64 squares reaches 255
	return [64]uint8(distance)
}
