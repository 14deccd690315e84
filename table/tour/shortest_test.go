package tour

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/table/grid"
)

var chess = rect.Chessboard()

// parse reads names such as "a1 j10".
func parse(t testing.TB, names string) (squares []grid.Point) {
	for name := range strings.FieldsSeq(names) {
		rank, err := strconv.Atoi(name[1:])
		if err != nil {
			t.Fatal(err)
		}
		squares = append(squares, grid.Point{X: int(name[0] - 'a'), Y: rank - 1})
	}
	return squares
}

// A proven is a call of Shortest with the moves of its answer, or none.
type proven struct {
	board   grid.Board
	squares []grid.Point
	Options
	moves int
}

const none = -1

func (p proven) solve(ctx context.Context) (Tour, error) {
	return Shortest(ctx, p.board, p.squares, p.Options)
}

func provenTours(t testing.TB) (all []proven) {
	text, err := os.ReadFile("testdata/tours.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[2:] {
		cells := strings.Split(line, "\t")
		for column, revisit := range []bool{false, true} {
			moves, err := strconv.Atoi(cells[column])
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, proven{grid.Board(chess), parse(t, cells[2]), Options{Revisit: revisit}, moves})
		}
	}
	if len(all) != 232 {
		t.Fatalf("%d proven tours, want 232", len(all))
	}
	return all
}

func isMove(a, b grid.Point) bool { return (a.X-b.X)*(a.X-b.X)+(a.Y-b.Y)*(a.Y-b.Y) == 5 }

// listed returns the squares of a call and its end, each once.
func (p proven) listed() []grid.Point {
	if p.End != nil && !slices.Contains(p.squares, *p.End) {
		return append(slices.Clip(p.squares), *p.End)
	}
	return p.squares
}

// mayStop reports whether a tour may end on a square.
func (p proven) mayStop(at grid.Point) bool {
	if p.End != nil {
		return at == *p.End
	}
	return p.Open || at == p.squares[0]
}

func checkLegal(t *testing.T, p proven, tour Tour) {
	t.Helper()
	r, listed := tour.Route, p.listed()
	good := len(r) > 0 && r[0] == p.squares[0] && p.mayStop(r[len(r)-1])
	var order []grid.Point
	for i, s := range r {
		good = good && p.board.Contains(s) && !slices.Contains(p.Blocked, s) && (i == 0 || isMove(r[i-1], s))
		closes := i == len(r)-1 && s == r[0] && (!p.Open || p.End != nil)
		if slices.Contains(order, s) {
			good = good && (p.Revisit || closes)
		} else if slices.Contains(listed, s) {
			order = append(order, s)
		}
	}
	if !good || len(order) != len(listed) || !slices.Equal(order, tour.Order) {
		t.Fatalf("%+v: illegal tour %+v", p, tour)
	}
}

func checkShortest(t *testing.T, p proven) Tour {
	t.Helper()
	tour, err := p.solve(context.Background())
	if p.moves == none && errors.Is(err, ErrNoTour) && tour.Route == nil {
		return tour
	}
	if err != nil || tour.Moves() != p.moves || !tour.Optimal {
		t.Fatalf("%+v: %d moves, optimal %t, error %v", p, tour.Moves(), tour.Optimal, err)
	}
	checkLegal(t, p, tour)
	return tour
}

func TestProvenLengths(t *testing.T) {
	for _, p := range provenTours(t) {
		if a, b := checkShortest(t, p), checkShortest(t, p); !slices.Equal(a.Route, b.Route) {
			t.Errorf("%v: two calls gave two tours", p.squares)
		}
	}
}

