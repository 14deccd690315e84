package route_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/knight/knight/internal/bfs"
	"github.com/knight/knight/internal/route"
)

func isMove(a, b uint8) bool {
	x, y := int(a%8)-int(b%8), int(a/8)-int(b/8)
	return x*x+y*y == 5
}

// countWalks counts all walks from a square, one length after another. The
// first length at which a square is reached gives its distance and its routes.
func countWalks(from uint8, blocked uint64) (moves, routes [64]int) {
	var walks [64]int
	walks[from] = 1
	for length, grew := 0, true; grew; length++ {
		grew = false
		var longer [64]int
		for a := range uint8(64) {
			if walks[a] > 0 && routes[a] == 0 {
				moves[a], routes[a], grew = length, walks[a], true
			}
			for b := range uint8(64) {
				if isMove(a, b) && blocked>>b&1 == 0 {
					longer[b] += walks[a]
				}
			}
		}
		walks = longer
	}
	return moves, routes
}

type point struct{ X, Y int }

func checkEveryPair(t *testing.T, blocked []int) {
	t.Helper()
	board := bfs.Board{Width: 8, Height: 8, Leaps: bfs.Knight, Blocked: make([]bool, 64)}
	var bitboard uint64
	for _, s := range blocked {
		bitboard, board.Blocked[s] = bitboard|1<<s, true
	}
	table := board.Table()
	squares := func(points []point) (squares []uint8) {
		for _, p := range points {
			squares = append(squares, uint8(p.Y*8+p.X))
		}
		return squares
	}
	for from := range uint8(64) {
		if bitboard>>from&1 != 0 {
			continue
		}
		moves, count := countWalks(from, bitboard)
		for to := range uint8(64) {
			start := point{int(from % 8), int(from / 8)}
			distance := route.DistanceToTarget[point](func(p point) int {
				if min(p.X, p.Y) < 0 || max(p.X, p.Y) > 7 {
					return route.None
				}
				return table[to][p.Y*8+p.X]
			})
			var routes [][]uint8
			for r := range distance.All(start) {
				routes = append(routes, squares(r))
			}
			if got := route.Count(distance, start, 1, func(a, b int) int { return a + b }); len(routes) != count[to] || got != count[to] {
				t.Fatalf("blocked %v, %d to %d: listed %d, counted %d, want %d", blocked, from, to, len(routes), got, count[to])
			}
			if first := squares(slices.Collect(distance.First(start))); !slices.Equal(first, append(routes, nil)[0]) {
				t.Fatalf("blocked %v, %d to %d: First is %v", blocked, from, to, first)
			}
			for i, r := range routes {
				good := len(r) == moves[to]+1 && r[0] == from && r[moves[to]] == to &&
					(i == 0 || slices.Compare(routes[i-1], r) < 0)
				for k := 1; k < len(r); k++ {
					good = good && isMove(r[k-1], r[k]) && bitboard>>r[k]&1 == 0
				}
				if !good {
					t.Fatalf("blocked %v, %d to %d: route %d is %v", blocked, from, to, i, r)
				}
			}
		}
	}
}

func TestPlainBoard(t *testing.T) { checkEveryPair(t, nil) }

func TestBlockedSquares(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for taken := 1; taken < 48; taken += 2 {
		checkEveryPair(t, random.Perm(64)[:taken])
	}
}
