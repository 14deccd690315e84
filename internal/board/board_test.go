package board

import (
	"cmp"
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/table/grid"
)

// maze reads a 26x26 board on which x is blocked and T is the target.
func maze(t *testing.T, file string) (b *Board, target grid.Point) {
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	b = &Board{Size: rect.Rect{Width: 26, Height: 26}, Blocked: make([]bool, 26*26)}
	for row, line := range strings.Fields(string(text)) {
		for x, c := range line {
			if p := (grid.Point{X: x, Y: 25 - row}); c == 'x' {
				b.Blocked[b.Size.Index(p)] = true
			} else if c == 'T' {
				target = p
			}
		}
	}
	return b, target
}

// countWalks counts all walks from a1, one length after another, until one reaches the target.
func countWalks(b *Board, target grid.Point) (moves int, routes *big.Int) {
	walks := map[grid.Point]*big.Int{{}: big.NewInt(1)}
	for ; walks[target] == nil; moves++ {
		longer := map[grid.Point]*big.Int{}
		for p, n := range walks {
			for i := range 25 {
				dx, dy := i%5-2, i/5-2
				if q := (grid.Point{X: p.X + dx, Y: p.Y + dy}); dx*dx+dy*dy == 5 && b.Size.Contains(q) && !b.IsBlocked(q) {
					longer[q] = new(big.Int).Add(n, cmp.Or(longer[q], new(big.Int)))
				}
			}
		}
		walks = longer
	}
	return moves, walks[target]
}

// One maze takes more moves than a byte holds, the other has more routes than a uint64.
func TestMazes(t *testing.T) {
	for _, file := range []string{"testdata/long-maze.txt", "testdata/many-routes.txt"} {
		b, target := maze(t, file)
		moves, routes := countWalks(b, target)
		if moves < 256 && routes.IsUint64() {
			t.Fatalf("%s is too easy: %d moves, %v routes", file, moves, routes)
		}
		from := grid.Point{}
		if got, count := b.Distance(from, target), b.CountPaths(from, target); got != moves || len(slices.Collect(b.Path(from, target))) != moves+1 || count.Cmp(routes) != 0 {
			t.Errorf("%s: %d moves by %v routes, want %d by %v", file, got, count, moves, routes)
		}
	}
}

// TestLargeBoardKeepsFewSearches compares the search with the formula, and with
// a binomial coefficient: corner to corner, half of the moves go each of two ways.
func TestLargeBoardKeepsFewSearches(t *testing.T) {
	size := rect.Rect{Width: 700, Height: 700}
	corner, far := grid.Point{}, grid.Point{X: 699, Y: 699}
	b := &Board{Size: size, Blocked: size.Mask([]grid.Point{{X: 699}})}
	for i := range 14 {
		from := grid.Point{X: 9 * (i % 7), Y: 300}
		if want, _ := grid.Board(size).Distance(from, far); int(b.Distances(from)[size.Index(far)]) != want {
			t.Errorf("from %v: got %d, want %d", from, b.Distance(from, far), want)
		}
		if kept := len(b.whole.byStart) * size.Squares(); kept > maxKept {
			t.Fatalf("%d distances are kept", kept)
		}
	}
	if got, want := b.CountPaths(corner, far), new(big.Int).Binomial(466, 233); got.Cmp(want) != 0 {
		t.Errorf("got %v routes, want %v", got, want)
	}
}
