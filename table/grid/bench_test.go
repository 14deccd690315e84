package grid

import (
	"math/rand/v2"
	"testing"

	"github.com/knight/knight/internal/dev/benchtest"
)

var (
	sink int
	bare [64][64]uint8
)

// BenchmarkDistance times random pairs beside a bare index into a 64 by 64 table.
func BenchmarkDistance(b *testing.B) {
	const n = 1 << 14
	random := rand.New(rand.NewPCG(1, 1))
	squares := make([][2]uint8, n)
	for i := range squares {
		squares[i] = [2]uint8{uint8(random.IntN(64)), uint8(random.IntN(64))}
	}
	index := func() {
		sum := 0
		for _, s := range squares {
			sum += int(bare[s[0]][s[1]])
		}
		sink = sum
	}
	pairsOn := func(board Board) (pairs [][2]Point) {
		point := func() Point { return Point{random.IntN(board.Width), random.IntN(board.Height)} }
		for range n {
			pairs = append(pairs, [2]Point{point(), point()})
		}
		return pairs
	}
	b.Run("endless", func(b *testing.B) {
		pairs := pairsOn(Board{MaxCoordinate, MaxCoordinate})
		benchtest.Ratio(b, n, func() {
			sum := 0
			for i := range pairs {
				sum += Distance(pairs[i][0], pairs[i][1])
			}
			sink = sum
		}, "index", index)
	})
	for _, c := range []struct {
		name  string
		board Board
	}{{"300x300", Board{300, 300}}, {"8x8", Board{8, 8}}, {"3x100", Board{3, 100}}, {"2x100", Board{2, 100}}, {"4x4", Board{4, 4}}, {"3x4", Board{3, 4}}, {"3x3", Board{3, 3}}} {
		b.Run(c.name, func(b *testing.B) {
			pairs := pairsOn(c.board)
			benchtest.Ratio(b, n, func() {
				sum := 0
				for i := range pairs {
					moves, _ := c.board.Distance(pairs[i][0], pairs[i][1])
					sum += moves
				}
				sink = sum
			}, "index", index)
		})
	}
}
