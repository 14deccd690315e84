package frontier

import (
	"cmp"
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
		if err == nil && slices.IsSorted(best.files) && math.IsInf(newLayout(p, false, false, fromBothSides).cost(), 1) {
			found++
		}
	}
	if found == 0 {
		t.Error("no board was swept from left to right")
	}
}

// allStates returns the sum of a sweep's states after each square.
func allStates(t *testing.T, p Problem, l *layout) (sum int) {
	plan, s := newPlanner(l), newSweep(firstPattern(p.FreeEnds), &pool{limit: 1e9})
	now, next := new(step), new(step)
	plan.next(now)
	for range l.free {
		plan.next(next)
		if err := s.take(context.Background(), now, next); err != nil {
			t.Fatal(err)
		}
		sum += int(s.states)
		now, next = next, now
	}
	return sum
}

// Each board is a band of six squares a rank that slants up to the right, or else a whole rectangle.
func TestTheBetterOrderOfFilesIsChosen(t *testing.T) {
	for _, c := range []struct {
		size   rect.Rect
		isBand bool
		worse  func(int) []int
	}{
		{rect.Rect{Width: 8, Height: 10}, true, fromBothSides},
		{rect.Rect{Width: 9, Height: 10}, true, fromBothSides},
		{rect.Rect{Width: 5, Height: 8}, false, fromLeft},
	} {
		p := Problem{Size: c.size, Blocked: make(rect.Mask, c.size.Squares()), FreeEnds: [2]int{1, 1}}
		for i := range p.Blocked {
			square := p.Size.Point(i)
			above := square.Y - square.X - (c.size.Height-c.size.Width)/2
			p.Blocked[i] = c.isBand && (above < -3 || above > 2)
		}
		best, err := bestOrder(context.Background(), p)
		if err != nil {
			t.Fatal(err)
		}
		var rivals []*layout
		for turn := range 4 {
			rivals = append(rivals, newLayout(p, turn/2 == 1, turn%2 == 1, c.worse))
		}
		rival := slices.MinFunc(rivals, func(a, b *layout) int { return cmp.Compare(a.cost(), b.cost()) })
		if chosen, other := allStates(t, p, best), allStates(t, p, rival); 3*chosen > 2*other {
			t.Errorf("%v: %d states, and %d in the other order", c.size, chosen, other)
		}
	}
}