// bruteForce tries all walks, move by move, with no legs and no costs. A walk
// is known by where it stands and which listed squares it has seen.
func bruteForce(p proven) (moves int) {
	type walk struct {
		at   grid.Point
		seen int
	}
	listed := p.listed()
	all, known := 1<<len(listed)-1, map[walk]bool{}
	for walks := []walk{{listed[0], 1}}; len(walks) > 0; moves++ {
		var longer []walk
		for _, w := range walks {
			if w.seen == all && p.mayStop(w.at) {
				return moves
			}
			for step := range 25 {
				to := grid.Point{X: w.at.X + step%5 - 2, Y: w.at.Y + step/5 - 2}
				if !isMove(w.at, to) || !p.board.Contains(to) || slices.Contains(p.Blocked, to) {
					continue
				}
				i, next := slices.Index(listed, to), walk{to, w.seen}
				if i >= 0 {
					next.seen |= 1 << i
				}
				closes := i == 0 && w.seen == all && p.mayStop(to)
				if (i < 0 || p.Revisit || next.seen != w.seen || closes) && !known[next] {
					known[next], longer = true, append(longer, next)
				}
			}
		}
		walks = longer
	}
	return none
}

func TestSmallSetsAgainstBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	outcomes := map[bool]int{}
	for i := range 3000 {
		size := rect.Rect{Width: 2 + random.IntN(7), Height: 3 + random.IntN(6)}
		var shuffled []grid.Point
		for _, s := range random.Perm(size.Squares()) {
			shuffled = append(shuffled, size.Point(s))
		}
		listed := min(1+i%9, len(shuffled)-1)
		p := proven{board: grid.Board(size), squares: shuffled[:listed], Options: Options{Open: random.IntN(2) == 0, Revisit: random.IntN(2) == 0}}
		if p.Blocked = shuffled[listed+1:][:random.IntN(len(shuffled)-listed)/3]; random.IntN(3) == 0 {
			p.End = &shuffled[random.IntN(listed+1)] // the start, a listed square or another
		}
		p.moves = bruteForce(p)
		checkShortest(t, p)
		outcomes[p.moves == none]++
	}
	if min(outcomes[true], outcomes[false]) < 500 {
		t.Errorf("%d calls had a tour, and %d had none", outcomes[false], outcomes[true])
	}
}

func TestWholeBoardIsAClosedTour(t *testing.T) {
	squares := parse(t, wholeBoard)
	if len(squares) != 64 {
		t.Fatalf("%d squares", len(squares))
	}
	checkLegal(t, proven{board: grid.Board(chess), squares: squares}, Tour{Order: squares, Route: append(squares, squares[0])})
}

func TestSquareGivenTwiceCountsOnce(t *testing.T) {
	tour, _ := Shortest(context.Background(), grid.Board(chess), parse(t, strings.Repeat("b3 a1 ", 100)), Options{})
	if want := parse(t, "b3 a1 b3"); !slices.Equal(tour.Route, want) {
		t.Errorf("got %v, want %v", tour.Route, want)
	}
}

