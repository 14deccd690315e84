package board

import (
	"math/rand/v2"
	"testing"

	"github.com/knight/knight/internal/bfs"
	"github.com/knight/knight/internal/dev/benchtest"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/table/grid"
)

// BenchmarkObstacles answers 100 random queries on a new board of 1000 by 1000, in turns
// with a whole search for each.
func BenchmarkObstacles(b *testing.B) {
	size, random := rect.Rect{Width: 1000, Height: 1000}, rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		name      string
		isBlocked func(grid.Point) bool
	}{
		{"1-percent", func(grid.Point) bool { return random.IntN(100) == 0 }},
		{"10-percent", func(grid.Point) bool { return random.IntN(10) == 0 }},
		{"block", func(p grid.Point) bool { return 100 <= min(p.X, p.Y) && max(p.X, p.Y) <= 600 }},
		// Walls two thick, with a gap at each side in turn.
		{"labyrinth", func(p grid.Point) bool { return p.Y%10 >= 8 && (p.X+p.Y/10%2*5)%1000 >= 5 }},
	} {
		blocked := make(rect.Mask, size.Squares())
		for i := range blocked {
			blocked[i] = c.isBlocked(size.Point(i))
		}
		var ends []grid.Point
		for len(ends) < 200 {
			if p := randomSquare(random, size); !blocked[size.Index(p)] {
				ends = append(ends, p)
			}
		}
		b.Run(c.name, func(b *testing.B) {
			benchtest.Ratio(b, 100, func() {
				board := &Board{Size: size, Blocked: blocked}
				for i := range 100 {
					board.Distance(ends[i], ends[100+i])
				}
			}, "whole", func() {
				plain := bfs.Board{Width: size.Width, Height: size.Height, Leaps: bfs.Knight, Blocked: blocked}
				for _, from := range ends[:100] {
					plain.From(size.Index(from))
				}
			})
		})
	}
}

// labyrinth has a wall on every square where x%6 >= 4, open for four squares at alternate ends.
func labyrinth(size rect.Rect) rect.Mask {
	blocked := make(rect.Mask, size.Squares())
	for i := range blocked {
		p := size.Point(i)
		isGap := p.X/6%2 == 0 && p.Y >= size.Height-4 || p.X/6%2 == 1 && p.Y < 4
		blocked[i] = p.X%6 >= 4 && !isGap
	}
	return blocked
}

// BenchmarkSharedEnd answers 300 queries to one square of a new labyrinth of 1000 by
// 1000, in turns with the same queries from that square.
func BenchmarkSharedEnd(b *testing.B) {
	size, random := rect.Rect{Width: 1000, Height: 1000}, rand.New(rand.NewPCG(1, 1))
	blocked := labyrinth(size)
	var others []grid.Point
	for len(others) < 300 {
		if p := randomSquare(random, size); !blocked[size.Index(p)] {
			others = append(others, p)
		}
	}
	for _, name := range []string{"distance", "path"} {
		answerAll := func(toShared bool) {
			board := &Board{Size: size, Blocked: blocked}
			for _, to := range others {
				var from grid.Point
				if toShared {
					from, to = to, from
				}
				board.Distance(from, to)
				if name == "path" {
					for range board.Path(from, to) {
					}
				}
			}
		}
		b.Run(name, func(b *testing.B) {
			benchtest.Ratio(b, len(others), func() { answerAll(true) }, "from-it", func() { answerAll(false) })
		})
	}
}
