package maze

import (
	"math/rand/v2"
	"testing"

	"github.com/knight/knight/internal/board"
	"github.com/knight/knight/internal/dev/benchtest"
	"github.com/knight/knight/table/grid"
)

// BenchmarkMaze asks a new maze of 1000 by 1000, a tenth of which is walls, in turns with the
// search that the command runs for the same queries.
func BenchmarkMaze(b *testing.B) {
	size, random := grid.Board{Width: 1000, Height: 1000}, rand.New(rand.NewPCG(1, 1))
	sample, walls := randomMaze(b, random, size, 10)
	var ends []grid.Point
	for len(ends) < 2000 {
		if p := (grid.Point{X: random.IntN(1000), Y: random.IntN(1000)}); sample.IsFree(p) {
			ends = append(ends, p)
		}
	}
	b.Run("Map", func(b *testing.B) {
		benchtest.Ratio(b, 1, func() {
			m, _ := New(size, walls)
			m.Map(ends[0])
		}, "command", func() {
			search, _ := board.New(size, walls)
			search.Distances(ends[0])
		})
	})
	b.Run("Distance", func(b *testing.B) {
		benchtest.Ratio(b, 1000, func() {
			m, _ := New(size, walls)
			for i := range 1000 {
				m.Distance(ends[i], ends[1000+i])
			}
		}, "command", func() {
			search, _ := board.New(size, walls)
			for i := range 1000 {
				search.Distance(ends[i], ends[1000+i])
			}
		})
	})
}
