package frontier

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/table/grid"
)

// The two sweeps of a board share no state and no step. The closed count of 8x5 is that of OEIS A193055.
func TestWideWayAgainstNarrowWay(t *testing.T) {
	for _, c := range []struct {
		height    int
		fixedEnds []grid.Point
		freeEnds  [2]int
		want      string
	}{
		{height: 5, want: "44202"},
		{height: 6},
		{height: 5, freeEnds: [2]int{1, 1}},
		{height: 5, freeEnds: [2]int{0, 1}, fixedEnds: []grid.Point{{X: 3, Y: 1}}},
		{height: 5, fixedEnds: []grid.Point{{X: 0, Y: 0}, {X: 1, Y: 0}}},
	} {
		p := Problem{Size: rect.Rect{Width: 8, Height: c.height}, FixedEnds: c.fixedEnds, FreeEnds: c.freeEnds}
		wide, errWide := count(context.Background(), p, newLayout(p, false, false, fromBothSides), &pool{limit: 1e9})
		narrow, errNarrow := count(context.Background(), p, newLayout(p, true, false, fromLeft), &pool{limit: 1e9})
		if errWide != nil || errNarrow != nil {
			t.Fatal(errWide, errNarrow)
		}
		if wide.Sign() == 0 || wide.Cmp(narrow) != 0 || c.want != "" && wide.String() != c.want {
			t.Errorf("%+v: %v the wide way, and %v the narrow way", c, wide, narrow)
		}
	}
}

func TestEveryBoardWithASideOf8Fits(t *testing.T) {
	for width := 1; width <= 9; width++ {
		_, err := bestOrder(context.Background(), Problem{Size: rect.Rect{Width: width, Height: 12}})
		if (err == nil) != (width <= 8) {
			t.Errorf("%dx12: %v", width, err)
		}
	}
}

func TestABoardThatOnlyFitsFromLeftToRight(t *testing.T) {
	random, size := rand.New(rand.NewPCG(1, 1)), rect.Rect{Width: 10, Height: 10}
	found := 0
	for range 2000 {
		p := Problem{Size: size, Blocked: make(rect.Mask, 100)}
		for i := range p.Blocked {
			p.Blocked[i] = random.IntN(10) < 3
		}
		best, err := bestOrder(context.Background(), p)
		if err != nil && !math.IsInf(newLayout(p, false, false, fromLeft).cost(), 1) {
			t.Fatalf("%v fits, and is refused", p.Blocked)
		}
		if err == nil && slices.IsSorted(best.files) {
			found++
		}
	}
	if found == 0 {
		t.Error("no board was swept from left to right")
	}
}
