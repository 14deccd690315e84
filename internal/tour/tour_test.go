package tour

import (
	"context"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/knight/knight/table"
)

func parse(t testing.TB, names string) (squares []table.Square) {
	for _, name := range strings.Fields(names) {
		s, err := table.ParseSquare(name)
		if err != nil {
			t.Fatal(err)
		}
		squares = append(squares, s)
	}
	return squares
}

type proven struct {
	squares []table.Square
	revisit bool
	moves   int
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
			all = append(all, proven{parse(t, cells[2]), revisit, moves})
		}
	}
	if len(all) != 232 {
		t.Fatalf("%d proven tours, want 232", len(all))
	}
	return all
}

func isMove(a, b table.Square) bool {
	x, y := a.File()-b.File(), a.Rank()-b.Rank()
	return x*x+y*y == 5
}

func checkLegal(t *testing.T, squares []table.Square, revisit bool, tour Tour) {
	t.Helper()
	r := tour.Route
	good := r[0] == squares[0] && r[tour.Moves()] == squares[0]
	var order []table.Square
	for i, s := range r[:max(tour.Moves(), 1)] {
		good = good && (len(r) == 1 || isMove(s, r[i+1]))
		if slices.Contains(order, s) {
			good = good && revisit
		} else if slices.Contains(squares, s) {
			order = append(order, s)
		}
	}
	if !good || len(order) != len(squares) || !slices.Equal(order, tour.Order) {
		t.Fatalf("%v, revisit %t: illegal tour %+v", squares, revisit, tour)
	}
}

func checkShortest(t *testing.T, p proven) Tour {
	t.Helper()
	tour := Shortest(context.Background(), p.squares, p.revisit)
	checkLegal(t, p.squares, p.revisit, tour)
	if tour.Moves() != p.moves || !tour.Optimal {
		t.Errorf("%v, revisit %t: %d moves, optimal %t; want %d", p.squares, p.revisit, tour.Moves(), tour.Optimal, p.moves)
	}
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
func bruteForce(squares []table.Square, revisit bool) (moves int) {
	type walk struct {
		at   table.Square
		seen int
	}
	known := make([][64]bool, 1<<len(squares))
	for walks := []walk{{squares[0], 1}}; len(squares) > 1; moves++ {
		var longer []walk
		for _, w := range walks {
			for to := range table.H8 + 1 {
				if !isMove(w.at, to) {
					continue
				}
				i, next := slices.Index(squares, to), walk{to, w.seen}
				if i == 0 && w.seen == len(known)-1 {
					return moves + 1
				}
				if i >= 0 {
					next.seen |= 1 << i
				}
				if (i < 0 || revisit || next.seen != w.seen) && !known[next.seen][to] {
					known[next.seen][to], longer = true, append(longer, next)
				}
			}
		}
		walks = longer
	}
	return 0
}

func TestSmallSetsAgainstBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 300 {
		squares := kinds[i%len(kinds)].draw(random)
		squares = squares[:min(len(squares), 1+i%10)]
		for _, revisit := range []bool{false, true} {
			checkShortest(t, proven{squares, revisit, bruteForce(squares, revisit)})
		}
	}
}

func TestWholeBoardIsAClosedTour(t *testing.T) {
	squares := parse(t, wholeBoard)
	if len(squares) != 64 {
		t.Fatalf("%d squares", len(squares))
	}
	checkLegal(t, squares, false, Tour{Order: squares, Route: append(squares, squares[0])})
}

func TestSquareGivenTwiceCountsOnce(t *testing.T) {
	tour := Shortest(context.Background(), parse(t, "b3 a1 b3 a1"), false)
	if want := parse(t, "b3 a1 b3"); !slices.Equal(tour.Route, want) {
		t.Errorf("got %v, want %v", tour.Route, want)
	}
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
			tour := Shortest(c, p.squares, p.revisit)
			cancel()
			checkLegal(t, p.squares, p.revisit, tour)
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
					s ^= table.Square(image&1*7 + image&2*28) // mirror the files, the ranks
					if squares[i] = s; image&4 != 0 {
						squares[i] = table.NewSquare(s.Rank(), s.File())
					}
				}
				random.Shuffle(len(squares), func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
				group = append(group, proven{squares, revisit, moves})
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
