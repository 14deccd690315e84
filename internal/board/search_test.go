package board

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/knight/knight/internal/bfs"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

func randomSquare(random *rand.Rand, size rect.Rect) grid.Point {
	return size.Point(random.IntN(size.Squares()))
}

// randomBoard blocks from none to most of the squares, and sometimes a wall across the board.
func randomBoard(random *rand.Rand, size rect.Rect) *Board {
	b := &Board{Size: size, Blocked: make(rect.Mask, size.Squares())}
	share, wall := math.Pow(random.Float64(), 2)*0.7, random.IntN(3*size.Width)
	for i := range b.Blocked {
		b.Blocked[i] = random.Float64() < share || i%size.Width/2 == wall/2
	}
	if random.IntN(2) == 0 {
		b.EndOnly = make(rect.Mask, size.Squares())
		for range size.Squares() / 8 {
			b.EndOnly[random.IntN(size.Squares())] = true
		}
	}
	return b
}

// plainSearch returns the distance to a square from each, by breadth-first search alone.
func plainSearch(b *Board, from, to grid.Point) route.DistanceToTarget[grid.Point] {
	plain := bfs.Board{Width: b.Size.Width, Height: b.Size.Height, Leaps: bfs.Knight, Blocked: b.Blocked, EndOnly: b.EndOnly}
	distances, _ := plain.From(b.Size.Index(to))
	return func(p grid.Point) int {
		if !b.Size.Contains(p) || b.EndOnly.Has(b.Size.Index(p)) && p != from && p != to {
			return route.None
		}
		return int(distances[b.Size.Index(p)])
	}
}

func TestAStarAgainstPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var detours, cutOff int
	for i := range 4000 {
		size := rect.Rect{Width: 1 + random.IntN(30), Height: 1 + random.IntN([]int{4, 30}[i%2])}
		b := randomBoard(random, size)
		for range 10 {
			from, to := randomSquare(random, size), randomSquare(random, size)
			want, got := plainSearch(b, from, to)(from), route.None
			if !b.plainlyHasNoRoute(from, to) {
				b.astar.start(b, from, to)
				b.astar.findTarget(math.MaxInt)
				got = b.astar.distance(to)
				if want == route.None {
					cutOff++
				} else if want > b.emptyDistance(from, to) {
					detours++
				}
			}
			if got != want {
				t.Fatalf("%+v, %v to %v: got %d, want %d", b, from, to, got, want)
			}
		}
	}
	if min(detours, cutOff) < 1000 {
		t.Errorf("only %d queries had a detour, and %d no route", detours, cutOff)
	}
}

// TestEveryMethodGivesTheSameRoutes asks boards on which the choice of method varies.
func TestEveryMethodGivesTheSameRoutes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 200 {
		size := rect.Rect{Width: 33 + random.IntN(40), Height: 33 + random.IntN(40)}
		if i%4 == 0 {
			size = rect.Rect{Width: 2 + random.IntN(3), Height: 600}
		}
		b, hub := randomBoard(random, size), randomSquare(random, size)
		for query := range 15 {
			from, to := randomSquare(random, size), randomSquare(random, size)
			if query%5 == 0 {
				to = hub
			}
			if query%2 == 0 {
				b.whole.expanded = 1 << 30 // so that A* does not give up
			}
			want := plainSearch(b, from, to)
			count := route.Count(want, from, 1, func(a, b uint64) uint64 { return a + b })
			if b.CountPaths(from, to).Uint64() != count || b.Distance(from, to) != want(from) ||
				!slices.Equal(slices.Collect(b.Path(from, to)), slices.Collect(want.First(from))) {
				t.Fatalf("board %d, %v to %v: the answers differ from those of a plain search", i, from, to)
			}
		}
	}
}

// Whatever its budget, A* finds all the routes or says that it has not.
func TestAStarOutOfBudgetClaimsNothing(t *testing.T) {
	size, from, to := rect.Rect{Width: 40, Height: 40}, grid.Point{}, grid.Point{X: 30, Y: 24}
	b := &Board{Size: size, Blocked: size.Mask([]grid.Point{{X: 39}})}
	add := func(a, b int) int { return a + b }
	for budget := 0; ; budget++ {
		b.astar.start(b, to, from)
		if !b.astar.findAllRoutes(budget) {
			continue
		}
		distance := func(p grid.Point) int {
			if !size.Contains(p) {
				return route.None
			}
			return b.astar.distance(p)
		}
		if got, want := route.Count(distance, from, 1, add), route.Count(plainSearch(b, from, to), from, 1, add); got != want {
			t.Errorf("with a budget of %d: %d routes, want %d", budget, got, want)
		}
		return
	}
}

func TestShortQueriesSearchLittle(t *testing.T) {
	size := rect.Rect{Width: 1000, Height: 1000}
	b := &Board{Size: size, Blocked: size.Mask([]grid.Point{{X: 999}})}
	for i := range 300 {
		from, to := grid.Point{X: i, Y: i}, grid.Point{X: i + 3, Y: i + 3}
		moves, squares := b.Distance(from, to), slices.Collect(b.Path(from, to))
		if moves != 2 || len(squares) != 3 || b.astar.expanded > 10 || len(b.whole.byStart) > 0 {
			t.Fatalf("%v: %d moves by %v, after %d squares and %d whole searches", from, moves, squares, b.astar.expanded, len(b.whole.byStart))
		}
	}
}

func TestSharedEndGetsOneWholeSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	size, hub := rect.Rect{Width: 300, Height: 300}, grid.Point{X: 5, Y: 5}
	for _, query := range []func(*Board, grid.Point){
		func(b *Board, p grid.Point) { b.Distance(hub, p) },
		func(b *Board, p grid.Point) { b.Distance(p, hub) },
		func(b *Board, p grid.Point) { b.Path(grid.Point{X: p.X % 20, Y: p.Y % 20}, hub) },
	} {
		b := &Board{Size: size, Blocked: size.Mask([]grid.Point{{X: 299}})}
		for range 2000 {
			query(b, randomSquare(random, size))
		}
		if len(b.whole.byStart) != 1 || b.whole.kept(hub) == nil {
			t.Errorf("%d whole searches; the one from the shared end is among them: %t", len(b.whole.byStart), b.whole.kept(hub) != nil)
		}
	}
}
