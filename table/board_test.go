package table

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/knight/knight/internal/bfs"
	"github.com/knight/knight/internal/route"
)

// search returns the distances from a square by the queue search.
func search(b Board, from Square) (distances []int) {
	board := bfs.Board{Width: 8, Height: 8, Leaps: bfs.Knight}
	for s := range H8 + 1 {
		board.Blocked = append(board.Blocked, b.Blocked>>s&1 != 0 && s != from)
	}
	searched, _ := board.From(int(from))
	for _, moves := range searched {
		distances = append(distances, int(moves))
	}
	return distances
}

func TestZeroBoardIsTheTable(t *testing.T) {
	for from := range H8 + 1 {
		for to := range H8 + 1 {
			want := Distance(from, to)
			if moves, ok := (Board{}).Distance(from, to); !ok || moves != want || (Board{}).Ring(from, want) != Ring(from, want) {
				t.Errorf("%v to %v: got %d, %t; want %d", from, to, moves, ok, want)
			}
		}
	}
}

func TestBoardAgainstSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 600 {
		b, from := Board{random.Uint64()}, Square(random.IntN(64))
		for range i % 4 {
			b.Blocked &= random.Uint64()
		}
		distances, targets := search(b, from), random.Uint64()&random.Uint64()&random.Uint64()&random.Uint64()
		var rings [64]uint64
		nearest, least := offBoard, 0
		for to := range H8 + 1 {
			want := distances[to]
			if moves, ok := b.Distance(from, to); ok != (want != route.None) || moves != max(want, 0) {
				t.Fatalf("%#x, %v to %v: got %d, %t; want %d", b, from, to, moves, ok, want)
			}
			checkRoutes(t, b, from, to, distances)
			if want != route.None {
				rings[want] |= 1 << to
				if targets>>to&1 != 0 && (nearest == offBoard || want < least) {
					nearest, least = to, want
				}
			}
		}
		if to, moves, ok := b.Nearest(from, targets); to != nearest || moves != least || ok != nearest.Valid() {
			t.Fatalf("%#x, from %v to %#x: got %v, %d, %t; want %v, %d", b, from, targets, to, moves, ok, nearest, least)
		}
		for moves, want := range rings {
			if got := b.Ring(from, moves); got != want {
				t.Fatalf("%#x: Ring(%v, %d) = %#x, want %#x", b, from, moves, got, want)
			}
		}
	}
}

// routesTo counts routes backwards from their end, by the distances from their start.
func routesTo(to Square, distances []int) (routes int) {
	if distances[to] <= 0 {
		return distances[to] + 1
	}
	for s := range H8 + 1 {
		if distances[s] == distances[to]-1 && formula(s, to) == 1 {
			routes += routesTo(s, distances)
		}
	}
	return routes
}

func checkRoutes(t *testing.T, b Board, from, to Square, distances []int) {
	t.Helper()
	routes, want := slices.Collect(b.Paths(from, to)), routesTo(to, distances)
	good := len(routes) == want && b.CountPaths(from, to) == want && slices.IsSortedFunc(routes, slices.Compare)
	if first := b.Path(from, to); want == 0 && first != nil || want > 0 && !slices.Equal(first, routes[0]) {
		good = false
	}
	for _, r := range routes {
		for i, s := range r {
			good = good && distances[s] == i && r[len(r)-1] == to && (i == 0 || formula(r[i-1], s) == 1)
		}
	}
	if !good {
		t.Fatalf("%#x, %v to %v: got %v, want %d routes", b, from, to, routes, want)
	}
}

func TestBoardAllocatesNothing(t *testing.T) {
	b := Board{1<<C2 | 1<<E5}
	if n := testing.AllocsPerRun(5, func() {
		sink, _ = b.Distance(A1, H8)
		_, sink, _ = b.Nearest(A1, 1<<H1)
		sink = int(b.Ring(A1, 3))
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
