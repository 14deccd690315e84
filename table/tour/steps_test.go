package tour

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/table/grid"
)

func areOneMoveApart(p, q grid.Point) bool {
	dx, dy := p.X-q.X, p.Y-q.Y
	return dx*dx+dy*dy == 5
}

// allEndings returns every way to land on the squares that are left, after some first ones.
func allEndings(taken, left []grid.Point) (tours [][]grid.Point) {
	if len(left) == 0 {
		return [][]grid.Point{taken}
	}
	for i, p := range left {
		if areOneMoveApart(taken[len(taken)-1], p) {
			tours = append(tours, allEndings(append(slices.Clip(taken), p), slices.Concat(left[:i], left[i+1:]))...)
		}
	}
	return tours
}

// randomWalk returns the squares of a walk that lands on none twice.
func randomWalk(random *rand.Rand, from grid.Point, squares []grid.Point, most int) []grid.Point {
	walk := []grid.Point{from}
	for len(walk) < most {
		next := slices.DeleteFunc(slices.Clone(squares), func(p grid.Point) bool {
			return !areOneMoveApart(walk[len(walk)-1], p) || slices.Contains(walk, p)
		})
		if len(next) == 0 {
			break
		}
		walk = append(walk, next[random.IntN(len(next))])
	}
	return walk
}

func TestStepsAgainstAListOfAllTours(t *testing.T) {
	random, ctx := rand.New(rand.NewPCG(4, 4)), context.Background()
	var finished, deadEnds [3]int // closed, open, and to a square
	for range 3000 {
		size := rect.Rect{Width: 3 + random.IntN(3), Height: 3 + random.IntN(3)}
		all := size.Points(slices.Repeat(rect.Mask{true}, size.Squares()))
		free := randomWalk(random, all[random.IntN(len(all))], all, 2+random.IntN(15))
		from, end := free[0], free[len(free)-1]
		taken := randomWalk(random, from, free, 2+random.IntN(len(free)))
		if len(taken) < 2 {
			continue
		}
		left := slices.DeleteFunc(slices.Clone(free), func(p grid.Point) bool { return slices.Contains(taken, p) })
		blocked := slices.DeleteFunc(all, func(p grid.Point) bool { return slices.Contains(free, p) })
		for kind, options := range [3]Options{{}, {Open: true}, {End: &end}} {
			options.Blocked, options.Steps = blocked, taken[1:]
			var want [][]grid.Point
			for _, squares := range allEndings(taken, left) {
				switch last := squares[len(squares)-1]; {
				case kind == 0 && areOneMoveApart(last, from):
					want = append(want, append(slices.Clip(squares), from))
				case kind == 1, kind == 2 && last == end:
					want = append(want, squares)
				}
			}
			count, err := CountFull(ctx, grid.Board(size), from, options)
			if err != nil || count.Cmp(big.NewInt(int64(len(want)))) != 0 {
				t.Fatalf("%v from %v, %+v: counted %v, %v; want %d", size, from, options, count, err, len(want))
			}
			got, err := Full(ctx, grid.Board(size), from, options)
			isAmong := slices.ContainsFunc(want, func(squares []grid.Point) bool { return slices.Equal(squares, got.Route) })
			switch {
			case isAmong && err == nil && got.Optimal:
				finished[kind]++
			case want == nil && errors.Is(err, ErrNoTour) && got.Route == nil:
				deadEnds[kind]++
			default:
				t.Fatalf("%v from %v, %+v: got %v, %v; want one of %v", size, from, options, got, err, want)
			}
		}
	}
	if min(slices.Min(finished[:]), slices.Min(deadEnds[:])) < 100 {
		t.Errorf("finished %v, dead ends %v", finished, deadEnds)
	}
}

