package cycles

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/table/grid"
)

func isMove(a, b grid.Point) bool { return (a.X-b.X)*(a.X-b.X)+(a.Y-b.Y)*(a.Y-b.Y) == 5 }

func isClosed(p Problem) bool { return p.Start != nil && p.End != nil && *p.Start == *p.End }

// hasTour tries all walks that cut off no square. It remembers each square and set of squares left that led nowhere.
func hasTour(p Problem, free []grid.Point) bool {
	neighbours := make([]uint64, len(free))
	for i, a := range free {
		for j, b := range free {
			if isMove(a, b) {
				neighbours[i] |= 1 << j
			}
		}
	}
	failed := map[[2]uint64]bool{}
	var walk func(at int, left uint64) bool
	walk = func(at int, left uint64) bool {
		switch {
		case left == 0 && isClosed(p):
			return isMove(free[at], *p.Start)
		case left == 0:
			return p.End == nil || free[at] == *p.End
		case reached(neighbours, at, left) != left, failed[[2]uint64{uint64(at), left}]:
			return false
		}
		for next := neighbours[at] & left; next != 0; next &= next - 1 {
			if to := bits.TrailingZeros64(next); walk(to, left&^(1<<to)) {
				return true
			}
		}
		failed[[2]uint64{uint64(at), left}] = true
		return false
	}
	for i, start := range free {
		if (p.Start == nil || start == *p.Start) && walk(i, (1<<len(free)-1)&^(1<<i)) {
			return true
		}
	}
	return false
}

// reached returns those of some squares that a knight can get to without landing on any other.
func reached(neighbours []uint64, from int, squares uint64) (seen uint64) {
	for todo := neighbours[from] & squares; todo != 0; todo &^= seen {
		at := bits.TrailingZeros64(todo)
		seen |= 1 << at
		todo |= neighbours[at] & squares
	}
	return seen
}

func isTour(p Problem, free, route []grid.Point) bool {
	ok := (p.Start == nil || route[0] == *p.Start) && (p.End == nil || route[len(route)-1] == *p.End)
	for i := 1; i < len(route); i++ {
		ok = ok && isMove(route[i-1], route[i])
	}
	if isClosed(p) {
		route = route[1:]
	}
	for _, square := range free {
		ok = ok && slices.Contains(route, square)
	}
	return ok && len(route) == len(free)
}

// randomProblem returns connected free squares and one of five kinds of ends. It reports
// whether the colours allow a tour.
func randomProblem(random *rand.Rand, kind int) (p Problem, free []grid.Point, ok bool) {
	p.Size = rect.Rect{Width: 3 + random.IntN(6), Height: 3 + random.IntN(4)}
	p.Blocked = slices.Repeat(rect.Mask{true}, p.Size.Squares())
	surplus, wanted := 0, 3+random.IntN(20)
	sign := func(q grid.Point) int { return 1 - (q.X+q.Y)%2*2 }
	for try := 0; try < 300 && len(free) < wanted; try++ {
		q := p.Size.Point(random.IntN(p.Size.Squares()))
		// A square that is a move from one of the last few often continues a tour, but not always.
		isNeighbour := func(other grid.Point) bool { return isMove(q, other) }
		if p.Blocked[p.Size.Index(q)] && (free == nil || slices.ContainsFunc(free[max(len(free)-3, 0):], isNeighbour)) {
			p.Blocked[p.Size.Index(q)] = false
			free = append(free, q)
			surplus += sign(q)
		}
	}
	a, b := &free[random.IntN(len(free))], &free[random.IntN(len(free))]
	switch kind {
	case 0:
		p.Start, p.End, ok = a, a, surplus == 0
	case 1:
		p.Start, p.End, ok = a, b, a != b && sign(*a)+sign(*b) == 2*surplus
	case 2:
		p.Start, ok = a, surplus == 0 || surplus == sign(*a)
	case 3:
		p.End, ok = a, surplus == 0 || surplus == sign(*a)
	case 4:
		ok = -1 <= surplus && surplus <= 1
	}
	return p, free, ok && len(free) >= 3
}

// TestExactSearchAlone runs the search without the heuristic, and then Solve with it.
func TestExactSearchAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for kind := range 5 {
		searched := map[bool]int{} // by verdict, the boards that have a 2-factor
		for searched[true]+searched[false] < 800 {
			p, free, ok := randomProblem(random, kind)
			if !ok {
				continue
			}
			f := newFactor(p)
			found, _ := f.complete(context.Background())
			if !found && random.IntN(20) > 0 { // most boards have no 2-factor, and a sample of those will do
				continue
			}
			want := hasTour(p, free)
			if found {
				searched[want]++
				found, _ = newSearch(f).run(context.Background())
			}
			if found != want || found && !isTour(p, free, f.route(p)) {
				t.Fatalf("%v from %v to %v: the search found a tour: %t, want %t", free, p.Start, p.End, found, want)
			}
			if route, err := Solve(context.Background(), p); err != nil || (route != nil) != want || want && !isTour(p, free, route) {
				t.Fatalf("%v from %v to %v: Solve returned %v, %v", free, p.Start, p.End, route, err)
			}
		}
		if min(searched[true], searched[false]) < 25 {
			t.Errorf("kind %d: %d searched boards had a tour, and %d had none", kind, searched[true], searched[false])
		}
	}
}
