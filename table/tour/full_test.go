package tour

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/table/grid"
)

// hasFullTour calls Full, and checks a tour by the rules alone.
func hasFullTour(t *testing.T, board grid.Board, from grid.Point, o Options) bool {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute) // so that a fault does not hang the test
	defer cancel()
	tour, err := Full(ctx, board, from, o)
	if errors.Is(err, ErrNoTour) && tour.Route == nil {
		return false
	}
	if err != nil || !tour.Optimal || tour.Order != nil {
		t.Fatalf("%v from %v, %+v: error %v, optimal %t", board, from, o, err, tour.Optimal)
	}
	taken := make([]bool, board.Width*board.Height)
	for _, p := range o.Blocked {
		taken[p.Y*board.Width+p.X] = true
	}
	r, p := tour.Route, proven{squares: []grid.Point{from}, Options: o}
	isClosed := o.End == nil && !o.Open || o.End != nil && *o.End == from
	good := (r[0] == from || o.AnyStart && !isClosed) && p.mayStop(r[len(r)-1])
	for i, s := range r {
		good = good && board.Contains(s) && (i == 0 || isMove(r[i-1], s)) && (!taken[s.Y*board.Width+s.X] || isClosed && i == len(r)-1)
		if good {
			taken[s.Y*board.Width+s.X] = true
		}
	}
	if !good || slices.Contains(taken, false) {
		t.Fatalf("%v from %v, %+v: illegal tour %v", board, from, o, r[:min(len(r), 100)])
	}
	return true
}

// schwenk tells whether a board has a closed tour, by the theorem in Schwenk's "Which
// rectangular chessboards have a knight's tour?", 1991. One square takes no move.
func schwenk(m, n int) bool {
	m, n = min(m, n), max(m, n)
	return n == 1 || m*n%2 == 0 && m != 1 && m != 2 && m != 4 && (m != 3 || n > 8)
}

func TestClosedToursAgainstSchwenk(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 40 * 40 {
		board := grid.Board{Width: 1 + i%40, Height: 1 + i/40}
		from := grid.Point{X: random.IntN(board.Width), Y: random.IntN(board.Height)}
		if got := hasFullTour(t, board, from, Options{}); got != schwenk(board.Width, board.Height) {
			t.Errorf("%v: a tour is %t", board, got)
		}
	}
}

// startsOpenTour tells whether a square starts an open tour of a board that is no
// wider than high. The exceptions come from exhaustive searches.
func startsOpenTour(board grid.Board, p grid.Point) bool {
	w, h := board.Width, board.Height
	switch {
	case w < 3:
		return h == 1
	case w == 4:
		return h > 4 && p.X%3 == 0
	case w == 3 && h == 4:
		return p.Y%3 == 0
	case w == 3 && h < 7, w == 3 && h == 7 && p == grid.Point{X: 1, Y: 3}, w == 3 && h == 8 && p.X == 1 && p.Y%3 == 2:
		return false
	}
	return w*h%2 == 0 || (p.X+p.Y)%2 == 0
}

func TestEveryStartOfAnOpenTour(t *testing.T) {
	for w := 1; w <= 8; w++ {
		for h := w; h <= 26; h++ {
			for i := range w * h {
				board, p := grid.Board{Width: w, Height: h}, grid.Point{X: i % w, Y: i / w}
				want := startsOpenTour(board, p)
				if i%2 == 1 {
					board, p = grid.Board{Width: h, Height: w}, grid.Point{X: p.Y, Y: p.X}
				}
				if hasFullTour(t, board, p, Options{Open: true}) != want {
					t.Fatalf("%v from %v: a tour should be %t", board, p, want)
				}
			}
		}
	}
}

// walksAll tries every way on from a square.
func walksAll(at grid.Point, left []grid.Point, isGoodEnd func(grid.Point) bool) bool {
	for i, next := range left {
		if isMove(at, next) {
			left[0], left[i] = left[i], left[0]
			found := walksAll(next, left[1:], isGoodEnd)
			if left[0], left[i] = left[i], left[0]; found {
				return true
			}
		}
	}
	return len(left) == 0 && isGoodEnd(at)
}

func TestHolesAgainstExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	tours := 0
	for i := range 6000 {
		width := 3 + random.IntN(3)
		size := rect.Rect{Width: width, Height: 3 + random.IntN(8-width)}
		// The squares of a random walk are far more likely to have a tour than any others.
		free := []grid.Point{size.Point(random.IntN(size.Squares()))}
		for range random.IntN(200) {
			if p := size.Point(random.IntN(size.Squares())); isMove(free[len(free)-1], p) && !slices.Contains(free, p) {
				free = append(free, p)
			}
		}
		var o Options
		for s := range size.Squares() {
			if !slices.Contains(free, size.Point(s)) {
				o.Blocked = append(o.Blocked, size.Point(s))
			}
		}
		random.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
		from, end := free[0], free[len(free)-1]
		isGoodEnd := func(p grid.Point) bool { return p == from || isMove(p, from) }
		switch i % 3 {
		case 1:
			o.Open, isGoodEnd = true, func(grid.Point) bool { return true }
		case 2:
			o.End, isGoodEnd = &end, func(p grid.Point) bool { return p == end }
		}
		want := walksAll(from, free[1:], isGoodEnd)
		if hasFullTour(t, grid.Board(size), from, o) != want {
			t.Fatalf("%v from %v, %+v: a tour should be %t", size, from, o, want)
		}
		// Under AnyStart the tour starts on from if it can, and else on any square.
		o.AnyStart = true
		wantAny := want
		for k := 1; k < len(free) && i%3 != 0; k++ {
			wantAny = wantAny || walksAll(free[k], slices.Concat(free[:k], free[k+1:]), isGoodEnd)
		}
		if hasFullTour(t, grid.Board(size), from, o) != wantAny {
			t.Fatalf("%v, %+v: a tour should be %t", size, o, wantAny)
		}
		if tour, _ := Full(context.Background(), grid.Board(size), from, o); want && tour.Route[0] != from {
			t.Fatalf("%v, %+v: the tour starts on %v, though it can on %v", size, o, tour.Route[0], from)
		}
		if want && len(free) > 8 {
			tours++
		}
	}
	if tours < 200 {
		t.Errorf("only %d boards of more than 8 squares had a tour", tours)
	}
}

