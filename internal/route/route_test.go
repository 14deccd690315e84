package route_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/knight/knight/internal/bfs"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table"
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

func checkEveryPair(t *testing.T, fields *[64]route.Field, blocked uint64) {
	t.Helper()
	for from := range uint8(64) {
		if blocked>>from&1 != 0 {
			continue
		}
		moves, count := countWalks(from, blocked)
		for to := range uint8(64) {
			toGo := &fields[to]
			routes := slices.Collect(route.All(from, toGo))
			if got := route.Count(from, toGo); len(routes) != count[to] || got != count[to] {
				t.Fatalf("blocked %#x, %d to %d: listed %d, counted %d, want %d", blocked, from, to, len(routes), got, count[to])
			}
			if first := route.First(from, toGo); len(routes) == 0 && first != nil || len(routes) > 0 && !slices.Equal(first, routes[0]) {
				t.Fatalf("blocked %#x, %d to %d: First is %v", blocked, from, to, first)
			}
			for i, r := range routes {
				good := len(r) == moves[to]+1 && r[0] == from && r[moves[to]] == to &&
					(i == 0 || slices.Compare(routes[i-1], r) < 0)
				for k := 1; k < len(r); k++ {
					good = good && isMove(r[k-1], r[k]) && blocked>>r[k]&1 == 0
				}
				if !good {
					t.Fatalf("blocked %#x, %d to %d: route %d is %v", blocked, from, to, i, r)
				}
			}
		}
	}
}

func TestPlainBoard(t *testing.T) {
	fields := table.Distances()
	checkEveryPair(t, &fields, 0)
}

func TestBlockedSquares(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for taken := 1; taken < 48; taken += 2 {
		var blocked uint64
		for _, s := range random.Perm(64)[:taken] {
			blocked |= 1 << s
		}
		var fields [64]route.Field
		for to := range fields {
			fields[to] = bfs.Knight(to, blocked)
		}
		checkEveryPair(t, &fields, blocked)
	}
}
