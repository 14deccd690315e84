package bfs

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/knight/knight/internal/route"
)

func TestPublishedFigures(t *testing.T) {
	sums := []int{288, 708, 1580, 3144, 5804, 9996, 16388}         // OEIS A292054, from n = 4
	greatest := []int{route.None, route.None, 5, 4, 4, 5, 6, 6, 7} // OEIS A232007, from n = 2
	for n := 2; n <= 10; n++ {
		all := slices.Concat(Board{Width: n, Height: n, Leaps: Knight}.Table()...)
		got := slices.Max(all)
		if slices.Contains(all, route.None) {
			got = route.None
		}
		if got != greatest[n-2] {
			t.Errorf("%dx%d: greatest distance %d, want %d", n, n, got, greatest[n-2])
		}
		sum := 0
		for _, d := range all {
			sum += d
		}
		if n >= 4 && sum != 2*sums[n-4] {
			t.Errorf("%dx%d: sum over ordered pairs %d, want %d", n, n, sum, 2*sums[n-4])
		}
	}
}

// floydWarshall finds all distances without a queue or a list of steps.
func floydWarshall(b Board) [][]int {
	const far = 1 << 20
	n := b.Width * b.Height
	d := make([][]int, n)
	for i := range d {
		d[i] = make([]int, n)
		for j := range d {
			x, y := i%b.Width-j%b.Width, i/b.Width-j/b.Width
			x, y = max(x, -x), max(y, -y)
			switch {
			case b.Blocked[i] || b.Blocked[j]:
				d[i][j] = far
			case i == j:
				d[i][j] = 0
			case slices.Contains(b.Leaps, [2]int{x, y}) || slices.Contains(b.Leaps, [2]int{y, x}):
				d[i][j] = 1
			default:
				d[i][j] = far
			}
		}
	}
	for k := range d {
		for i := range d {
			for j := range d {
				if !b.EndOnly[k] {
					d[i][j] = min(d[i][j], d[i][k]+d[k][j])
				}
			}
		}
	}
	for _, row := range d {
		for j := range row {
			if row[j] == far {
				row[j] = route.None
			}
		}
	}
	return d
}

func TestRandomBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		b := Board{Width: 1 + random.IntN(12), Height: 1 + random.IntN(9)}
		for range 1 + random.IntN(3) {
			b.Leaps = append(b.Leaps, [2]int{random.IntN(4), 1 + random.IntN(3)})
		}
		b.Blocked = make([]bool, b.Squares())
		for range random.IntN(1 + b.Squares()/2) {
			b.Blocked[random.IntN(b.Squares())] = true
		}
		b.EndOnly = make([]bool, b.Squares())
		for range random.IntN(3) {
			b.EndOnly[random.IntN(b.Squares())] = true
		}
		if !slices.EqualFunc(b.Table(), floydWarshall(b), slices.Equal) {
			t.Fatalf("%+v: the search and Floyd-Warshall disagree", b)
		}
	}
}