func TestLargeBoards(t *testing.T) {
	var hole []grid.Point
	for i := range 100 * 100 {
		hole = append(hole, grid.Point{X: 50 + i%100, Y: 70 + i/100})
	}
	for _, c := range []struct {
		board grid.Board
		Options
	}{
		{grid.Board{Width: 1000, Height: 1000}, Options{}}, {grid.Board{Width: 3, Height: 30_000}, Options{}},
		{grid.Board{Width: 20_000, Height: 4}, Options{Open: true}}, {grid.Board{Width: 200, Height: 300}, Options{Blocked: hole}},
		{grid.Board{Width: 299, Height: 299}, Options{End: &grid.Point{X: 298, Y: 298}}},
	} {
		if !hasFullTour(t, c.board, grid.Point{}, c.Options) {
			t.Errorf("%v has no tour", c.board)
		}
	}
}

func TestSameCallSameFullTour(t *testing.T) {
	a, _ := Full(context.Background(), grid.Board{Width: 3, Height: 1000}, grid.Point{}, Options{})
	b, _ := Full(context.Background(), grid.Board{Width: 3, Height: 1000}, grid.Point{}, Options{})
	if a.Moves() != 3000 || !slices.Equal(a.Route, b.Route) {
		t.Error("two calls gave two tours")
	}
}

func TestChessboardHasATourEvenOutOfTime(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	for i := range 64 {
		if tour, err := Full(ctx, grid.Board(chess), chess.Point(i), Options{}); tour.Moves() != 64 {
			t.Errorf("from %v: %v", chess.Point(i), err)
		}
	}
}

func TestShortestRefusesAnyStart(t *testing.T) {
	if _, err := Shortest(context.Background(), grid.Board(chess), parse(t, "a1 b3"), Options{AnyStart: true}); err == nil {
		t.Error("AnyStart is accepted")
	}
}

func TestFullErrors(t *testing.T) {
	for _, c := range []struct {
		width, height int
		Options
		want string
	}{
		{8, 8, Options{Revisit: true}, "cannot revisit"}, {1000, 1001, Options{}, "must have 1 to"}, {8, 8, Options{Blocked: parse(t, "a1")}, "blocked"},
		{5, 5, Options{}, "13 dark and 12 light"}, {4, 100, Options{}, "four wide"}, {2, 100, Options{Open: true}, "1,0 cannot be reached"},
		{8, 8, Options{End: &grid.Point{X: 7, Y: 7}}, "must end on a light"}, {20, 20, Options{Blocked: parse(t, "c2 e1")}, "from 0,0: 0,0 has only one free"},
		{7, 7, Options{Open: true, Blocked: parse(t, "d4 c3")}, "must start and end on light"},
		{8, 8, Options{Open: true, Blocked: parse(t, "f2 f7")}, "7,0 and 7,7 have only one"},
		{8, 8, Options{Open: true, AnyStart: true, Blocked: parse(t, "c2 f2 f7")}, "no tour: 0,0, 7,0 and 7,7 have only one"},
		{14, 14, Options{Blocked: parse(t, trap)}, "a complete search"},
	} {
		if _, err := Full(context.Background(), grid.Board{Width: c.width, Height: c.height}, grid.Point{}, c.Options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

// trap leaves d4 only b3 and c2, which are all that a1 has.
const trap = "e2 f3 f5 e6 c6 b5  h8 h6 g7 f8 e7 g5"

// lateContext is past its deadline after so many looks at it. As under js/wasm, no timer ends it.
type lateContext struct {
	context.Context
	looks int
}

func (c *lateContext) Deadline() (time.Time, bool) {
	c.looks--
	return time.Time{}, c.looks < 0
}

// TestSearchThatIsStoppedClaimsNothing stops a proof at each point where it looks at the clock.
func TestSearchThatIsStoppedClaimsNothing(t *testing.T) {
	for looks := 0; ; looks++ {
		ctx := &lateContext{context.Background(), looks}
		_, err := Full(ctx, grid.Board{Width: 14, Height: 14}, grid.Point{}, Options{Blocked: parse(t, trap)})
		if looks > 0 && ctx.looks >= 0 && errors.Is(err, ErrNoTour) {
			return
		}
		if err != context.DeadlineExceeded {
			t.Fatalf("after %d looks: %v", looks, err)
		}
	}
}
