package maze

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/knight/knight/table/grid"
)

// A plainMaze is the set of free squares, and answers everything by the simplest means.
type plainMaze map[grid.Point]bool

func (free plainMaze) moves(from grid.Point) (squares []grid.Point) {
	for dy := -2; dy <= 2; dy++ {
		for dx := -2; dx <= 2; dx++ {
			if to := (grid.Point{X: from.X + dx, Y: from.Y + dy}); dx*dx+dy*dy == 5 && free[from] && free[to] {
				squares = append(squares, to)
			}
		}
	}
	return squares
}

func (free plainMaze) distances(from grid.Point) map[grid.Point]int {
	if !free[from] {
		return nil
	}
	distances := map[grid.Point]int{from: 0}
	for queue := []grid.Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, p := range free.moves(queue[0]) {
			if _, isKnown := distances[p]; !isKnown {
				distances[p] = distances[queue[0]] + 1
				queue = append(queue, p)
			}
		}
	}
	return distances
}

// path always takes the first move that comes nearer, by the distances from the route's end.
func (free plainMaze) path(from grid.Point, distances map[grid.Point]int) []grid.Point {
	if _, ok := distances[from]; !ok {
		return nil
	}
	for _, p := range free.moves(from) {
		if distances[p] < distances[from] {
			return append([]grid.Point{from}, free.path(p, distances)...)
		}
	}
	return []grid.Point{from}
}

func randomMaze(t testing.TB, random *rand.Rand, size grid.Board, percent int) (m *Maze, walls []grid.Point) {
	for i := range size.Width * size.Height {
		if random.IntN(100) < percent {
			walls = append(walls, grid.Point{X: i % size.Width, Y: i / size.Width})
		}
	}
	m, err := New(size, walls)
	if err != nil {
		t.Fatal(err)
	}
	return m, walls
}

// compare asks some queries to one square. They may name squares just off the board.
func compare(t *testing.T, random *rand.Rand, m *Maze, size grid.Board, free plainMaze) {
	randomSquare := func() grid.Point {
		return grid.Point{X: random.IntN(size.Width+2) - 1, Y: random.IntN(size.Height+2) - 1}
	}
	to := randomSquare()
	distances := free.distances(to)
	for range 10 {
		from := randomSquare()
		want, hasRoute := distances[from]
		if got, ok := m.Distance(from, to); got != want || ok != hasRoute {
			t.Errorf("%v: Distance(%v, %v) = %d, %v; want %d, %v", size, from, to, got, ok, want, hasRoute)
		}
		if got, want := m.Path(from, to), free.path(from, distances); !slices.Equal(got, want) || (got == nil) != (want == nil) {
			t.Errorf("%v: Path(%v, %v) = %v, want %v", size, from, to, got, want)
		}
		if got, want := m.Moves(from), free.moves(from); !slices.Equal(got, want) || m.IsFree(from) != free[from] {
			t.Errorf("%v: Moves(%v) = %v, want %v; IsFree says %v", size, from, got, want, m.IsFree(from))
		}
	}
	ranks := m.Map(to)
	for y := range size.Height {
		for x := range size.Width {
			want, hasRoute := distances[grid.Point{X: x, Y: y}]
			if !hasRoute {
				want = -1
			}
			if len(ranks) != size.Height || len(ranks[y]) != size.Width || ranks[y][x] != want {
				t.Errorf("%v: Map(%v) is %v, want %d at %d,%d", size, to, ranks, want, x, y)
				return
			}
		}
	}
}

// The sizes are those of the table, of whole searches and of A*.
func TestAgainstAPlainSearchFromSeveralGoroutines(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range []grid.Board{
		{Width: 1, Height: 1}, {Width: 3, Height: 3}, {Width: 2, Height: 9}, {Width: 8, Height: 8},
		{Width: 12, Height: 7}, {Width: 45, Height: 30}, {Width: 4, Height: 300},
	} {
		for _, percent := range []int{0, 3, 25, 60, 100} {
			m, walls := randomMaze(t, random, size, percent)
			free := plainMaze{}
			for i := range size.Width * size.Height {
				free[grid.Point{X: i % size.Width, Y: i / size.Width}] = true
			}
			for _, wall := range walls {
				delete(free, wall)
			}
			var group sync.WaitGroup
			for range 4 {
				own := rand.New(rand.NewPCG(random.Uint64(), 1))
				group.Add(1)
				go func() {
					defer group.Done()
					for range 8 {
						compare(t, own, m, size, free)
					}
				}()
			}
			group.Wait()
		}
	}
}

func TestNothingIsSharedWithTheCaller(t *testing.T) {
	a1, b3, c2 := grid.Point{}, grid.Point{X: 1, Y: 2}, grid.Point{X: 2, Y: 1}
	walls := []grid.Point{c2}
	m, _ := New(grid.Board{Width: 5, Height: 5}, walls)
	walls[0] = b3
	m.Map(a1)[2][1] = 9
	m.Moves(a1)[0] = c2
	m.Path(a1, b3)[1] = c2
	ranks := m.Map(a1)
	ranks[1] = append(ranks[1], 9, 9)
	if ranks[2][1] != 1 || m.Moves(a1)[0] != b3 || m.Path(a1, b3)[1] != b3 || m.IsFree(c2) {
		t.Errorf("the maze has changed: %v, %v, %v", ranks, m.Moves(a1), m.Path(a1, b3))
	}
}

func TestSquaresFarOffTheBoard(t *testing.T) {
	m, _ := New(grid.Board{Width: 5, Height: 5}, nil)
	for _, p := range []grid.Point{{X: math.MaxInt, Y: math.MinInt}, {X: math.MinInt}} {
		_, ok := m.Distance(p, p)
		if ok || m.IsFree(p) || m.Moves(p) != nil || m.Path(grid.Point{}, p) != nil || m.Map(p)[0][0] != -1 {
			t.Errorf("%v has a move or a route", p)
		}
	}
}

func TestNew(t *testing.T) {
	for _, c := range []struct {
		size  grid.Board
		walls []grid.Point
		want  string
	}{
		{grid.Board{}, nil, "not 0x0"},
		{grid.Board{Width: -2, Height: -2}, nil, "not -2x-2"},
		{grid.Board{Width: 1001, Height: 1000}, nil, "1 to 1000000 squares"},
		{grid.Board{Width: math.MaxInt, Height: math.MaxInt}, nil, "1 to 1000000 squares"},
		{grid.Board{Width: 5, Height: 3}, []grid.Point{{X: 4, Y: 2}, {X: 2, Y: 4}}, "2,4 is off the board"},
	} {
		t.Run(c.want, func(t *testing.T) {
			if m, err := New(c.size, c.walls); m != nil || err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, %v", m, err)
			}
		})
	}
	if _, err := New(grid.Board{Width: 1000, Height: 1000}, []grid.Point{{}, {}}); err != nil {
		t.Errorf("the largest board, with a wall given twice: %v", err)
	}
}
