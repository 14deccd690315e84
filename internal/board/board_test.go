package board

import (
	"cmp"
	"math/big"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/knight/knight/internal/fen"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table/grid"
)

func position(t *testing.T, text string, safe bool) *Board {
	p, err := fen.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return &Board{Notation: notation.Chess(), Position: &p, Safe: safe}
}

func square(name string) grid.Point { return grid.Point{X: int(name[0] - 'a'), Y: int(name[1] - '1')} }

func TestPositions(t *testing.T) {
	text, err := os.ReadFile("testdata/positions.tsv")
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")[2:]
	if len(lines) != 40 {
		t.Fatalf("%d positions, want 40", len(lines))
	}
	for _, line := range lines {
		cells := strings.Split(line, "\t")
		for i, safe := range []bool{false, true} {
			b, from := position(t, cells[0], safe), square(cells[1])
			for s, cell := range strings.Fields(cells[2+i]) {
				want, to := route.None, b.Size.Point(s)
				if cell != "-" {
					want, _ = strconv.Atoi(cell)
				}
				path := slices.Collect(b.Path(from, to))
				if got := b.Distance(from, to); got != want || len(path)-1 != want || (b.CountPaths(from, to).Sign() == 0) != (want == route.None) {
					t.Fatalf("%s, safe %t, %s: got %d by %v, want %d", cells[0], safe, b.Format(from, to), got, path, want)
				}
				for path := range b.Paths(from, to) {
					if slices.ContainsFunc(path[min(1, want):want], func(p grid.Point) bool { return b.PieceOn(p) != 0 }) {
						t.Fatalf("%s: %s lands on a piece", cells[0], b.Format(path...))
					}
				}
			}
		}
	}
}

// The drill of github.com/IHTFY/knight-puzzle takes 158 moves in 35 legs.
func TestQueenDrill(t *testing.T) {
	b := position(t, "8/8/8/3q4/8/8/8/8", true)
	at, legs, moves := square("h8"), 0, 0
	for s := 62; s >= 0; s-- {
		to := b.Size.Point(s)
		if dx, dy := to.X-3, to.Y-4; dx != 0 && dy != 0 && dx != dy && dx != -dy {
			at, legs, moves = to, legs+1, moves+b.Distance(at, to)
		}
	}
	if legs != 35 || moves != 158 {
		t.Errorf("%d legs, %d moves", legs, moves)
	}
}

func TestRulesOfAPosition(t *testing.T) {
	for _, c := range []struct {
		why, fen, from, to string
		want               int
	}{
		{"White by default", "8/8/8/8/8/1p6/8/8", "a1", "b3", 1},
		{"the side to move", "8/8/8/8/8/1p6/8/8 b", "a1", "b3", route.None},
		{"the knight's colour outranks it", "8/8/8/8/8/1p6/8/N7 b", "a1", "b3", 1},
		{"a defended piece", "8/8/8/8/2p5/1p6/8/N7", "a1", "b3", route.None},
		{"the rook sees through the start", "8/8/8/8/8/8/8/rN6", "b1", "d1", route.None},
		{"an attacked start", "8/8/8/8/8/8/8/rN6", "b1", "b1", 0},
		{"another piece on the start", "8/8/8/8/8/8/8/b7", "a1", "a1", route.None},
	} {
		b, from, to := position(t, c.fen, true), square(c.from), square(c.to)
		if got, path := b.Distance(from, to), slices.Collect(b.Path(from, to)); got != c.want || len(path)-1 != c.want {
			t.Errorf("%s: got %d by %v, want %d", c.why, got, path, c.want)
		}
	}
}

// maze reads a 26x26 board on which x is blocked and T is the target.
func maze(t *testing.T, file string) (b *Board, target grid.Point) {
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	b = &Board{Notation: notation.Notation{Size: rect.Rect{Width: 26, Height: 26}}, Avoid: make([]bool, 26*26)}
	for row, line := range strings.Fields(string(text)) {
		for x, c := range line {
			if p := (grid.Point{X: x, Y: 25 - row}); c == 'x' {
				b.Avoid[b.Size.Index(p)] = true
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
				if q := (grid.Point{X: p.X + dx, Y: p.Y + dy}); dx*dx+dy*dy == 5 && b.Size.Contains(q) && !b.Avoids(q) {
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
	n := notation.Notation{Size: rect.Rect{Width: 700, Height: 700}}
	corner, far := grid.Point{}, grid.Point{X: 699, Y: 699}
	b := &Board{Notation: n, Avoid: n.Size.Mask([]grid.Point{{X: 699}})}
	for i := range 14 {
		from := grid.Point{X: 9 * (i % 7), Y: 300}
		if want, _ := grid.Board(n.Size).Distance(from, far); b.Distance(from, far) != want {
			t.Errorf("from %v: got %d, want %d", from, b.Distance(from, far), want)
		}
		if kept := len(b.searches.byStart) * n.Size.Squares(); kept > maxKept {
			t.Fatalf("%d distances are kept", kept)
		}
	}
	if got, want := b.CountPaths(corner, far), new(big.Int).Binomial(466, 233); got.Cmp(want) != 0 {
		t.Errorf("got %v routes, want %v", got, want)
	}
}