func TestStepsThatStartNoTour(t *testing.T) {
	const ring = "a1 b3 c1 a2 c3 b1 a3 c2 a1"
	for _, c := range []struct {
		name, squares string
		side          int
		options       Options
		reason        string
	}{
		// The squares that are left have 12 dark and 11 light ones, which is not the caller's board.
		{"colours", "a1 b3 c5", 5, Options{}, "from 0,0: the colours don't balance: 13 dark and 12 light"},
		{"four wide", "a1 b3", 4, Options{}, "the board is four wide"},
		{"cut off", "d2 b3 d4 c2 e1", 8, Options{Open: true}, "these steps: the knight can no longer get from 4,0 to 0,0"},
		{"dead end", "b3 d4 c2 e1", 8, Options{}, "these steps: every way on from 4,0 has been ruled out"},
		{"past the end", "a1 b3 c5", 8, Options{End: &parse(t, "b3")[0]}, "land on the end, 1,2, too early"},
		{"on the end", "a1 b3", 8, Options{End: &parse(t, "b3")[0]}, "land on the end, 1,2, too early"},
		{"open, with a return", ring, 3, Options{Open: true, Blocked: parse(t, "b2")}, "return to the start"},
	} {
		t.Run(c.name, func(t *testing.T) {
			size, squares := grid.Board{Width: c.side, Height: c.side}, parse(t, c.squares)
			c.options.Steps = squares[1:]
			if _, err := Full(context.Background(), size, squares[0], c.options); !errors.Is(err, ErrNoTour) || !strings.Contains(err.Error(), c.reason) {
				t.Errorf("got %v, want %q", err, c.reason)
			}
			if count, err := CountFull(context.Background(), size, squares[0], c.options); err != nil || count.Sign() != 0 {
				t.Errorf("counted %v, %v", count, err)
			}
		})
	}
}

func TestStepsMayBeAWholeClosedTour(t *testing.T) {
	ring, size := parse(t, "a1 b3 c1 a2 c3 b1 a3 c2 a1"), grid.Board{Width: 3, Height: 3}
	options := Options{Blocked: parse(t, "b2"), Steps: ring[1:]}
	if got, err := Full(context.Background(), size, ring[0], options); err != nil || !slices.Equal(got.Route, ring) {
		t.Errorf("got %v, %v", got, err)
	}
	if count, err := CountFull(context.Background(), size, ring[0], options); err != nil || count.Int64() != 1 {
		t.Errorf("counted %v, %v", count, err)
	}
}

func TestStepsThatAreBadArguments(t *testing.T) {
	ctx, size := context.Background(), grid.Board{Width: 6, Height: 6}
	for _, c := range []struct {
		options Options
		want    string
	}{
		{Options{Steps: parse(t, "b3 b4")}, "move 2 of the steps, from 1,2 to 1,3, is no knight's move"},
		{Options{Steps: parse(t, "a1")}, "is no knight's move"},
		{Options{Steps: []grid.Point{{X: -1, Y: 2}}}, "off the board"},
		{Options{Steps: parse(t, "b3"), Blocked: parse(t, "b3")}, "blocked"},
		{Options{Steps: parse(t, "b3 c5 b3")}, "lands on a square again"},
		{Options{Steps: parse(t, "b3 d4 c2 a1")}, "lands on the start again"},
		{Options{Steps: parse(t, "b3"), AnyStart: true}, "AnyStart"},
	} {
		t.Run(c.want, func(t *testing.T) {
			_, errOfFull := Full(ctx, size, grid.Point{}, c.options)
			_, errOfCount := CountFull(ctx, size, grid.Point{}, c.options)
			for _, err := range []error{errOfFull, errOfCount} {
				if err == nil || errors.Is(err, ErrNoTour) || !strings.Contains(err.Error(), c.want) {
					t.Errorf("got %v", err)
				}
			}
		})
	}
	if _, err := Shortest(ctx, size, parse(t, "a1 c5"), Options{Steps: parse(t, "b3")}); err == nil || !strings.Contains(err.Error(), "Steps") {
		t.Errorf("Shortest with steps: got %v", err)
	}
}

func TestAnEndedSearchIsNoDeadEnd(t *testing.T) {
	ended, cancel := context.WithCancel(context.Background())
	cancel()
	_, err := Full(ended, grid.Board{Width: 500, Height: 500}, grid.Point{}, Options{Steps: parse(t, "b3")})
	if !errors.Is(err, context.Canceled) || errors.Is(err, ErrNoTour) {
		t.Errorf("got %v", err)
	}
}
