package board

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/table/grid"
)

func TestTreeHoldsTheRoutesThatAWalkFinds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		size := rect.Rect{Width: 3 + random.IntN(9), Height: 3 + random.IntN(9)}
		b := &Board{Size: size, Blocked: make(rect.Mask, size.Squares()), EndOnly: make(rect.Mask, size.Squares())}
		for i := range b.Blocked {
			b.Blocked[i] = random.IntN(5) == 0
			b.EndOnly[i] = random.IntN(10) == 0
		}
		from := randomSquare(random, size)
		b.Blocked[size.Index(from)] = false
		var tree routeTree
		tree.grow(b, from)
		for i := range size.Squares() {
			to := size.Point(i)
			got, want := slices.Collect(tree.path(size, to)), slices.Collect(b.distanceToTarget(from, to).First(from))
			if !slices.Equal(got, want) {
				t.Fatalf("%v, %v to %v: got %v, want %v", size, from, to, got, want)
			}
		}
	}
}

func TestSharedEndGetsItsSearch(t *testing.T) {
	size, hub := rect.Rect{Width: 120, Height: 120}, grid.Point{}
	for _, toHub := range []bool{true, false} {
		b, counter := &Board{Size: size, Blocked: labyrinth(size)}, &Board{Size: size, Blocked: labyrinth(size)}
		for y := range 20 {
			from, to := hub, grid.Point{X: 60, Y: y}
			if toHub {
				from, to = to, from
			}
			fresh := &Board{Size: size, Blocked: b.Blocked}
			want := fresh.withinBoard(from, to, fresh.wholeRoutes(to))
			if b.Distance(from, to) != want(from) || !slices.Equal(slices.Collect(b.Path(from, to)), slices.Collect(want.First(from))) {
				t.Fatalf("%v to %v: another route than after a whole search", from, to)
			}
			if got, want := counter.CountPaths(from, to), fresh.CountPaths(from, to); got.Cmp(want) != 0 {
				t.Fatalf("%v to %v: %v routes, want %v", from, to, got, want)
			}
		}
		if searches := max(len(b.whole.byStart), len(counter.whole.byStart)); searches > 2 {
			t.Errorf("to the shared square %t: %d whole searches", toHub, searches)
		}
	}
}
