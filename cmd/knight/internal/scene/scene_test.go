package scene

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/knight/knight/cmd/knight/internal/chess/fen"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table/grid"
)

func position(t *testing.T, text string, safe bool) *Scene {
	p, err := fen.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return &Scene{Notation: notation.Chess(), Position: &p, Safe: safe}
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
				path := slices.Collect(b.Board(from).Path(from, to))
				if got := b.Board(from).Distance(from, to); got != want || len(path)-1 != want || (b.Board(from).CountPaths(from, to).Sign() == 0) != (want == route.None) {
					t.Fatalf("%s, safe %t, %s: got %d by %v, want %d", cells[0], safe, b.Format(from, to), got, path, want)
				}
				for path := range b.Board(from).Paths(from, to) {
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
			at, legs, moves = to, legs+1, moves+b.Board(at).Distance(at, to)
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
		if got, path := b.Board(from).Distance(from, to), slices.Collect(b.Board(from).Path(from, to)); got != c.want || len(path)-1 != c.want {
			t.Errorf("%s: got %d by %v, want %d", c.why, got, path, c.want)
		}
	}
}