func TestBadArgumentsAreErrors(t *testing.T) {
	all, a1, off := parse(t, wholeBoard), parse(t, "a1"), grid.Point{X: 8}
	wide := grid.Board{Width: 9, Height: 8}
	for _, c := range []struct {
		proven
		want string
	}{
		{proven{board: grid.Board(chess)}, "a square to start on"},
		{proven{squares: a1}, "not 0x0"},
		{proven{board: grid.Board{Width: -8, Height: -8}, squares: a1}, "not -8x-8"},
		{proven{board: grid.Board{Width: math.MaxInt, Height: math.MaxInt}, squares: a1}, "must have 1 to"},
		{proven{board: grid.Board(chess), squares: []grid.Point{{}, {Y: -1}}}, "0,-1 is off the board"},
		{proven{board: grid.Board(chess), squares: a1, Options: Options{End: &off}}, "8,0 is off the board"},
		{proven{board: grid.Board(chess), squares: a1, Options: Options{Blocked: []grid.Point{off}}}, "8,0 is off the board"},
		{proven{board: grid.Board(chess), squares: a1, Options: Options{Blocked: a1}}, "0,0, which is blocked"},
		{proven{board: wide, squares: a1, Options: Options{End: &off, Blocked: []grid.Point{off}}}, "8,0, which is blocked"},
		{proven{board: grid.Board(chess), squares: all, Options: Options{Open: true}}, "too many"},
		{proven{board: wide, squares: all, Options: Options{End: &off}}, "too many"},
		{proven{board: wide, squares: slices.Concat(all, []grid.Point{off})}, "too many"},
	} {
		if _, err := c.solve(context.Background()); err == nil || errors.Is(err, ErrNoTour) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
	checkShortest(t, proven{grid.Board(chess), all, Options{End: &all[63]}, 63})
	checkShortest(t, proven{grid.Board(chess), all[:63], Options{Open: true}, 62})
}

func TestEndedContextProvesNothing(t *testing.T) {
	ended, cancel := context.WithCancel(context.Background())
	cancel()
	// The board of 4 by 8 has no closed tour, and it takes a search to tell.
	p := proven{board: grid.Board{Width: 4, Height: 8}, moves: none}
	for i := range 32 {
		p.squares = append(p.squares, grid.Point{X: i % 4, Y: i / 4})
	}
	if _, err := p.solve(ended); err != context.Canceled {
		t.Errorf("got %v", err)
	}
	checkShortest(t, p)
}

// countdown is a context that is cancelled after so many looks at it.
type countdown struct {
	context.Context
	cancel context.CancelFunc
	looks  int
}

func (c *countdown) Err() error {
	if c.looks--; c.looks < 0 {
		c.cancel()
	}
	return c.Context.Err()
}

func TestStoppedSolverIsLegalAndHonest(t *testing.T) {
	stoppedLate, stoppedAbove := 0, 0
	for _, images := range hardSets(t, 1) { // these need branches, which must pass the stop on
		p := images[0]
		for looks, stopped := 0, true; stopped; looks += 1 + looks/2 {
			ctx, cancel := context.WithCancel(context.Background())
			c := &countdown{ctx, cancel, looks}
			tour, _ := p.solve(c)
			cancel()
			checkLegal(t, p, tour)
			if stopped = c.looks < 0; tour.Optimal == stopped || tour.Moves() < p.moves || tour.Optimal && tour.Moves() > p.moves {
				t.Fatalf("%v after %d looks: %d moves, optimal %t", p.squares, looks, tour.Moves(), tour.Optimal)
			}
			if stopped && looks > 10 {
				stoppedLate++
			}
			if tour.Moves() > p.moves {
				stoppedAbove++
			}
		}
	}
	if stoppedLate == 0 || stoppedAbove == 0 {
		t.Errorf("%d searches were stopped late, and %d above the shortest length", stoppedLate, stoppedAbove)
	}
}

// hardSets returns each set of hard.txt under each rule, in its 8 mirror images
// and so many shuffled orders of each.
func hardSets(t testing.TB, orders int) (groups [][]proven) {
	text, err := os.ReadFile("testdata/hard.txt")
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for line := range strings.Lines(string(text)) {
		if line[0] == '#' {
			continue
		}
		cells := strings.Split(line, "\t")
		for column, revisit := range []bool{false, true} {
			moves, err := strconv.Atoi(cells[column])
			if err != nil {
				t.Fatal(err)
			}
			var group []proven
			for image := range 8 * orders {
				squares := parse(t, cells[2])
				for i, s := range squares {
					s = chess.Point(chess.Index(s) ^ (image&1*7 + image&2*28)) // mirror the files, the ranks
					if squares[i] = s; image&4 != 0 {
						squares[i] = grid.Point{X: s.Y, Y: s.X}
					}
				}
				random.Shuffle(len(squares), func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
				group = append(group, proven{grid.Board(chess), squares, Options{Revisit: revisit}, moves})
			}
			groups = append(groups, group)
		}
	}
	return groups
}

func TestHardSets(t *testing.T) {
	for _, p := range slices.Concat(hardSets(t, 1)...) {
		checkShortest(t, p)
	}
}

// TestLongLegs uses a board on which a leg takes up to 166,000 moves.
// Without zero-half cuts, this proof takes thousands of branches. The solver asks the
// context about once in each, so the countdown stops a solver that has lost them.
func TestSetThatNeedsZeroHalfCuts(t *testing.T) {
	const names = "i8 k14 b13 f11 k1 n6 a7 h7 e10 l15 c1 o9 c12 e1 d16 j13 h5 f12 p10 l9 k6 p6 o7 c13 c8 i4 e12 f16 g1 h12 a6 o5 " +
		"f15 b14 a13 m2 p7 k2 p12 k12 n13 p15 d8 h11 c9 l11 b4 c10 k11 j11 d6 n3 c4 d7 n8 m7 b8 h14 a16 j8 j5 a9 h16 b2"
	p := proven{grid.Board{Width: 16, Height: 16}, parse(t, names), Options{Revisit: true}, 98}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	tour, err := p.solve(&countdown{ctx, cancel, 500})
	if err != nil || tour.Moves() != p.moves || !tour.Optimal {
		t.Fatalf("%d moves, optimal %t, error %v", tour.Moves(), tour.Optimal, err)
	}
	checkLegal(t, p, tour)
}

// TestDeadlineHoldsForLegs lets the deadline pass at each look at the clock in turn. Of
// the last looks, one comes before each leg that is laid out.
func TestDeadlineHoldsForLegs(t *testing.T) {
	p := proven{board: grid.Board{Width: 100, Height: 100}, squares: []grid.Point{{}, {X: 99}, {Y: 99}}}
	unlimited := &lateContext{context.Background(), math.MaxInt}
	if _, err := p.solve(unlimited); err != nil {
		t.Fatal(err)
	}
	looks := math.MaxInt - unlimited.looks
	if looks < 2*len(p.squares) {
		t.Errorf("%d looks at the clock, to measure and lay out 3 legs", looks)
	}
	for late := range looks {
		if _, err := p.solve(&lateContext{context.Background(), late}); err != context.DeadlineExceeded {
			t.Errorf("late after %d of %d looks: got %v", late, looks, err)
		}
	}
}

func TestLongLegs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	board := grid.Board{Width: 3, Height: 333_333}
	for i := range 12 {
		p := proven{board: board, Options: Options{Open: i%2 == 0, Revisit: true}, moves: math.MaxInt}
		for range 7 {
			p.squares = append(p.squares, grid.Point{X: random.IntN(3), Y: random.IntN(4)*111_000 + random.IntN(99)})
		}
		var try func(at grid.Point, left []grid.Point, moves int)
		try = func(at grid.Point, left []grid.Point, moves int) {
			if back, _ := board.Distance(at, p.squares[0]); len(left) == 0 && p.Open {
				p.moves = min(p.moves, moves)
			} else if len(left) == 0 {
				p.moves = min(p.moves, moves+back)
			}
			for i, to := range left {
				leg, _ := board.Distance(at, to)
				try(to, slices.Concat(left[:i], left[i+1:]), moves+leg)
			}
		}
		try(p.squares[0], p.squares[1:], 0)
		checkShortest(t, p)
	}
}

// TestFreeEndNeedsBothProofs stops the search in either of its two problems.
func TestFreeEndNeedsBothProofs(t *testing.T) {
	for _, p := range randomSets(kinds[0].draw, true)[:40] {
		for looks, stopped := 0, true; stopped; looks++ {
			ctx, cancel := context.WithCancel(context.Background())
			c := &countdown{ctx, cancel, looks}
			tour, err := p.solve(c)
			cancel()
			if stopped = c.looks < 0; stopped && len(p.squares) > 2 && (tour.Optimal || errors.Is(err, ErrNoTour)) {
				t.Fatalf("%v after %d looks: optimal %t, error %v", p.squares, looks, tour.Optimal, err)
			}
		}
	}
}
