package grid

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/knight/knight/internal/bfs"
	"github.com/knight/knight/internal/route"
)

// checkFrom holds the distances from one square against the search.
func checkFrom(t *testing.T, b Board, start int) {
	t.Helper()
	from := Point{start % b.Width, start / b.Width}
	searched, _ := bfs.Board{Width: b.Width, Height: b.Height, Leaps: bfs.Knight}.From(start)
	for s, want := range searched {
		to := Point{s % b.Width, s / b.Width}
		if got, ok := b.Distance(from, to); ok != (want != route.None) || got != int(max(want, 0)) {
			t.Fatalf("%v, %v to %v: got %d, %t; want %d", b, from, to, got, ok, want)
		}
	}
}

func TestSmallBoardsAndStrips(t *testing.T) {
	for width := 1; width <= 40; width++ {
		for height := 1; height <= 40; height++ {
			if max(width, height) <= 12 || min(width, height) <= 5 {
				for start := range width * height {
					checkFrom(t, Board{width, height}, start)
				}
			}
		}
	}
}

func TestLargeBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, b := range []Board{{300, 300}, {13, 500}, {1000, 3}, {4, 1000}, {2, 999}, {101, 67}} {
		for _, start := range []int{0, b.Width + 1, b.Width*b.Height - 1} {
			checkFrom(t, b, start)
			checkFrom(t, b, random.IntN(b.Width*b.Height))
		}
	}
}

func TestEndlessBoardIsTheMiddleOfALargeOne(t *testing.T) {
	searched, _ := bfs.Board{Width: 101, Height: 101, Leaps: bfs.Knight}.From(50*101 + 50)
	for s, want := range searched {
		if to := (Point{s%101 - 57, s/101 - 47}); Distance(Point{-7, 3}, to) != int(want) {
			t.Fatalf("to %v: got %d, want %d", to, Distance(Point{-7, 3}, to), want)
		}
	}
}

// neighbours returns the points one move from p, by ascending Y and then X.
func neighbours(p Point) (all []Point) {
	for dy := -2; dy <= 2; dy++ {
		for dx := -2; dx <= 2; dx++ {
			if dx*dx+dy*dy == 5 {
				all = append(all, Point{p.X + dx, p.Y + dy})
			}
		}
	}
	return all
}

// A function that is 0 at the target only, changes by 1 with each move and can
// always be lowered is the distance.
func TestFarOut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	coordinate := func() int {
		const limit = MaxCoordinate - 2
		return []int{limit, -limit, random.IntN(limit) >> random.IntN(60), -random.IntN(limit)}[random.IntN(4)]
	}
	for i := range 50_000 {
		from, to := Point{coordinate(), coordinate()}, Point{coordinate(), coordinate()}
		if i%2 == 0 { // near the line along which the formula changes
			from, to = Point{from.X, from.X/2 + random.IntN(9) - 4}, Point{}
		}
		moves, nearer := Distance(from, to), from == to
		for _, next := range neighbours(from) {
			d := Distance(next, to)
			if nearer = nearer || d == moves-1; d != moves-1 && d != moves+1 {
				t.Fatalf("%v is %d moves from %v, and its neighbour %v is %d", from, moves, to, next, d)
			}
		}
		if !nearer {
			t.Fatalf("no neighbour of %v is nearer to %v", from, to)
		}
	}
}

func TestPublishedFigures(t *testing.T) {
	if moves, _ := (Board{100, 100}).Distance(Point{0, 0}, Point{30, 50}); moves != 28 { // the sample of POJ 1915
		t.Errorf("got %d, want 28", moves)
	}
	sums := []int{288, 708, 1580, 3144, 5804, 9996, 16388} // OEIS A292054, from n = 4
	greatest := []int{5, 4, 4, 5, 6, 6, 7}                 // OEIS A232007, from n = 4
	for n := 4; n <= 10; n++ {
		sum, most := 0, 0
		for a := range n * n {
			for b := range a {
				moves, _ := Board{n, n}.Distance(Point{a % n, a / n}, Point{b % n, b / n})
				sum, most = sum+moves, max(most, moves)
			}
		}
		if sum != sums[n-4] || most != greatest[n-4] {
			t.Errorf("%dx%[1]d: sum %d, greatest %d", n, sum, most)
		}
	}
}

func TestPathTakesTheLowestStep(t *testing.T) {
	for _, b := range []Board{{1, 1}, {2, 7}, {3, 3}, {3, 4}, {9, 4}, {8, 8}} {
		for target, distance := range (bfs.Board{Width: b.Width, Height: b.Height, Leaps: bfs.Knight}).Table() {
			for start, moves := range distance {
				var want []Point
				for steps := []Point{{start % b.Width, start / b.Width}}; moves >= 0; moves-- {
					i := slices.IndexFunc(steps, func(p Point) bool { return b.Contains(p) && distance[p.Y*b.Width+p.X] == moves })
					want, steps = append(want, steps[i]), neighbours(steps[i])
				}
				got := slices.Collect(b.Path(Point{start % b.Width, start / b.Width}, Point{target % b.Width, target / b.Width}))
				if !slices.Equal(got, want) {
					t.Fatalf("%v: got %v, want %v", b, got, want)
				}
			}
		}
	}
}

func TestPathMayStepPastTheLimit(t *testing.T) {
	const m = -MaxCoordinate
	got := slices.Collect(Path(Point{m, m}, Point{m + 1, m + 1}))
	if want := []Point{{m, m}, {m + 2, m - 1}, {m + 1, m + 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNoAllocation(t *testing.T) {
	walk := func(far int) float64 {
		return testing.AllocsPerRun(5, func() {
			for p := range Path(Point{}, Point{far, far}) {
				sink = p.X
			}
		})
	}
	distances := testing.AllocsPerRun(5, func() {
		sink, _ = Board{3, 90}.Distance(Point{}, Point{2, 80})
		sink += Distance(Point{}, Point{5, 9})
	})
	if distances > 0 || walk(10_000) > walk(1) {
		t.Errorf("%v allocations for distances, %v for a long route, %v for a short one", distances, walk(10_000), walk(1))
	}
}

func TestBadArgumentsPanic(t *testing.T) {
	for i, call := range []func(){
		func() { Distance(Point{MaxCoordinate + 1, 0}, Point{}) },
		func() { Distance(Point{}, Point{0, -MaxCoordinate - 1}) },
		func() { Path(Point{}, Point{0, MaxCoordinate + 1}) },
		func() { Board{8, 9}.Distance(Point{8, 0}, Point{}) },
		func() { Board{9, 8}.Distance(Point{}, Point{0, 8}) },
		func() { Board{8, 8}.Path(Point{}, Point{-1, 0}) },
		func() { Board{}.Distance(Point{}, Point{}) },
		func() { Board{MaxCoordinate + 1, 8}.Distance(Point{}, Point{}) },
	} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("call %d did not panic", i)
				}
			}()
			call()
		}()
	}
}
