package table

import (
	"math/rand/v2"
	"testing"

	"github.com/knight/knight/internal/dev/benchtest"
)

var sink int

// BenchmarkLookup times each call in turns with a bare array index over the same
// random pairs. The boards have a random quarter of their squares blocked.
func BenchmarkLookup(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	pairs, boards := make([][2]Square, 1<<16), make([]Board, 1<<16)
	for i := range pairs {
		pairs[i] = [2]Square{Square(random.IntN(64)), Square(random.IntN(64))}
		boards[i].Blocked = random.Uint64() & random.Uint64() &^ (1 << pairs[i][1])
	}
	index := func() (sum int) {
		for _, p := range pairs {
			sum += int(distance[p[0]][p[1]])
		}
		return sum
	}
	race := func(name string, method func() int) {
		b.Run(name, func(b *testing.B) {
			benchtest.Ratio(b, len(pairs), func() { sink = method() }, "index", func() { sink = index() })
		})
	}
	race("Distance", func() (sum int) {
		for _, p := range pairs {
			sum += Distance(p[0], p[1])
		}
		return sum
	})
	race("Ring", func() (sum int) {
		for _, p := range pairs {
			sum += int(Ring(p[0], int(p[1]%4)+1))
		}
		return sum
	})
	race("Board.Distance", func() (sum int) {
		for i, p := range pairs {
			moves, _ := boards[i].Distance(p[0], p[1])
			sum += moves
		}
		return sum
	})
}
