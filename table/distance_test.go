package table

import (
	"math"
	"math/bits"
	"testing"
)

// formula gives the distance in closed form: that of an endless board, and the
// one place where an edge gets in the way, a corner and its diagonal neighbour.
func formula(from, to Square) int {
	x, y := int(from%8)-int(to%8), int(from/8)-int(to/8)
	x, y = max(x, -x), max(y, -y)
	x, y = max(x, y), min(x, y)
	const corners = uint64(1<<A1 | 1<<H1 | 1<<A8 | 1<<H8)
	switch {
	case x == 1 && y == 0:
		return 3
	case x == 2 && y == 2, x == 1 && y == 1 && (corners>>from|corners>>to)&1 != 0:
		return 4
	}
	moves := max((x+1)/2, (x+y+2)/3)
	return moves + (moves+x+y)%2 // each move changes the colour
}

func TestEveryEntry(t *testing.T) {
	all := Distances()
	for from := range H8 + 1 {
		for to := range H8 + 1 {
			want := formula(from, to)
			if got := Distance(from, to); got != want || int(all[from][to]) != want {
				t.Errorf("%v to %v: Distance %d, Distances %d, want %d", from, to, got, all[from][to], want)
			}
			for moves := -1; moves <= 7; moves++ {
				if in := Ring(from, moves)>>to&1 != 0; in != (moves == want) {
					t.Errorf("Ring(%v, %d) holds %v: %t", from, moves, to, in)
				}
			}
		}
	}
	for _, moves := range []int{256, -256, math.MaxInt, math.MinInt} {
		if ring := Ring(A1, moves) | (Board{}).Ring(A1, moves); ring != 0 {
			t.Errorf("Ring(A1, %d) = %#x", moves, ring)
		}
	}
}

func TestPublishedHistogram(t *testing.T) {
	// Ordered pairs by distance, from square_knight_distance of python-chess 1.11.2.
	for moves, want := range []int{64, 336, 1080, 1536, 900, 176, 4} {
		got := 0
		for from := range H8 + 1 {
			got += bits.OnesCount64(Ring(from, moves))
		}
		if got != want {
			t.Errorf("%d pairs are %d moves apart, want %d", got, moves, want)
		}
	}
}

func TestOffTheBoardPanics(t *testing.T) {
	for name, call := range map[string]func(a, b Square){
		"Distance":   func(a, b Square) { Distance(a, b) },
		"Ring":       func(a, b Square) { Ring(max(a, b), 1) },
		"Path":       func(a, b Square) { Path(a, b) },
		"Paths":      func(a, b Square) { Paths(a, b) },
		"CountPaths": func(a, b Square) { CountPaths(a, b) },

		"Ring, too far":  func(a, b Square) { Ring(max(a, b), 99) },
		"Board.Distance": func(a, b Square) { Board{}.Distance(a, b) },
		"Board.Nearest":  func(a, b Square) { Board{}.Nearest(max(a, b), 0) },
		"Board.Ring":     func(a, b Square) { Board{}.Ring(max(a, b), 0) },
		"Board.Paths":    func(a, b Square) { Board{Blocked: 1}.Paths(a, b) },
	} {
		for _, pair := range [][2]Square{{64, A1}, {A1, 64}, {255, 255}} {
			func() {
				defer func() {
					if recover() == nil {
						t.Errorf("%s%v did not panic", name, pair)
					}
				}()
				call(pair[0], pair[1])
			}()
		}
	}
}
