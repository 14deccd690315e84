package bfs

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func mustTable(t *testing.T, b Board) [][]uint8 {
	t.Helper()
	table, err := b.Table()
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestPublishedFigures(t *testing.T) {
	sums := []int{288, 708, 1580, 3144, 5804, 9996, 16388}             // OEIS A292054, from n = 4
	greatest := []uint8{Unreachable, Unreachable, 5, 4, 4, 5, 6, 6, 7} // OEIS A232007, from n = 2
	for n := 2; n <= 10; n++ {
		all := slices.Concat(mustTable(t, Board{Width: n, Height: n, Leap: [2]int{1, 2}})...)
		if got := slices.Max(all); got != greatest[n-2] {
			t.Errorf("%dx%d: greatest distance %d, want %d", n, n, got, greatest[n-2])
		}
		sum := 0
		for _, d := range all {
			sum += int(d)
		}
		if n >= 4 && sum != 2*sums[n-4] {
			t.Errorf("%dx%d: sum over ordered pairs %d, want %d", n, n, sum, 2*sums[n-4])
		}
	}
}

// floydWarshall finds all distances without a queue or a list of steps.
func floydWarshall(b Board) [][]uint8 {
	n := b.Width * b.Height
	d := make([][]uint8, n)
	for i := range d {
		d[i] = make([]uint8, n)
		for j := range d {
			x, y := i%b.Width-j%b.Width, i/b.Width-j/b.Width
			x, y = max(x, -x), max(y, -y)
			switch {
			case slices.Contains(b.Blocked, i) || slices.Contains(b.Blocked, j):
				d[i][j] = 255
			case i == j:
				d[i][j] = 0
			case b.Leap == [2]int{x, y} || b.Leap == [2]int{y, x}:
				d[i][j] = 1
			default:
				d[i][j] = 255
			}
		}
	}
	for k := range d {
		for i := range d {
			for j := range d {
				d[i][j] = uint8(min(int(d[i][j]), int(d[i][k])+int(d[k][j])))
			}
		}
	}
	return d
}

func TestRandomBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		b := Board{Width: 1 + random.IntN(12), Height: 1 + random.IntN(9), Leap: [2]int{random.IntN(4), 1 + random.IntN(3)}}
		b.Blocked = random.Perm(b.Squares())[:random.IntN(1+b.Squares()/3)]
		if !slices.EqualFunc(mustTable(t, b), floydWarshall(b), slices.Equal) {
			t.Fatalf("%+v: the search and Floyd-Warshall disagree", b)
		}
	}
}

// corridor returns a board on which a one-step piece has a single winding way
// from a1, so many moves long.
func corridor(moves int) Board {
	var way []int
	for rank := 0; rank < 26; rank += 2 {
		row := make([]int, 26)
		for file := range row {
			row[file] = rank*26 + file
		}
		if rank%4 == 2 {
			slices.Reverse(row)
		}
		way = append(append(way, row...), row[25]+26)
	}
	b := Board{Width: 26, Height: 26, Leap: [2]int{0, 1}}
	for square := range b.Squares() {
		if !slices.Contains(way[:moves+1], square) {
			b.Blocked = append(b.Blocked, square)
		}
	}
	return b
}

func TestLongestDistance(t *testing.T) {
	if !slices.Contains(mustTable(t, corridor(254))[0], 254) {
		t.Error("the end of a corridor of 254 moves is not 254 moves away")
	}
	if _, err := corridor(255).Table(); err == nil || !strings.Contains(err.Error(), "255 moves from a1") {
		t.Errorf("a corridor of 255 moves: error %v", err)
	}
}
